from PySide6.QtCore import QEvent, QPoint
from PySide6.QtGui import QHelpEvent
from PySide6.QtWidgets import QToolTip

from worldofpane.ui.widgets.label import Label


def test_markup_in_a_name_takes_up_room_like_any_other_text(qapp):
    assert Label("<i>x</i>").sizeHint().width() > 3 * Label("x").sizeHint().width()


def test_an_elided_text_is_whole_in_the_tooltip(qapp, qtbot):
    label = Label("W" * 40, elide=True)
    qtbot.addWidget(label)
    label.resize(label.minimumSizeHint())
    assert label.shown_text().endswith("…")

    qapp.sendEvent(label, QHelpEvent(QEvent.Type.ToolTip, QPoint(), QPoint()))
    assert "W" * 40 in QToolTip.text()
    QToolTip.hideText()
