"""Who on the board is which fighter in a battle."""

from attrs import define

from worldofpane.rules.battle.battle import Battle, Departure
from worldofpane.rules.battle.events import Fate
from worldofpane.rules.battle.fighter import Fighter, Scale, Side, Status
from worldofpane.rules.road.board import Board
from worldofpane.rules.road.book import RoadRules
from worldofpane.rules.road.effects import Shoots
from worldofpane.rules.road.state import Combatant, Foe, Kill, Run
from worldofpane.rules.values import FoeId, MonsterId


@define
class Muster:
    _run: Run
    _board: Board
    _rules: RoadRules

    def enlist(self, battle: Battle, foes: list[Foe]) -> None:
        run, laps = self._run, self._rules.laps
        for foe in foes:
            _enlist(battle, foe, foe.kind, laps.foe_scale(run.laps), Side.ENEMY)
        for soldier in run.soldiers:
            _enlist(battle, soldier, self._rules.hero.soldier, laps.ally_scale(run.laps), Side.HERO)
        self.man_towers(battle)

    def man_towers(self, battle: Battle) -> None:
        """Bring in each tower with an enemy in range, afresh whenever either is added."""
        run, state = self._run, battle.state
        state.allies = [ally for ally in state.allies if ally.reach is None]
        entranced = (ally for ally in state.allies if Status.ENTRANCED in ally.statuses)
        walkers = {foe.fighter: foe for foe in run.foes}
        # A soldier who has turned has no place on the board but the hero's side.
        tiles = {
            fighter.id: run.tile_of(walkers.get(fighter.id, run.hero))
            for fighter in (*state.enemies, *entranced)
        }
        scale = self._rules.laps.ally_scale(run.laps)
        for at, tower in self._board.effects(Shoots):
            if reach := [each for each, tile in tiles.items() if tile.is_within(tower.radius, at)]:
                battle.enlist(tower.fighter, scale, Side.HERO).reach = reach

    def strike_off(self, departure: Departure) -> None:
        run, fighter = self._run, departure.fighter
        run.foes = [foe for foe in run.foes if foe.fighter != fighter.id]
        run.soldiers = [soldier for soldier in run.soldiers if soldier.fighter != fighter.id]
        if fighter.kind and (kind := FoeId(fighter.kind)) in self._rules.foes:
            run.unpaid.append(Kill(kind, departure.fate is Fate.FINISHED))

    def dismiss(self, allies: tuple[Fighter, ...]) -> list[Kill]:
        """Hand health back to the board, and return the kills that are to be paid for."""
        run = self._run
        wounds: dict[int | None, int] = {ally.id: ally.missing_health for ally in allies}
        for soldier in run.soldiers:
            soldier.wounds = wounds.get(soldier.fighter, 0)
        for combatant in (*run.soldiers, *run.foes):
            combatant.fighter = None
        kills, run.unpaid = run.unpaid, []
        return kills


def _enlist(battle: Battle, who: Combatant, kind: MonsterId, scale: Scale, side: Side) -> None:
    fighter = battle.enlist(kind, scale, side)
    fighter.health = max(1, fighter.health - who.wounds)
    who.fighter, who.wounds = fighter.id, 0
