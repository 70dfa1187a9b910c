"""A count of everything that a long run could pile up."""

import gc
from collections import Counter

from PySide6.QtCore import QObject, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.ui.inspection import enemy_windows
from worldofpane.ui.combat.card import EnemyCard
from worldofpane.ui.motion import Motion
from worldofpane.ui.widgets.coins import StrayCoin

# Longer than any animation or any dying window lasts.
MOST_MS_TO_CALM_DOWN = 20_000
# Seven cards fit a window of the usual size, each with two motions.
MOST_CARD_PARTS = 7 * 3
MOST_COINS = 25


def qt_objects(player):
    """By class, all that belongs to this copy of the game, but for cards and stray coins.

    A hidden battle screen keeps those for its next showing, so they are held to a limit instead.
    """
    cards = player.window.findChildren(EnemyCard)
    pooled = {*cards, *(part for card in cards for part in card.findChildren(QObject))}
    pooled.update(player.window.findChildren(StrayCoin))
    assert len(pooled) <= MOST_CARD_PARTS + MOST_COINS
    roots = (player.window, player.disclaimer, player.shell)
    found = (each for root in roots for each in root.findChildren(QObject))
    return Counter(type(each).__name__ for each in found if each not in pooled)


def running_timers(player):
    owners = (player.window, player.shell, QApplication.instance())
    timers = {timer for owner in owners for timer in owner.findChildren(QTimer)}
    return Counter(type(each.parent()).__name__ for each in timers if each.isActive())


def python_objects(*kinds):
    gc.collect()
    return Counter(type(each).__name__ for each in gc.get_objects() if type(each) in kinds)


def top_level_widgets():
    return Counter(type(each).__name__ for each in QApplication.topLevelWidgets())


def calm_down(player):
    """Wait, out of battle, until nothing moves and only the clock and the autosave are running."""

    def stirring():
        moving = [each for each in player.window.findChildren(Motion) if each.running]
        return [*enemy_windows(), *moving, *running_timers(player).keys() - {"GameClock", "Saver"}]

    for _ in range(MOST_MS_TO_CALM_DOWN // 20):
        QTest.qWait(20)
        player.settle()
        if not stirring():
            return
    raise AssertionError(f"Still stirring: {stirring()}")
