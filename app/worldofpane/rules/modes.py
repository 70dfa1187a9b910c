"""The two modes, which know nothing of each other, and the hero's way from one to the other."""

from enum import Enum, auto

from attrs import frozen

from worldofpane.rules.away import come_back, go_away, ticks_for
from worldofpane.rules.battle.battle import Battle
from worldofpane.rules.battle.commands import BattleRefusal
from worldofpane.rules.campaign.campaign import Campaign
from worldofpane.rules.campaign.heir import Reglazed, next_hero, next_state
from worldofpane.rules.content import Content
from worldofpane.rules.hero.commands import AnyMode
from worldofpane.rules.hero.mode import Mode
from worldofpane.rules.hero.stats import Stat
from worldofpane.rules.messages import Command, Outbox, Refusal
from worldofpane.rules.road.book import RoadMode
from worldofpane.rules.road.deck import Deck
from worldofpane.rules.road.events import CardsUnlocked
from worldofpane.rules.road.ring_road import RingRoad
from worldofpane.rules.road.routes import Route
from worldofpane.rules.road.state import Ending, Outcome, Prize, RoadOrders, Run
from worldofpane.rules.state import GameState
from worldofpane.rules.unlocks import Unlocks
from worldofpane.rules.values import TICKS_PER_MINUTE, TICKS_PER_SECOND, BuildingId, LookId, TermId


class ModeRefusal(Refusal, Enum):
    ON_THE_ROAD = auto()
    NOT_ON_THE_ROAD = auto()
    RUN_IS_OVER = auto()
    RUN_IS_NOT_OVER = auto()
    RUN_IS_NOT_CLOSED = auto()
    NO_SUCH_WORLD = auto()
    AWAY = auto()
    NOT_AWAY = auto()


class Modes:
    def __init__(self, state: GameState, content: Content, outbox: Outbox) -> None:
        self.content = content
        self._state, self._outbox = state, outbox
        self.campaign = self._open_campaign()
        # From a run's start until its closing screen is dismissed.
        self.road = self._take_up(state.road.run) if state.road.run else None

    def receiver(self, addressee: type) -> object:
        """Whoever takes the commands addressed to this class, or the Refusal if nobody can."""
        return _RECEIVERS[addressee](self)

    def step(self, tick: int) -> None:
        # A rest runs on behind a run's closing screen.
        (self.campaign if self.road is None or self.road.run.ending else self.road).step(tick)

    @property
    def can_go_away(self) -> bool:
        """A run on the road waits, since one fall would end it."""
        return self.campaign.state.orders.go_again and self.road is None

    @property
    def is_away(self) -> bool:
        return self._state.away is not None

    def go_away(self, seconds: int) -> None:
        """One that was cut short by another is made longer, within the one limit."""
        if self._state.away:
            self._state.away.lengthen(seconds)
        else:
            self._state.away = go_away(self.campaign, self._state.journal, seconds)

    def come_back(self) -> None:
        away, self._state.away = self._state.away, None
        if away:
            self._state.journal.note_time_away(away.seconds_played)
            self._outbox.tell(come_back(self.campaign, self._state.journal, away))

    @property
    def deck(self) -> Deck:
        return Deck(self._state.road, self.content.road.rules)

    def set_road_orders(self, orders: RoadOrders) -> None:
        self._state.road.orders = orders

    def road_prize(self, run: Run, outcome: Outcome) -> Prize:
        """What a run would pay if it ended this way now: its time, in the best dungeon."""
        rules, campaign = self.content.road.rules, self.campaign
        dungeon, sheet = campaign.best_dungeon, campaign.character.sheet
        learning = campaign.loot.experience_percent(dungeon)
        gold = dungeon.gold_a_minute * sheet[Stat.GREED] // 100
        experience = dungeon.experience_a_minute * learning * sheet[Stat.EXPERIENCE_GAIN] // 100**2
        ticks = run.paid_ticks(outcome, rules)
        is_first_win = outcome is Outcome.WON and run.shipped not in self._state.road.worlds_won
        return Prize(
            gold=gold * ticks // TICKS_PER_MINUTE,
            experience=experience * ticks // TICKS_PER_MINUTE,
            accessory=rules.worlds[run.shipped].accessory if run.shipped and is_first_win else None,
        )

    def cannot_leave_the_road(self) -> Refusal | None:
        if self.road is None:
            return None
        return ModeRefusal.RUN_IS_NOT_CLOSED if self.road.run.ending else ModeRefusal.ON_THE_ROAD

    def start_run(self, run: Run) -> None:
        self.campaign.state.leave_town()
        self._state.road.run = run
        self.road = self._take_up(run)
        self.road.begin()

    def dismiss_run(self) -> None:
        self.road = self._state.road.run = None

    def reglaze(self, terms: tuple[TermId, ...], calling: LookId) -> None:
        state, old = self._state, self.campaign
        state.hero, state.campaign = next_hero(old, calling), next_state(old, terms)
        self.campaign = new = self._open_campaign()
        self._outbox.tell(Reglazed(old.lead.payout.lead, tuple(new.state.legacy.terms)))
        for favour in new.rose.favours:
            favour.set_up(new.character, new.fixtures)
        new.character.fill_up()

    def _open_campaign(self) -> Campaign:
        state, content = self._state, self.content
        return Campaign(
            state.campaign,
            state.hero,
            content.campaign,
            content.expeditions,
            content.hero,
            content.battle,
            state.dice,
            self._outbox,
            Unlocks(state.journal.achievements),
            content.legacy,
        )

    def _take_up(self, run: Run) -> RingRoad:
        state, content = self._state, self.content
        books = (content.road.rules, content.hero, content.battle)
        return RingRoad(
            run, state.road, state.hero, *books, state.dice, self._outbox, self._come_home
        )

    def _come_home(self, run: Run, ending: Ending) -> None:
        character = self.campaign.character
        prize = ending.prize = self.road_prize(run, ending.outcome)
        if prize.gold or prize.experience:
            character.receive(prize.gold, prize.experience)
        if prize.accessory and run.shipped:
            self._state.road.worlds_won.append(run.shipped)
            character.grant_accessory(prize.accessory)
        ending.miles = self.deck.miles_for(run, ending.outcome)
        ending.unlocked = self.deck.credit(ending.miles)
        if ending.unlocked:
            self._outbox.tell(CardsUnlocked(ending.unlocked))
        if ending.outcome is Outcome.FELL:
            character.start_rest()
        character.follow_build()

    def _battle(self) -> Battle | Refusal:
        return (self.road or self.campaign).battle or BattleRefusal.NO_BATTLE

    def _mode(self) -> AnyMode | Refusal:
        return self._run() if self.road else self.campaign

    def _campaign(self) -> Campaign | Refusal:
        return self.cannot_leave_the_road() or self.campaign

    def _run(self) -> RingRoad | Refusal:
        if self.road is None:
            return ModeRefusal.NOT_ON_THE_ROAD
        return ModeRefusal.RUN_IS_OVER if self.road.run.ending else self.road

    def _itself(self) -> "Modes":
        return self


_RECEIVERS = {
    Battle: Modes._battle,
    Mode: Modes._mode,
    Campaign: Modes._campaign,
    RingRoad: Modes._run,
    Modes: Modes._itself,
}


class ModesCommand(Command[Modes]):
    addressee = Modes


@frozen
class StartRun(ModesCommand):
    route: Route
    mode: RoadMode = RoadMode.NORMAL

    def refusal(self, modes: Modes) -> Refusal | None:
        if busy := modes.cannot_leave_the_road() or modes.campaign.cannot_set_out():
            return busy
        is_known = self.route.shipped in (None, *modes.content.road.worlds)
        return None if is_known else ModeRefusal.NO_SUCH_WORLD

    def perform(self, modes: Modes) -> None:
        modes.start_run(self.route.new_run(modes.content.road, self.mode))


@frozen
class DismissRun(ModesCommand):
    """Leave the closing screen. The prize was paid when the run ended."""

    def refusal(self, modes: Modes) -> Refusal | None:
        if modes.road is None:
            return ModeRefusal.NOT_ON_THE_ROAD
        return None if modes.road.run.ending else ModeRefusal.RUN_IS_NOT_OVER

    def perform(self, modes: Modes) -> None:
        modes.dismiss_run()


@frozen
class SetRoadOrders(ModesCommand):
    orders: RoadOrders

    def perform(self, modes: Modes) -> None:
        modes.set_road_orders(self.orders)


@frozen
class ChooseCard(ModesCommand):
    """Put a card in the deck for the next run, or leave it out."""

    kind: BuildingId
    wanted: bool = True

    def refusal(self, modes: Modes) -> Refusal | None:
        if modes.road and not modes.road.run.ending:
            return ModeRefusal.ON_THE_ROAD
        return modes.deck.refusal(self.kind, wanted=self.wanted)

    def perform(self, modes: Modes) -> None:
        modes.deck.choose(self.kind, wanted=self.wanted)


@frozen
class TimeAway(ModesCommand):
    """The game was closed or the machine slept. The ticks that follow catch up with it.

    If the hero was not to play on, only a rest advances. Time never runs backwards.
    """

    seconds: int
    plays_on: bool = False

    def perform(self, modes: Modes) -> None:
        if self.plays_on and modes.can_go_away and ticks_for(self.seconds):
            modes.go_away(self.seconds)
        elif not modes.is_away:
            modes.campaign.character.rest_for(max(0, self.seconds) * TICKS_PER_SECOND)


@frozen
class ComeBack(ModesCommand):
    """Keep what has been caught up so far, and give up the rest."""

    def refusal(self, modes: Modes) -> Refusal | None:
        return None if modes.is_away else ModeRefusal.NOT_AWAY

    def perform(self, modes: Modes) -> None:
        modes.come_back()
