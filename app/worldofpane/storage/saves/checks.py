"""Build a game from a state that was read from a file, unless no play could have led to it."""

from worldofpane.rules.content import Content
from worldofpane.rules.game import Game, GameState
from worldofpane.rules.journal import MOST_SAMPLES, Journal
from worldofpane.storage.saves.audit import Audit
from worldofpane.storage.saves.campaign_checks import check_campaign, fit_campaign
from worldofpane.storage.saves.hero_checks import check_growth, check_hero
from worldofpane.storage.saves.road_checks import check_run, fit_run


def checked_game(state: GameState, content: Content, audit: Audit) -> Game:
    """Raises Impossible. First come the checks that make a game safe to build, then its limits."""
    check_hero(state.hero, audit.at("hero"))
    check_growth(state.hero.growth, content.hero.rules.levelling, audit.at("hero.growth"))
    check_campaign(state.campaign, state.hero, audit.at("campaign"))
    _check_journal(state.journal, audit.at("journal"))
    _check_road(state, content, audit)
    game = Game(state, content)
    fit_campaign(game.campaign, audit)
    if game.road:
        fit_run(game.road, audit.at("road.run"))
    return game


def _check_road(state: GameState, content: Content, audit: Audit) -> None:
    audit.distinct("road.worlds_won", state.road.worlds_won)
    if run := state.road.run:
        campaign = state.campaign
        is_busy = campaign.expedition or campaign.returning_to or campaign.on_bench
        audit.require(not is_busy, "road.run", "the hero is busy in the campaign")
        audit.require(run.ending or state.hero.is_battle_ready, "road.run", "the hero has fallen")
        check_run(run, content.road.rules, audit.at("road.run"))


def _check_journal(journal: Journal, audit: Audit) -> None:
    audit.distinct("achievements", journal.achievements)
    count = len(journal.history)
    audit.require(count <= MOST_SAMPLES, "history", f"it has over {MOST_SAMPLES} samples")
