"""How a knack looks as it goes off, and how an etching or a fusion takes the credit."""

from collections.abc import Callable, Iterable
from math import pi, sin

from PySide6.QtCore import QPoint, QRect, QSize

from worldofpane.rules.battle.cells import ALONG, LAST_COLUMN, Cell, Span
from worldofpane.rules.battle.events import Reacted
from worldofpane.rules.battle.knack import Aim
from worldofpane.rules.campaign.events import KnackUsed
from worldofpane.rules.values import BoonId
from worldofpane.ui.combat import stamps
from worldofpane.ui.combat.flights import MOST_IN_FLIGHT
from worldofpane.ui.combat.grid import centred
from worldofpane.ui.combat.movable import now
from worldofpane.ui.combat.stage import Stage
from worldofpane.ui.combat.stamps import Stamp
from worldofpane.ui.motion import reduced_motion
from worldofpane.ui.theme import GOLD, MAGIC
from worldofpane.ui.words.builds import picture_of

CREDIT_MS = 1100
# One that answers every blow would otherwise never leave the screen.
CREDIT_GAP_MS = 2500
_NAME_MS = 1000
_BURST_MS = 300
_MOST_BURSTS = 9
# Each size of a drawing is cached, so it grows in a few steps.
_BURST_SIZES = (0.45, 0.65, 0.82, 0.94)
_MOST_CREDITS = 3


class Flourishes:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._credited_at: dict[BoonId, int] = {}

    def knack(self, event: KnackUsed) -> None:
        stage, path = self._stage, f"knacks/{event.calling}"
        knack = stage.lineup.game.content.hero.callings[event.calling].knack
        lane = 2 if event.at.lane == 0 else 0
        name = stage.grid.rect(Cell(1, lane), Span(4, 1))
        name = centred(QSize(name.width(), name.height() * 3 // 5), name.center())
        stage.flights.show(lambda _: Stamp(stamps.headline, name, f"{knack.name}!"), 0, _NAME_MS)
        if reduced_motion():
            still = self._sprite(path, stage.grid.rect(event.at).center(), 0.8)
            stage.flights.show(lambda _: still, 0, _NAME_MS)
            return
        ways = {Aim.LANE: self._wipe, Aim.CELL: self._drop, Aim.ENEMY: self._hurl}
        ways[knack.aim](path, event)

    def credit(self, event: Reacted) -> None:
        """A burst where it strikes, and now and then its picture and name over the spot."""
        stage, time = self._stage, now()
        if not event.boon or len(stage.flights) >= MOST_IN_FLIGHT:
            return
        since = time - self._credited_at.get(event.boon, -CREDIT_GAP_MS)
        on_show = sum(time - then < CREDIT_MS for then in self._credited_at.values())
        if since < CREDIT_GAP_MS or on_show >= _MOST_CREDITS:
            return
        self._credited_at[event.boon] = time
        if not reduced_motion():
            self._burst(event.cells, GOLD.name(), lambda order: 35 * order)
        self._show_badge(event.boon, event.cells[0] if event.cells else self._hero_cell, on_show)

    def _show_badge(self, key: BoonId, cell: Cell, below: int) -> None:
        stage, content = self._stage, self._stage.lineup.game.content
        boon = content.boons[key]
        detail = f"{'/'.join(picture_of(boon, content) or ())} {boon.name}"
        size, over = stamps.badge_size(detail, stage.grid.cell.height()), stage.grid.rect(cell)
        rise = 0 if reduced_motion() else size.height() // 2
        start = centred(size, QPoint(over.center().x(), over.top() + size.height() * (1 + below)))
        area = stage.grid.area
        start.moveLeft(max(area.left(), min(start.left(), area.right() - size.width())))
        start.moveBottom(min(start.bottom(), area.bottom()))

        def rising(share: float) -> Stamp:
            return Stamp(
                stamps.badge, start.translated(0, -round(rise * min(1, 4 * share))), detail
            )

        stage.flights.show(rising, 0, CREDIT_MS)

    def _wipe(self, path: str, event: KnackUsed) -> None:
        """From the hero's end of the lane to the other, with suds in its wake."""
        grid, lane, milliseconds = self._stage.grid, event.at.lane, 620
        start, end = (grid.rect(Cell(column, lane)).center() for column in (0, LAST_COLUMN))
        stride = milliseconds // LAST_COLUMN
        self._burst(ALONG[lane], MAGIC.name(), lambda order: stride * order + 60)
        self._fly(path, lambda share: start + (end - start) * share, 1.05, 0, milliseconds)

    def _drop(self, path: str, event: KnackUsed) -> None:
        """It falls on the cell, bounces once, and shakes everything around."""
        rect, falling = self._stage.grid.rect(event.at), 240
        end, up = rect.center(), QPoint(0, -rect.height())
        self._burst(event.cells, GOLD.name(), lambda _: falling)
        self._fly(path, lambda share: end + up * (1 - share * share), 0.95, 0, falling)
        self._fly(path, lambda share: end + up * (0.14 * sin(pi * share)), 0.95, falling, 260)

    def _hurl(self, path: str, event: KnackUsed) -> None:
        """The hero brandishes it, and it comes down on whoever was meant."""
        grid, shaking, flying = self._stage.grid, 280, 260
        start, end = grid.rect(self._hero_cell).center(), grid.rect(event.at).center()
        across, up = QPoint(grid.cell.width() // 10, 0), QPoint(0, -grid.cell.height() // 2)

        def arc(share: float) -> QPoint:
            return start + (end - start) * share + up * sin(pi * share)

        self._burst(event.cells, MAGIC.name(), lambda order: shaking + flying + 40 * order)
        self._fly(path, lambda share: start + across * sin(4 * pi * share), 0.8, 0, shaking)
        self._fly(path, arc, 0.8, shaking, flying)

    def _fly(
        self, path: str, way: Callable[[float], QPoint], size: float, wait: int, milliseconds: int
    ) -> None:
        self._stage.flights.show(lambda at: self._sprite(path, way(at), size), wait, milliseconds)

    def _burst(self, cells: Iterable[Cell], colour: str, wait: Callable[[int], int]) -> None:
        for order, cell in zip(range(_MOST_BURSTS), cells, strict=False):
            growing = _growing(self._stage.grid.rect(cell), colour)
            self._stage.flights.show(growing, wait(order), _BURST_MS)

    def _sprite(self, path: str, centre: QPoint, share_of_a_cell: float) -> Stamp:
        cell = self._stage.grid.cell
        side = round(min(cell.width(), cell.height()) * share_of_a_cell)
        return Stamp(stamps.sprite, centred(QSize(side, side), centre), path)

    @property
    def _hero_cell(self) -> Cell:
        return self._stage.lineup.game.character.body.last_cell or Cell(0, 1)


def _growing(cell: QRect, colour: str) -> Callable[[float], Stamp]:
    def stamp_at(share: float) -> Stamp:
        side = round(
            min(cell.width(), cell.height()) * _BURST_SIZES[int(share * len(_BURST_SIZES))]
        )
        return Stamp(stamps.burst, centred(QSize(side, side), cell.center()), colour)

    return stamp_at
