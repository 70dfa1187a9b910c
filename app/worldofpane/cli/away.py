"""`worldofpane away`: what the hero of a save would do in so many hours away."""

from pathlib import Path

from attrs import evolve

from worldofpane.rules.away import Standing, standing_of
from worldofpane.rules.modes import TimeAway
from worldofpane.rules.values import TICKS_PER_SECOND
from worldofpane.storage.content import shipped_content
from worldofpane.storage.saves import SaveFormat
from worldofpane.ui.words import names
from worldofpane.ui.words.idling import ROAD_WAITS, waiting_choices


def away(path: Path, hours: float) -> dict[str, object]:
    game = SaveFormat(shipped_content()).read(path).game
    # A save from the middle of a catch-up is first paid what it is owed.
    game.catch_up()
    campaign, began = game.state.campaign, game.state.tick
    before = standing_of(game.hero, game.state.journal)
    campaign.orders = evolve(campaign.orders, go_again=True)
    game.apply(TimeAway(round(hours * 60 * 60), plays_on=True))
    report = game.catch_up()
    after = standing_of(game.hero, game.state.journal)
    facts = {
        "game_seconds": (game.state.tick - began) // TICKS_PER_SECOND,
        "battles": after.battles - before.battles,
        "falls": after.falls - before.falls,
        "before": _facts(before),
        "after": _facts(after),
        "dungeon": names.dungeon(game.content, report.last_place) if report else None,
        "waiting": waiting_choices(game),
    }
    return facts | {"note": ROAD_WAITS} if game.road else facts


def _facts(standing: Standing) -> dict[str, int]:
    gear = {slot.value: level for slot, level in standing.gear.items()}
    return {"level": standing.level, "gold": standing.gold, **gear}
