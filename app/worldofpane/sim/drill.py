"""A throwaway hero in a battle of a chosen size, for the demo and the horde drill."""

from itertools import cycle, islice

from worldofpane.rules.campaign.commands import GiveOrders, StageBattle
from worldofpane.rules.campaign.state import Orders
from worldofpane.rules.content import Content
from worldofpane.rules.game import Game
from worldofpane.rules.hero.creation import even_recruit
from worldofpane.rules.hero.stats import Attribute, GearSlot
from worldofpane.rules.values import DungeonId, MonsterId

_DUNGEON = DungeonId("leaky_crypt")
# A group shows off the tricks. A horde has none, so that its size is the only surprise.
_GROUP = ("skeleton", "slime", "owl", "bat", "cricket_ball", "ghost", "flytrap", "pigeon")
_HORDE = ("bat", "rat", "ember", "pigeon", "ghost", "shard", "slimelet")

# Hard to kill and slow to kill, which leaves time to play with the windows.
_LEVEL = 12
_EXTRA_HEART = 20
_GEAR = {GearSlot.WEAPON: 2, GearSlot.ARMOR: 15, GearSlot.HEADPIECE: 2}
_BELT = 5
_ORDERS = Orders(drink_below=35)


def drill_game(content: Content, enemies: int, seed: int) -> Game:
    """Raises a ValueError if no battle can have that many enemies."""
    game = Game.new(even_recruit("Crash-Test Glazier", content.hero.rules.creation), seed, content)
    _train(game)
    is_horde = enemies >= content.campaign.rules.encounters.first_horde_size
    kinds = islice(cycle(_HORDE if is_horde else _GROUP), max(0, enemies))
    battle = StageBattle(_DUNGEON, tuple(MonsterId(kind) for kind in kinds))
    if reason := game.refusal(battle):
        raise ValueError(reason)
    game.apply(GiveOrders(_ORDERS))
    game.apply(battle)
    return game


def _train(game: Game) -> None:
    hero = game.hero
    hero.growth.level = _LEVEL
    hero.attributes[Attribute.HEART] += _EXTRA_HEART
    hero.gear = dict(_GEAR)
    hero.belt = hero.potions = _BELT
    game.campaign.character.fill_up()
