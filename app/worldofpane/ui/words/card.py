"""What a reward card says. Any choice of the player's can be put on one."""

from enum import Enum, auto

from attrs import frozen


class Frame(Enum):
    """A card's colours. The three rarities also wear one, two and three gems."""

    PLAIN = auto()
    COMMON = auto()
    RARE = auto()
    FABLED = auto()
    PERILOUS = auto()


@frozen
class Change:
    """One row: what changes, from what and to what. With no `before` it is a plain figure."""

    label: str
    before: str
    after: str
    is_worse: bool = False

    def __str__(self) -> str:
        return f"{self.label} {self.before} → {self.after}" if self.before else self.as_it_will_be

    @property
    def as_it_will_be(self) -> str:
        return f"{self.label} {self.after}"


@frozen(kw_only=True)
class Face:
    """Short of room a card keeps its `joke` for the tooltip. All the rest always shows."""

    # The kind and the key, as under resources/assets.
    picture: tuple[str, str]
    name: str
    frame: Frame = Frame.PLAIN
    # The hues of its glass, if not the frame's.
    glass: tuple[str, ...] = ()
    # A few words under the name, such as "Rare · Weapon".
    sort: str = ""
    effect: str = ""
    changes: tuple[Change, ...] = ()
    # A price or a risk.
    warning: str = ""
    footnote: str = ""
    joke: str = ""
    # For the tooltip alone.
    small_print: tuple[str, ...] = ()

    @property
    def lines(self) -> list[str]:
        """All but the name, in reading order."""
        changes = map(str, self.changes)
        parts = (self.sort, self.effect, *changes, self.warning, self.footnote, self.joke)
        return [part for part in (*parts, *self.small_print) if part]
