"""Making a hero."""

import unicodedata
from enum import Enum, auto

from attrs import frozen

from worldofpane.rules.dice import Dice
from worldofpane.rules.hero.book import Creation, HeroRules, first_gear
from worldofpane.rules.hero.stats import Attribute, Sheet
from worldofpane.rules.messages import Refusal
from worldofpane.rules.values import LookId

MAX_NAME_LENGTH = 40
# Control characters, lone surrogates, and line and paragraph separators.
_UNPRINTABLE = {"Cc", "Cs", "Zl", "Zp"}
# Spaces, invisible formatting, and marks that need a letter to sit on.
_INKLESS = {"Zs", "Cf", "Mn", "Me"}
# Letters and symbols that are drawn as nothing: the Hangul fillers and the empty Braille cell.
_FILLERS = "\u115f\u1160\u3164\uffa0\u2800"


class NameRefusal(Refusal, Enum):
    BLANK = auto()
    TOO_LONG = auto()
    UNPRINTABLE = auto()


class RecruitRefusal(Refusal, Enum):
    NO_SUCH_LOOK = auto()


@frozen
class StatTooLow(Refusal):
    least: int


@frozen
class PointsUnspent(Refusal):
    points: int


def is_blank(name: str) -> bool:
    return all(
        letter.isspace() or letter in _FILLERS or unicodedata.category(letter) in _INKLESS
        for letter in name
    )


def name_refusal(name: str) -> NameRefusal | None:
    """Why no hero may have this name. A blank one is refused only to a new hero."""
    if not name.strip():
        return NameRefusal.BLANK
    if len(name.strip()) > MAX_NAME_LENGTH:
        return NameRefusal.TOO_LONG
    if any(unicodedata.category(letter) in _UNPRINTABLE for letter in name.strip()):
        return NameRefusal.UNPRINTABLE
    return None


@frozen
class Recruit:
    """The choices on the new-hero screen."""

    name: str
    look: LookId
    attributes: dict[Attribute, int]

    def points_left(self, creation: Creation) -> int:
        return creation.points - sum(self.attributes.values())

    def sheet(self, rules: HeroRules) -> Sheet:
        """The stats that this hero would set out with, even while the spread is unfinished."""
        return Sheet(rules.modifiers(1, self.attributes, first_gear()))

    def refusal(self, creation: Creation) -> Refusal | None:
        if self.look not in creation.looks:
            return RecruitRefusal.NO_SUCH_LOOK
        if any(self.attributes.get(each, 0) < creation.least for each in Attribute):
            return StatTooLow(creation.least)
        if self.points_left(creation):
            return PointsUnspent(creation.points)
        return name_refusal("" if is_blank(self.name) else self.name)


def even_recruit(name: str, creation: Creation) -> Recruit:
    share, extra = divmod(creation.points, len(Attribute))
    spread = {each: share + (index < extra) for index, each in enumerate(Attribute)}
    return Recruit(name, next(iter(creation.looks)), spread)


def random_recruit(dice: Dice, creation: Creation) -> Recruit:
    """A random name and look, and a sound spread: close to even, with a leaning."""
    name = f"{dice.choice(creation.first_names)} {dice.choice(creation.last_names)}"
    spread = even_recruit(name, creation).attributes
    strong, *others = dice.shuffled(list(Attribute))
    for weak in others:
        if spread[weak] > creation.least and dice.chance(75):
            spread[weak] -= 1
            spread[strong] += 1
    return Recruit(name, dice.choice(list(creation.looks)), spread)
