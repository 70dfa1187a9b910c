"""The slim band over the field: the hero's die, the dungeon's name and the way to the boss."""

from PySide6.QtCore import QPointF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from worldofpane.ui import theme
from worldofpane.ui.painting.canvas import round_pen, smoothly
from worldofpane.ui.session import Session
from worldofpane.ui.text import tooltip
from worldofpane.ui.widgets.die import Die
from worldofpane.ui.widgets.label import Label
from worldofpane.ui.widgets.layouts import column, row
from worldofpane.ui.widgets.picture import Picture
from worldofpane.ui.widgets.view import View
from worldofpane.ui.words import names

_SIDE = 42
# The radii of the track's beads.
_HERE, _WON, _AHEAD = 7, 5, 3.5


class DungeonHeader(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._shown: object = None
        self._name, self._way = Label(style="heading", elide=True), Label(style="quiet")
        self._track, self._boss = _Track(), Picture("monsters", None, _SIDE)
        die = Die(session)
        die.setFixedSize(_SIDE, _SIDE)
        middle = column(row((self._name, 1), self._way), self._track, spacing=0)
        self.setLayout(row(die, (middle, 1), self._boss))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def refresh(self) -> None:
        expedition = self.game.state.campaign.expedition
        if expedition is None or (expedition.destination, expedition.stage) == self._shown:
            return
        self._shown = (expedition.destination, expedition.stage)
        dungeon, stage = self.game.campaign.dungeon_of(expedition), expedition.stage
        name = names.dungeon(self.game.content, expedition.destination)
        way = f"{stage} of {dungeon.battles} battles won on the way to the boss."
        left = dungeon.battles - stage
        self._name.setText(name)
        self._way.setText(f"Boss in {left}" if left > 0 else "The boss")
        self._track.show_stage(stage, dungeon.battles)
        self._boss.set_picture("monsters", dungeon.boss)
        self.setAccessibleName(name)
        self.setAccessibleDescription(way)
        self.setToolTip(tooltip(f"{name}, level {dungeon.level}", way))


class _Track(QWidget):
    """A bead for each battle, on a thread that ends at the boss."""

    def __init__(self) -> None:
        super().__init__()
        self._stage, self._battles = 0, 1

    def show_stage(self, stage: int, battles: int) -> None:
        self._stage, self._battles = stage, battles
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 2 * _HERE + 2)

    def paintEvent(self, event: QPaintEvent) -> None:
        start = QPointF(_HERE + 1, self.height() / 2)
        stride = QPointF((self.width() - 2 * start.x()) / self._battles, 0)
        with QPainter(self) as painter, smoothly(painter):
            for colour, reach in ((theme.EDGE, self._battles), (theme.GOLD, self._stage)):
                painter.setPen(round_pen(2, colour))
                painter.drawLine(start, start + stride * reach)
            painter.setPen(round_pen(1.5))
            for index in range(self._battles + 1):
                won, here = index < self._stage, index == self._stage
                ahead = theme.HEALTH if index == self._battles else theme.EDGE
                painter.setBrush(theme.GOLD if won else theme.TEXT if here else ahead)
                radius = _HERE if here else _WON if won or index == self._battles else _AHEAD
                painter.drawEllipse(start + stride * index, radius, radius)
