"""Frames that hold the parts of a screen."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QLayout, QScrollArea, QWidget

from worldofpane.ui.widgets.layouts import column


class Panel(QFrame):
    """A rounded, leaded frame. A `sunken` one is darker, to sit inside another."""

    def __init__(self, layout: QLayout | None = None, *, sunken: bool = False) -> None:
        super().__init__()
        self.setProperty("sunken", sunken)
        if layout is not None:
            self.setLayout(layout)


def scrolling(widget: QWidget) -> QScrollArea:
    """Let `widget` scroll vertically, with no frame or ground of its own."""
    area = QScrollArea()
    area.setWidget(widget)
    area.setWidgetResizable(True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    # Tab goes straight to the controls inside, and the area scrolls to follow.
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.viewport().setAutoFillBackground(False)
    widget.setAutoFillBackground(False)
    return area


def reading(widget: QWidget, name: str) -> QScrollArea:
    """A scrolling area with no controls inside, so it takes the focus and the arrow keys itself."""
    area = scrolling(widget)
    area.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    area.setAccessibleName(name)
    area.setAccessibleDescription("Scroll with the arrow keys")
    return area


class Pages(QWidget):
    """Unlike QStackedWidget it is only as large as the page in view."""

    def __init__(self) -> None:
        super().__init__()
        self.current: QWidget | None = None
        self._column = column()
        self.setLayout(self._column)

    def add(self, *pages: QWidget) -> None:
        for page in pages:
            page.hide()
            self._column.addWidget(page)

    def show_page(self, page: QWidget) -> None:
        if page is self.current:
            return
        # Parked here, the focus does not wander to whichever button happens to come next.
        self.setFocus(Qt.FocusReason.OtherFocusReason)
        if self.current:
            self.current.hide()
        self.current = page
        page.show()
