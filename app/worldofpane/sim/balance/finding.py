"""One line of the report."""

from collections.abc import Callable, Iterable
from typing import Any

from attrs import frozen

# Like the built-in `map`, which may share the work among processes.
Mapper = Callable[..., Iterable[Any]]


@frozen
class Finding:
    subject: str
    measured: str
    target: str
    holds: bool

    def __str__(self) -> str:
        verdict = "holds" if self.holds else "FAILS"
        return f"{verdict}  {self.subject}: {self.measured} (target: {self.target})"


def within(subject: str, value: float, low: float, high: float, unit: str = "") -> Finding:
    target = f"{low:g} to {high:g}{unit}" if low else f"at most {high:g}{unit}"
    return Finding(subject, f"{round(value, 2):g}{unit}", target, low <= value <= high)


def at_least(subject: str, value: float, low: float, unit: str = "") -> Finding:
    return Finding(subject, f"{round(value, 2):g}{unit}", f"at least {low:g}{unit}", value >= low)
