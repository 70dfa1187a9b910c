"""Which dungeon the standing orders go back to: an easier one after falls, a harder when fit."""

from collections.abc import Callable

from attrs import define

from worldofpane.rules.campaign.book import CampaignBook, Destination
from worldofpane.rules.campaign.course import CourseChanged, Reason
from worldofpane.rules.campaign.state import CampaignState
from worldofpane.rules.hero.hero import Hero
from worldofpane.rules.messages import Outbox, Refusal

# In a hero's strength, a level counts for this many levels of one piece of gear.
_LEVEL_WEIGHT = 3


@define
class Navigator:
    _state: CampaignState
    _book: CampaignBook
    _hero: Hero
    _lock: Callable[[Destination], Refusal | None]
    _outbox: Outbox

    def is_beaten(self, place: Destination) -> bool:
        if place.dungeon == self._book.rules.finale and self._state.open_depth:
            return place.depth < self._state.open_depth
        return place.dungeon in self._state.bosses_beaten

    def turns_back_at_the_boss(self, here: Destination) -> bool:
        course = self._state.course
        if course.is_unwatched and not self.is_beaten(here):
            return True
        return course.shuns_the_boss and self._state.orders.go_again

    def after_a_fall(self, here: Destination) -> Destination:
        course, rules = self._state.course, self._book.rules.orders
        course.falls += 1
        if course.falls < rules.most_falls:
            return here
        course.fit_at = self._strength + rules.growth_to_climb
        if easier := self._easier(here):
            course.goal = course.goal or here
            return self._turn(Reason.FELL_BACK, here, easier)
        if self.turns_back_at_the_boss(here):
            course.falls = 0
            return here
        course.shuns_the_boss = True
        return self._turn(Reason.SHUNS_THE_BOSS, here, here)

    def after_a_lap(self, here: Destination) -> Destination:
        """The boss is beaten, or the hero has turned back at its door."""
        course = self._state.course
        course.laps += 1
        course.falls = 0
        if course.shuns_the_boss:
            if self._is_fit_for(None):
                course.shuns_the_boss = False
                self._turn(Reason.DARES_THE_BOSS, here, here)
            return here
        harder = self._harder(here) if course.goal or self._state.orders.press_on else None
        if harder is None or not self._is_fit_for(harder):
            return here
        reason = Reason.CLIMBED_BACK if course.goal else Reason.PRESSED_ON
        if course.goal and self._level(harder) >= self._level(course.goal):
            course.goal = None
        return self._turn(reason, here, harder)

    @property
    def _strength(self) -> int:
        return _LEVEL_WEIGHT * self._hero.growth.level + sum(self._hero.gear.values())

    def _level(self, place: Destination) -> int:
        return self._book.dungeon(place).level

    def _is_fit_for(self, harder: Destination | None) -> bool:
        """An outgrown dungeon teaches little, so enough laps of it count as fit too."""
        course, rules = self._state.course, self._book.rules.orders
        wanted = rules.daring_percent * self._level(harder) if harder else 0
        has_grown = self._strength >= course.fit_at and 100 * self._hero.growth.level >= wanted
        return has_grown or course.laps >= rules.patience_laps

    def _easier(self, here: Destination) -> Destination | None:
        """It passes over those that are neither beaten nor within the hero's level."""
        below = [place for place in self._ladder(here) if self._level(place) < self._level(here)]
        level = self._hero.growth.level
        safe = [place for place in below if self.is_beaten(place) or self._level(place) <= level]
        return safe[-1] if safe else next(iter(below), None)

    def _harder(self, here: Destination) -> Destination | None:
        """At the top of what is open, any boss that was passed over is still to be beaten."""
        ladder = self._ladder(here)
        above = (place for place in ladder if self._level(place) > self._level(here))
        owed = (place for place in ladder if place != here and not self.is_beaten(place))
        return next(above, None) or next(owed, None)

    def _ladder(self, here: Destination) -> list[Destination]:
        """Where the orders may go, easiest first. Of the depths, only those next to this one."""
        book, state, finale = self._book, self._state, self._book.rules.finale
        places = [Destination(key) for key in book.dungeons if key != finale]
        places += [Destination(finale, here.depth + step) for step in (-1, 0, 1)]
        places = [place for place in places if not self._lock(place)]
        if state.course.is_unwatched and state.bosses_beaten:
            places = list(filter(self.is_beaten, places))
        return sorted(places, key=self._level)

    def _turn(self, reason: Reason, left: Destination, bound_for: Destination) -> Destination:
        change = CourseChanged(reason, left, bound_for)
        self._state.course.turn(change)
        self._outbox.tell(change)
        return bound_for
