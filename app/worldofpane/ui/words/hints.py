"""One-line hints. Each stops for good once the journal shows that the hero has got the idea."""

from collections.abc import Callable, Iterator
from typing import Any

from worldofpane.rules.battle.battle import Battle
from worldofpane.rules.battle.magic import Stance
from worldofpane.rules.campaign.campaign import Campaign
from worldofpane.rules.campaign.commands import EnlargeBelt
from worldofpane.rules.campaign.orders import Orders
from worldofpane.rules.campaign.state import Expedition
from worldofpane.rules.game import Game
from worldofpane.rules.hero.mode import Setting
from worldofpane.rules.journal import Tally
from worldofpane.ui.actions import Action
from worldofpane.ui.words.build_hints import build_hints, calling_hint
from worldofpane.ui.words.doors import expedition_hints
from worldofpane.ui.words.lessons import dodge_lesson, lesson
from worldofpane.ui.words.road_hints import road_hints, road_objective

_NEWCOMER_BATTLES = 40
_LOW_HEALTH = 45


def hints(game: Game) -> Iterator[str]:
    """All that is true just now and that a newcomer does not know yet, the most pressing first."""
    yield from dodge_lesson(game)
    if not game.hero.body.is_below(_LOW_HEALTH) and (advice := _boss_advice(game)):
        yield advice
    yield from _HINTS[game.mode.setting](game.mode, game)


def _campaign_hints(campaign: Campaign, game: Game) -> Iterator[str]:
    yield from calling_hint(game)
    yield from expedition_hints(game)
    if not (game.is_under_way and game.hero.body.is_below(_LOW_HEALTH)):
        yield from build_hints(game)
    if game.state.journal[Tally.BATTLES] <= _NEWCOMER_BATTLES:
        expedition = campaign.state.expedition
        yield from _in_dungeon(game, expedition) if expedition else _at_home(game)
    else:
        yield from lesson(game)


def objective(game: Game) -> str:
    """What there is to do next."""
    return _OBJECTIVES[game.mode.setting](game.mode, game)


def _campaign_objective(campaign: Campaign, game: Game) -> str:
    beaten, dungeons = campaign.state.bosses_beaten, campaign.book.dungeons
    for key, dungeon in dungeons.items():
        if key not in beaten and not campaign.has_seen_the_ending:
            boss = game.content.battle.monsters[dungeon.boss].name
            return f"Bosses beaten: {len(beaten)} of {len(dungeons)}. Next: {boss}, {dungeon.name}."
    return f"Ending reached. Go deeper, or press {Action.ROSE_WINDOW.label} to start again."


# Each is given the mode that is being played.
_HINTS: dict[Setting, Callable[[Any, Game], Iterator[str]]] = {
    Setting.HOME: _campaign_hints,
    Setting.DUNGEON: _campaign_hints,
    Setting.ROAD: road_hints,
}
_OBJECTIVES: dict[Setting, Callable[[Any, Game], str]] = {
    Setting.HOME: _campaign_objective,
    Setting.DUNGEON: _campaign_objective,
    Setting.ROAD: road_objective,
}


def _boss_advice(game: Game) -> str:
    campaign, expedition = game.campaign, game.state.campaign.expedition
    if not (expedition and expedition.battle and campaign.is_at_boss(expedition)):
        return ""
    if expedition.destination.dungeon in campaign.state.bosses_beaten:
        return ""
    kind = campaign.dungeon_of(expedition).boss
    boss = campaign.battle_book.monsters[kind]
    # Advice is about the boss's parts, so it holds only while one of each stands.
    standing = {enemy.kind for enemy in expedition.battle.enemies}
    return boss.advice if standing >= {kind, *boss.parts} else ""


def _at_home(game: Game) -> Iterator[str]:
    hero, journal = game.hero, game.state.journal
    if hero.rest_ticks:
        drink = f"drink a potion ({Action.DRINK.label})"
        potion = drink if hero.potions else f"buy a potion in town ({Action.TOWN.label})"
        yield f"Wait out the rest for full health, or {potion} to get up now."
    elif not journal[Tally.BATTLES]:
        yield (
            f"Press {Action.ENTER_DUNGEON.label} to enter the first dungeon. "
            "Each monster there opens its own window."
        )
    if hero.potions < hero.belt or hero.body.is_below(60):
        yield f"The town ({Action.TOWN.label}) sells potions, and its bench heals for free."
    if not journal[Tally.BELTS] and game.refusal(EnlargeBelt()) is None:
        yield (
            f"You can afford a larger belt in town ({Action.TOWN.label}): "
            "more potions, and stronger ones."
        )
    if game.state.campaign.orders == Orders():
        yield (
            f"Standing orders ({Action.ORDERS.label}) drink, "
            "heal and withdraw for you while you do other things."
        )


def _of_danger(game: Game, expedition: Expedition) -> Iterator[str]:
    hero, is_low = game.hero, game.hero.body.is_below(_LOW_HEALTH)
    if is_low and hero.potions and game.state.journal[Tally.POTIONS] < 2:
        yield f"Your health is low. Drink a potion ({Action.DRINK.label})."
    if not expedition.withdrawing and not game.campaign.is_at_boss(expedition):
        if is_low and not hero.potions:
            yield (
                f"No potions left. Withdraw ({Action.WITHDRAW.label}) "
                "to leave after this battle with all your gold."
            )
        if expedition.stage == game.campaign.dungeon_of(expedition).battles - 1:
            yield (
                "The boss is next, and there is no running from it. "
                f"Last chance to Withdraw ({Action.WITHDRAW.label})."
            )
    if is_low and hero.stance is Stance.OFFENSIVE:
        yield f"Healing magic ({Action.MAGIC.label}) may keep you standing."


def _in_dungeon(game: Game, expedition: Expedition) -> Iterator[str]:
    hero = game.hero
    yield from _of_danger(game, expedition)
    if game.battle:
        yield from _in_battle(game, game.battle)
    if hero.growth.offer and not hero.growth.passives:
        yield (
            "You have a level to spend. "
            f"Press {Action.LEVEL_UP.label}; the fight carries on by itself."
        )


def _in_battle(game: Game, battle: Battle) -> Iterator[str]:
    journal = game.state.journal
    if journal[Tally.FINISHES] < 2 and any(map(battle.is_cracked, battle.field.enemies)):
        yield (
            "A cracked monster! Close its window, "
            f"or press {Action.FINISH.label}, for a finishing blow and more gold."
        )
    yield from lesson(game)
    if not journal[Tally.BATTLES]:
        yield "Your hero does the fighting. You move the windows."
    if game.mode.horde and not journal[Tally.HORDES]:
        yield "A horde is weaker than it looks: only a few attack a round, and damage spills over."
    if len(battle.enemies) > 1 and battle.state.target is None and journal[Tally.BATTLES] < 6:
        yield f"Click a monster to target it, or press {Action.TARGET.label}."
