"""Build a game from a state that was read from a file, unless no play could have led to it."""

from worldofpane.rules.content import Content
from worldofpane.rules.game import Game, GameState
from worldofpane.rules.journal import MOST_SAMPLES, Journal
from worldofpane.storage.saves.audit import Audit
from worldofpane.storage.saves.campaign_checks import check_campaign, fit_campaign
from worldofpane.storage.saves.hero_checks import check_growth, check_hero


def checked_game(state: GameState, content: Content, audit: Audit) -> Game:
    """Raises Impossible. First come the checks that make a game safe to build, then its limits."""
    check_hero(state.hero, audit.at("hero"))
    check_growth(state.hero.growth, content.hero.rules.levelling, audit.at("hero.growth"))
    check_campaign(state.campaign, state.hero, audit.at("campaign"))
    _check_journal(state.journal, audit.at("journal"))
    game = Game(state, content)
    fit_campaign(game.campaign, audit)
    return game


def _check_journal(journal: Journal, audit: Audit) -> None:
    audit.distinct("achievements", journal.achievements)
    count = len(journal.history)
    audit.require(count <= MOST_SAMPLES, "history", f"it has over {MOST_SAMPLES} samples")
