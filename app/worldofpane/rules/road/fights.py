"""From the board into a battle, and back."""

from __future__ import annotations

from typing import TYPE_CHECKING

from worldofpane.rules.battle.events import BattleWon, Fate, Hurt, Summoned
from worldofpane.rules.battle.fighter import Fighter, Scale, Side, Status
from worldofpane.rules.battle.state import BattleState
from worldofpane.rules.road import bag, breeding, spoils
from worldofpane.rules.road.book import SOLDIER, TOWER, FoeKind
from worldofpane.rules.road.sites import BuildingKind
from worldofpane.rules.road.state import Kill, Outcome

if TYPE_CHECKING:
    from worldofpane.rules.battle.battle import Battle
    from worldofpane.rules.road.ring_road import RingRoad
    from worldofpane.rules.road.state import Combatant, Foe
    from worldofpane.rules.road.tiles import Tile
    from worldofpane.rules.values import MonsterId

_FOE_KINDS: dict[MonsterId | None, FoeKind] = {kind.monster: kind for kind in FoeKind}


def begin_if_met(road: RingRoad) -> None:
    here, habits = road.tile_of(road.run.hero), road.rules.foes
    awake = [foe for foe in road.run.foes if not foe.waiting]
    if met := [foe for foe in awake if _meets_hero(road, foe, here)]:
        supporters = [
            foe
            for foe in awake
            if here.is_within(habits[foe.kind].support_radius, road.tile_of(foe)) and foe not in met
        ]
        _begin(road, met + supporters)


def settle(road: RingRoad, battle: Battle) -> None:
    run = road.run
    _note_departures(road, battle)
    if not battle.over:
        if any(isinstance(event, Summoned) for event in road.table.events):
            man_towers(road, battle)
        return
    road.battle = run.battle = None
    road.body.statuses.clear()
    if road.body.alive:
        _win(road, battle)
    else:
        _fall(road)
    run.unpaid = []
    for combatant in (*run.soldiers, *run.foes):
        combatant.fighter = None


def man_towers(road: RingRoad, battle: Battle) -> None:
    """Bring in each tower with an enemy in range. Call again when towers or enemies are added."""
    run, state, radius = road.run, battle.state, road.rules.buildings.tower_radius
    state.allies = [ally for ally in state.allies if ally.kind != TOWER]
    walkers = {foe.fighter: foe for foe in run.foes}
    # A soldier who has turned has no place on the board but the hero's side.
    tiles = {
        fighter.id: road.tile_of(walkers.get(fighter.id, run.hero))
        for fighter in (*state.enemies, *_entranced(battle))
    }
    for tower in road.board.tiles_of(BuildingKind.TOWER):
        if reach := [fighter for fighter, tile in tiles.items() if tile.is_within(radius, tower)]:
            battle.enlist(TOWER, road.rules.laps.ally_scale(run.laps), Side.HERO).reach = reach


def _meets_hero(road: RingRoad, foe: Foe, here: Tile) -> bool:
    hero = road.run.hero
    have_passed = foe.came_from == hero.at and foe.at == hero.came_from
    radius = road.rules.foes[foe.kind].battle_radius
    return have_passed or here.is_within(radius, road.tile_of(foe))


def _begin(road: RingRoad, foes: list[Foe]) -> None:
    run, laps, rules = road.run, road.rules.laps, road.battle_book.rules
    if any(foe.kind in road.rules.lairs for foe in foes):
        run.battle = BattleState(rules.boss_front, rules.boss_patience)
    else:
        run.battle = BattleState(rules.front, rules.patience)
    battle = road.battle = road.bind(run.battle)
    for foe in foes:
        _enlist(battle, foe, foe.kind.monster, laps.foe_scale(run.laps), Side.ENEMY)
    for soldier in run.soldiers:
        _enlist(battle, soldier, SOLDIER, laps.ally_scale(run.laps), Side.HERO)
    man_towers(road, battle)
    bag.put_to_service(road)
    road.refresh()
    battle.begin()
    is_elan = any(foe.kind is FoeKind.ELAN for foe in foes)
    if is_elan and road.table.dice.chance(road.rules.buildings.tax_office_percent):
        breeding.raise_building(road, BuildingKind.TAX_OFFICE)


def _enlist(battle: Battle, who: Combatant, kind: MonsterId, scale: Scale, side: Side) -> None:
    fighter = battle.enlist(kind, scale, side)
    fighter.health = max(1, fighter.health - who.wounds)
    who.fighter, who.wounds = fighter.id, 0


def _entranced(battle: Battle) -> list[Fighter]:
    return [ally for ally in battle.state.allies if Status.ENTRANCED in ally.statuses]


def _note_departures(road: RingRoad, battle: Battle) -> None:
    run, departures = road.run, battle.state.departures
    while departures:
        departure = departures.pop(0)
        fighter = departure.fighter
        run.foes = [foe for foe in run.foes if foe.fighter != fighter.id]
        run.soldiers = [soldier for soldier in run.soldiers if soldier.fighter != fighter.id]
        if kind := _FOE_KINDS.get(fighter.kind):
            run.unpaid.append(Kill(kind, departure.fate is Fate.FINISHED))


def _win(road: RingRoad, battle: Battle) -> None:
    run = road.run
    for fighter in _entranced(battle):
        battle.remove(fighter, Fate.SLAIN)
    _note_departures(road, battle)
    wounds: dict[int | None, int] = {ally.id: ally.missing_health for ally in battle.state.allies}
    for soldier in run.soldiers:
        soldier.wounds = wounds.get(soldier.fighter, 0)
    road.table.tell(BattleWon(battle.state.round))
    bag.wear_out(road)
    for kill in run.unpaid:
        spoils.pay_for_kill(road, kill)
    if any(road.rules.foes[kill.kind].drops for kill in run.unpaid):
        spoils.roll_for_rare_item(road)


def _fall(road: RingRoad) -> None:
    blows = [e for e in road.table.events if isinstance(e, Hurt) and e.victim is road.body]
    reason = f"You fell on lap {road.run.laps + 1:,}."
    if blows and (killer := blows[-1].source):
        reason += f" {killer.name} dealt the last {blows[-1].amount:,} damage."
    road.end(Outcome.FELL, reason)
