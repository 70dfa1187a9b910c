"""The character panel's passives and potion belt."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from worldofpane.rules.hero.book import MAX_PASSIVE_LEVEL, Passive
from worldofpane.ui import theme
from worldofpane.ui.painting.canvas import round_pen, smoothly
from worldofpane.ui.painting.pictures import draw_picture
from worldofpane.ui.painting.tag import draw_tag, tag_size
from worldofpane.ui.text import tooltip
from worldofpane.ui.words.numbers import roman
from worldofpane.ui.words.stats import passive_lines

_SIDE = 34


class PassiveSlot(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.sprite: str | None = None
        self._level = 0
        self.setFixedHeight(_SIDE + 8)

    def show_passive(self, sprite: str, passive: Passive, level: int) -> None:
        self.sprite, self._level = sprite, level
        title = f"{passive.name}, level {level} of {MAX_PASSIVE_LEVEL}"
        self._describe(title, passive_lines(passive, level))

    def show_empty(self) -> None:
        self.sprite = None
        self._describe("Empty passive slot", ["Each level offers a pick of three passives."])

    def _describe(self, title: str, lines: list[str]) -> None:
        self.setToolTip(tooltip(title, *lines))
        self.setAccessibleName(title)
        self.setAccessibleDescription(" ".join(lines))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        side = min(self.width(), _SIDE)
        tile = QRectF((self.width() - side) / 2, 0, side, side)
        with QPainter(self) as painter, smoothly(painter):
            painter.setPen(round_pen(1.5))
            painter.setBrush(theme.CONTROL if self.sprite else theme.GROUND)
            painter.drawRoundedRect(tile.adjusted(1, 1, -1, -1), 6, 6)
            if self.sprite:
                draw_picture(painter, tile, "items", self.sprite)
                tag = QRectF(QPointF(), tag_size(roman(self._level)))
                tag.moveBottomRight(QPointF(tile.right(), self.height()))
                draw_tag(painter, tag, roman(self._level))


class Belt(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._shown = (0, 0, 0)
        self.setFixedHeight(_SIDE)
        self.setAccessibleName("Potion belt")

    def show_potions(self, potions: int, places: int, heals: int) -> None:
        if (potions, places, heals) != self._shown:
            self._shown = (potions, places, heals)
            title = f"Potions: {potions} of {places}"
            self.setToolTip(tooltip(title, f"Each heals {heals}."))
            self.setAccessibleDescription(title)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        potions, places, _ = self._shown
        places = max(1, places)
        stride = min(_SIDE, (self.width() - _SIDE) / max(1, places - 1))
        with QPainter(self) as painter:
            for place in reversed(range(places)):
                flask = "health_potion" if place < potions else "empty_potion"
                draw_picture(painter, QRectF(place * stride, 0, _SIDE, _SIDE), "items", flask)
