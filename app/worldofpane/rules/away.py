"""Time away: the hero plays on under the standing orders while nobody is there.

It is a side trip. The purse and any expedition are set aside, ordinary ticks are played, and both
are given back. What is still owed is saved with the rest, so it is never lost or played twice.
"""

from typing import Annotated

from attrs import define, evolve, frozen

from worldofpane.rules.battle.fighter import Fighter
from worldofpane.rules.battle.magic import Stance
from worldofpane.rules.battle.state import Grip
from worldofpane.rules.campaign.book import Destination
from worldofpane.rules.campaign.campaign import Campaign
from worldofpane.rules.campaign.course import Course, CourseChanged
from worldofpane.rules.campaign.state import Expedition
from worldofpane.rules.hero.hero import Hero
from worldofpane.rules.hero.stats import GearSlot
from worldofpane.rules.journal import Journal, Tally
from worldofpane.rules.messages import Event
from worldofpane.rules.soundness import at_most, require
from worldofpane.rules.values import TICKS_PER_SECOND, Between, Level, Natural

LONGEST_HOURS = 24
# Of the time away, this share is played.
PACE_PERCENT = 25
_LONGEST_SECONDS = LONGEST_HOURS * 60 * 60


def ticks_for(seconds_away: int) -> int:
    return max(0, min(seconds_away, _LONGEST_SECONDS)) * TICKS_PER_SECOND * PACE_PERCENT // 100


Ticks = Annotated[int, Between(1, ticks_for(_LONGEST_SECONDS))]


@frozen
class Standing:
    """How far a hero has come."""

    level: Level
    gold: Natural
    # In the order of the slots.
    gear_levels: tuple[Level, Level, Level]
    battles: Natural
    falls: Natural
    achievements: Natural

    @property
    def gear(self) -> dict[GearSlot, int]:
        return dict(zip(GearSlot, self.gear_levels, strict=True))


def standing_of(hero: Hero, journal: Journal, banked: int = 0) -> Standing:
    growth, counts = hero.growth, (journal[Tally.BATTLES], journal[Tally.FALLS])
    weapon, armor, headpiece = (hero.gear[slot] for slot in GearSlot)
    gear, achievements = (weapon, armor, headpiece), len(journal.achievements)
    return Standing(growth.level, growth.gold + banked, gear, *counts, achievements)


@frozen
class CameBack(Event):
    """The report. `ticks_given_up` are those that the player would not wait for."""

    seconds_away: int
    ticks_played: int
    ticks_given_up: int
    before: Standing
    after: Standing
    last_place: Destination
    # Whether that place's boss was left for the player.
    kept_from_the_boss: bool
    turns: tuple[CourseChanged, ...]

    def following(self, earlier: "CameBack") -> "CameBack":
        """One report of two absences, from the start of the first."""
        return evolve(
            self,
            seconds_away=earlier.seconds_away + self.seconds_away,
            ticks_played=earlier.ticks_played + self.ticks_played,
            before=earlier.before,
            turns=earlier.turns + self.turns,
        )


@frozen
class SetAside:
    """The campaign as the player left it."""

    expedition: Expedition | None
    returning_to: Destination | None
    course: Course
    body: Fighter
    potions: Natural
    stance: Stance
    grip: Grip

    def check(self) -> None:
        self.body.check_as_hero()
        if expedition := self.expedition:
            require(self.body.alive, "expedition", "the hero has fallen")
            if expedition.battle:
                expedition.battle.check_around(self.body, "body.cell")


@define
class Away:
    """An absence that is being caught up. The gold of `before` is out of the hero's reach."""

    seconds: Natural
    ticks_left: Ticks
    before: Standing
    set_aside: SetAside

    @property
    def ticks(self) -> int:
        return ticks_for(self.seconds)

    @property
    def ticks_played(self) -> int:
        return self.ticks - self.ticks_left

    @property
    def seconds_played(self) -> int:
        """Of the absence, at its own pace."""
        return self.ticks_played * 100 // (PACE_PERCENT * TICKS_PER_SECOND)

    def lengthen(self, seconds: int) -> None:
        played = self.ticks_played
        self.seconds += seconds
        self.ticks_left = self.ticks - played

    def check(self) -> None:
        at_most("ticks_left", self.ticks_left, self.ticks, "the time away allows")
        if expedition := self.set_aside.expedition:
            field = "set_aside.expedition.gold_won"
            at_most(field, expedition.gold_won, self.before.gold, "the hero's gold")


def go_away(campaign: Campaign, journal: Journal, seconds: int) -> Away:
    state, hero = campaign.state, campaign.character.hero
    body = evolve(hero.body, statuses=dict(hero.body.statuses))
    as_they_stand = (body, hero.potions, hero.stance, evolve(hero.grip))
    set_aside = SetAside(state.expedition, state.returning_to, state.course, *as_they_stand)
    away = Away(seconds, ticks_for(seconds), standing_of(hero, journal), set_aside)
    place = state.bound_for or campaign.best_destination
    if state.bosses_beaten and not campaign.steward.navigator.is_beaten(place):
        place = campaign.best_destination
    campaign.take_up(None)
    hero.growth.gold = 0
    state.course = Course(goal=state.course.goal, fit_at=state.course.fit_at, is_unwatched=True)
    state.returning_to = place
    return away


def come_back(campaign: Campaign, journal: Journal, away: Away) -> CameBack:
    """A battle that the time runs out in is called off, at no cost."""
    state, hero, left = campaign.state, campaign.character.hero, away.set_aside
    place, turns = state.bound_for or campaign.best_destination, tuple(state.course.turns)
    hero.growth.gold += away.before.gold
    hero.potions = min(hero.belt, max(hero.potions, left.potions))
    state.leave_town()
    state.course, state.returning_to = left.course, left.returning_to
    campaign.take_up(None)
    if left.expedition:
        _stand_where_left(campaign, away)
    return CameBack(
        seconds_away=away.seconds,
        ticks_played=away.ticks_played,
        ticks_given_up=away.ticks_left,
        before=away.before,
        after=standing_of(hero, journal),
        last_place=place,
        kept_from_the_boss=not campaign.steward.navigator.is_beaten(place),
        turns=turns,
    )


def _stand_where_left(campaign: Campaign, away: Away) -> None:
    """No worse off than then, and well again only if a level came meanwhile, as in any battle."""
    character, hero, left = campaign.character, campaign.character.hero, away.set_aside
    hero.body.cell, hero.body.lane = left.body.cell, left.body.lane
    hero.body.statuses.update(left.body.statuses)
    hero.stance, hero.grip = left.stance, left.grip
    campaign.take_up(left.expedition)
    # Loading fits only the battle under way to the content, which an update may have retuned.
    for piece in campaign.battle.state.pieces if campaign.battle else ():
        piece.health = min(piece.health, piece.profile.max_health)
    hero.rest_ticks = 0
    character.fill_up()
    if hero.growth.level == away.before.level:
        hero.body.health = min(hero.body.health, left.body.health)
        hero.body.mana = min(hero.body.mana, left.body.mana)
