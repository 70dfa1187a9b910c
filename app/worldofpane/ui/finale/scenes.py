"""The ending's formations. Each says where every pane is at a moment, on a stage of any size."""

from abc import ABC, abstractmethod
from math import cos, hypot, pi, sin, tau
from typing import ClassVar

from attrs import frozen
from PySide6.QtCore import QEasingCurve, QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor

from worldofpane.ui.finale.cast import (
    ACROSS,
    DOWN,
    HERO,
    Actor,
    Mural,
    Portrait,
    Pose,
    Tile,
)
from worldofpane.ui.sound import Effect
from worldofpane.ui.words import finale as words

_WIDEST_MURAL = 1.35
_GOLD = ("#f2b632", "#f0a020", "#ffcf4a")
_SUNRISE = ("#f2b632", "#f07f2a", "#f0609a")
# How many panes of each row go with the left half of the torn contract.
_TEAR = (5, 4, 5, 6, 5, 4)
# The audience's seats, row by row. The hero has the four in the middle of the last two rows.
_SEATS_ACROSS, _SEATS_DOWN = 16, 4
_SEATS = [
    (column, row)
    for row in range(_SEATS_DOWN)
    for column in sorted(range(_SEATS_ACROSS), key=lambda column: abs(column - 7.4))
    if row < 2 or column not in (7, 8)
]
_AUDIENCE_HEIGHT = 0.4
# Each ring of the rose: its panes, its radius as a share of the outermost, and its turns a second.
_RINGS = ((12, 0.46, 0.09), (20, 0.73, -0.055), (28, 1.0, 0.04))
_PETALS = [(ring, petal) for ring, (count, _, _) in enumerate(_RINGS) for petal in range(count)]
_LETTERS = (
    "###.#.#.###...",
    ".#..#.#.#.....",
    ".#..###.##....",
    ".#..#.#.#.....",
    ".#..#.#.###...",
    "..............",
    "###.#..#.##...",
    "#...##.#.#.#..",
    "##..#.##.#.#..",
    "#...#..#.#.#..",
    "###.#..#.##...",
)
_DOTS = [(x, y) for y, line in enumerate(_LETTERS) for x, mark in enumerate(line) if mark == "#"]


@frozen
class Scene(ABC):
    """`pose` may be asked for a time past its end, while panes leave it for the next."""

    seconds: ClassVar[float]
    sound: ClassVar[Effect | None] = None
    # Each pane takes `glide` seconds to get here, and the last sets off `stagger` after the first.
    glide: ClassVar[float] = 0.9
    stagger: ClassVar[float] = 0.8
    # Otherwise a pane changes size in one step, since sixty resizing at once would flicker.
    grows: ClassVar[bool] = False
    easing: ClassVar[QEasingCurve.Type] = QEasingCurve.Type.InOutCubic

    monsters: list[Actor]
    hero: Portrait

    def pose(self, index: int, time: float, stage: QRectF) -> Pose:
        return self._hero(time, stage) if index == HERO else self._monster(index, time, stage)

    @abstractmethod
    def _monster(self, index: int, time: float, stage: QRectF) -> Pose: ...

    @abstractmethod
    def _hero(self, time: float, stage: QRectF) -> Pose: ...


class Contract(Scene):
    """One page as large as the stage. The hero's pane hides behind one of the others."""

    seconds = 6.0
    mural: ClassVar[Mural] = Mural.CONTRACT

    def _monster(self, index: int, time: float, stage: QRectF) -> Pose:
        row, column = divmod(index, ACROSS)
        face = Tile(words.CONTRACT_PANE, self.mural, column, row)
        return Pose(_cell(_mural(stage, 0.94), column, row, ACROSS, DOWN), face)

    def _hero(self, time: float, stage: QRectF) -> Pose:
        return self._monster(DOWN // 2 * ACROSS + ACROSS // 2, time, stage)


class Stamped(Contract):
    seconds, sound, glide, stagger, mural = 1.8, Effect.SLAM, 0.05, 0.0, Mural.STAMPED

    def _monster(self, index: int, time: float, stage: QRectF) -> Pose:
        """The blow spreads outward as a ripple."""
        rect, face, _ = super()._monster(index, time, stage)
        outward = rect.center() - stage.center()
        delay = hypot(outward.x(), outward.y()) / stage.width() * 0.5
        return Pose(rect.translated(outward * 0.06 * _pulse(time - delay, 0.4)), face)


class Torn(Contract):
    seconds, sound, mural = 3.6, Effect.PEEL, Mural.STAMPED
    glide, stagger, grows = 1.0, 0.9, True

    def _monster(self, index: int, time: float, stage: QRectF) -> Pose:
        """Each half bunches up at its side like a curtain."""
        rect, face, _ = super()._monster(index, time, stage)
        row, column = divmod(index, ACROSS)
        fold = rect.width() * (0.24 + 0.012 * row**2)
        if column < _TEAR[row]:
            rect.moveLeft(stage.left() + column * fold)
        else:
            rect.moveRight(stage.right() - (ACROSS - 1 - column) * fold)
        return Pose(rect, face)

    def _hero(self, time: float, stage: QRectF) -> Pose:
        side = min(stage.width(), stage.height()) * 0.5
        face = Portrait(words.MORNING, "items", "sun", _SUNRISE, is_lit=True)
        return Pose(_around(stage.center(), side * 0.9, side), face)


class Audience(Scene):
    """The scraps fall, turn out to be everyone, and start a wave."""

    seconds, sound = 3.0, Effect.STRIKE
    glide, stagger, easing = 1.2, 0.8, QEasingCurve.Type.OutBounce

    def _monster(self, index: int, time: float, stage: QRectF) -> Pose:
        column, row = _SEATS[index]
        seat = _cell(_stalls(stage), column, row, _SEATS_ACROSS, _SEATS_DOWN)
        hop = _pulse(time - 1.9 - column * 0.05, 0.4) * seat.height() * 0.5
        return Pose(seat.translated(0, -hop), self.monsters[index].portrait)

    def _hero(self, time: float, stage: QRectF) -> Pose:
        seat = _cell(_stalls(stage), 7, 2, _SEATS_ACROSS, _SEATS_DOWN)
        return Pose(QRectF(seat.topLeft(), seat.size() * 2), self.hero, in_front=True)


@frozen
class CurtainCall(Audience):
    """One boss takes a bow between the monsters of its dungeon."""

    seconds, sound, grows = 2.7, Effect.VICTORY, True
    glide, stagger, easing = 0.55, 0.15, QEasingCurve.Type.InOutCubic

    troupe: int

    def _monster(self, index: int, time: float, stage: QRectF) -> Pose:
        actor = self.monsters[index]
        if actor.troupe != self.troupe:
            return super()._monster(index, time, stage)
        boards = stage.adjusted(0, 0, 0, -stage.height() * (_AUDIENCE_HEIGHT + 0.06))
        size = min(boards.height() * 0.9, boards.width() * 0.36)
        if actor.place:
            # Two deep on either side, from the boss outward.
            rank, side = divmod(actor.place - 1, 2)
            outward, down = divmod(rank, 2)
            places = sum(each.troupe == self.troupe for each in self.monsters)
            height = 0.51 * down - 0.255 if down or actor.place + 2 < places else 0
            offset = QPointF((0.7 + 0.44 * outward) * (-1) ** side, height) * size
            rect = _around(boards.center() + offset, size * 0.42, size * 0.49)
        else:
            rect = _around(boards.center(), size * 0.92, size)
        bow = round(_pulse(time - 1.0 - 0.06 * actor.place, 0.9), 1)
        face = actor.portrait._replace(caption=actor.billing, bow=bow)
        return Pose(rect.translated(0, bow * size * 0.05), face, in_front=True)


class Rose(Scene):
    """Rings that turn against each other round the hero, glazed in the colours of the wheel."""

    seconds, sound = 9.0, Effect.LEVEL_UP

    def _monster(self, index: int, time: float, stage: QRectF) -> Pose:
        ring, petal = _PETALS[index]
        count, reach, speed = _RINGS[ring]
        side = min(stage.width(), stage.height())
        size = QSizeF(0.088, 0.104) * side
        across = min(stage.width() - size.width(), side * 1.2) / 2
        down = (stage.height() - size.height()) / 2
        angle = tau * (petal / count + speed * time)
        # Late in the scene it folds into a flower of six petals, and opens again.
        reach *= 1 - 0.16 * _pulse(time - 4.5, 4.0) * (1 + cos(6 * angle))
        centre = stage.center() + QPointF(across * sin(angle), -down * cos(angle)) * reach
        hues = ((petal / count + shift) % 1 for shift in (0, 0.04))
        colours = tuple(QColor.fromHslF(hue, 0.8, 0.5).name() for hue in hues)
        face = self.monsters[index].portrait._replace(colours=colours, is_lit=True)
        return Pose(_around(centre, size.width(), size.height()), face)

    def _hero(self, time: float, stage: QRectF) -> Pose:
        side = min(stage.width(), stage.height()) * 0.24
        face = self.hero._replace(colours=_GOLD, is_lit=True, bow=round(_pulse(time - 2.5, 1.4), 1))
        return Pose(_around(stage.center(), side * 0.9, side), face, in_front=True)


class Morning(Scene):
    """One picture across all the panes, with the last small print in their title bars."""

    seconds, sound = 10.0, Effect.ACHIEVEMENT

    def _monster(self, index: int, time: float, stage: QRectF) -> Pose:
        row, column = divmod(index, ACROSS)
        rect = _cell(_mural(stage, 0.96), column, row, ACROSS, DOWN)
        breeze = _pulse(time - 7.5 - 0.1 * column, 0.9) * rect.height() * 0.12
        face = Tile(words.TITLE_BARS[index], Mural.MORNING, column, row)
        return Pose(rect.translated(0, -breeze), face, in_front=True)

    def _hero(self, time: float, stage: QRectF) -> Pose:
        side = min(stage.width(), stage.height()) * 0.2
        return Pose(_around(stage.center(), side, side), self.hero)


class TheEnd(Scene):
    """Spelt in panes, with the hero as the footnote."""

    seconds, sound = 4.0, Effect.ENDING
    easing = QEasingCurve.Type.OutBack

    def _monster(self, index: int, time: float, stage: QRectF) -> Pose:
        column, row = _DOTS[index]
        rect = self._dot(stage, column + 0.5 * (row < 5), row)
        face = self.monsters[index].portrait._replace(
            title=words.LAST_TITLE, colours=_GOLD, is_lit=True
        )
        return Pose(rect, face)

    def _hero(self, time: float, stage: QRectF) -> Pose:
        corner = self._dot(stage, 12.1, 4.6)
        face = self.hero._replace(caption=words.FOOTNOTE)
        rect = QRectF(corner.topLeft(), QSizeF(corner.width() * 1.9, corner.height() * 2.4))
        return Pose(rect, face, in_front=True)

    @staticmethod
    def _dot(stage: QRectF, column: float, row: float) -> QRectF:
        return _cell(_mural(stage, 0.98), column, row, len(_LETTERS[0]), len(_LETTERS))


def _pulse(time: float, seconds: float) -> float:
    """From 0 up to 1 and back, once."""
    return sin(pi * time / seconds) if 0 < time < seconds else 0.0


def _around(centre: QPointF, width: float, height: float) -> QRectF:
    return QRectF(centre.x() - width / 2, centre.y() - height / 2, width, height)


def _mural(stage: QRectF, share: float) -> QRectF:
    width = min(stage.width(), stage.height() * _WIDEST_MURAL)
    return _around(stage.center(), width * share, min(stage.height(), width) * share)


def _stalls(stage: QRectF) -> QRectF:
    return stage.adjusted(0, stage.height() * (1 - _AUDIENCE_HEIGHT), 0, 0)


def _cell(area: QRectF, column: float, row: float, across: int, down: int) -> QRectF:
    """In whole pixels, so that neighbours meet without a seam."""
    width, height = area.width() // across, area.height() // down
    corner = _around(area.center(), width * across, height * down).topLeft().toPoint()
    return QRectF(corner.x() + column * width, corner.y() + row * height, width, height)
