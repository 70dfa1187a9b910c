"""The whole game: its state, and the one door through which the UI, bots and tests change it."""

from typing import Any, Self

from attrs import Factory, define

from worldofpane.rules.battle.battle import Battle
from worldofpane.rules.battle.commands import BattleCommand
from worldofpane.rules.campaign import loot
from worldofpane.rules.campaign.book import Dungeon
from worldofpane.rules.campaign.campaign import Campaign
from worldofpane.rules.campaign.commands import CampaignCommand, TimeAway, cannot_set_out
from worldofpane.rules.campaign.state import CampaignState
from worldofpane.rules.content import Content
from worldofpane.rules.dice import Dice
from worldofpane.rules.hero.creation import Recruit
from worldofpane.rules.hero.hero import Hero
from worldofpane.rules.hero.mode import Mode
from worldofpane.rules.hero.stats import Stat
from worldofpane.rules.journal import Journal
from worldofpane.rules.road import prizes
from worldofpane.rules.road.commands import (
    NOT_ON_THE_ROAD,
    ON_THE_ROAD,
    RUN_IS_OVER,
    GateCommand,
    RoadCommand,
    StartRun,
)
from worldofpane.rules.road.events import RunBegan, RunEnded
from worldofpane.rules.road.gate import Gate
from worldofpane.rules.road.ring_road import RingRoad
from worldofpane.rules.road.state import Ending, Outcome, Prize, RoadState, Run
from worldofpane.rules.table import Command, Event, Refused, Table
from worldofpane.rules.values import TICKS_PER_MINUTE, TICKS_PER_SECOND, Natural

AnyCommand = Command[Any]


@define
class GameState:
    """Everything that is saved."""

    dice: Dice
    hero: Hero
    campaign: CampaignState = Factory(CampaignState)
    journal: Journal = Factory(Journal)
    tick: Natural = 0
    road: RoadState = Factory(RoadState)


class Game:
    def __init__(self, state: GameState, content: Content) -> None:
        self.state = state
        self.content = content
        self._table = Table(state.dice)
        self.campaign = Campaign(
            state.campaign, state.hero, content.campaign, content.hero, content.battle, self._table
        )
        self._gate = Gate(
            state.road, state.hero, content.road, content.hero, content.battle, self._table
        )

    @classmethod
    def new(cls, recruit: Recruit, seed: int, content: Content) -> Self:
        if reason := recruit.refusal(content.hero.rules.creation):
            raise ValueError(reason)
        belt = content.campaign.rules.town.first_belt
        spread = recruit.attributes
        hero = Hero(recruit.name.strip(), recruit.look, dict(spread), dict(spread), belt, belt)
        game = cls(GameState(Dice.seeded(seed), hero), content)
        game.campaign.fill_up()
        return game

    @property
    def hero(self) -> Hero:
        return self.state.hero

    @property
    def road(self) -> RingRoad | None:
        """The run on the Ring Road, from its start until its closing screen is dismissed."""
        return self._gate.road

    @property
    def mode(self) -> Mode:
        """The mode being played."""
        return self.road or self.campaign

    @property
    def battle(self) -> Battle | None:
        return self.mode.battle

    @property
    def is_under_way(self) -> bool:
        """Whether the hero is in a dungeon or on the road."""
        return self.mode is not self.campaign or self.state.campaign.expedition is not None

    @property
    def best_dungeon(self) -> Dungeon:
        """The hardest whose boss is beaten, or else the first. It sets the road's prizes."""
        book, state = self.content.campaign, self.state.campaign
        if state.open_depth:
            return book.dungeon(book.last_dungeon, state.open_depth - 1)
        beaten = (book.dungeons[key] for key in state.bosses_beaten)
        return max(beaten, key=lambda each: each.level, default=next(iter(book.dungeons.values())))

    def road_prize(self, run: Run, outcome: Outcome) -> Prize:
        """What a run would pay if it ended this way now."""
        rules, dungeon, sheet = self.content.road.rules, self.best_dungeon, self.campaign.sheet
        learning = loot.experience_percent(
            self.hero.growth.level, dungeon, self.content.campaign.rules.loot
        )
        gold = dungeon.gold_a_minute * sheet[Stat.GREED] // 100
        experience = dungeon.experience_a_minute * learning * sheet[Stat.EXPERIENCE_GAIN] // 100**2
        ticks = prizes.paid_ticks(run, outcome, rules)
        accessory = prizes.first_win_accessory(self.state.road, run, rules)
        return Prize(
            gold=gold * ticks // TICKS_PER_MINUTE,
            experience=experience * ticks // TICKS_PER_MINUTE,
            accessory=accessory if outcome is Outcome.WON else None,
        )

    def refusal(self, command: AnyCommand) -> str | None:
        """Why a command is not allowed now. It serves the check and the disabled button alike."""
        receiver = self._receiver(command)
        return receiver if isinstance(receiver, str) else command.refusal(receiver)

    def apply(self, command: AnyCommand) -> list[Event]:
        """Carry out a command. A refused one changes nothing."""
        if reason := self.refusal(command):
            return [Refused(reason)]
        command.perform(self._receiver(command))
        return self._settle()

    def step(self) -> list[Event]:
        """Play one tick: a tenth of a second of game time."""
        state = self.state
        state.tick += 1
        # A rest runs on behind a run's closing screen.
        is_home = self.road is None or self.road.run.ending
        (self.campaign if is_home else self.mode).step(state.tick)
        events = self._settle()
        if state.tick % TICKS_PER_SECOND == 0:
            events += state.journal.award(self.content.achievements)
            if state.tick % state.journal.sample_every == 0:
                state.journal.sample(state.tick, state.hero.growth.level)
        return events

    def _receiver(self, command: AnyCommand) -> Battle | Mode | Gate | str:
        """Who takes this command, or why nobody can."""
        if isinstance(command, BattleCommand):
            return self.battle or "There is no battle."
        if isinstance(command, TimeAway):
            return self.campaign
        if self.road:
            return self._receiver_on_road(command, self.road)
        if isinstance(command, RoadCommand):
            return NOT_ON_THE_ROAD
        if isinstance(command, StartRun):
            return cannot_set_out(self.campaign) or self._gate
        return self._gate if isinstance(command, GateCommand) else self.campaign

    def _receiver_on_road(self, command: AnyCommand, road: RingRoad) -> RingRoad | Gate | str:
        if isinstance(command, CampaignCommand | StartRun):
            return "Close the finished run first." if road.run.ending else ON_THE_ROAD
        if isinstance(command, GateCommand):
            return self._gate
        return RUN_IS_OVER if road.run.ending else road

    def _settle(self) -> list[Event]:
        self.mode.settle()
        road = self.road
        events = self._collect(on_road=road is not None)
        if road and events:
            if any(isinstance(event, RunBegan) for event in events):
                self.state.campaign.leave_town()
            if road.run.ending and any(isinstance(event, RunEnded) for event in events):
                self._come_home(road.run, road.run.ending)
                events += self._collect(on_road=False)
        return events

    def _collect(self, *, on_road: bool) -> list[Event]:
        events, self._table.events = self._table.events, []
        for event in events:
            self.state.journal.note(event, on_road=on_road)
        return events

    def _come_home(self, run: Run, ending: Ending) -> None:
        campaign = self.campaign
        # The stance may have changed on the road.
        campaign.refresh()
        prize = ending.prize = self.road_prize(run, ending.outcome)
        if prize.gold or prize.experience:
            campaign.receive(prize.gold, prize.experience)
        if prize.accessory and run.shipped:
            self.state.road.worlds_won.append(run.shipped)
            campaign.grant_accessory(prize.accessory)
        if ending.outcome is Outcome.FELL:
            campaign.start_rest()
