"""Small pictures with names, for the clauses, doors and wares that are in force."""

from collections.abc import Sequence

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from worldofpane.ui.text import tooltip
from worldofpane.ui.widgets.label import Label
from worldofpane.ui.widgets.layouts import column, row
from worldofpane.ui.widgets.picture import Picture
from worldofpane.ui.words.doors import Notice

_SIDE = 24
_GAP = 3


class _Chip(QWidget):
    def __init__(self, *, with_gist: bool) -> None:
        super().__init__()
        self._with_gist = with_gist
        self.picture, self.label = Picture("doors", None, _SIDE), Label(wrap=with_gist)
        self.setLayout(row(self.picture, (self.label, 1), spacing=_GAP))

    def show_notice(self, notice: Notice) -> None:
        self.picture.set_picture(*notice.picture)
        self.label.setText(f"{notice.name}: {notice.gist}" if self._with_gist else notice.name)
        self.label.set_explanation(notice.name, *notice.lines)
        self.setToolTip(tooltip(notice.name, *notice.lines))
        self.setAccessibleName(notice.name)
        self.setAccessibleDescription("\n".join(notice.lines))


class Notices(QWidget):
    """In a row that drops the names when it is full, or `in_full`, one to a line."""

    def __init__(self, *, in_full: bool = False) -> None:
        super().__init__()
        self.notices: Sequence[Notice] = []
        self._in_full = in_full
        self._chips: list[_Chip] = []
        self._box = column(spacing=0) if in_full else row(None, spacing=2 * _GAP)
        self.setLayout(self._box)

    def show_notices(self, notices: Sequence[Notice]) -> None:
        if notices == self.notices:
            return
        self.notices = notices
        while len(self._chips) < len(notices):
            self._chips.append(_Chip(with_gist=self._in_full))
            self._box.insertWidget(len(self._chips) - 1, self._chips[-1])
        for index, chip in enumerate(self._chips):
            chip.setVisible(index < len(notices))
            if index < len(notices):
                chip.show_notice(notices[index])
        self._fit_names()

    def minimumSizeHint(self) -> QSize:
        if self._in_full:
            return super().minimumSizeHint()
        return QSize(0, max(_SIDE, self.fontMetrics().height()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_names()

    def _fit_names(self) -> None:
        """The first have theirs for as long as there is room."""
        room = self.width() - len(self.notices) * (_SIDE + 2 * _GAP)
        for chip, notice in zip(self._chips, self.notices, strict=False):
            room -= self.fontMetrics().horizontalAdvance(notice.name) + 2 * _GAP
            chip.label.setVisible(self._in_full or room >= 0)
