"""A main window that holds only the field's panel, and a paused battle."""

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QCloseEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QVBoxLayout, QWidget

from worldofpane.rules.battle.cells import Cell
from worldofpane.rules.campaign.commands import StageBattle
from worldofpane.sim.drill import drill_game
from worldofpane.storage.content import shipped_content
from worldofpane.ui.combat.controller import CombatController
from worldofpane.ui.combat.desktop.piece_window import PieceWindow
from worldofpane.ui.combat.field_panel import FieldPanel
from worldofpane.ui.combat.lineup import Token
from worldofpane.ui.session import Session
from worldofpane.ui.windows.disclaimer import Disclaimer

PATIENCE_MS = 30_000
LEFT = Qt.MouseButton.LeftButton


def staged(*against):
    """Each is a monster, or a monster with the column and lane that it stands in."""
    game = drill_game(shipped_content(), 1, seed=1)
    game.state.campaign.expedition = None
    members = [each if isinstance(each, tuple) else (each,) for each in against]
    game.apply(StageBattle("damp_cellar", tuple(kind for kind, *_ in members)))
    # The field holds only what the story puts there, and not the Glazier's trap.
    for helper in game.battle.state.allies:
        game.battle.field.lift(helper)
    game.battle.state.allies.clear()
    if placed := [
        (e, cell) for e, (_, *cell) in zip(game.battle.enemies, members, strict=False) if cell
    ]:
        for enemy, _ in placed:
            game.battle.field.lift(enemy)
        for enemy, cell in placed:
            game.battle.field.put(enemy, Cell(*cell))
    return game


class Arena:
    def __init__(self, qtbot, preferences, game, cap):
        self.qtbot, self.preferences = qtbot, preferences
        self.main = QWidget()
        room = self.main.screen().availableGeometry()
        self.main.setGeometry(10, room.bottom() - 250, 340, 240)
        self.session = Session(game, self.main)
        self.session.clock.set_paused(True)
        self.disclaimer = Disclaimer(preferences)
        self.combat = CombatController(
            self.session, self.main, self.disclaimer, preferences, cap=cap
        )
        self.hand, self.desktop = self.combat.hand, self.combat.desktop
        self.openings, self.events = [], []
        self.combat.all_open.connect(lambda count, _: self.openings.append(count))
        self.session.happened.connect(self.events.append)
        self.panel = FieldPanel(self.session, self.combat)
        self.miniature = self.panel.miniature.stage
        QVBoxLayout(self.main).addWidget(self.panel)
        self.disclaimer.show()
        self.main.show()

    @property
    def battle(self):
        return self.session.game.battle

    @property
    def enemies(self):
        return list(self.battle.enemies) if self.battle else []

    @property
    def windows(self):
        """The enemies', dying ones included."""
        return self.windows_of_role("enemy")

    def windows_of_role(self, role):
        windows = self.main.findChildren(PieceWindow)
        return [each for each in windows if each.isVisible() and each.windowRole() == role]

    def window_of(self, piece):
        return self.desktop.views[Token(piece)]

    def told(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def wait_until(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE_MS)

    def wait_for_windows_of(self, enemies):
        wanted = sorted(enemy.id for enemy in enemies)
        self.wait_until(lambda: sorted(each.token.piece.id for each in self.windows) == wanted)

    def wait_for_rest(self):
        stages = self.desktop, self.miniature
        self.wait_until(lambda: not (self.desktop.to_open or any(s.mover.is_busy for s in stages)))

    def play_until(self, condition):
        for _ in range(3000):
            if condition():
                return
            self.session.advance(1)
        raise AssertionError("It never happened.")

    def crack(self, enemy):
        enemy.health = self.battle.cracks_at(enemy)
        self.session.changed.emit()

    def click(self, view):
        centre = view.pos_of(view.rect().center())
        self.wait_until(lambda: not view.has_just_reached(centre))
        self.qtbot.mouseClick(view, LEFT)

    def hold(self, piece, cell, stage=None):
        """Carry it by its body until it is over that cell. Returns what lets go of it."""
        stage = stage or self.desktop
        view = stage.views[piece if isinstance(piece, Token) else Token(piece)]
        inside = QPointF(view.rect().center())
        start = view.mapToGlobal(inside)
        end = start + QPointF(stage.grid.rect(Cell(*cell)).center() - view.placed.center())
        _send_mouse(view, QEvent.Type.MouseButtonPress, inside, start)
        for point in (start + QPointF(30, 0), end):
            _send_mouse(view, QEvent.Type.MouseMove, inside, point)
        return lambda: _send_mouse(view, QEvent.Type.MouseButtonRelease, inside, end)

    def drag(self, piece, cell, stage=None):
        self.hold(piece, cell, stage)()

    def close(self, piece):
        """As the title bar's button does."""
        view = self.desktop.views[piece if isinstance(piece, Token) else Token(piece)]
        QApplication.sendEvent(view.windowHandle(), QCloseEvent())

    def press(self, *keys):
        self.wait_until(self._take_the_keyboard)
        for key in keys:
            self.qtbot.keyClick(self.main, getattr(Qt.Key, f"Key_{key}"))

    def _take_the_keyboard(self):
        # Offscreen, every window that opens takes it.
        self.main.activateWindow()
        return QApplication.activeWindow() is self.main

    def clear_away(self):
        self.combat.close()
        for window in (self.main, self.disclaimer):
            window.hide()
            window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def _send_mouse(view, kind, inside, on_screen):
    button = Qt.MouseButton.NoButton if kind == QEvent.Type.MouseMove else LEFT
    held = Qt.MouseButton.NoButton if kind == QEvent.Type.MouseButtonRelease else LEFT
    event = QMouseEvent(kind, inside, on_screen, button, held, Qt.KeyboardModifier.NoModifier)
    QApplication.sendEvent(view, event)
