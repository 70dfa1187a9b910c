import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QApplication, QVBoxLayout, QWidget

from worldofpane.rules.campaign.commands import StageBattle
from worldofpane.sim.drill import drill_game
from worldofpane.storage.content import shipped_content
from worldofpane.ui.combat.controller import CombatController
from worldofpane.ui.combat.enemy_window import EnemyWindow
from worldofpane.ui.combat.strip import EnemyStrip
from worldofpane.ui.motion import set_reduced_motion
from worldofpane.ui.preferences import Preferences
from worldofpane.ui.session import Session
from worldofpane.ui.theme import apply_theme
from worldofpane.ui.windows.disclaimer import Disclaimer

PATIENCE_MS = 30_000


class Arena:
    """A main window that holds only the strip, and a paused battle."""

    def __init__(self, qtbot, preferences, against, cap):
        self.qtbot, self.preferences = qtbot, preferences
        game = drill_game(shipped_content(), 1, seed=1)
        game.state.campaign.expedition = None
        game.apply(StageBattle("damp_cellar", tuple(against)))
        self.main = QWidget()
        self.main.setGeometry(10, 600, 620, 150)
        self.session = Session(game, self.main)
        self.session.clock.set_paused(True)
        self.disclaimer = Disclaimer(preferences)
        self.combat = CombatController(
            self.session, self.main, self.disclaimer, preferences, cap=cap
        )
        self.openings = []
        self.combat.all_open.connect(lambda count, _: self.openings.append(count))
        self.strip = EnemyStrip(self.session, self.combat)
        QVBoxLayout(self.main).addWidget(self.strip)
        self.disclaimer.show()
        self.main.show()

    @property
    def battle(self):
        return self.session.game.battle

    @property
    def enemies(self):
        return self.battle.enemies if self.battle else []

    @property
    def windows(self):
        return [each for each in self.main.findChildren(EnemyWindow) if each.isVisible()]

    @property
    def cards(self):
        return self.strip.line_up.cards

    def window_of(self, enemy):
        return self.combat.windows[enemy.id]

    def wait_until(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE_MS)

    def wait_for_windows_of(self, enemies):
        wanted = sorted(enemy.id for enemy in enemies)
        self.wait_until(lambda: sorted(each.enemy.id for each in self.windows) == wanted)

    def play_until(self, condition):
        for _ in range(3000):
            if condition():
                return
            self.session.advance(1)
        raise AssertionError("It never happened.")

    def crack(self, enemy):
        enemy.health = self.battle.cracks_at(enemy)
        self.session.changed.emit()

    def click(self, widget):
        self.qtbot.mouseClick(widget, Qt.MouseButton.LeftButton)

    def close(self, enemy):
        """As the title bar's button does."""
        QApplication.sendEvent(self.window_of(enemy).windowHandle(), QCloseEvent())

    def press(self, key):
        self.main.activateWindow()
        self.wait_until(lambda: QApplication.activeWindow() is self.main)
        self.qtbot.keyClick(self.main, key)

    def clear_away(self):
        self.combat.close()
        for window in (self.main, self.disclaimer):
            window.hide()
            window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def fight(qtbot, qapp, tmp_path):
    """Starts a battle against these monsters, with these settings, and waits for its windows."""
    apply_theme(qapp)
    arenas = []

    def start(*against, cap=None, **options):
        preferences = Preferences(tmp_path / "settings.ini")
        preferences.change(**options)
        arenas.append(arena := Arena(qtbot, preferences, against, cap))
        arena.wait_until(lambda: arena.openings)
        return arena

    yield start
    set_reduced_motion(False)
    for arena in arenas:
        arena.clear_away()
