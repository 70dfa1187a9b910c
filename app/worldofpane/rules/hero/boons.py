"""Named things that change the hero: an accessory, a calling, an etching, a gift, a curse."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Protocol

from attrs import Factory, field, frozen

from worldofpane.rules.battle.trait import Move, Trait
from worldofpane.rules.hero.stats import Stat
from worldofpane.rules.values import BoonId


@frozen
class Boon:
    """Bonuses go on the sheet, under its name, and traits go into battle."""

    name: str
    lore: str
    bonuses: dict[Stat, int] = Factory(dict)
    traits: tuple[Trait, ...] = field(default=())

    @traits.validator
    def _suit_a_hero(self, _: object, traits: tuple[Trait, ...]) -> None:
        for trait in traits:
            if isinstance(trait, Move):
                raise ValueError(f"traits cannot hold {trait.kind!r}, which is a monster's move")

    @property
    def id(self) -> BoonId:
        """What events and modifiers know it by, whichever table it is from."""
        return _id_of(type(self).__name__, self.name)

    @property
    def needs_drags(self) -> bool:
        return not self.bonuses and all(trait.needs_drags for trait in self.traits)

    @property
    def needs_knack(self) -> bool:
        return any(trait.needs_knack for trait in self.traits)

    @property
    def credited_traits(self) -> list[Trait]:
        return [trait.credited_to(self.id) for trait in self.traits]


@cache
def _id_of(table: str, name: str) -> BoonId:
    return BoonId(re.sub(r"\W+", "_", f"{table} {name}").lower())


class Patron(Protocol):
    """Something beyond the hero that lends them boons, which follow from saved state."""

    def stamp(self) -> object:
        """A number, id, or flat list or dict that changes when the boons do. It is read often."""

    def boons(self) -> Iterable[Boon]: ...
