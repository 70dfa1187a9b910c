"""Typesetting a reward card: where its picture and each of its texts go, at a given width."""

from enum import Enum, auto
from functools import lru_cache

from attrs import frozen
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics

from worldofpane.ui import theme
from worldofpane.ui.words.card import Change, Face

PADDING = 8
_SMALLEST_PIXELS = 11
_WRAP = Qt.TextFlag.TextWordWrap.value
_LEFT, _RIGHT = Qt.AlignmentFlag.AlignLeft.value, Qt.AlignmentFlag.AlignRight.value
_CENTRE = Qt.AlignmentFlag.AlignHCenter.value


class Shape(Enum):
    """Where the picture stands."""

    ABOVE = auto()
    BESIDE_ALL = auto()
    BESIDE_THE_NAME = auto()


@frozen
class Cut:
    """One way to set a card. The picture's side is in pixels, and the text's size a share."""

    shape: Shape
    picture: int
    text: float = 1.0
    has_joke: bool = True

    def suits(self, width: int) -> bool:
        """Whether the lines would be long enough to read well."""
        beside = self.picture + PADDING if self.shape is Shape.BESIDE_ALL else 0
        letters = {Shape.ABOVE: 9, Shape.BESIDE_ALL: 12, Shape.BESIDE_THE_NAME: 11}[self.shape]
        room = width - 2 * PADDING - beside
        return room >= max(self.picture, letters * _font(self.text).pixelSize())


# From the grandest to the tightest.
CUTS = (
    *(Cut(Shape.ABOVE, side) for side in (150, 124, 100, 80)),
    *(Cut(Shape.BESIDE_ALL, side) for side in (110, 84)),
    Cut(Shape.ABOVE, 64, 0.92),
    Cut(Shape.BESIDE_ALL, 68, 0.92),
    Cut(Shape.BESIDE_THE_NAME, 52, 0.92),
    Cut(Shape.ABOVE, 64, 0.8),
    Cut(Shape.BESIDE_ALL, 60, 0.8),
    *(
        Cut(shape, side, text, has_joke=False)
        for text in (0.92, 0.8, 0.68, 0.6)
        for shape, side in ((Shape.ABOVE, 60), (Shape.BESIDE_ALL, 56), (Shape.BESIDE_THE_NAME, 42))
    ),
)


@frozen
class Text:
    words: str
    box: QRect
    font: QFont
    # None is the colour of the card's frame.
    ink: QColor | None
    flags: int


@frozen
class Setting:
    picture: QRect
    texts: tuple[Text, ...]
    # The dark strips behind the rows of changes.
    strips: tuple[QRect, ...]
    # These stay at the foot of a card that is taller than it need be.
    foot: tuple[Text, ...]
    height: int


def set_card(face: Face, width: int, cut: Cut) -> Setting:
    return _set_card(face, width, cut, theme.body_font().key())


@lru_cache(maxsize=512)
def _set_card(face: Face, width: int, cut: Cut, _font_in_use: str) -> Setting:
    inside, side = width - 2 * PADDING, cut.picture
    picture = QRect(PADDING, PADDING, side, side)
    if cut.shape is Shape.ABOVE:
        picture.moveLeft((width - side) // 2)
        galley = _Galley(PADDING, picture.bottom() + 4, inside, _CENTRE)
    else:
        galley = _Galley(side + 2 * PADDING, PADDING - 3, inside - side - PADDING, _LEFT)
    name, small = theme.heading_font(1.25 * cut.text), _font(0.9 * cut.text)
    name.setPixelSize(max(name.pixelSize(), _SMALLEST_PIXELS + 2))
    sort = _font(0.85 * cut.text, bold=True)
    if cut.shape is Shape.BESIDE_ALL and galley.holds((face.name, name), (face.sort, sort)):
        galley.add_aside(face.sort, sort, None, QFontMetrics(name).ascent())
        galley.add(face.name, name, theme.GOLD)
    else:
        galley.add(face.name, name, theme.GOLD)
        galley.add(face.sort, sort, None)
    if cut.shape is Shape.BESIDE_THE_NAME:
        galley.left, galley.width = PADDING, inside
        galley.top = max(galley.top, picture.bottom() + 2)
    galley.gap = 4 if cut.has_joke and cut.shape is Shape.ABOVE else 1
    galley.add(face.effect, _font(cut.text), theme.TEXT)
    for change in face.changes:
        galley.add_change(change, small, _font(0.95 * cut.text, bold=True))
    galley.add(face.warning, small, theme.WARNING)
    galley.add(face.footnote, small, theme.MAGIC)
    body = len(galley.texts)
    if cut.has_joke:
        galley.add(face.joke, _font(0.9 * cut.text, italic=True), theme.QUIET)
    height = max(galley.top - 2, picture.bottom()) + PADDING
    texts = tuple(galley.texts)
    return Setting(picture, texts[:body], tuple(galley.strips), texts[body:], height)


class _Galley:
    """A column that texts are added to, from the top down."""

    def __init__(self, left: int, top: int, width: int, alignment: int) -> None:
        self.left, self.top, self.width, self.gap = left, top, width, 0
        self._alignment = alignment
        self.texts: list[Text] = []
        self.strips: list[QRect] = []

    def holds(self, *on_one_line: tuple[str, QFont]) -> bool:
        return sum(_advance(*each) + PADDING for each in on_one_line) <= self.width

    def add(self, words: str, font: QFont, ink: QColor | None) -> None:
        if words:
            self.top += self.gap
            self.top += self._put(words, font, ink, self._alignment, self.left, self.width)

    def add_aside(self, words: str, font: QFont, ink: QColor | None, baseline: int) -> None:
        """At the right end of the line that comes next."""
        metrics = QFontMetrics(font)
        box = QRect(self.left, self.top + baseline - metrics.ascent(), self.width, metrics.height())
        self.texts.append(Text(words, box, font, ink, _RIGHT))

    def add_change(self, change: Change, plain: QFont, bold: QFont) -> None:
        """The label and the figures share a line if they can."""
        self.top += max(2, self.gap - 1)
        top, left, width = self.top, self.left + 4, self.width - 8
        before = f"{change.before} → " if change.before else ""
        ink = theme.WARNING if change.is_worse else theme.GOOD
        after = _advance(change.after, bold)
        figures = _advance(before, bold) + after
        shares = _advance(change.label, plain) + PADDING + figures <= width
        flush = _LEFT if shares else self._alignment
        label = self._put(change.label, plain, theme.TEXT, flush, left, width)
        self.top += 0 if shares else label
        if figures > width:
            self.top += self._put(before + change.after, bold, ink, flush, left, width)
        else:
            spare = width - figures
            start = left + (spare if shares else spare // 2 if flush == _CENTRE else 0)
            self._put(before, bold, theme.QUIET, _LEFT, start, figures + 2)
            self.top += self._put(
                change.after, bold, ink, _LEFT, start + figures - after, after + 2
            )
        self.strips.append(QRect(self.left, top, self.width, self.top - top + 1))
        self.top += 1

    def _put(
        self, words: str, font: QFont, ink: QColor | None, alignment: int, left: int, width: int
    ) -> int:
        if not words:
            return 0
        longest = max(words.split(" "), key=lambda word: _advance(word, font))
        font, flags = theme.fitted(font, longest, width), alignment | _WRAP
        height = QFontMetrics(font).boundingRect(QRect(0, 0, width, 0), flags, words).height()
        self.texts.append(Text(words, QRect(left, self.top, width, height), font, ink, flags))
        return height


def _advance(words: str, font: QFont) -> int:
    return QFontMetrics(font).horizontalAdvance(words)


def _font(scale: float, *, bold: bool = False, italic: bool = False) -> QFont:
    font = theme.body_font(scale, bold)
    font.setPixelSize(max(_SMALLEST_PIXELS, font.pixelSize()))
    font.setItalic(italic)
    return font
