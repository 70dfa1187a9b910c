"""One enemy, as a real window on the desktop."""

from PySide6.QtCore import QEvent, QRect, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QIcon, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from worldofpane.rules.battle.battle import Battle
from worldofpane.rules.battle.fighter import Fighter
from worldofpane.ui.combat.enemy_view import EnemyView
from worldofpane.ui.combat.pane import draw_pane, title_bar_icon
from worldofpane.ui.combat.readout import title_of
from worldofpane.ui.combat.taskbar import keep_out_of_taskbar
from worldofpane.ui.text import window_title

_FLAGS = (
    Qt.WindowType.Tool
    | Qt.WindowType.WindowDoesNotAcceptFocus
    | Qt.WindowType.CustomizeWindowHint
    | Qt.WindowType.WindowTitleHint
    | Qt.WindowType.WindowSystemMenuHint
    | Qt.WindowType.WindowCloseButtonHint
)
_ATTRIBUTES = (
    Qt.WidgetAttribute.WA_ShowWithoutActivating,
    Qt.WidgetAttribute.WA_MacAlwaysShowToolWindow,
    Qt.WidgetAttribute.WA_AlwaysShowToolTips,
    Qt.WidgetAttribute.WA_OpaquePaintEvent,
)
# Long enough to learn whether it only went down with the main window.
_MINIMISED_MS = 300


class EnemyWindow(EnemyView):
    """It takes clicks and never the keyboard."""

    first_painted = Signal()
    close_requested = Signal()
    minimised = Signal()

    def __init__(
        self,
        main_window: QWidget,
        battle: Battle,
        enemy: Fighter,
        colours: tuple[str, ...],
        place: QRect,
    ) -> None:
        super().__init__(main_window)
        self._painted = False
        self.setWindowFlags(_FLAGS)
        for attribute in _ATTRIBUTES:
            self.setAttribute(attribute)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setFixedSize(place.size())
        self.setGeometry(place)
        self.setWindowTitle(window_title(title_of(battle, enemy)))
        self.present(battle, enemy, colours)
        self.setWindowIcon(QIcon(title_bar_icon(self.readout.kind)))
        self.setWindowRole("enemy")
        # Not winId(), which would turn every widget beside it in the main window native too.
        self.create()
        keep_out_of_taskbar(self.windowHandle())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_pane(painter, self.size(), self.readout, self.moment())
        if not self._painted:
            self._painted = True
            self.first_painted.emit()

    def closeEvent(self, event: QCloseEvent) -> None:
        was_dying = self.dying
        self.close_requested.emit()
        # A finishing blow is worth watching. Qt's own closes, as in a quit, never wait.
        event.setAccepted(was_dying or not self.dying or not event.spontaneous())

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.WindowStateChange and self.isMinimized():
            QTimer.singleShot(_MINIMISED_MS, self, self.minimised.emit)
