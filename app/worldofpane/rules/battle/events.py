"""What happens in a battle."""

from enum import StrEnum

from attrs import frozen

from worldofpane.rules.battle.fighter import Fighter, Status
from worldofpane.rules.table import Event
from worldofpane.rules.values import SpellId


class Fate(StrEnum):
    SLAIN = "slain"
    FINISHED = "finished"
    FLED = "fled"


@frozen
class BattleBegan(Event):
    enemies: tuple[Fighter, ...]


@frozen
class BattleWon(Event):
    rounds: int


@frozen
class Attacked(Event):
    """A d20 was rolled. If it hit, a Hurt follows."""

    attacker: Fighter
    victim: Fighter
    die: int
    bonus: int
    guard: int
    hit: bool
    critical: bool


class Harm(StrEnum):
    WEAPON = "weapon"
    SPELL = "spell"
    SPILL = "spill"
    BLAST = "blast"
    THORNS = "thorns"
    POISON = "poison"


@frozen
class Hurt(Event):
    victim: Fighter
    source: Fighter | None
    amount: int
    harm: Harm
    critical: bool = False

    @property
    def cause(self) -> str:
        """Who dealt it, or else what did."""
        return self.source.name if self.source else self.harm.capitalize()


@frozen
class Healed(Event):
    fighter: Fighter
    amount: int


@frozen
class SpellCast(Event):
    spell: SpellId
    name: str


@frozen
class Afflicted(Event):
    fighter: Fighter
    status: Status
    rounds: int


@frozen
class Cracked(Event):
    fighter: Fighter


@frozen
class Departed(Event):
    fighter: Fighter
    fate: Fate


@frozen
class Summoned(Event):
    fighter: Fighter


@frozen
class ChangedSides(Event):
    fighter: Fighter


@frozen
class TrickPlayed(Event):
    """A trait did something worth a line. `deed` follows the fighter's name in a sentence."""

    fighter: Fighter
    deed: str


@frozen
class OvertimeBegan(Event):
    """The battle has run long, and enemy damage now rises every round."""
