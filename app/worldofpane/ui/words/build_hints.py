"""A hint for each part of a build as it arrives. Each stops once the hero has used that part."""

from collections.abc import Iterator

from worldofpane.rules.campaign.prospects import picks_to_fuse
from worldofpane.rules.game import Game
from worldofpane.rules.hero.book import MAX_PASSIVE_LEVEL
from worldofpane.rules.journal import Tally
from worldofpane.ui.actions import Action

_KNACKS_TO_LEARN = 2
_NEARLY_FUSED = 3


def calling_hint(game: Game) -> Iterator[str]:
    """For a hero from before there were callings."""
    if game.hero.may_change_calling and not game.is_under_way:
        name = game.campaign.character.calling.name
        yield f"{name} is now a calling. See it, or change it free: {Action.BUILD.label}."


def build_hints(game: Game) -> Iterator[str]:
    campaign, journal = game.campaign, game.state.journal
    calling = campaign.character.calling
    if journal[Tally.KNACKS] < _KNACKS_TO_LEARN and campaign.knack.is_worthwhile():
        yield f"{calling.knack.name} is ready. Press {Action.KNACK.label}, and click the field."
    if campaign.etchings.waiting and not journal[Tally.ETCHINGS]:
        yield f"An etching gives your gear a new rule. Press {Action.LEVEL_UP.label} to choose one."
    if game.hero.growth.offer and not journal[Tally.FUSIONS] and _is_nearly_fused(game):
        yield (
            f"Some pairs of passives fuse at level {MAX_PASSIVE_LEVEL}. "
            "You are close: see your picks."
        )


def _is_nearly_fused(game: Game) -> bool:
    offer, fusions = game.hero.growth.offer, game.content.hero.fusions
    on_offer = (key for key in fusions if any(half in offer for half in fusions[key].of))
    return any(0 < (picks_to_fuse(game.campaign, key) or 0) <= _NEARLY_FUSED for key in on_offer)
