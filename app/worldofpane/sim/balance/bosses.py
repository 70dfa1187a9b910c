"""Staged boss fights: what gestures add at even odds, and whether the field stays busy."""

from collections.abc import Iterator
from functools import cache, partial
from itertools import groupby
from statistics import mean, median

from attrs import frozen

from worldofpane.rules.battle.battle import Battle
from worldofpane.rules.content import Content
from worldofpane.rules.values import TICKS_PER_SECOND, MonsterId
from worldofpane.sim.balance.finding import Finding, Mapper, at_least, within
from worldofpane.sim.drill import boss_game
from worldofpane.sim.habits import USUAL_HABITS, Attention
from worldofpane.sim.tactics import Tactics
from worldofpane.storage.content import shipped_content

TRIES_A_SEED = 5
LEAD_POINTS = 25
LONGEST_LULL_SECONDS = 4


@frozen
class Contender:
    level: int
    # A level is too coarse a step to find even odds with.
    potions_short: int = 0


@frozen
class Duel:
    won: bool
    # The most seconds on end that the boss stood alone, with no step taken and no mark down.
    lull: int


def findings(content: Content, mapper: Mapper, seeds: range) -> Iterator[Finding]:
    tries = range(TRIES_A_SEED * seeds.start, TRIES_A_SEED * seeds.stop)
    for dungeon in content.campaign.dungeons.values():
        yield from _at_even_odds(dungeon.boss, dungeon.level, mapper, tries)


def fight(boss: MonsterId, contender: Contender, bot: Attention, seed: int) -> Duel:
    game = boss_game(shipped_content(), boss, seed, contender.level)
    game.hero.potions = max(0, game.hero.potions - contender.potions_short)
    tactics, battle = Tactics(game, bot, USUAL_HABITS), game.battle
    assert battle
    poses = []
    while game.battle is battle:
        if game.state.tick % TICKS_PER_SECOND == 0:
            poses.append(_lone_pose(battle))
            if command := tactics.fight():
                game.apply(command)
        game.step()
    lulls = (len(list(seconds)) for pose, seconds in groupby(poses) if pose)
    return Duel(battle.hero.alive, max(lulls, default=0))


def _lone_pose(battle: Battle) -> object:
    enemies = battle.enemies
    return enemies[0].cells if len(enemies) == 1 and not enemies[0].mark else None


def _at_even_odds(boss: MonsterId, level: int, mapper: Mapper, tries: range) -> Iterator[Finding]:
    @cache
    def duels(contender: Contender, bot: Attention) -> list[Duel]:
        return list(mapper(partial(fight, boss, contender, bot), tries))

    def odds(contender: Contender, bot: Attention = Attention.CLICKER) -> int:
        return round(100 * mean(each.won for each in duels(contender, bot)))

    while level > 1 and odds(Contender(level)) > 50:
        level -= 1
    near = [Contender(level)]
    while odds(near[-1]) < 50:
        near.append(Contender(near[-1].level + 1))
    near += [Contender(near[-1].level, short) for short in range(1, 5)]
    even = min(near, key=lambda each: abs(odds(each) - 50))
    subject = f"{boss}: what dragging adds to the clicker's {odds(even)}% at level {even.level}"
    yield at_least(subject, odds(even, Attention.ATTENTIVE) - odds(even), LEAD_POINTS, " points")
    watchers = (Attention.ATTENTIVE, Attention.CLICKER)
    lull = max(median(each.lull for each in duels(even, bot)) for bot in watchers)
    yield within(f"{boss}: a fight's longest lull", lull, 0, LONGEST_LULL_SECONDS, " s")
