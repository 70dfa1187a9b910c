"""The mode of a run on the Ring Road: the hero's steps and laps, and the battles between them."""

from collections.abc import Callable, Iterator
from functools import cached_property

from worldofpane.rules.battle.battle import Battle, Departure, Result
from worldofpane.rules.battle.book import BattleBook
from worldofpane.rules.battle.fighter import Wound
from worldofpane.rules.battle.state import BattleState
from worldofpane.rules.battle.turns import advance
from worldofpane.rules.dice import DiceSet
from worldofpane.rules.hero.book import HeroBook
from worldofpane.rules.hero.hero import Hero
from worldofpane.rules.hero.mode import Mode, Setting
from worldofpane.rules.messages import Outbox
from worldofpane.rules.road.bag import Bag
from worldofpane.rules.road.board import Board
from worldofpane.rules.road.book import RoadRules
from worldofpane.rules.road.deck import Deck
from worldofpane.rules.road.events import LapCompleted, RunBegan, RunEnded
from worldofpane.rules.road.foes import Foes, Omen
from worldofpane.rules.road.goals import Progress
from worldofpane.rules.road.hand import Hand
from worldofpane.rules.road.land import Land
from worldofpane.rules.road.loot import Loot
from worldofpane.rules.road.muster import Muster
from worldofpane.rules.road.nests import Nests
from worldofpane.rules.road.pickups import Pickups
from worldofpane.rules.road.shop import Shop
from worldofpane.rules.road.spoils import Spoils
from worldofpane.rules.road.state import Ending, Outcome, RoadState, Run
from worldofpane.rules.road.traveller import Traveller
from worldofpane.rules.road.valet import Valet
from worldofpane.rules.soundness import Limit
from worldofpane.rules.values import FoeId


class RingRoad(Mode[Traveller]):
    def __init__(
        self,
        run: Run,
        state: RoadState,
        hero: Hero,
        rules: RoadRules,
        hero_book: HeroBook,
        battle_book: BattleBook,
        dice: DiceSet,
        outbox: Outbox,
        on_end: Callable[[Run, Ending], None],
    ) -> None:
        self.run, self.rules, self.world = run, rules, run.world
        self.board = board = Board(run, rules)
        self.bag = Bag(run, rules, hero_book.etchings, outbox)
        traveller = Traveller(hero, run, self.bag, board, rules, hero_book, dice.offers, outbox)
        super().__init__(traveller, battle_book, dice.battle, outbox, run.battle)
        self.hand = hand = Hand(run, board, Deck(state, rules), traveller, rules, dice.loot, outbox)
        self.loot = loot = Loot(run, board, rules, dice.loot)
        self.shop = Shop(run, self.bag, loot, rules, dice.loot, outbox)
        self.pickups = Pickups(run, board, traveller, loot, rules, dice.loot, outbox)
        self.foes = foes = Foes(run, board, rules, battle_book, dice.encounters, outbox)
        self.spoils = Spoils(
            run, traveller, hand, foes, loot, rules, battle_book, dice.loot, outbox
        )
        self._nests = Nests(run, board, foes, rules, dice.encounters, outbox)
        self._land = Land(run, board, self.bag, traveller, outbox)
        self._valet = Valet(run, state, self.bag, rules, outbox)
        self.muster = Muster(run, board, rules)
        self._on_end = on_end
        self._bosses = len(rules.lairs)
        # A file's goal can be large, so it is not judged twice on the same figures.
        self._fell_short_at: Progress | None = None

    @property
    def setting(self) -> Setting:
        return Setting.ROAD

    @property
    def colours(self) -> tuple[str, ...]:
        return self.rules.colours

    @property
    def scene(self) -> str:
        return "ring_road"

    @property
    def horde(self) -> int:
        state = self.run.battle
        is_one = state and any(foe.in_horde and foe.fighter for foe in self.run.foes)
        return len(state.enemies) + len(self.run.unpaid) if state and is_one else 0

    @property
    def levels_to_spend(self) -> int:
        """A run that is over takes its picks with it."""
        return 0 if self.run.ending else super().levels_to_spend

    @property
    def progress(self) -> Progress:
        run = self.run
        dead = len(run.bosses_slain)
        return Progress(run.experience, run.growth.gold, run.laps, dead, self._bosses)

    @property
    def omens(self) -> list[Omen]:
        return [omen for omen in self.foes.omens() if omen.kind in self._bosses_in_time]

    @cached_property
    def _bosses_in_time(self) -> set[FoeId]:
        """Those that can come before the laps alone have won the run."""
        goal = self.run.world.goal
        return {
            kind
            for kind, lair in self.rules.lairs.items()
            if not (goal and goal.is_met(Progress(cycles=lair.laps, bosses=self._bosses)))
        }

    @property
    def is_at_castle(self) -> bool:
        return self.run.hero.at == 0 and self.run.stride >= self.rules.laps.step_ticks

    def limits(self) -> Iterator[Limit]:
        yield from super().limits()
        yield Limit(self.run, "stride", "a whole step", self.rules.laps.step_ticks)

    def check(self) -> None:
        """What must hold of a saved run, given the content."""
        for owner in (self.run, self.world):
            self.world.check_buildings(owner.buildings, self.rules.buildings, owner)
        for part in (self.bag, self.hand, self.foes):
            part.check()

    def begin(self) -> None:
        self.character.fill_up()
        self._outbox.tell(RunBegan(self.run.mode))
        self.pickups.scatter()
        self.foes.place_first_strays()
        for _ in range(self.rules.deck.opening_hand):
            self.hand.draw()

    def step(self, tick: int) -> None:
        run = self.run
        if run.ending or run.shop:
            return
        run.ticks += 1
        self.character.recover(run.ticks)
        if self.battle:
            advance(self.battle)
        self._valet.mind_health(self)
        if self.battle:
            return
        # Everyone sets off together, and things happen when they arrive.
        if run.stride >= self.rules.laps.step_ticks:
            run.set_off()
            self.foes.wander()
        run.stride += 1
        if run.stride == self.rules.laps.step_ticks:
            self._arrive()

    def fight_if_met(self) -> None:
        if not (foes := self.foes.met()):
            return
        rules = self.battle_book.rules
        has_a_boss = any(self.rules.foes[foe.kind].lair for foe in foes)
        patience = rules.boss_patience if has_a_boss else rules.patience
        if any(foe.in_horde for foe in foes):
            patience = max(patience, rules.horde_patience)
        self._valet.dress_for_battle()
        battle = self._open_battle(BattleState(rules.front, patience))
        self.muster.enlist(battle, foes, self.foes.scale)
        self.bag.put_to_service()
        battle.begin()
        self.foes.roll_for_what_they_bring(foes)

    def end(self, outcome: Outcome, last_wound: Wound | None = None) -> None:
        run = self.run
        run.ending, run.shop = Ending(outcome, last_wound), None
        self._outbox.tell(RunEnded(outcome))
        self._on_end(run, run.ending)

    def _arrive(self) -> None:
        run = self.run
        self._spring_traps()
        self.pickups.take_those_in_range()
        if building := self.board.standing.get(run.here):
            for effect in self.rules.buildings[building].effects:
                effect.on_pass(run.here, self.character)
        if run.hero.at == 0:
            run.laps += 1
            self._outbox.tell(LapCompleted(run.laps))
            self._land.harvest()
        self._between_battles()
        if run.ending:
            return
        if run.hero.at == 0:
            self._begin_lap()
        self.foes.roll_for_strays()
        if not run.shop:
            self.fight_if_met()

    def _begin_lap(self) -> None:
        self._nests.breed()
        self.foes.wake_bosses()
        self._spring_traps()
        self._land.age()
        self.pickups.scatter()
        self.shop.begin_lap(walks_on=self._valet.walks_on)

    def _spring_traps(self) -> None:
        for kill in self.foes.spring_traps():
            self.spoils.pay_for_kill(kill)

    def _keep(self, state: BattleState | None) -> None:
        self.run.battle = state

    def _on_departure(self, departure: Departure) -> None:
        self.muster.strike_off(departure)

    def _on_arrivals(self, battle: Battle) -> None:
        self.muster.man_towers(battle)

    def _on_victory(self, result: Result) -> None:
        emptied = self.bag.wear_out()
        self._valet.fill(*emptied)
        self.spoils.pay_for_battle(self.muster.dismiss(result.allies))

    def _on_defeat(self, result: Result) -> None:
        self.muster.dismiss(result.allies)
        self.end(Outcome.FELL, result.last_wound)

    def _between_battles(self) -> None:
        if self.run.ending:
            return
        if self._has_met_the_goal():
            self.end(Outcome.WON)
        elif self.run.withdrawing and self.is_at_castle:
            self.end(Outcome.WITHDREW)

    def _has_met_the_goal(self) -> bool:
        goal, progress = self.world.goal, self.progress
        if goal is None or progress == self._fell_short_at:
            return False
        self._fell_short_at = progress
        return goal.is_met(progress)
