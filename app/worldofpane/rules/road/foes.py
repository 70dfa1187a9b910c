"""The enemies on the board: where they come from, how they roam, and whom the hero meets."""

from attrs import define

from worldofpane.rules.battle.book import BattleBook
from worldofpane.rules.dice import Dice
from worldofpane.rules.messages import Outbox
from worldofpane.rules.road.board import Board
from worldofpane.rules.road.book import Lair, RoadRules, Strays
from worldofpane.rules.road.effects import Breeds, Snares, Warms
from worldofpane.rules.road.events import BossEmerged, Built, FoeAppeared, TrapSprung
from worldofpane.rules.road.state import Foe, Kill, Run
from worldofpane.rules.road.tiles import Tile
from worldofpane.rules.road.world import Building
from worldofpane.rules.soundness import distinct
from worldofpane.rules.values import BuildingId, FoeId


@define
class Foes:
    _run: Run
    _board: Board
    _rules: RoadRules
    _battle_book: BattleBook
    _dice: Dice
    _outbox: Outbox

    def add(self, kind: FoeId, index: int, out_of: Tile | None = None) -> Foe:
        run = self._run
        run.foes.append(Foe(run.new_id(), index, index, kind=kind, born=run.ticks, out_of=out_of))
        return run.foes[-1]

    def max_health(self, foe: Foe) -> int:
        scale = self._rules.laps.foe_scale(self._run.laps)
        return self._battle_book.monsters[foe.kind].profile(scale).max_health

    def trap_damage(self, trap: Snares) -> int:
        return trap.damage * self._rules.laps.ally_scale(self._run.laps).damage // 100

    def roll_for_strays(self) -> None:
        for kind, habits in self._rules.foes.items():
            if habits.strays and self._dice.chance(habits.strays.percent_a_step):
                self._stray_in(kind, habits.strays)

    def breed(self) -> None:
        """At the end of a lap, empty the nests that are due and let out any boss that is."""
        run = self._run
        for foe in run.foes:
            foe.waiting = False
        for tile, nest in self._board.effects(Breeds):
            if run.laps % nest.every_laps == 0:
                for _ in range(self._dice.between(nest.fewest, nest.most)):
                    self._let_out(nest.foe, tile)
                    self._outbox.tell(FoeAppeared(nest.foe, is_stray=False))
        for kind, lair in self._rules.lairs.items():
            is_due = run.laps >= lair.laps and run.experience >= lair.experience
            if is_due and kind not in run.bosses_slain and not run.has_alive(kind):
                self._wake(kind, lair)

    def wander(self) -> None:
        run, emerging_ticks = self._run, self._rules.laps.emerging_ticks
        for foe in run.foes:
            foe.came_from = foe.at
            if not foe.waiting and run.ticks - foe.born > emerging_ticks:
                foe.at = self._next_index(foe)

    def spring_traps(self) -> list[Kill]:
        run, kills = self._run, []
        for tile, trap in list(self._board.effects(Snares)):
            index = run.world.road_index(tile)
            if foe := next((foe for foe in run.foes if foe.at == index != foe.came_from), None):
                foe.wounds += self.trap_damage(trap)
                killed = foe.wounds >= self.max_health(foe)
                self._board.remove(tile)
                self._outbox.tell(TrapSprung(tile, foe.kind, self.trap_damage(trap), killed))
                if killed:
                    run.foes.remove(foe)
                    kills.append(Kill(foe.kind))
        return kills

    def met(self) -> list[Foe]:
        """Those that start a battle with the hero now, and then their supporters."""
        run, habits = self._run, self._rules.foes
        awake = [foe for foe in run.foes if not foe.waiting]
        if not (met := [foe for foe in awake if self._meets_hero(foe)]):
            return []
        others = (foe for foe in awake if foe not in met)
        return met + [
            foe
            for foe in others
            if run.here.is_within(habits[foe.kind].support_radius, run.tile_of(foe))
        ]

    def roll_for_what_they_bring(self, fighting: list[Foe]) -> None:
        for foe in fighting:
            if (brings := self._rules.foes[foe.kind].brings) and self._dice.chance(brings.percent):
                self._raise(brings.building)

    def check(self) -> None:
        run = self._run
        kinds = [*run.bosses_slain, *(f.kind for f in run.foes), *(k.kind for k in run.unpaid)]
        distinct("bosses_slain", (kind for kind in kinds if self._rules.foes[kind].lair), run)

    def _meets_hero(self, foe: Foe) -> bool:
        run = self._run
        have_passed = foe.came_from == run.hero.at and foe.at == run.hero.came_from
        radius = self._rules.foes[foe.kind].battle_radius
        return have_passed or run.here.is_within(radius, run.tile_of(foe))

    def _stray_in(self, kind: FoeId, strays: Strays) -> None:
        run = self._run
        if sum(foe.kind == kind for foe in run.foes) >= strays.cap(len(run.world.road)):
            return
        # On a tiny road nowhere is far, and just out of reach has to do.
        for clearance in (strays.clearance, self._rules.foes[kind].battle_radius):
            if (index := self._free_index(clearance)) is not None:
                self.add(kind, index)
                self._outbox.tell(FoeAppeared(kind, is_stray=True))
                return

    def _free_index(self, clearance: int) -> int | None:
        """The first empty road tile, from a random start, that is not near the hero."""
        tiles, here = self._run.world.road, self._run.here
        occupied = {foe.at for foe in self._run.foes}
        start = self._dice.below(len(tiles))
        for offset in range(len(tiles)):
            index = (start + offset) % len(tiles)
            is_empty = index not in occupied and tiles[index] not in self._board.standing
            if is_empty and not tiles[index].is_within(clearance, here):
                return index
        return None

    def _raise(self, kind: BuildingId) -> None:
        """Put up a building that has no card, if its limit and the ground allow."""
        if tiles := self._board.legal_tiles(kind):
            building = Building(kind, self._dice.choice(tiles))
            self._board.add(building)
            self._outbox.tell(Built(building, from_card=False))

    def _wake(self, kind: FoeId, lair: Lair) -> None:
        self._raise(lair.building)
        homes = self._board.tiles_of(lair.building)
        # With no room for its lair, a boss still comes: the goal may depend on it.
        self._let_out(kind, homes[0] if homes else None).waiting = lair.waits_a_lap
        self._outbox.tell(BossEmerged(kind, lair.waits_a_lap))

    def _let_out(self, kind: FoeId, home: Tile | None) -> Foe:
        doorsteps = self._board.doorsteps(home) if home else []
        index = self._dice.choice(doorsteps or [len(self._run.world.road) // 2])
        return self.add(kind, index, home)

    def _next_index(self, foe: Foe) -> int:
        habits, tiles = self._rules.foes[foe.kind], len(self._run.world.road)
        ways = [(foe.at - 1) % tiles, (foe.at + 1) % tiles]
        if habits.flees_campfires:
            if self._glare(foe.at):
                return min(ways, key=self._glare)
            ways = [index for index in ways if not self._glare(index)]
        return self._dice.choice(ways) if ways and self._dice.chance(habits.pace) else foe.at

    def _glare(self, index: int) -> int:
        """0 outside every fire's radius, and more the nearer one is."""
        tile, fires = self._run.world.road[index], self._board.effects(Warms)
        return sum(max(0, fire.radius**2 + 1 - tile.distance_squared(at)) for at, fire in fires)
