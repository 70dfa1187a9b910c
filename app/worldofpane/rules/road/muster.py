"""Who on the board is which fighter in a battle."""

from collections.abc import Iterator

from attrs import define

from worldofpane.rules.battle.battle import Battle, Departure
from worldofpane.rules.battle.cells import Cell
from worldofpane.rules.battle.events import Fate
from worldofpane.rules.battle.fighter import Fighter, Scale, Side, Status
from worldofpane.rules.road.board import Board
from worldofpane.rules.road.book import RoadRules
from worldofpane.rules.road.effects import Shoots, Warms
from worldofpane.rules.road.state import Combatant, Foe, Kill, Run
from worldofpane.rules.road.tiles import Tile
from worldofpane.rules.values import FoeId, MonsterId

_SOLDIERS_CELLS = (Cell(1, 0), Cell(1, 2), Cell(0, 0), Cell(0, 2))


@define
class Muster:
    _run: Run
    _board: Board
    _rules: RoadRules

    def enlist(self, battle: Battle, foes: list[Foe], scale: Scale) -> None:
        """The hero's side takes its cells first, or a large pack would leave it none."""
        run, ally_scale = self._run, self._rules.laps.ally_scale(self._run.laps)
        for soldier, cell in zip(run.soldiers, _SOLDIERS_CELLS, strict=False):
            _enlist(battle, soldier, self._rules.hero.soldier, ally_scale, Side.HERO, cell)
        for kind, _ in self._in_range({foe.id: run.tile_of(foe) for foe in foes}):
            battle.enlist(kind, ally_scale, Side.HERO).reach = []
        for foe in foes:
            _enlist(battle, foe, foe.kind, scale, Side.ENEMY, battle.starting_cell(foe.kind, scale))
        self.man_towers(battle)

    def man_towers(self, battle: Battle) -> None:
        """Bring in the buildings in range, and tell each whom it reaches as things stand."""
        run, state = self._run, battle.state
        entranced = (ally for ally in state.allies if Status.ENTRANCED in ally.statuses)
        walkers = {foe.fighter: foe for foe in run.foes}
        # A soldier who has turned has no place on the board but the hero's side.
        tiles = {
            fighter.id: run.tile_of(walkers.get(fighter.id, run.hero))
            for fighter in (*state.enemies, *entranced)
        }
        present = [ally for ally in state.allies if ally.reach is not None]
        scale = self._rules.laps.ally_scale(run.laps)
        for kind, reach in self._in_range(tiles):
            piece = next((each for each in present if each.kind == kind), None)
            if piece:
                present.remove(piece)
            (piece or battle.enlist(kind, scale, Side.HERO)).reach = reach
        for idle in present:
            idle.reach = []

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

    def _in_range(self, tiles: dict[int, Tile]) -> Iterator[tuple[MonsterId, list[int]]]:
        """The piece of each building that takes part, and which of these it reaches."""
        for at, fire in self._board.effects(Warms):
            if self._run.here.is_within(fire.radius, at):
                yield fire.piece, []
        for at, tower in self._board.effects(Shoots):
            if reach := [each for each, tile in tiles.items() if tile.is_within(tower.radius, at)]:
                yield tower.piece, reach


def _enlist(
    battle: Battle,
    who: Combatant,
    kind: MonsterId,
    scale: Scale,
    side: Side,
    near: Cell | None = None,
) -> None:
    fighter = battle.enlist(kind, scale, side, near)
    fighter.health = max(1, fighter.health - who.wounds)
    who.fighter, who.wounds = fighter.id, 0
