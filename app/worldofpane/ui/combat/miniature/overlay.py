"""Over the miniature's figures: whatever flies, and what the held piece's drop will do."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from worldofpane.rules.battle.cells import LANES
from worldofpane.ui.combat.lettering import draw_fitted, draw_plaque
from worldofpane.ui.combat.readout import Verdict
from worldofpane.ui.combat.stage import Stage
from worldofpane.ui.combat.stamps import Stamp
from worldofpane.ui.theme import GOLD, LEAD, WARNING, body_font

_WIDEST_PLAQUE = 460


class Overlay(QWidget):
    def __init__(self, miniature: QWidget, stage: Stage) -> None:
        super().__init__(miniature)
        self._stage = stage
        self._flying: list[Stamp] = []
        self.verdict: Verdict | None = None
        self._is_low = True
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        stage.flights.changed.connect(self._follow_flights)

    def refresh(self) -> None:
        lineup = self._stage.lineup
        verdict = next(filter(None, (lineup.readout(each).verdict for each in lineup.field)), None)
        # It keeps away from the lane that is aimed at.
        is_low = lineup.hand.to.lane < LANES - 1
        if (verdict, is_low) != (self.verdict, self._is_low):
            self.verdict, self._is_low = verdict, is_low
            self.raise_()
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for stamp in self._flying:
                stamp.draw(painter)
            if self.verdict:
                self._draw_verdict(painter, self.verdict)

    def _draw_verdict(self, painter: QPainter, verdict: Verdict) -> None:
        font, ink = body_font(0.95, bold=True), GOLD if verdict.is_allowed else WARNING
        metrics = QFontMetrics(font)
        needed = metrics.horizontalAdvance(verdict.wordings[0]) + 20
        width = min(needed, _WIDEST_PLAQUE, self.width() - 8)
        plaque = QRect(0, 0, width, metrics.height() * (1 + (needed > width)) + 6)
        plaque.moveCenter(self.rect().center())
        plaque.moveTop(self.height() - plaque.height() - 3 if self._is_low else 3)
        draw_plaque(painter, QRectF(plaque), LEAD, ink)
        draw_fitted(painter, plaque.adjusted(4, 2, -4, -2), verdict.wordings, font, ink)

    def _follow_flights(self) -> None:
        was_flying, self._flying = self._flying, self._stage.flights.stamps
        if not was_flying:
            self.raise_()
        for stamp in (*was_flying, *self._flying):
            self.update(stamp.rect)
