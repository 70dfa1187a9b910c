"""A count of everything that a long run could pile up."""

import gc
from collections import Counter

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QTextDocument
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.ui.inspection import piece_windows
from worldofpane.rules.battle.cells import CELLS
from worldofpane.ui.combat.miniature.figure import Figure
from worldofpane.ui.motion import Motion

# Longer than any animation, dying window or forecast lasts.
MOST_MS_TO_CALM_DOWN = 120_000
# A figure for each cell of the field.
MOST_FIGURES = len(CELLS)


def qt_objects(player):
    """By class, all that belongs to this copy of the game, but for the miniature's figures.

    A hidden battle screen keeps those for its next showing, so they are held to a limit instead.
    """
    for document in player.window.findChildren(QTextDocument):
        # Qt drops a cleared document's one frame, and makes it again only when asked for it.
        document.rootFrame()
    figures = player.window.findChildren(Figure)
    assert len(figures) <= MOST_FIGURES
    pooled = {*figures, *(part for each in figures for part in each.findChildren(QObject))}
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
        return [*piece_windows(), *moving, *running_timers(player).keys() - {"GameClock", "Saver"}]

    for _ in range(MOST_MS_TO_CALM_DOWN // 20):
        QTest.qWait(20)
        player.settle()
        if not stirring():
            return
    raise AssertionError(f"Still stirring: {stirring()}")
