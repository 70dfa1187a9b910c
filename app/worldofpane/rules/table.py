"""Commands in, events out: the one door into the rules."""

from abc import ABC, abstractmethod
from typing import Generic, TypeVar

from attrs import Factory, define, frozen

from worldofpane.rules.dice import Dice

Receiver = TypeVar("Receiver")


@frozen
class Event:
    """Something that happened. It feeds logs, sounds and tallies, never what a window shows."""


@frozen
class Refused(Event):
    reason: str


class Command(ABC, Generic[Receiver]):
    """Something a player or a bot asks for."""

    def refusal(self, receiver: Receiver, /) -> str | None:
        """Why this is not allowed now, in words for the player, or None if it is."""
        return None

    @abstractmethod
    def perform(self, receiver: Receiver, /) -> None:
        """Carry it out. Only called when there is no refusal."""


@define
class Table:
    """What every part of the game shares: the dice, and the news of this tick."""

    dice: Dice
    events: list[Event] = Factory(list)

    def tell(self, event: Event) -> None:
        self.events.append(event)
