"""A hero's name, and why a new one cannot set out. These need only the hero's own rules."""

from worldofpane.rules.hero.creation import (
    MAX_NAME_LENGTH,
    NameRefusal,
    PointsUnspent,
    RecruitRefusal,
    StatTooLow,
    is_blank,
)
from worldofpane.rules.messages import Refusal

_PLAIN: dict[Refusal, str] = {
    NameRefusal.BLANK: "A hero needs a name.",
    NameRefusal.TOO_LONG: f"A name has at most {MAX_NAME_LENGTH} characters.",
    NameRefusal.UNPRINTABLE: "A name cannot hold line breaks or control characters.",
    RecruitRefusal.NO_SUCH_LOOK: "There is no such look.",
}


def why_not_recruited(refusal: Refusal) -> str:
    match refusal:
        case StatTooLow(least):
            return f"Each stat needs at least {least}."
        case PointsUnspent(points):
            return f"Spend exactly {points} points."
    return _PLAIN[refusal]


def shown_name(name: str) -> str:
    """An old save may hold a name that is drawn as nothing."""
    return "Nameless hero" if is_blank(name) else name
