"""The doors on the way to a boss, as saved."""

from enum import StrEnum

from attrs import Factory, define, frozen

from worldofpane.rules.soundness import at_most, distinct, require
from worldofpane.rules.values import DoorId, DungeonId, MonsterId, Natural, QuirkId, Wait, WareId

DOORS_A_FORK = 3


class DoorOrder(StrEnum):
    """Which door the standing orders take."""

    SAFEST = "safest"
    RICHEST = "richest"
    BOLDEST = "boldest"


@frozen
class Doorway:
    """A door, and whatever about it was rolled for. All of that is shown before it is opened."""

    door: DoorId
    monster: MonsterId | None = None
    quirk: QuirkId | None = None
    visitors: DungeonId | None = None
    ware: WareId | None = None


@define
class Fork:
    doorways: list[Doorway]
    # Until the standing order chooses.
    wait_ticks: Wait
    waits_for_player: bool
    shut: list[DoorId] = Factory(list)

    @property
    def on_offer(self) -> list[Doorway]:
        return [each for each in self.doorways if each.door not in self.shut]

    def doorway(self, door: DoorId) -> Doorway | None:
        return next((each for each in self.on_offer if each.door == door), None)

    def check(self) -> None:
        at_most("doorways", len(self.doorways), DOORS_A_FORK)
        distinct("doorways", (each.door for each in self.doorways))
        distinct("shut", self.shut)
        require({*self.shut} <= {each.door for each in self.doorways}, "shut", "no such door")
        require(len(self.on_offer) > 1, "doorways", "there is nothing to choose between")


@define
class Way:
    fork: Fork | None = None
    # Since the entrance or the last boss, by the stage at which each was opened.
    taken: dict[Natural, Doorway] = Factory(dict)
    # The tick of the player's last command.
    acted_at: Natural | None = None
