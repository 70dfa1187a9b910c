"""How a bot spends its points and picks, at creation and after."""

from attrs import evolve

from worldofpane.rules.campaign.commands import SpendPoint
from worldofpane.rules.dice import Dice
from worldofpane.rules.hero.book import Attribute, Creation
from worldofpane.rules.hero.commands import PickPassive
from worldofpane.rules.hero.creation import Recruit, even_recruit, random_recruit
from worldofpane.rules.hero.hero import Hero
from worldofpane.rules.values import PassiveId
from worldofpane.sim.habits import Habits


def recruit(creation: Creation, habits: Habits, whim: Dice) -> Recruit:
    spread = even_recruit("", creation).attributes
    if habits.only_stat:
        spread = dict.fromkeys(Attribute, creation.least)
        spread[habits.only_stat] += creation.points - sum(spread.values())
    return evolve(random_recruit(whim, creation), attributes=spread)


def spend(hero: Hero, habits: Habits, taste: list[PassiveId]) -> SpendPoint | PickPassive | None:
    """The next point or pick. `taste` lists every passive, the favourite first."""
    if hero.stat_points:
        return SpendPoint(habits.only_stat or min(Attribute, key=hero.attributes.__getitem__))
    if allowed := [each for each in hero.growth.offer if each != habits.banned]:
        return PickPassive(min(allowed, key=taste.index))
    return None
