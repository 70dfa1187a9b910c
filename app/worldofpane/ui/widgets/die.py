"""The hero's d20."""

from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from worldofpane.rules.battle.events import Attacked
from worldofpane.rules.battle.strikes import D20, lowest_critical
from worldofpane.rules.messages import Event
from worldofpane.ui.motion import Motion
from worldofpane.ui.painting.canvas import blank, cached
from worldofpane.ui.painting.die import draw_die
from worldofpane.ui.session import Session
from worldofpane.ui.text import tooltip

_FRAMES = 6


class Die(QWidget):
    def __init__(self, session: Session, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._game = session.game
        self.face = D20
        self._rolling = Motion(self, 200)
        self.setAccessibleName("Your d20")
        self.setAccessibleDescription("It is rolled for each of your attacks.")
        self.setToolTip(tooltip(self.accessibleName(), self.accessibleDescription()))
        session.happened.connect(self._roll)

    def _roll(self, event: Event) -> None:
        if isinstance(event, Attacked) and event.attacker.is_hero:
            self.face = event.die
            sums = f"{event.die} + {event.bonus} to hit, against a guard of {event.guard}."
            lowest = lowest_critical(self._game.character.body)
            critical = "A 20" if lowest == D20 else f"A hit with {lowest} or more"
            extremes = f"{critical} is critical; a 1 always misses."
            self.setToolTip(tooltip("Your last roll", sums, extremes))
            self.setAccessibleDescription(sums)
            self._rolling.start()

    def paintEvent(self, event: QPaintEvent) -> None:
        spin = int(self._rolling.progress * _FRAMES) % _FRAMES * 120 // _FRAMES
        face = None if spin else self.face
        ratio = self.devicePixelRatioF()

        def draw() -> QPixmap:
            pixmap = blank(self.size(), ratio)
            with QPainter(pixmap) as painter:
                draw_die(painter, self.rect(), face, spin)
            return pixmap

        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, cached(f"die {self.width()} {ratio} {face} {spin}", draw))
