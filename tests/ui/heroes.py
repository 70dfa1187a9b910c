"""Heroes at several stages of play, made by the bots, and names that trip programs up."""

from functools import cache

from attrs import evolve

from worldofpane.rules.campaign.commands import CloseEnding
from worldofpane.rules.game import Game
from worldofpane.rules.road.routes import Generated
from worldofpane.sim.playthrough import play_campaign, play_road
from worldofpane.storage.content import shipped_content

ODD_NAMES = (
    "玻璃骑士",
    "فارس الزجاج",
    "🪟👩‍🚀",
    "O'Neil",
    "a/b",
    "CON",
    "<b>x",
    "A&B",
    "%1",
    "{0}",
)


def _after(minutes):
    game = play_campaign(shipped_content(), "attentive", 1, minutes).game
    game.apply(CloseEnding())
    return game


def _on_the_road(minutes):
    return play_road(shipped_content(), Generated(1), "normal", "attentive", 1, minutes).game


_STAGES = {
    "newcomer": lambda: _after(0),
    "apprentice": lambda: _after(6),
    "journeyman": lambda: _after(40),
    "champion": lambda: _after(300),
    "walker": lambda: _on_the_road(3),
}
STAGES = tuple(_STAGES)


@cache
def _played(stage):
    return _STAGES[stage]()


def load_hero(player, stage, name="Mirabel"):
    """Put such a hero in the player's library, and open it from the title screen."""
    played = _played(stage)
    state = evolve(played.state, hero=evolve(played.hero, name=name))
    player.press("Ctrl+W")
    player.library.save(player.library.new_id(), Game(state, played.content))
    player.press("Ctrl+W")
    player.click("Continue")
    assert player.game.hero.name == name
