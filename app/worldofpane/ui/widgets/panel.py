"""Frames that hold the parts of a screen."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QLayout, QScrollArea, QWidget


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
