"""Play real games, and freeze their saves and the format's shape in tests/storage/format_N/.

Run it once for each format number. After a release, that format's files must not change: they
stand in for the saves that players have.
"""

import json
from collections.abc import Callable, Iterator
from enum import Enum
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin

import attrs
from attrs import evolve

from worldofpane.rules.battle.events import Departed, Hurt
from worldofpane.rules.battle.fighter import Rank
from worldofpane.rules.campaign.commands import GiveOrders
from worldofpane.rules.campaign.events import Fell
from worldofpane.rules.content import Content
from worldofpane.rules.game import Game
from worldofpane.rules.hero.creation import even_recruit
from worldofpane.rules.messages import Event
from worldofpane.rules.modes import StartRun, TimeAway
from worldofpane.rules.road.book import RoadMode
from worldofpane.rules.road.routes import Shipped
from worldofpane.rules.road.state import Run
from worldofpane.rules.values import TICKS_PER_MINUTE, TICKS_PER_SECOND
from worldofpane.sim.habits import USUAL_HABITS, Attention
from worldofpane.sim.playthrough import with_a_new_hero
from worldofpane.sim.road.bot import RoadBot
from worldofpane.storage.content import known_ids, shipped_content
from worldofpane.storage.saves import FORMAT, SaveFormat
from worldofpane.storage.saves.format import Play, SaveFile
from worldofpane.ui.actions import every_binding

FOLDER = Path(__file__).resolve().parent.parent / "tests" / "storage" / f"format_{FORMAT}"
SAVED_AT = 1_767_225_600
SEEDS = range(1, 21)
MINUTES = 480


def is_on_the_map(game: Game, event: Event) -> bool:
    hero = game.hero
    return hero.is_battle_ready and bool(hero.accessory) and not game.state.campaign.expedition


def is_at_rest(game: Game, event: Event) -> bool:
    return isinstance(event, Fell)


def is_mid_horde(game: Game, event: Event) -> bool:
    return isinstance(event, Departed) and game.battle is not None and len(game.battle.enemies) > 15


def is_in_a_boss_battle(game: Game, event: Event) -> bool:
    enemies = game.battle.enemies if game.battle and isinstance(event, Hurt) else []
    wounded_boss = any(e.profile.rank is Rank.BOSS and e.missing_health for e in enemies)
    return wounded_boss and len(enemies) > 1


def is_after_the_ending(game: Game, event: Event) -> bool:
    return game.campaign.has_seen_the_ending


def is_at_the_doors(game: Game, event: Event) -> bool:
    expedition = game.state.campaign.expedition
    return bool(expedition and expedition.way.fork and expedition.way.taken)


def is_offered_etchings(game: Game, event: Event) -> bool:
    return bool(game.hero.etching_offers and game.hero.etchings)


def has_reglazed(game: Game, event: Event) -> bool:
    return bool(game.state.campaign.legacy.panes and game.battle)


Moments = dict[str, Callable[[Game, Event], bool]]
MOMENTS: Moments = {
    "on_the_map": is_on_the_map,
    "at_rest": is_at_rest,
    "mid_horde": is_mid_horde,
    "boss_battle": is_in_a_boss_battle,
    "after_the_ending": is_after_the_ending,
    "at_the_doors": is_at_the_doors,
    "etchings_offered": is_offered_etchings,
    "reglazed": has_reglazed,
}


def play_for_saves(content: Content, moments: Moments = MOMENTS) -> dict[str, bytes]:
    save_format = SaveFormat(content)
    saves: dict[str, bytes] = {}

    def watch(game: Game, event: Event) -> None:
        for name, has_come in moments.items():
            if name not in saves and has_come(game, event):
                saves[name] = save_format.encode(game.state, SAVED_AT)

    for seed in SEEDS:
        run = with_a_new_hero(content, "attentive", seed, watcher=watch)
        run.play_to_ending(2, MINUTES, or_until=lambda: saves.keys() == moments.keys())
        if saves.keys() == moments.keys():
            return saves
    raise SystemExit(f"No bot run came to: {', '.join(moments.keys() - saves.keys())}")


def play_for_a_save_while_away(content: Content, save: bytes) -> bytes:
    """Part of the way through catching up, with the expedition of `save` set aside."""
    save_format = SaveFormat(content)
    game = save_format.decode(json.loads(save), "a bot's save").game
    game.apply(GiveOrders(evolve(game.state.campaign.orders, go_again=True)))
    game.apply(TimeAway(seconds=8 * 60 * 60, plays_on=True))
    for _ in range(10 * TICKS_PER_MINUTE):
        game.step()
    return save_format.encode(game.state, SAVED_AT, Play.RUNNING)


def is_in_a_full_battle(run: Run) -> bool:
    """With something in nearly every part of the run."""
    return all((run.unpaid, run.soldiers, run.gear, run.bag, run.pickups, run.hand))


def play_for_a_road_save(
    content: Content, has_come: Callable[[Run], bool] = is_in_a_full_battle
) -> bytes:
    world = max(content.road.worlds, key=lambda key: len(content.road.worlds[key].rare_items))
    for seed in SEEDS:
        game = Game.new(even_recruit("Rhoda Ring", content.hero.rules.creation), seed, content)
        game.apply(StartRun(Shipped(world), RoadMode.CONFUSION))
        road = game.road
        assert road
        run = road.run
        # The idle bot leaves cards in the hand and pickups on the ground.
        player = RoadBot(game, Attention.IDLE, USUAL_HABITS, list(content.hero.passives))
        while not run.ending:
            if game.state.tick % TICKS_PER_SECOND == 0 and (command := player.next_command(road)):
                game.apply(command)
            game.step()
            if has_come(run):
                return SaveFormat(content).encode(game.state, SAVED_AT)
    raise SystemExit(f"No bot run on the Ring Road came to: {has_come.__name__}")


def shape() -> list[str]:
    """A line for each field of a save. It names no class, so renaming one changes nothing."""
    return sorted(_describe(SaveFile, "save", {}))


def ids(content: Content) -> list[str]:
    known = known_ids(content).items()
    return sorted(f"{kind.__name__} {key}" for kind, keys in known for key in keys)


def _describe(kind: Any, path: str, seen: dict[Any, str]) -> Iterator[str]:
    origin, arguments = get_origin(kind), get_args(kind)
    if kind in seen:
        yield f"{path}: like {seen[kind]}"
    elif origin is Annotated:
        yield f"{path}: {arguments[1].low} to {arguments[1].high}"
    elif origin in (Union, UnionType):
        for option in arguments:
            yield from _describe(option, path, seen)
    elif origin is dict:
        yield from _describe(arguments[0], f"{path}[key]", seen)
        yield from _describe(arguments[1], f"{path}[value]", seen)
    elif origin is tuple and Ellipsis not in arguments:
        for index, argument in enumerate(arguments):
            yield from _describe(argument, f"{path}[{index}]", seen)
    elif origin is not None:
        yield from _describe(arguments[0], f"{path}[]", seen)
    elif attrs.has(kind):
        seen[kind] = path
        yield from _describe_fields(kind, path, seen)
    else:
        yield f"{path}: {_leaf(kind)}"


def _describe_fields(kind: Any, path: str, seen: dict[Any, str]) -> Iterator[str]:
    fields = attrs.fields(attrs.resolve_types(kind))
    saved = {field.name: field.type for field in fields if field.init}
    for name in sorted(saved):
        yield from _describe(saved[name], f"{path}.{name}", seen)


def _leaf(kind: Any) -> str:
    if isinstance(kind, type) and issubclass(kind, Enum):
        return "one of " + ", ".join(sorted(member.value for member in kind))
    return "null" if kind is NoneType else str(kind.__name__)


def freeze(folder: Path) -> None:
    content = shipped_content()
    saves = play_for_saves(content) | {"ring_road": play_for_a_road_save(content)}
    saves["away"] = play_for_a_save_while_away(content, saves["boss_battle"])
    keys = sorted(binding.name for binding in every_binding())
    folder.mkdir(exist_ok=True)
    for name, data in saves.items():
        (folder / f"{name}.json").write_bytes(data)
    for name, lines in {"shape": shape(), "ids": ids(content), "keys": keys}.items():
        (folder / f"{name}.txt").write_bytes("".join(f"{line}\n" for line in lines).encode())
    print(f"Froze {len(saves)} saves in {folder}")


if __name__ == "__main__":
    freeze(FOLDER)
