"""The whole game: its state, and the one door through which the UI, bots and tests change it."""

from typing import Any, Self

from attrs import Factory, define

from worldofpane.rules.battle.battle import Battle
from worldofpane.rules.battle.commands import BattleCommand
from worldofpane.rules.campaign.campaign import Campaign
from worldofpane.rules.campaign.commands import CampaignCommand
from worldofpane.rules.campaign.state import CampaignState
from worldofpane.rules.content import Content
from worldofpane.rules.dice import Dice
from worldofpane.rules.hero.creation import Recruit
from worldofpane.rules.hero.hero import Hero
from worldofpane.rules.hero.mode import Mode
from worldofpane.rules.journal import Journal
from worldofpane.rules.table import Command, Event, Refused, Table
from worldofpane.rules.values import TICKS_PER_SECOND, Natural

AnyCommand = Command[Any]


@define
class GameState:
    """Everything that is saved."""

    dice: Dice
    hero: Hero
    campaign: CampaignState = Factory(CampaignState)
    journal: Journal = Factory(Journal)
    tick: Natural = 0


class Game:
    def __init__(self, state: GameState, content: Content) -> None:
        self.state = state
        self.content = content
        self._table = Table(state.dice)
        self.campaign = Campaign(
            state.campaign, state.hero, content.campaign, content.hero, content.battle, self._table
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
    def mode(self) -> Mode:
        """The mode being played."""
        return self.campaign

    @property
    def battle(self) -> Battle | None:
        return self.mode.battle

    @property
    def is_under_way(self) -> bool:
        """Whether the hero is in a dungeon or on the road."""
        return self.mode is not self.campaign or self.state.campaign.expedition is not None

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
        self.mode.step(state.tick)
        events = self._settle()
        if state.tick % TICKS_PER_SECOND == 0:
            events += state.journal.award(self.content.achievements)
            if state.tick % state.journal.sample_every == 0:
                state.journal.sample(state.tick, state.hero.growth.level)
        return events

    def _receiver(self, command: AnyCommand) -> Battle | Mode | str:
        """Who takes this command, or why nobody can."""
        if isinstance(command, BattleCommand):
            return self.battle or "There is no battle."
        if isinstance(command, CampaignCommand):
            return self.campaign
        return self.mode

    def _settle(self) -> list[Event]:
        self.mode.settle()
        events, self._table.events = self._table.events, []
        for event in events:
            self.state.journal.note(event)
        return events
