"""Where the standing orders are taking the hero, and why, as saved."""

from enum import StrEnum

from attrs import Factory, define, frozen

from worldofpane.rules.campaign.book import Destination
from worldofpane.rules.messages import Event
from worldofpane.rules.soundness import at_most
from worldofpane.rules.values import Natural

MOST_TURNS = 5


class Reason(StrEnum):
    FELL_BACK = "fell_back"
    # Too many falls, and nowhere easier to go.
    SHUNS_THE_BOSS = "shuns_the_boss"
    DARES_THE_BOSS = "dares_the_boss"
    CLIMBED_BACK = "climbed_back"
    PRESSED_ON = "pressed_on"


@frozen
class CourseChanged(Event):
    reason: Reason
    left: Destination
    bound_for: Destination


@define
class Course:
    """A dungeon entered by hand starts a new one."""

    # Since a boss was last beaten, or the course last changed.
    falls: Natural = 0
    # Trips as far as the boss, since the course last changed.
    laps: Natural = 0
    # The hardest place that the orders have fallen back from, until they are there again.
    goal: Destination | None = None
    # How strong the hero must grow before anything harder is tried.
    fit_at: Natural = 0
    shuns_the_boss: bool = False
    # While the player is away, no boss is met for the first time.
    is_unwatched: bool = False
    # The latest changes, oldest first, for a player who was not looking.
    turns: list[CourseChanged] = Factory(list)

    def turn(self, change: CourseChanged) -> None:
        self.turns = [*self.turns, change][-MOST_TURNS:]
        self.falls = self.laps = 0

    def check(self) -> None:
        at_most("turns", len(self.turns), MOST_TURNS)
