"""What must hold for the fighters of a saved battle, in either mode."""

from collections.abc import Iterator

from worldofpane.rules.battle.fighter import HERO_ID, Fighter, Scale, Side, Status
from worldofpane.rules.battle.state import BattleState
from worldofpane.rules.values import TICKS_PER_SECOND
from worldofpane.storage.saves.audit import Audit

MOST_FIGHTERS = 20_000
MOST_ROUNDS = 1_000_000
LONGEST_WAIT = 600 * TICKS_PER_SECOND
MOST_IDS = 10**12


def check_body(body: Fighter, audit: Audit) -> None:
    audit.require(body.id == HERO_ID, "id", f"the hero's id is {HERO_ID}")
    audit.require(body.kind is None, "kind", "the hero is not a monster")
    audit.require(body.side is Side.HERO, "side", "the hero is on the hero's side")
    audit.require(body.scale == Scale(), "scale", "the hero is never scaled")
    audit.require(body.reach is None, "reach", "the hero can reach every enemy")
    audit.require(Status.ENTRANCED not in body.statuses, "statuses", "the hero is never entranced")


def check_battle(battle: BattleState, audit: Audit) -> None:
    count = len(battle.enemies) + len(battle.allies)
    audit.require(battle.enemies, "enemies", "a battle has at least one enemy")
    audit.require(count <= MOST_FIGHTERS, "enemies", f"there are over {MOST_FIGHTERS:,} fighters")
    audit.require(not battle.departures, "departures", "these are settled before a save")
    audit.at_most("next_id", battle.next_id, MOST_IDS)
    audit.at_most("front", battle.front, MOST_FIGHTERS)
    audit.at_most("patience", battle.patience, MOST_ROUNDS)
    audit.at_most("round", battle.round, MOST_ROUNDS)
    audit.at_most("opening", battle.opening, LONGEST_WAIT)
    ids = {HERO_ID}
    for fighter, side, place in monsters(battle, audit):
        place.require(fighter.id not in ids, "id", "another fighter has the same id")
        place.require(fighter.id < battle.next_id, "id", "it is not below the battle's next_id")
        place.require(fighter.kind, "kind", "a monster needs a kind")
        place.require(fighter.side is side, "side", "it is listed with the other side")
        place.require(fighter.alive, "health", "a monster at 0 health has left the battle")
        ids.add(fighter.id)
    targets = {None, *(enemy.id for enemy in battle.enemies)}
    audit.require(battle.target in targets, "target", "no enemy has that id")
    audit.distinct("yet_to_act", battle.yet_to_act)


def fit_fighter(fighter: Fighter, audit: Audit) -> None:
    """Call once the game is built, which gives each fighter its profile."""
    audit.fit(fighter, "health", fighter.profile.max_health, "the maximum")
    audit.fit(fighter, "mana", fighter.profile.max_mana, "the maximum")


def monsters(battle: BattleState, audit: Audit) -> Iterator[tuple[Fighter, Side, Audit]]:
    """Each monster, the side it is listed with, and its place in the save."""
    for index, enemy in enumerate(battle.enemies):
        yield enemy, Side.ENEMY, audit.at(f"enemies[{index}]")
    for index, ally in enumerate(battle.allies):
        yield ally, Side.HERO, audit.at(f"allies[{index}]")
