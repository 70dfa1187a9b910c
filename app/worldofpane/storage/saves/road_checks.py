"""What must hold for a saved run on the Ring Road. Its world has checked itself."""

from worldofpane.rules.road.book import RoadRules
from worldofpane.rules.road.items import RARE
from worldofpane.rules.road.ring_road import RingRoad
from worldofpane.rules.road.sites import BuildingKind
from worldofpane.rules.road.state import Origin, Run
from worldofpane.rules.road.tiles import Tile
from worldofpane.rules.road.traits import MOST_SOLDIERS
from worldofpane.rules.road.world import placement_refusal
from worldofpane.storage.saves.audit import Audit
from worldofpane.storage.saves.battle_checks import (
    MOST_IDS,
    check_battle,
    check_body,
    fit_fighter,
    monsters,
)
from worldofpane.storage.saves.hero_checks import check_growth

MOST_LAPS = 1_000_000


def check_run(run: Run, rules: RoadRules, audit: Audit) -> None:
    is_shipped = run.origin is Origin.SHIPPED
    audit.require(is_shipped == bool(run.shipped), "shipped", f"the origin is {run.origin}")
    audit.at_most("laps", run.laps, MOST_LAPS)
    audit.at_most("next_id", run.next_id, MOST_IDS)
    audit.require(run.body.alive or run.ending, "body.health", "it is 0 but the run is not over")
    audit.require(not (run.shop and run.ending), "shop", "the run is over")
    check_body(run.body, audit.at("body"))
    check_growth(run.growth, rules.hero.levelling, audit.at("growth"))
    _check_ids(run, audit)
    _check_board(run, audit)
    _check_belongings(run, rules, audit)
    _check_fight(run, audit)
    kinds = (*run.bosses_slain, *(each.kind for each in run.foes), *(k.kind for k in run.unpaid))
    audit.distinct("bosses_slain", (kind for kind in kinds if kind in rules.lairs))


def fit_run(road: RingRoad, audit: Audit) -> None:
    """The limits that come from the content."""
    run = road.run
    fit_fighter(run.body, audit.at("body"))
    audit.fit(run, "stride", road.rules.laps.step_ticks, "a whole step")
    if run.battle:
        for fighter, _, place in monsters(run.battle, audit.at("battle")):
            fit_fighter(fighter, place)


def _check_ids(run: Run, audit: Audit) -> None:
    seen: set[int] = set()
    for field, ids in {
        "soldiers": [soldier.id for soldier in run.soldiers],
        "foes": [foe.id for foe in run.foes],
        "pickups": [pickup.id for pickup in run.pickups],
        "hand": [card.id for card in run.hand],
        "bag": [item.id for item in run.bag],
        "gear": [item.id for item in run.gear.values()],
    }.items():
        for index, each in enumerate(ids):
            audit.require(each not in seen, f"{field}[{index}].id", "it is used twice")
            audit.require(each < run.next_id, f"{field}[{index}].id", "it is not below next_id")
            seen.add(each)


def _check_board(run: Run, audit: Audit) -> None:
    world = run.world
    standing: dict[Tile, BuildingKind] = {}
    for index, building in enumerate(run.buildings):
        refusal = placement_refusal(world, standing, building.kind, building.tile)
        audit.require(refusal is None, f"buildings[{index}]", str(refusal))
        standing[building.tile] = building.kind
    has_castle = standing.get(world.castle) is BuildingKind.HERO_CASTLE
    audit.require(has_castle, "buildings", "the castle is not on the road's first tile")
    audit.require(len(run.soldiers) <= MOST_SOLDIERS, "soldiers", f"there are over {MOST_SOLDIERS}")
    for index, pickup in enumerate(run.pickups):
        audit.require(world.contains(pickup.tile), f"pickups[{index}].tile", "it is off the board")
    for index, foe in enumerate(run.foes):
        on_board = foe.out_of is None or world.contains(foe.out_of)
        audit.require(on_board, f"foes[{index}].out_of", "it is off the board")


def _check_belongings(run: Run, rules: RoadRules, audit: Audit) -> None:
    for index, card in enumerate(run.hand):
        audit.require(card.kind in rules.cards, f"hand[{index}].kind", "there is no such card")
    for field, items in (("bag", run.bag), ("gear", run.gear.values())):
        for index, item in enumerate(items):
            place = audit.at(f"{field}[{index}]")
            is_pair = item.kind in RARE and item.twin in RARE and item.twin is not item.kind
            place.require(item.twin is None or is_pair, "twin", "twins are two rare items")
            place.require({*item.wear} <= {*item.halves}, "wear", "it is for another kind")
            place.require({*item.serving} <= {*item.halves}, "serving", "it is for another kind")
    # A bag or a hand that has shrunk since the save loses nothing on loading.
    if not audit.retuned:
        audit.at_most("bag", len(run.bag), rules.spoils.bag, "it holds")
        audit.at_most("hand", len(run.hand), rules.spoils.hand, "it holds")


def _check_fight(run: Run, audit: Audit) -> None:
    fighters: set[int | None] = {None}
    if run.battle:
        audit.require(not (run.shop or run.ending), "battle", "the shop is open or the run is over")
        check_battle(run.battle, audit.at("battle"))
        fighters.update(fighter.id for fighter in (*run.battle.enemies, *run.battle.allies))
    audit.require(run.battle or not run.unpaid, "unpaid", "there is no battle")
    for field, combatants in (("soldiers", run.soldiers), ("foes", run.foes)):
        for index, combatant in enumerate(combatants):
            is_known = combatant.fighter in fighters
            audit.require(is_known, f"{field}[{index}].fighter", "no fighter has that id")
