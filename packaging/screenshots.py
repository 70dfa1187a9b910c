"""Photograph every screen of the real game, played by keys on a private X server."""

import argparse
import json
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from attrs import frozen

from films import bowl_twice, film, slam_twice
from freeze_saves import MOMENTS, Moments, is_in_a_full_battle, play_for_a_road_save, play_for_saves
from worldofpane.rules.battle.events import BattleBegan, Cracked
from worldofpane.rules.battle.fighter import Rank
from worldofpane.rules.campaign.commands import CloseEnding, Withdraw
from worldofpane.rules.campaign.events import Withdrew
from worldofpane.rules.content import Content
from worldofpane.rules.game import Game
from worldofpane.rules.hero.events import LevelledUp
from worldofpane.rules.messages import Event
from worldofpane.rules.road.state import Run
from worldofpane.sim.playthrough import with_a_new_hero
from worldofpane.storage.content import shipped_content
from worldofpane.storage.library import HeroLibrary
from worldofpane.storage.saves import SaveFormat

ROOT = Path(__file__).resolve().parent.parent
MANUAL = ROOT / "docs" / "pictures"
LONG_NAME = "Wilhelmina Marmaduke Mullion-Windowmaker"
CONTINUE = "c"
SEVEN_DIGITS = 8_888_888
WALLPAPER = (52, 68, 86)
LAUNCH_SECONDS, SETTLE_SECONDS = 3, 0.7
HORDE_SIZE = 300
ENDINGS_PICTURED = 10


@frozen
class Shot:
    """From the title screen, with the hero of that `moment` saved, press `keys`."""

    name: str
    moment: str
    keys: str
    seconds: float = 0
    whole_desktop: bool = False
    in_manual: bool = False
    # What the pointer does, for a film in place of a picture.
    play: Callable[[Any], None] | None = None


SHOTS = (
    Shot("title", "at_home", ""),
    Shot("new_hero", "at_home", "n", in_manual=True),
    Shot("load", "at_home", "l"),
    Shot("drill", "at_home", "d"),
    Shot("settings", "at_home", "s", whole_desktop=True),
    Shot("keys", "at_home", "F1", whole_desktop=True),
    Shot("about", "at_home", "alt+h a", whole_desktop=True),
    Shot("map", "at_home", "c", seconds=4, in_manual=True),
    Shot("town", "at_home", "c t", in_manual=True),
    Shot("fixtures", "at_home", "c t f", in_manual=True),
    Shot("accessories", "at_home", "c a"),
    Shot("stats", "at_home", "c i"),
    Shot("orders", "at_home", "c o"),
    Shot("journal", "at_home", "c j", in_manual=True),
    Shot("statistics", "at_home", "c j ctrl+Tab"),
    Shot("achievements", "at_home", "c j 3"),
    Shot("rose-window", "reglazed", "c F2", seconds=5, in_manual=True),
    Shot("reglazing", "reglazed", "c F2 r"),
    Shot("fall", "at_home", "c 7 e s s", seconds=8),
    Shot("rest", "at_rest", "c"),
    Shot("level_up", "levelled", "c e l", whole_desktop=True),
    Shot("throw", "group", "c e p", in_manual=True, play=slam_twice),
    Shot("boss", "boss", "c e p", seconds=3.2, whole_desktop=True, in_manual=True),
    Shot("boss_beaten", "boss_cracked", "c e f p", seconds=2),
    Shot("ending", "last_blow", "c e p", seconds=8, whole_desktop=True),
    Shot("road_gate", "at_home", "c r"),
    Shot("road", "ring_road", "c e", seconds=6, whole_desktop=True, in_manual=True),
    Shot("road_deck", "at_home", "c r d"),
    Shot("road_orders", "ring_road", "c e o"),
    Shot("road_level_up", "ring_road", "c e l"),
    Shot("road_shop", "shopping", "c e"),
    Shot("road_end", "run_over", "c e"),
)


def is_at_home(game: Game, event: Event) -> bool:
    return isinstance(event, Withdrew) and len(game.hero.accessories) > 1


def meets_a_varied_group(game: Game, event: Event) -> bool:
    enemies = game.battle.enemies if game.battle and isinstance(event, BattleBegan) else []
    is_small_fry = all(enemy.profile.rank is Rank.ORDINARY for enemy in enemies)
    kinds = {enemy.kind for enemy in enemies}
    return is_small_fry and len(kinds) > 3 and game.hero.growth.level > 5


def meets_the_hydra(game: Game, event: Event) -> bool:
    return isinstance(event, BattleBegan) and any(each.kind == "hydra" for each in event.enemies)


def has_cracked(kind: str, game: Game, event: Event) -> bool:
    return isinstance(event, Cracked) and event.fighter.kind == kind


def has_things_to_sell(run: Run) -> bool:
    return run.shop is not None and len(run.bag) > 4


def has_ended(run: Run) -> bool:
    return run.ending is not None


PICTURED: Moments = {
    "at_home": is_at_home,
    "at_rest": MOMENTS["at_rest"],
    "levelled": lambda game, event: isinstance(event, LevelledUp) and game.is_under_way,
    "group": meets_a_varied_group,
    "boss": meets_the_hydra,
    "boss_cracked": partial(has_cracked, "hydra"),
    "last_blow": partial(has_cracked, "disclaimer"),
}
PICTURED_ON_THE_ROAD = {
    "ring_road": is_in_a_full_battle,
    "shopping": has_things_to_sell,
    "run_over": has_ended,
}


def after_many_endings(content: Content) -> bytes:
    run = with_a_new_hero(content, "attentive", 1)
    run.play_to_ending(ENDINGS_PICTURED, minutes=ENDINGS_PICTURED * 480)
    for command in (CloseEnding(), Withdraw()):
        run.game.apply(command)
    return SaveFormat(content).encode(run.game.state, time.time())


def open_desktop(size: tuple[int, int]) -> Any:
    sys.path.insert(0, str(ROOT))
    from tests.desktop.harness import Desktop

    return Desktop(size)


def hero_from(save: bytes, content: Content, *, crowded: bool) -> Game:
    game = SaveFormat(content).decode(json.loads(save), "a bot's save").game
    game.hero.name = LONG_NAME if crowded else "Mirabel"
    if crowded:
        game.character.growth.gold = SEVEN_DIGITS
    return game


def photograph(shot: Shot, game: Game, size: tuple[int, int], folder: Path) -> None:
    with open_desktop(size) as desktop:
        desktop.set_wallpaper(WALLPAPER)
        library = HeroLibrary(desktop.data_dir, game.content)
        library.save(library.new_id(), game)
        desktop.launch()
        desktop.window("disclaimer")
        desktop.move_pointer((0, 0))
        time.sleep(LAUNCH_SECONDS)
        for key in shot.keys.split():
            desktop.press(key)
            if key == CONTINUE:
                desktop.wait_until(lambda: game.hero.name in desktop.window("main").title)
            time.sleep(SETTLE_SECONDS)
        time.sleep(shot.seconds)
        if shot.play:
            film(desktop, shot.play, folder / f"{shot.name}.webp")
        else:
            picture = desktop.screenshot(None if shot.whole_desktop else desktop.window("main"))
            picture.save(folder / f"{shot.name}.png", optimize=True)


def film_a_horde(size: tuple[int, int], folder: Path) -> None:
    with open_desktop(size) as desktop:
        desktop.set_wallpaper(WALLPAPER)
        desktop.launch("demo", "--enemies", HORDE_SIZE, "--paused")
        desktop.wait_until(lambda: desktop.count() > HORDE_SIZE)
        film(desktop, bowl_twice, folder / "horde.webp")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="only these pictures")
    parser.add_argument("--all", type=Path, metavar="DIR", help="every screen, not the manual's")
    parser.add_argument("--size", default="1600x900", help="of the screen")
    parser.add_argument("--crowded", action="store_true", help="longest name, seven-digit gold")
    arguments = parser.parse_args()
    width, height = map(int, arguments.size.split("x"))
    folder = arguments.all or MANUAL
    folder.mkdir(parents=True, exist_ok=True)
    content = shipped_content()
    saves = play_for_saves(content, PICTURED) | {
        name: play_for_a_road_save(content, moment) for name, moment in PICTURED_ON_THE_ROAD.items()
    }
    saves["reglazed"] = after_many_endings(content)
    for shot in SHOTS:
        if shot.name in arguments.names if arguments.names else arguments.all or shot.in_manual:
            game = hero_from(saves[shot.moment], content, crowded=arguments.crowded)
            photograph(shot, game, (width, height), folder)
    if not arguments.names or "horde" in arguments.names:
        film_a_horde((width, height), folder)


if __name__ == "__main__":
    main()
