"""A twist bends the rules of battle for a while. Clauses, doors and wares are all twists."""

from typing import Annotated

from attrs import frozen

from worldofpane.rules.battle.cells import LAST_COLUMN, Lane
from worldofpane.rules.battle.fighter import Scale
from worldofpane.rules.hero.boons import Boon
from worldofpane.rules.values import Between, FixtureId, QuirkId

UNSCALED = Scale()
# A fixture, its column and its lane.
Furnishing = tuple[FixtureId, Annotated[int, Between(0, LAST_COLUMN)], Lane]


@frozen(kw_only=True)
class Twist(Boon):
    """Its bonuses and traits are the hero's. A trait that `amends` rewrites a rule of the field."""

    # It stretches every enemy, bosses too.
    enemies: Scale = UNSCALED
    # Every ordinary enemy has it, except in a horde.
    quirk: QuirkId | None = None
    # Set out for the hero at the start of each battle.
    fixtures: tuple[Furnishing, ...] = ()
    # Each battle won offers etchings.
    etchings: bool = False
