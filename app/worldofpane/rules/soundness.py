"""How a piece of state says what must hold of it.

A class with rules that span its fields has a `check` method, which storage calls on each one that
it reads. What depends on the content is a `Limit`, since an earlier version may have allowed more.
"""

from collections.abc import Collection, Hashable, Iterable
from enum import Enum

from attrs import frozen


class Unsound(ValueError):
    """No play could have come to this. `field` is of `owner`, or else of what was being read."""

    def __init__(self, field: str, fault: str, owner: object = None) -> None:
        super().__init__(f"{field}: {fault}")
        self.field, self.fault, self.owner = field, fault, owner


@frozen
class Limit:
    owner: object
    field: str
    name: str
    most: int
    least: int = 0


def require(holds: object, field: str, fault: str, owner: object = None) -> None:
    if not holds:
        raise Unsound(field, fault, owner)


def at_most(field: str, value: int, most: int, limit: str = "the limit") -> None:
    if value > most:
        raise Unsound(field, f"{value:,} is more than {limit}, {most:,}")


def distinct(field: str, values: Iterable[Hashable], owner: object = None) -> None:
    seen = set()
    for value in values:
        if value in seen:
            raise Unsound(field, f'"{value}" is listed twice', owner)
        seen.add(value)


def complete(field: str, present: Collection[str], wanted: Iterable[str]) -> None:
    for key in wanted:
        require(key in present, field, f'"{key}" is missing')


def spelled(fault: Enum) -> str:
    return fault.name.lower().replace("_", " ")
