"""The character panel's passives, fusions and potion belt."""

from itertools import zip_longest

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from worldofpane.rules.game import Game
from worldofpane.rules.hero.book import MAX_PASSIVE_LEVEL, MAX_PASSIVES, Passive
from worldofpane.ui import theme
from worldofpane.ui.painting.canvas import round_pen, smoothly
from worldofpane.ui.painting.pictures import draw_picture
from worldofpane.ui.painting.tag import draw_tag, tag_size
from worldofpane.ui.text import tooltip
from worldofpane.ui.widgets.label import Label
from worldofpane.ui.widgets.layouts import column, row
from worldofpane.ui.widgets.picture import Picture
from worldofpane.ui.words.builds import fusion_face
from worldofpane.ui.words.card import Face
from worldofpane.ui.words.numbers import roman
from worldofpane.ui.words.picks import lead_lines
from worldofpane.ui.words.stats import passive_lines

_SIDE = 34
_FUSION_SIDE = 26


class PassiveSlot(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.sprite: str | None = None
        self._level = 0
        self.is_fused = False
        self.setFixedHeight(_SIDE + 8)

    def show_passive(self, sprite: str, passive: Passive, level: int, leads: list[str]) -> None:
        self.sprite, self._level = sprite, level
        title = f"{passive.name}, level {level} of {MAX_PASSIVE_LEVEL}"
        self._describe(title, [*passive_lines(passive, level), *leads])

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
            painter.setPen(round_pen(2, theme.GOLD) if self.is_fused else round_pen(1.5))
            painter.setBrush(theme.CONTROL if self.sprite else theme.GROUND)
            painter.drawRoundedRect(tile.adjusted(1, 1, -1, -1), 6, 6)
            if self.sprite:
                draw_picture(painter, tile, "items", self.sprite)
                tag = QRectF(QPointF(), tag_size(roman(self._level)))
                tag.moveBottomRight(QPointF(tile.right(), self.height()))
                draw_tag(painter, tag, roman(self._level))


class PassiveRack(QWidget):
    """The slots, with the fusions that they have made beside the heading."""

    def __init__(self) -> None:
        super().__init__()
        self._slots = [PassiveSlot() for _ in range(MAX_PASSIVES)]
        self._fusions: list[Emblem] = []
        self._heading = row((Label("Passives", "heading", elide=True), 1), spacing=0)
        self.setLayout(column(self._heading, row(*self._slots, spacing=2), spacing=4))

    def show_passives(self, game: Game) -> None:
        book, held = game.content.hero, list(game.character.growth.passives.items())
        fused = [] if game.road else game.campaign.character.fusions
        for index, slot in enumerate(self._slots):
            if index < len(held):
                key, level = held[index]
                leads = [] if game.road else lead_lines(game, key)
                slot.is_fused = any(key in book.fusions[each].of for each in fused)
                slot.show_passive(key, book.passives[key], level, leads)
            else:
                slot.is_fused = False
                slot.show_empty()
        while len(self._fusions) < len(fused):
            self._fusions.append(Emblem(_FUSION_SIDE))
            self._heading.addWidget(self._fusions[-1])
        for emblem, fusion in zip_longest(self._fusions, fused):
            emblem.show_face(fusion_face(game, fusion) if fusion else None)


class Emblem(Picture):
    """A card's picture alone, with the rest of the card in its tooltip."""

    def __init__(self, side: int) -> None:
        super().__init__("", None, side)
        self.hide()

    def show_face(self, face: Face | None) -> None:
        self.setVisible(face is not None)
        if face:
            self.set_picture(*face.picture)
            self.setToolTip(tooltip(face.name, *face.lines))
            self.setAccessibleName(face.name)
            self.setAccessibleDescription(" ".join(face.lines))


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
