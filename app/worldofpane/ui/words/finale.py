"""What the real disclaimer says in the last battle, and all the words of the ending."""

from worldofpane.rules.campaign.book import LARGEST_HORDE
from worldofpane.rules.game import Game
from worldofpane.rules.journal import Tally
from worldofpane.rules.values import TICKS_PER_SECOND, MonsterId
from worldofpane.ui.actions import Action
from worldofpane.ui.words.numbers import duration, number
from worldofpane.ui.words.recruiting import shown_name

_ON_LOSING = {
    "clause_liability": "Ow. I mean: this notice felt nothing, and admits no liability for the ow.",
    "clause_warranty": "That was my warranty. You have voided the thing that does the voiding.",
    "clause_silence": "Oh, I can talk about it now. It has been a very difficult year.",
    "clause_renewal": "Are you sure you want to cancel? Are you really sure? Oh.",
}
ON_CRACKING = "Do not close that window. I am asking as a friend, without prejudice."
MENDED = "This notice has been repaired, and would like to thank everyone who did not press Quit."

# Each boss's credit, and the one for a boss that has none.
_CREDITS = {
    "hydra": "Plumbing",
    "count_sashula": "Night shoots",
    "knight": "Fitted at no obligation",
    "wizard": "Running time (estimated)",
    "marrow": "Catering",
    "kiln": "Warm-up act",
    "mirror_queen": "Her own stunt double",
    "disclaimer": "Appears without prejudice",
}
_GUEST = "Special guest"

CONTRACT_TITLE = "TERMS AND CONDITIONS"
# Two lines to a row of panes, so that no title bar cuts through one.
CONTRACT = (
    "1. The Hero (hereinafter “the Damage”) was warned.",
    "2. All windows remain ours, in any number of pieces.",
    "3. Throwing a monster is not a form of feedback.",
    "4. Nothing in clause 3 is to be thrown at clause 2.",
    "5. Any fun is incidental, and must be handed in.",
    "6. Morning is not included, and never was.",
    "7. These terms are binding, final and unbreakable.",
    "8. Especially down the middle.",
    "Signed, The Disclaimer",
    "(who accepts no responsibility for this signature)",
)
CONTRACT_PANE = "Terms"
STAMP = "NULL AND VOID"
MORNING = "Morning"
FOOTNOTE = "*Not quite"
LAST_TITLE = "*"
# One word to a title bar, and ten to a row.
TITLE_BARS = tuple(
    word
    for line in (
        "No pane was hurt for the sake of this game.",
        "Well, all of them were, but they were all paid.",
        "Any rat you may have met was a real rat.",
        "Do not try this at home, or in the bath.",
        "Your own files slept right to the end of it.",
        "Thank you for your grip. Mind the glass, and bye.",
    )
    for word in line.split()
)


def on_losing(clause: MonsterId) -> str:
    return _ON_LOSING.get(clause, "That clause was load-bearing.")


def credit(boss: MonsterId) -> str:
    return _CREDITS.get(boss, _GUEST)


def verses(game: Game) -> tuple[str, str, str]:
    """One for each act."""
    state = game.state
    journal, played = state.journal, duration(state.tick / TICKS_PER_SECOND)
    return (
        "The Disclaimer tears from top to bottom. Behind it, to the surprise of all "
        "parties, is a window with nothing in it but the morning.",
        f"Somebody is now responsible for everything. It is {shown_name(state.hero.name)}, "
        f"who is sent the bill for {number(journal[Tally.KILLS])} panes, broken in {played}. "
        "The panes take a bow.",
        "The End.*\n*The small print continues overleaf. The last dungeon can now be entered "
        f"at ever greater depth, with hordes of up to {number(LARGEST_HORDE)}. "
        f"Or reglaze, and start again for lead: press {Action.ROSE_WINDOW.label} afterwards.",
    )
