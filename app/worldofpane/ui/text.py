"""Words and numbers made ready to show. A player's text always comes out literally."""

from html import escape
from math import ceil

from worldofpane.ui.theme import GOLD

_LONGEST_UNWRAPPED = 48
_WRAPPED_WIDTH = 320
_NUMERALS = tuple(
    zip(
        (1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1),
        ("M", "CM", "D", "CD", "C", "XC", "L", "XL", "X", "IX", "V", "IV", "I"),
        strict=True,
    )
)


def tooltip(title: str, *lines: str) -> str:
    """Rich text for `setToolTip`. Empty lines, and an empty title, are left out."""
    rows = [f'<b style="color:{GOLD.name()}">{escape(title)}</b>'] if title else []
    rows += [escape(line) for line in lines if line]
    if not rows:
        return ""
    body = "<br>".join(rows)
    if max(map(len, (title, *lines))) <= _LONGEST_UNWRAPPED:
        return f'<p style="white-space:pre">{body}</p>'
    cell = f'<td style="white-space:pre-wrap">{body}</td>'
    return f'<table width="{_WRAPPED_WIDTH}"><tr>{cell}</tr></table>'


def mnemonic_safe(text: str) -> str:
    """For menus, tabs and Qt's own buttons, which read & as a shortcut."""
    return text.replace("&", "&&")


def window_title(text: str) -> str:
    """For `setWindowTitle`, which reads [*] as the place for an unsaved mark."""
    return text.replace("[*]", "[*][*]")


def number(n: int) -> str:
    return f"{n:,}".replace("-", "−")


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
