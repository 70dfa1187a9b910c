import pytest
from PySide6.QtWidgets import QWidget

from worldofpane.ui.motion import Motion, set_reduced_motion

AN_HOUR = 3_600_000


@pytest.fixture
def widget(qtbot):
    widget = QWidget()
    qtbot.addWidget(widget)
    widget.show()
    yield widget
    set_reduced_motion(False)


def test_it_runs_to_its_end_once_and_rests(widget, qtbot):
    motion, ends = Motion(widget, 50), []
    motion.finished.connect(lambda: ends.append(motion.progress))
    for _ in range(2):
        motion.start()
        assert (motion.running, motion.progress) == (True, 0)
        qtbot.waitUntil(lambda: not motion.running)
    assert ends == [1, 1]


def test_reduced_motion_jumps_to_the_end(widget, qtbot):
    set_reduced_motion(True)
    motion = Motion(widget, AN_HOUR)
    with qtbot.waitSignal(motion.finished):
        motion.start()
    assert (motion.running, motion.progress) == (False, 1)


def test_hiding_the_widget_ends_it(widget, qtbot):
    motion, ends = Motion(widget, AN_HOUR), []
    motion.finished.connect(lambda: ends.append(motion.progress))
    motion.start()
    widget.hide()
    qtbot.waitUntil(lambda: not motion.running)
    assert ends == [1]
