"""How a bot starts again: which pane it fills, and on what terms it reglazes."""

from worldofpane.rules.campaign.legacy.book import Ring
from worldofpane.rules.campaign.legacy_commands import FillPane
from worldofpane.rules.dice import Dice
from worldofpane.rules.game import Game
from worldofpane.rules.reglazing import Reglaze

# It signs one more term after a campaign quicker than this, and strikes one out after a slow one.
QUICK_MINUTES = 40
SLOW_MINUTES = 90


def fill_a_pane(game: Game, whim: Dice) -> FillPane | None:
    """Any of those that are open, from the middle outwards."""
    window = game.campaign.rose
    if not window.can_fill:
        return None
    rings = ([key for key in window.book.ring(ring) if not window.lock(key)] for ring in Ring)
    return FillPane(whim.choice(next(filter(None, rings))))


def reglaze(game: Game, last_minutes: float | None) -> Reglaze:
    """`last_minutes` is how long the campaign took, unless it was the bot's first."""
    count = len(game.campaign.state.legacy.terms)
    if last_minutes is not None:
        count += (last_minutes < QUICK_MINUTES) - (last_minutes > SLOW_MINUTES)
    return Reglaze(tuple(game.campaign.open_terms[: max(0, count)]))
