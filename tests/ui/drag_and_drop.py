"""A real press and pull. The system's part, which offscreen Qt lacks, is played here."""

from unittest.mock import patch

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QDrag, QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication


def drag_and_drop(player, source, target):
    """With no target, it is let go over nothing."""

    def deliver(carried, action):
        how = (QPointF(5, 5), action, carried.mimeData(), Qt.MouseButton.LeftButton, Qt.NoModifier)
        arrival = QDragEnterEvent(*how)
        if target and QApplication.sendEvent(target, arrival) and arrival.isAccepted():
            QApplication.sendEvent(target, QDropEvent(*how))

    with patch.object(QDrag, "exec", deliver):
        QTest.mousePress(source, Qt.MouseButton.LeftButton, pos=QPoint(5, 5))
        QTest.mouseMove(source, QPoint(30, 30))
        QTest.mouseRelease(source, Qt.MouseButton.LeftButton)
    player.settle()
