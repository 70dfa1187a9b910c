"""Each status as a tag on a pane, and as a line in its tooltip."""

from typing import NamedTuple

from worldofpane.rules.battle.fighter import Status
from worldofpane.ui.words.numbers import number
from worldofpane.ui.words.traits import rounds


class Wording(NamedTuple):
    """Either may hold its amount as {n}, or as {rounds}."""

    tag: str = ""
    line: str = ""


WORDINGS = {
    # The caption already says these two.
    Status.REELING: Wording("", "Reeling: it does nothing for {rounds}."),
    Status.STUNNED: Wording("", "Stunned for {rounds}."),
    Status.POISONED: Wording("Poisoned {n}", "Poisoned: loses health for {rounds}."),
    Status.BITTEN: Wording("Bitten {n}", "Bitten: vampires hurt more for {rounds}."),
    Status.CURSED: Wording("Cursed {n}", "Cursed: misses more often for {rounds}."),
    Status.SILENCED: Wording("Silenced {n}", "Silenced: no spells for {rounds}."),
    Status.VOIDED: Wording("Voided {n}", "Voided: no healing for {rounds}."),
    Status.RALLIED: Wording("Rallied {n}", "Rallied: hits harder for {rounds}."),
    Status.MENDING: Wording("Mending {n}", "Mending: regains health for {rounds}."),
    Status.ENTRANCED: Wording("Entranced {n}", "Entranced: on your side for {rounds}."),
    Status.WARD: Wording("Ward {n}", "A ward stops the next {n} damage."),
    Status.POPPED_UP: Wording("", "A pop-up shields it for {rounds}."),
    # A tag would give the hiding place away.
    Status.HIDDEN: Wording(),
    Status.BRACED: Wording("Braced", "Braced: it has to act before it can be thrown again."),
    Status.OFF_BALANCE: Wording("Off balance", "Off balance: your next blow hurts it more."),
    Status.POISED: Wording("Poised", "Poised: your next attack is a riposte, and cannot miss."),
    Status.GROWTH: Wording("Grown {n}", "Topped up ×{n}: it hits harder for each."),
    Status.LOOT: Wording("Has {n} gold", "It has {n} of your gold. Stop it before the far edge."),
    Status.HAS_REELED: Wording(),
    Status.REPRIEVED: Wording(),
}


def status_tag(status: Status, amount: int) -> str | None:
    return WORDINGS[status].tag.format(n=number(amount) if amount else "").strip() or None


def status_line(status: Status, amount: int) -> str:
    """Empty for a status that is only the rules' bookkeeping."""
    time = rounds(amount) if amount else "the rest of this round"
    return WORDINGS[status].line.format(n=number(amount), rounds=time)
