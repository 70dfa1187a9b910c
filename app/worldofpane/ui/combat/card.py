"""One enemy in the strip."""

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from worldofpane.ui.actions import Action
from worldofpane.ui.combat.enemy_view import EnemyView
from worldofpane.ui.combat.pane import draw_fitted, draw_vitals, draw_wind_up
from worldofpane.ui.combat.portrait import draw_portrait
from worldofpane.ui.combat.readout import Aim
from worldofpane.ui.painting.canvas import round_pen, smoothly
from worldofpane.ui.painting.tag import draw_tag, tag_size
from worldofpane.ui.theme import CONTROL, GOLD, GROUND, LEAD, MAGIC, TEXT, body_font
from worldofpane.ui.widgets.shortcuts import follow_keys

# From this width there is room for the name beside the portrait.
_WIDE = 150


class EnemyCard(EnemyView):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.folded = False
        follow_keys(self._repaint_key)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def set_folded(self, folded: bool) -> None:
        if folded != self.folded:
            self.folded = folded
            self.update()

    def _repaint_key(self) -> None:
        self.update()

    def gestures(self) -> str:
        return "Folded. Click to bring its window back." if self.folded else "Click to target it."

    def paintEvent(self, event: QPaintEvent) -> None:
        inside = self.rect().adjusted(4, 3, -4, -2)
        vitals = QRect(inside)
        vitals.setTop(inside.bottom() - 2 * body_font(0.85).pixelSize() - 5)
        with QPainter(self) as painter:
            self._draw_ground(painter)
            if self.width() >= _WIDE:
                arch = QRect(4, 4, (self.height() - 8) * 7 // 8, self.height() - 8)
                vitals.setLeft(arch.right() + 5)
                vitals.adjust(0, -8, 0, -3)
                self._draw_name(painter, QRect(vitals.left(), 4, vitals.width(), vitals.top() - 4))
            else:
                side = vitals.top() - inside.top()
                arch = QRect(inside.center().x() - side * 5 // 8, 3, side * 5 // 4, side)
            key = Action.FINISH.label
            cracked = (f"Cracked: {key} to finish", f"Cracked: {key}", "Cracked")
            draw_vitals(painter, vitals, self.readout, cracked)
            draw_portrait(painter, arch, self.readout, self.moment())
            draw_wind_up(painter, arch, self.readout)
            self._draw_mark(painter, arch)

    def _draw_ground(self, painter: QPainter) -> None:
        rim = GOLD if self.readout.aim is Aim.NEXT else LEAD
        with smoothly(painter):
            painter.setPen(round_pen(2, MAGIC if self.hasFocus() else rim))
            painter.setBrush(CONTROL if self.folded else GROUND)
            painter.drawRoundedRect(self.rect().adjusted(1, 1, -1, -1), 6, 6)

    def _draw_name(self, painter: QPainter, line: QRect) -> None:
        draw_fitted(painter, line, (self.readout.name,), body_font(0.92, bold=True), TEXT)

    def _draw_mark(self, painter: QPainter, arch: QRect) -> None:
        """There is room for one: the tooltip has the rest."""
        if words := "Folded" if self.folded else next(iter(self.readout.statuses), ""):
            size = tag_size(words)
            left = max(2.0, arch.center().x() - size.width() / 2)
            draw_tag(painter, QRectF(QPointF(left, arch.bottom() - size.height() + 2), size), words)
