"""A throwaway hero against so many enemies or a boss, for the demo and the horde drill."""

from itertools import cycle, islice, takewhile

from worldofpane.rules.campaign.commands import GiveOrders, StageBattle, StageBoss
from worldofpane.rules.campaign.orders import Orders
from worldofpane.rules.content import Content
from worldofpane.rules.game import Game
from worldofpane.rules.hero.creation import even_recruit
from worldofpane.rules.hero.stats import Attribute, GearSlot
from worldofpane.rules.values import DungeonId, LookId, MonsterId, PassiveId

_DUNGEON = DungeonId("leaky_crypt")
# A group shows off the tricks. A horde has none, so that its size is the only surprise.
_GROUP = ("skeleton", "slime", "owl", "bat", "cricket_ball", "ghost", "flytrap", "pigeon")
_HORDE = ("bat", "rat", "ember", "pigeon", "ghost", "shard", "slimelet")

# Hard to kill and slow to kill, which leaves time to play with the windows.
_LEVEL = 12
_EXTRA_HEART = 20
_GEAR = {GearSlot.WEAPON: 7, GearSlot.ARMOR: 15, GearSlot.HEADPIECE: 2}
_BELT = 5
_ORDERS = Orders(drink_below=35)

# A contender takes these in turn, one a level.
_PICKS = ("hp_up", "muscle_band", "iron", "glass_cutter", "bendy_straw", "prism")
_CONTENDERS_BELT = 2


def drill_game(content: Content, enemies: int, seed: int) -> Game:
    """Raises a ValueError if no battle can have that many enemies."""
    game = _new_game(content, seed)
    _train(game)
    is_horde = enemies >= content.campaign.rules.encounters.first_horde_size
    kinds = islice(cycle(_HORDE if is_horde else _GROUP), max(0, enemies))
    battle = StageBattle(_DUNGEON, tuple(MonsterId(kind) for kind in kinds))
    if reason := game.refusal(battle):
        raise ValueError(reason)
    game.apply(GiveOrders(_ORDERS))
    game.apply(battle)
    return game


def boss_game(content: Content, boss: MonsterId, seed: int, level: int | None = None) -> Game:
    """A contender meets a boss of the dungeons, by default at that dungeon's own level."""
    dungeons, home = content.campaign.dungeons, content.campaign.homes_of_bosses[boss]
    game = contender_game(content, home, seed, level or dungeons[home].level)
    game.apply(StageBoss(home))
    return game


def contender_game(
    content: Content, dungeon: DungeonId, seed: int, level: int, look: LookId | None = None
) -> Game:
    """On the map, with the bosses of the dungeons before this one beaten."""
    game = _new_game(content, seed)
    state, earlier = game.campaign.state, takewhile(dungeon.__ne__, content.campaign.dungeons)
    state.bosses_beaten = list(earlier)
    game.hero.look = look or game.hero.look
    _make_a_contender(game, level)
    game.apply(GiveOrders(_ORDERS))
    return game


def _new_game(content: Content, seed: int) -> Game:
    return Game.new(even_recruit("Crash-Test Glazier", content.hero.rules.creation), seed, content)


def _make_a_contender(game: Game, level: int) -> None:
    """An even build, with the gear that goes with its level and what is left of a belt."""
    hero, growth = game.hero, game.hero.growth
    growth.level = level
    for attribute in islice(cycle(Attribute), level - 1):
        hero.attributes[attribute] += 1
    for passive in map(PassiveId, islice(cycle(_PICKS), level - 1)):
        if growth.can_take(passive):
            growth.passives[passive] = growth.passives.get(passive, 0) + 1
    hero.gear = dict.fromkeys(GearSlot, max(1, level - 1))
    hero.belt = hero.potions = _CONTENDERS_BELT + level // 5
    game.campaign.character.fill_up()


def _train(game: Game) -> None:
    hero = game.hero
    hero.growth.level = _LEVEL
    hero.attributes[Attribute.HEART] += _EXTRA_HEART
    hero.gear = dict(_GEAR)
    hero.belt = hero.potions = _BELT
    game.campaign.character.fill_up()
