"""Numbers and times, as they are written."""

from math import ceil

_NUMERALS = tuple(
    zip(
        (1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1),
        ("M", "CM", "D", "CD", "C", "XC", "L", "XL", "X", "IX", "V", "IV", "I"),
        strict=True,
    )
)


def number(n: int) -> str:
    return f"{n:,}".replace("-", "−")


def signed(n: int) -> str:
    return number(n) if n < 0 else f"+{number(n)}"


def duration(seconds: float) -> str:
    """The two largest units, rounded up so that a countdown shows 0 only when it is over."""
    minutes, rest = divmod(max(0, ceil(seconds)), 60)
    hours, minutes = divmod(minutes, 60)
    if hours:
        return f"{number(hours)} h {minutes} min" if minutes else f"{number(hours)} h"
    if minutes:
        return f"{minutes} min {rest} s" if rest else f"{minutes} min"
    return f"{rest} s"


def roman(n: int) -> str:
    """Roman numerals, or digits for a number that they cannot write."""
    if not 0 < n < 4000:
        return number(n)
    written = ""
    for value, numeral in _NUMERALS:
        times, n = divmod(n, value)
        written += numeral * times
    return written
