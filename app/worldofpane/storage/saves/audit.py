"""The vocabulary of the checks that span several fields of a save."""

from collections.abc import Collection, Hashable, Iterable

from attrs import frozen

from worldofpane.storage.errors import quoted


class Impossible(Exception):
    """No game could have come to this. Its `str` starts with the field's name."""


@frozen
class Audit:
    """A place in a save. `retuned` is whether the game's numbers have changed since it was made."""

    path: str
    retuned: bool

    def at(self, field: str) -> "Audit":
        return Audit(f"{self.path}.{field}", self.retuned)

    def require(self, holds: object, field: str, fault: str) -> None:
        if not holds:
            raise Impossible(f"{self.path}.{field}: {fault}")

    def at_most(self, field: str, value: int, most: int, limit: str = "the limit") -> None:
        if value > most:
            self.require(False, field, f"{value:,} is more than {limit}, {most:,}")

    def fit(self, owner: object, field: str, most: int, limit: str) -> None:
        """A limit that comes from the content: a save made under other numbers is cut to fit."""
        if self.retuned:
            setattr(owner, field, min(getattr(owner, field), most))
        self.at_most(field, getattr(owner, field), most, limit)

    def distinct(self, field: str, values: Iterable[Hashable]) -> None:
        seen = set()
        for value in values:
            if value in seen:
                self.require(False, field, f"{quoted(value)} is listed twice")
            seen.add(value)

    def complete(self, field: str, present: Collection[str], wanted: Iterable[str]) -> None:
        for key in wanted:
            self.require(key in present, field, f"{quoted(key)} is missing")
