"""What happens in a battle."""

from enum import StrEnum, auto

from attrs import frozen

from worldofpane.rules.battle.cells import Cell, Mark
from worldofpane.rules.battle.fighter import Cause, Harm, Status, Who
from worldofpane.rules.battle.occasions import Occasion
from worldofpane.rules.messages import Event
from worldofpane.rules.values import BoonId, SpellId


class Fate(StrEnum):
    SLAIN = "slain"
    FINISHED = "finished"
    FLED = "fled"
    # A fixture that is flattened or sprung, or a chest that was not one.
    SPENT = "spent"
    # A chest: by hand, by the hero's pickup range, or not at all.
    OPENED = "opened"
    DRAWN_IN = "drawn_in"
    LEFT = "left"


class GestureKind(StrEnum):
    SHOVE = auto()
    SLAM = auto()
    BOWL = auto()
    DODGE = auto()
    MOVE = auto()
    OPEN = auto()
    PEEL = auto()
    PRUNE = auto()


@frozen
class BattleBegan(Event):
    enemies: tuple[Who, ...]


@frozen
class BattleWon(Event):
    rounds: int


@frozen
class Attacked(Event):
    """A d20 was rolled. If it hit, a Hurt follows."""

    attacker: Who
    victim: Who
    die: int
    bonus: int
    guard: int
    hit: bool
    critical: bool


@frozen
class Hurt(Event):
    victim: Who
    source: Who | None
    amount: int
    harm: Harm
    critical: bool = False

    @property
    def cause(self) -> Cause:
        return Cause(self.harm, self.source.kind if self.source else None)


@frozen
class Healed(Event):
    fighter: Who
    amount: int


@frozen
class SpellCast(Event):
    spell: SpellId


@frozen
class Afflicted(Event):
    fighter: Who
    status: Status
    rounds: int


@frozen
class Cracked(Event):
    fighter: Who


@frozen
class Departed(Event):
    fighter: Who
    fate: Fate
    # An entranced enemy is still a foe, though it is on the hero's side.
    was_foe: bool


@frozen
class Summoned(Event):
    fighter: Who
    by: Who


@frozen
class ChangedSides(Event):
    fighter: Who


class Trick(StrEnum):
    SPLIT = "split"
    REGROW = "regrow"
    TIP_OVER = "tip_over"
    RISE_AGAIN = "rise_again"
    SURVIVE = "survive"
    PATCH_UP = "patch_up"
    CALL_UP = "call_up"
    RENEW = "renew"
    RALLY = "rally"
    WATER = "water"
    MISDIRECT = "misdirect"
    UNLEASH = "unleash"
    INFECT = "infect"
    BURST = "burst"
    SHATTER = "shatter"
    FLATTEN = "flatten"
    OUST = "oust"
    SNAP = "snap"
    AMBUSH = "ambush"
    POP_UP = "pop_up"
    KNOT = "knot"
    HIDE = "hide"
    BURN = "burn"
    SWELL = "swell"
    EJECT = "eject"
    FETCH = "fetch"


@frozen
class TrickPlayed(Event):
    """A trait did something worth a line. A trick that involves nobody else is `on` its player."""

    fighter: Who
    trick: Trick
    on: Who


@frozen
class OvertimeBegan(Event):
    """The battle has run long, and enemy damage now rises every round."""


@frozen
class Dragged(Event):
    """`struck` is how many others it was thrown into. What came of it follows."""

    gesture: GestureKind
    piece: Who
    to: Cell
    struck: int


@frozen
class Marked(Event):
    fighter: Who
    mark: Mark


@frozen
class MarkLanded(Event):
    fighter: Who
    mark: Mark


@frozen
class Surged(Event):
    """So many of the crowd have stepped onto the field."""

    count: int


@frozen
class PhaseBegan(Event):
    fighter: Who
    phase: int


@frozen
class Reacted(Event):
    """One of the hero's boons answered an occasion, on these cells. What came of it follows."""

    boon: BoonId | None
    occasion: Occasion
    cells: tuple[Cell, ...]
