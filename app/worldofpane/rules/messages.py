"""Commands in, events out: the one door into the rules. All of it is values, and none is words."""

from abc import ABC, abstractmethod
from typing import ClassVar, Generic, TypeVar

from attrs import Factory, define, frozen

Receiver = TypeVar("Receiver")


class Refusal:
    """Why something is not allowed: a member of an enum, or a frozen class if it has numbers."""

    __slots__ = ()


@frozen
class Event:
    """Something that happened. It feeds logs, sounds and tallies, never what a window shows."""


@frozen
class Refused(Event):
    reason: Refusal


class Command(ABC, Generic[Receiver]):
    """Something a player or a bot asks for."""

    # The class of its receiver, by which the game finds the one to hand it to.
    addressee: ClassVar[type]

    def refusal(self, receiver: Receiver, /) -> Refusal | None:
        return None

    @abstractmethod
    def perform(self, receiver: Receiver, /) -> None:
        """Carry it out. Only called when there is no refusal."""


@define
class Outbox:
    """The events of this command or tick. The modes write here, and never read."""

    events: list[Event] = Factory(list)

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def empty(self) -> list[Event]:
        events, self.events = self.events, []
        return events
