"""A label that never reads its text as markup."""

from typing import Literal

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QHelpEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QToolTip, QWidget

from worldofpane.ui.text import tooltip

LabelStyle = Literal["body", "quiet", "heading", "title", "warning", "notice"]


class Label(QLabel):
    """With `elide` it takes the width it is given, and puts a cut text in its tooltip."""

    def __init__(
        self,
        text: str = "",
        style: LabelStyle = "body",
        *,
        wrap: bool = False,
        elide: bool = False,
        centred: bool = False,
        parent: QWidget | None = None,
    ) -> None:
        self._elides = elide
        super().__init__(parent)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("look", style)
        self.setWordWrap(wrap)
        if centred:
            self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setText(text)

    def set_style(self, style: LabelStyle) -> None:
        if style != self.property("look"):
            self.setProperty("look", style)
            self.style().unpolish(self)
            self.style().polish(self)
            self.update()

    def set_explanation(self, title: str, *lines: str) -> None:
        if (tip := tooltip(title, *lines)) != self.toolTip():
            self.setToolTip(tip)
            self.setAccessibleDescription("\n".join((title, *lines)))

    def shown_text(self) -> str:
        if not self._elides:
            return self.text()
        room = self.contentsRect().width()
        ends_in_a_figure = self.text()[-1:].isdigit()
        cut = Qt.TextElideMode.ElideMiddle if ends_in_a_figure else Qt.TextElideMode.ElideRight
        return self.fontMetrics().elidedText(self.text(), cut, room)

    def minimumSizeHint(self) -> QSize:
        size = super().minimumSizeHint()
        if self._elides:
            size.setWidth(min(size.width(), 2 * size.height()))
        return size

    def paintEvent(self, event: QPaintEvent) -> None:
        if (shown := self.shown_text()) == self.text():
            super().paintEvent(event)
            return
        with QPainter(self) as painter:
            painter.drawText(self.contentsRect(), self.alignment(), shown)

    def event(self, event: QEvent) -> bool:
        if (
            isinstance(event, QHelpEvent)
            and event.type() == QEvent.Type.ToolTip
            and self.shown_text() != self.text()
        ):
            QToolTip.showText(event.globalPos(), tooltip("", self.text()) + self.toolTip(), self)
            return True
        return super().event(event)
