"""Rows and columns in one line. A part is a widget, a layout, or either with a stretch."""

from typing import TypeVar

from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QLayout, QVBoxLayout, QWidget

Box = TypeVar("Box", bound=QBoxLayout)
# None is empty space that takes up the slack.
Part = QWidget | QLayout | tuple[QWidget | QLayout, int] | None


def row(*parts: Part, spacing: int = 6, margin: int = 0) -> QHBoxLayout:
    return _fill(QHBoxLayout(), parts, spacing, margin)


def column(*parts: Part, spacing: int = 6, margin: int = 0) -> QVBoxLayout:
    return _fill(QVBoxLayout(), parts, spacing, margin)


def stack(box: QBoxLayout, *, in_a_row: bool) -> None:
    """Turn a column into a row, or back."""
    direction = QBoxLayout.Direction
    box.setDirection(direction.LeftToRight if in_a_row else direction.TopToBottom)


def holding(layout: QLayout) -> QWidget:
    holder = QWidget()
    holder.setLayout(layout)
    return holder


def _fill(box: Box, parts: tuple[Part, ...], spacing: int, margin: int) -> Box:
    box.setSpacing(spacing)
    box.setContentsMargins(margin, margin, margin, margin)
    for part in parts:
        item, stretch = part if isinstance(part, tuple) else (part, 0)
        if item is None:
            box.addStretch(1)
        elif isinstance(item, QLayout):
            box.addLayout(item, stretch)
        else:
            box.addWidget(item, stretch)
    return box
