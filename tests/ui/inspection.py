"""What must hold on every screen. Each check walks whatever is visible, and lists its faults."""

from collections import defaultdict
from functools import reduce
from operator import and_
from unittest.mock import patch

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAction, QFontMetrics, QKeySequence, QShortcut
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QApplication,
    QLabel,
    QMenuBar,
    QScrollBar,
    QTabBar,
    QWidget,
)

from worldofpane.rules.hero.mode import Setting
from worldofpane.ui.combat.desktop import pane
from worldofpane.ui.combat.desktop.piece_window import PieceWindow
from worldofpane.ui.widgets.shortcuts import CheckBox, MenuItem, Shortcut


def label_of(widget):
    return f"{type(widget).__name__} {widget.accessibleName()!r}"


def takes_tab(widget):
    return bool(widget.focusPolicy().value & Qt.FocusPolicy.TabFocus.value)


def controls(window):
    """Every visible button and whatever else takes the keyboard, without Qt's inner parts."""
    return [
        each
        for each in window.findChildren(QWidget)
        if each.isVisible()
        and (isinstance(each, QAbstractButton) or (takes_tab(each) and not each.focusProxy()))
        and not isinstance(each, QScrollBar)
        and not isinstance(each.parent(), QAbstractSpinBox)
        and each.window() is window
    ]


def piece_windows():
    tops = QApplication.topLevelWidgets()
    return [each for each in tops if isinstance(each, PieceWindow) and each.isVisible()]


def live_keys(window):
    """For each key that would do something now, the names of all that claim it."""
    claims = defaultdict(list)
    for shortcut in window.findChildren(QShortcut):
        owner = shortcut.parent()
        is_live = shortcut.isEnabled() and owner.isVisible() and owner.isEnabled()
        if is_live and owner.window() is window:
            for key in QShortcut.keys(shortcut):
                claims[key.toString()].append(label_of(owner))
    for action in window.findChildren(QAction):
        if action.isEnabled() and action.shortcutContext() != Qt.ShortcutContext.WidgetShortcut:
            claims[action.shortcut().toString()].append(f"menu item {action.text()!r}")
    for action in (each for bar in window.findChildren(QMenuBar) for each in bar.actions()):
        claims[QKeySequence.mnemonic(action.text()).toString()].append(f"menu {action.text()!r}")
    for button in window.findChildren(QAbstractButton):
        if button.isVisible() and button.isEnabled() and button.window() is window:
            claims[button.shortcut().toString()].append(label_of(button))
    claims.pop(QKeySequence().toString(), None)
    return claims


def shared_keys(window):
    return [f"{who} share {key}" for key, who in live_keys(window).items() if len(who) > 1]


def misplaced_actions(window):
    """The table must know of a place that all the actions on show have in common."""
    owners = [(each, each.parent()) for each in window.findChildren(Shortcut)]
    owners += [(each, each) for each in window.findChildren(CheckBox)]
    shown = [each for each, owner in owners if owner.isVisible() and owner.window() is window]
    shown += window.findChildren(MenuItem)
    actions = {getattr(each.action, "action", each.action) for each in shown} - {None}
    if reduce(and_, (action.places for action in actions)):
        return []
    return [f"The table has no place with all of {sorted(action.name for action in actions)}"]


def unexplained(widgets):
    """Asks Qt what it would tell a screen reader."""
    faults = []
    for widget in widgets:
        spoken = QAccessible.queryAccessibleInterface(widget)
        if not (widget.accessibleName() or spoken.text(QAccessible.Text.Name)).strip():
            faults.append(f"{label_of(widget)} has no name")
        if isinstance(widget, QTabBar):
            spoken = spoken.child(widget.currentIndex())
        description = spoken.text(QAccessible.Text.Description)
        if not description.strip():
            faults.append(f"{label_of(widget)} has no description")
        reason = getattr(widget, "refusal", None)
        if not (widget.isEnabled() or (reason and reason in description)):
            faults.append(f"{label_of(widget)} is disabled and does not say why")
    return faults


def spoken_as_markup(window):
    """With no description of its own, a widget's tooltip is read out, tags and all."""
    return [
        f"{label_of(each)} would be read out as HTML"
        for each in window.findChildren(QWidget)
        if each.isVisible() and each.toolTip().startswith("<") and not each.accessibleDescription()
    ]


def missed_by_tab(window):
    """Presses Tab until the focus has been all the way round."""
    wanted = [each for each in controls(window) if each.isEnabled() and takes_tab(each)]
    reached = set()
    for _ in range(2 * len(wanted) + 2):
        QTest.keyClick(window.focusWidget() or window, Qt.Key.Key_Tab)
        reached.add(window.focusWidget())
    return [f"Tab never reaches {label_of(each)}" for each in wanted if each not in reached]


def entitled_to_windows(player):
    """The pieces that may have a window, and how many must, worked out from the outside.

    Under a cap it is not said which of the enemies have one.
    """
    if not (player.shell.in_play and player.session.is_live):
        return set(), 0
    combat, battle = player.combat, player.game.battle
    if combat.absence or player.window.isMinimized() or combat._tucked_away:
        return set(), 0
    if battle:
        friends = [battle.hero, *battle.state.allies, *battle.state.chests]
        pieces = {*battle.enemies, *(each for each in friends if each.cell)}
    elif player.game.mode.setting is Setting.DUNGEON:
        pieces = {token.piece for token in combat.lineup.field}
        assert len(pieces) == 1 + len(player.game.campaign.state.posts)
        if player.game.campaign.doors.fork:
            # Fixtures make way for the doors.
            pieces = {each for each in pieces if each.is_hero}
    else:
        pieces = set()
    pieces -= {token.piece for token in combat.folded if not token.is_pop_up}
    enemies = len(pieces.intersection(battle.enemies if battle else ()))
    covers = sum(token.is_pop_up for token in combat.desktop.views)
    places = max(0, combat.cap - len(combat._given_up) - covers)
    return pieces, len(pieces) - max(0, enemies - places)


def cut_numbers(window):
    """Paints each label, button and pane, and lists the texts that lose a digit to an ellipsis."""
    # A picture kept from an earlier paint would hide its text from this one.
    pane._layers.cache_clear()
    pane._idle_pane.cache_clear()
    faults, elide = [], QFontMetrics.elidedText

    def watch(metrics, text, *how):
        shown = elide(metrics, text, *how)
        if sum(map(str.isdigit, shown)) < sum(map(str.isdigit, text)):
            faults.append(f"{text!r} is cut to {shown!r}")
        return shown

    with patch.object(QFontMetrics, "elidedText", watch):
        for each in window.findChildren(QWidget):
            if each.isVisible() and isinstance(each, QLabel | QAbstractButton):
                each.grab()
    return faults
