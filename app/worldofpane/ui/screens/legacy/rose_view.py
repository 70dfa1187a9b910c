"""The rose window to look at and choose from. Each pane is a radio button in the pane's shape."""

from functools import partial

from PySide6.QtCore import QEasingCurve, QEvent, QPoint, QPointF, QSize, Qt, Signal
from PySide6.QtGui import (
    QKeyEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QRadialGradient,
    QRegion,
    QResizeEvent,
    QTransform,
)
from PySide6.QtWidgets import QRadioButton, QSizePolicy, QWidget

from worldofpane.rules.campaign.legacy.book import Ring
from worldofpane.rules.values import PaneId
from worldofpane.ui import theme
from worldofpane.ui.actions import Action
from worldofpane.ui.motion import Motion
from worldofpane.ui.painting.canvas import round_pen, smoothly
from worldofpane.ui.painting.rose import Glazing, onto, rose
from worldofpane.ui.painting.tracery import disc
from worldofpane.ui.panels.lights import lights_of
from worldofpane.ui.session import Session
from worldofpane.ui.text import tooltip
from worldofpane.ui.widgets.shortcuts import is_key_of
from worldofpane.ui.widgets.view import View
from worldofpane.ui.words.legacy import pane_lines
from worldofpane.ui.words.refusals import why_not

_LEAST_SIDE = 280
# For each of the arrow keys, in their action's order: rings outwards, and places clockwise.
_STEPS = ((1, 0), (0, 1), (-1, 0), (0, -1))


class PaneButton(QRadioButton):
    """The window paints it."""

    stepped = Signal(int, int)

    def __init__(self, name: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAccessibleName(name)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def take_shape(self, outline: QPainterPath) -> None:
        box = outline.boundingRect().toAlignedRect()
        self.setGeometry(box)
        self.setMask(QRegion(outline.toFillPolygon().toPolygon().translated(-box.topLeft())))

    def hitButton(self, position: QPoint) -> bool:
        return self.mask().contains(position)

    def paintEvent(self, event: QPaintEvent) -> None:
        pass

    def keyPressEvent(self, event: QKeyEvent) -> None:
        for place, step in enumerate(_STEPS):
            if is_key_of(Action.MOVE.nth(place), event):
                self.stepped.emit(*step)
                return
        super().keyPressEvent(event)

    def event(self, event: QEvent) -> bool:
        kinds = QEvent.Type
        is_news = event.type() in (kinds.Enter, kinds.Leave, kinds.FocusIn, kinds.FocusOut)
        if is_news and (window := self.parentWidget()):
            window.update()
        return super().event(event)


class RoseView(View):
    chose = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._window = window = self.game.campaign.rose
        self._lights = lights_of(window)
        self._rings = [window.book.ring(ring) for ring in Ring]
        self._buttons = {key: self._add_button(key) for key in self._lights}
        self._dawn = Motion(self, 900, QEasingCurve.Type.OutCubic)
        self._dawning: PaneId | None = None
        self._drawn_for = window.stamp()
        self.setAccessibleName("The rose window")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._describe()
        first = (key for key, light in self._lights.items() if light.glazing is Glazing.OPEN)
        self._buttons[next(first, self._rings[0][0])].setChecked(True)

    @property
    def chosen(self) -> PaneId:
        return next(key for key, button in self._buttons.items() if button.isChecked())

    def focus_chosen(self) -> None:
        self._buttons[self.chosen].setFocus()

    def refresh(self) -> None:
        if self._window.stamp() != self._drawn_for:
            self._drawn_for, self._lights = self._window.stamp(), lights_of(self._window)
            self._dawning = self.game.campaign.state.legacy.panes[-1]
            self._describe()
            self._dawn.start()

    def minimumSizeHint(self) -> QSize:
        return QSize(_LEAST_SIDE, _LEAST_SIDE)

    def resizeEvent(self, event: QResizeEvent) -> None:
        for key, button in self._buttons.items():
            button.take_shape(self._outline(key))

    def paintEvent(self, event: QPaintEvent) -> None:
        picture = rose([*self._lights.values()], self._side, self.devicePixelRatioF())
        with QPainter(self) as painter:
            painter.drawPixmap(self._corner, picture)
            with smoothly(painter):
                for key, button in self._buttons.items():
                    self._draw_marks(painter, key, button)
                if self._dawning and self._dawn.running:
                    self._draw_dawn(painter, self._dawning)

    def _add_button(self, key: PaneId) -> PaneButton:
        button = PaneButton(self._window.book.panes[key].name, self)
        button.stepped.connect(partial(self._step, key))
        button.toggled.connect(self._on_toggled)
        return button

    def _on_toggled(self, is_checked: bool) -> None:
        if is_checked:
            self.update()
            self.chose.emit()

    def _step(self, key: PaneId, outwards: int, clockwise: int) -> None:
        depth = next(index for index, ring in enumerate(self._rings) if key in ring)
        ring = self._rings[min(max(0, depth + outwards), len(self._rings) - 1)]
        if key in ring:
            key = ring[(ring.index(key) + clockwise) % len(ring)]
        else:
            key = min(ring, key=partial(self._turn_between, key))
        self._buttons[key].setChecked(True)
        self.focus_chosen()

    def _turn_between(self, one: PaneId, other: PaneId) -> float:
        turn = self._lights[one].opening.bearing - self._lights[other].opening.bearing
        return abs((turn + 180) % 360 - 180)

    def _describe(self) -> None:
        content = self.game.content
        for key, button in self._buttons.items():
            pane, lock = content.legacy.panes[key], self._window.lock(key)
            state = why_not(lock, content) if lock else "It may be filled next."
            lines = (*pane_lines(pane, content), state)
            button.setToolTip(tooltip(pane.name, *lines))
            button.setAccessibleDescription("\n".join(lines))

    @property
    def _side(self) -> int:
        return min(self.width(), self.height())

    @property
    def _corner(self) -> QPoint:
        return QPoint((self.width() - self._side) // 2, (self.height() - self._side) // 2)

    def _outline(self, key: PaneId) -> QPainterPath:
        shift = QTransform.fromTranslate(self._corner.x(), self._corner.y())
        return (onto(self._side) * shift).map(self._lights[key].opening.outline)

    def _draw_marks(self, painter: QPainter, key: PaneId, button: PaneButton) -> None:
        if button.isChecked():
            colour = theme.MAGIC if button.hasFocus() else theme.TEXT
            painter.strokePath(self._outline(key), round_pen(8))
            painter.strokePath(self._outline(key), round_pen(4, colour))
        elif button.underMouse():
            painter.strokePath(self._outline(key), round_pen(2, theme.TEXT))
        elif self._lights[key].glazing is Glazing.OPEN:
            pen = round_pen(2, theme.GOLD if self._window.can_fill else theme.QUIET)
            pen.setStyle(Qt.PenStyle.DotLine)
            painter.strokePath(self._outline(key), pen)

    def _draw_dawn(self, painter: QPainter, key: PaneId) -> None:
        """Light bursts through a pane as it is filled."""
        outline, fading = self._outline(key), 1 - self._dawn.progress
        centre: QPointF = outline.boundingRect().center()
        reach = self._side * (0.1 + 0.4 * self._dawn.progress)
        burst = QRadialGradient(centre, reach)
        colour = self._lights[key].opening.colour
        burst.setColorAt(0, theme.translucent(theme.TEXT, fading))
        burst.setColorAt(0.6, theme.translucent(colour, fading * 0.7))
        burst.setColorAt(1, theme.translucent(colour, 0))
        painter.fillPath(disc(centre, reach), burst)
        painter.fillPath(outline, theme.translucent(theme.TEXT, fading))
