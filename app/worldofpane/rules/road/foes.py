"""The enemies on the board: where they come from, how they roam, and whom the hero meets."""

from enum import Enum, auto

from attrs import define, frozen

from worldofpane.rules.battle.book import BattleBook
from worldofpane.rules.battle.fighter import Scale
from worldofpane.rules.dice import Dice
from worldofpane.rules.messages import Outbox
from worldofpane.rules.road.board import Board
from worldofpane.rules.road.book import Lair, RoadRules, Strays
from worldofpane.rules.road.effects import Snares, Warms
from worldofpane.rules.road.events import BossEmerged, Built, Cleared, FoeAppeared, TrapSprung
from worldofpane.rules.road.state import Foe, Kill, Run
from worldofpane.rules.road.tiles import Tile
from worldofpane.rules.road.world import Building
from worldofpane.rules.soundness import distinct
from worldofpane.rules.values import BuildingId, FoeId


class Stage(Enum):
    COMING = auto()
    WAITING = auto()
    ABROAD = auto()
    SLAIN = auto()


@frozen
class Omen:
    """How near a boss is: the run's laps and experience, against those that its lair asks for."""

    kind: FoeId
    lair: Lair
    laps: int
    experience: int
    stage: Stage

    @property
    def percent(self) -> int:
        """Of whichever is further off."""
        lair = self.lair
        learnt = 100 * self.experience // lair.experience if lair.experience else 100
        return min(100, 100 * self.laps // lair.laps, learnt)


@define
class Foes:
    _run: Run
    _board: Board
    _rules: RoadRules
    _battle_book: BattleBook
    _dice: Dice
    _outbox: Outbox

    @property
    def scale(self) -> Scale:
        run = self._run
        return self._rules.laps.foe_scale(run.laps, self._board.danger, run.steep_percent)

    def omens(self) -> list[Omen]:
        run, lairs = self._run, self._rules.lairs.items()
        return [Omen(kind, its, run.laps, run.experience, self._stage(kind)) for kind, its in lairs]

    def add(self, kind: FoeId, index: int, out_of: Tile | None = None) -> Foe:
        run = self._run
        run.foes.append(Foe(run.new_id(), index, index, kind=kind, born=run.ticks, out_of=out_of))
        return run.foes[-1]

    def max_health(self, foe: Foe) -> int:
        return self._battle_book.profile(foe.kind, self.scale).max_health

    def trap_damage(self, trap: Snares) -> int:
        return trap.damage * self._rules.laps.ally_scale(self._run.laps).damage // 100

    def place_first_strays(self) -> None:
        """Evenly along the road, so that the hero cannot help meeting them."""
        tiles = len(self._run.world.road)
        for kind, habits in self._rules.foes.items():
            count = min(habits.strays.at_start, habits.strays.cap(tiles)) if habits.strays else 0
            for place in range(1, count + 1):
                ahead = range(tiles * place // (count + 1), tiles)
                index = next((i for i in ahead if self._is_free(i, habits.battle_radius)), None)
                if index is not None:
                    self.add(kind, index)
                    self._outbox.tell(FoeAppeared(kind, is_stray=True))

    def roll_for_strays(self) -> None:
        for kind, habits in self._rules.foes.items():
            if habits.strays and self._dice.chance(habits.strays.percent_a_step):
                self._stray_in(kind, habits.strays)

    def wake_bosses(self) -> None:
        """At the end of a lap, let out any boss that is due."""
        for foe in self._run.foes:
            foe.waiting = False
        for omen in self.omens():
            if omen.stage is Stage.COMING and omen.percent == 100:
                self._wake(omen.kind, omen.lair)

    def wander(self) -> None:
        """A pack follows its first member, or the first that has a fire to keep away from."""
        run, habits, emerging_ticks = self._run, self._rules.foes, self._rules.laps.emerging_ticks
        led_to: dict[int, int] = {}
        for foe in sorted(run.foes, key=lambda each: not habits[each.kind].flees_campfires):
            foe.came_from, party = foe.at, foe.pack or foe.id
            if party not in led_to:
                is_out = not foe.waiting and run.ticks - foe.born > emerging_ticks
                led_to[party] = self._next_index(foe) if is_out else foe.at
            foe.at = led_to[party]

    def spring_traps(self) -> list[Kill]:
        run, kills = self._run, []
        for tile, trap in self._board.effects(Snares):
            index = run.world.road_index(tile)
            if foe := next((f for f in run.foes if f.at == index and self._has_arrived(f)), None):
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

    def _stage(self, kind: FoeId) -> Stage:
        run = self._run
        if boss := next((foe for foe in run.foes if foe.kind == kind), None):
            return Stage.WAITING if boss.waiting else Stage.ABROAD
        is_slain = kind in run.bosses_slain or any(kill.kind == kind for kill in run.unpaid)
        return Stage.SLAIN if is_slain else Stage.COMING

    def _has_arrived(self, foe: Foe) -> bool:
        """By a step, or out of a building."""
        return foe.at != foe.came_from or foe.born == self._run.ticks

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
        tiles = len(self._run.world.road)
        start = self._dice.below(tiles)
        indexes = ((start + offset) % tiles for offset in range(tiles))
        return next((index for index in indexes if self._is_free(index, clearance)), None)

    def _is_free(self, index: int, clearance: int) -> bool:
        run, tile = self._run, self._run.world.road[index]
        if tile in self._board.standing or tile.is_within(clearance, run.here):
            return False
        return all(foe.at != index for foe in run.foes)

    def _raise(self, kind: BuildingId) -> None:
        """Put up a building that has no card, if its limit and the ground allow."""
        board = self._board
        if board.is_at_limit(kind):
            return
        if tiles := board.legal_tiles(kind) or self._land_for(kind):
            building = Building(kind, self._dice.choice(tiles))
            if building.tile in board.standing:
                self._outbox.tell(Cleared(board.remove(building.tile)))
            board.add(building)
            self._outbox.tell(Built(building, from_card=False))

    def _land_for(self, kind: BuildingId) -> list[Tile]:
        """By the late laps land may fill the roadside, and then some of it has to give way."""
        kinds, standing = self._rules.buildings, self._board.standing
        ground = self._run.world.tiles_of(kinds[kind].ground)
        return [tile for tile in ground if kinds[standing[tile]].is_land]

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
