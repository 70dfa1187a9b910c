"""The whole game, and the one door through which the UI, bots and tests change it."""

from collections.abc import Iterator
from typing import Any, Self

from worldofpane.rules.away import CameBack
from worldofpane.rules.battle.battle import Battle
from worldofpane.rules.campaign.campaign import Campaign
from worldofpane.rules.content import Content
from worldofpane.rules.dice import DiceSet
from worldofpane.rules.hero.character import Character
from worldofpane.rules.hero.commands import AnyMode
from worldofpane.rules.hero.creation import Recruit
from worldofpane.rules.hero.hero import Hero
from worldofpane.rules.hero.mode import Setting
from worldofpane.rules.journal import Awards
from worldofpane.rules.messages import Command, Event, Outbox, Refusal, Refused
from worldofpane.rules.modes import ComeBack, ModeRefusal, Modes, TimeAway
from worldofpane.rules.road.ring_road import RingRoad
from worldofpane.rules.soundness import Limit
from worldofpane.rules.state import GameState
from worldofpane.rules.values import TICKS_PER_SECOND

AnyCommand = Command[Any]


class Game:
    def __init__(self, state: GameState, content: Content) -> None:
        self.state = state
        self.content = content
        self._outbox = Outbox()
        self.modes = Modes(state, content, self._outbox)
        state.journal.note_fusions_held(len(self.campaign.character.fusions))
        self._awards = Awards(state.journal, content.achievements)

    @classmethod
    def new(cls, recruit: Recruit, seed: int, content: Content) -> Self:
        """Raises a ValueError that holds the Refusal, for a recruit who has one."""
        if reason := recruit.refusal(content.hero.rules.creation):
            raise ValueError(reason)
        belt = content.campaign.rules.town.first_belt
        spread = recruit.attributes
        hero = Hero(recruit.name.strip(), recruit.look, dict(spread), dict(spread), belt, belt)
        game = cls(GameState(DiceSet.seeded(seed), hero), content)
        game.character.fill_up()
        return game

    @property
    def hero(self) -> Hero:
        return self.state.hero

    @property
    def campaign(self) -> Campaign:
        return self.modes.campaign

    @property
    def road(self) -> RingRoad | None:
        return self.modes.road

    @property
    def mode(self) -> AnyMode:
        """The one being played."""
        return self.modes.road or self.campaign

    @property
    def character(self) -> Character:
        return self.mode.character

    @property
    def battle(self) -> Battle | None:
        return self.mode.battle

    @property
    def is_under_way(self) -> bool:
        """Whether the hero is in a dungeon or on the road."""
        return self.mode.setting is not Setting.HOME

    def limits(self) -> Iterator[Limit]:
        """Those that the content sets on a saved state."""
        yield from self.campaign.limits()
        if self.road:
            yield from self.road.limits()

    def check(self) -> None:
        """What must hold of a saved state, given the content. Raises Unsound."""
        self.campaign.etchings.check()
        if self.road:
            self.road.check()

    def refusal(self, command: AnyCommand) -> Refusal | None:
        """Why a command is not allowed now. It serves the check and the disabled button alike."""
        if self.state.away and not isinstance(command, TimeAway | ComeBack):
            return ModeRefusal.AWAY
        receiver = self.modes.receiver(command.addressee)
        return receiver if isinstance(receiver, Refusal) else command.refusal(receiver)

    def apply(self, command: AnyCommand) -> list[Event]:
        """Carry out a command. A refused one changes nothing."""
        if reason := self.refusal(command):
            return [Refused(reason)]
        command.perform(self.modes.receiver(command.addressee))
        # The machine falling asleep is no sign that anybody is there.
        if command.addressee is not Modes:
            self.campaign.doors.notice_player(self.state.tick)
        return self._settle()

    def step(self) -> list[Event]:
        """Play one tick: a tenth of a second of game time."""
        state = self.state
        state.tick += 1
        self.modes.step(state.tick)
        # Most ticks only count down, and whatever needs settling makes itself heard.
        events = self._settle() if self._outbox.events else []
        if state.tick % TICKS_PER_SECOND == 0:
            events += self._awards.hand_out()
            if state.tick % state.journal.sample_every == 0:
                state.journal.sample(state.tick, state.hero.growth.level)
        if away := state.away:
            away.ticks_left -= 1
            if not away.ticks_left:
                self.modes.come_back()
                events += self._settle()
        return events

    def catch_up(self) -> CameBack | None:
        """Play all the time away that is owed, if any is, in one go."""
        events = []
        while self.state.away:
            events = self.step()
        return next((event for event in events if isinstance(event, CameBack)), None)

    def _settle(self) -> list[Event]:
        self.mode.settle()
        events, note = self._outbox.empty(), self.state.journal.note
        for event in events:
            note(event)
        return events
