"""Lines for lead, the rose window and starting again."""

from worldofpane.rules.campaign.heir import Reglazed
from worldofpane.rules.campaign.legacy.lead import LeadSalvaged
from worldofpane.rules.campaign.legacy.rose import PaneFilled
from worldofpane.rules.game import Game
from worldofpane.ui.actions import Action
from worldofpane.ui.words.narration.lines import Line, Mood, narrate
from worldofpane.ui.words.numbers import number


@narrate.register
def _(event: Reglazed, game: Game) -> Line:
    return Line(f"Reglazed, for {number(event.lead)} lead. Mind the putty.", Mood.NEWS)


@narrate.register
def _(event: LeadSalvaged, game: Game) -> Line:
    text = f"You strip {number(event.lead)} lead from the frame."
    if game.campaign.rose.can_fill:
        text += f" Press {Action.ROSE_WINDOW.label} to fill a pane."
    return Line(text, Mood.NEWS)


@narrate.register
def _(event: PaneFilled, game: Game) -> Line:
    return Line(f"Light comes through {game.content.legacy.panes[event.pane].name}.", Mood.NEWS)
