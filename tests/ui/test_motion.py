import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget
from shiboken6 import delete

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


def test_motions_begun_apart_take_their_frames_together(widget, qtbot):
    early, late, frames = Motion(widget, AN_HOUR), Motion(widget, AN_HOUR), []
    early.start()
    qtbot.wait(20)
    late.start()
    early.advanced.connect(lambda: QTimer.singleShot(0, lambda: frames.append("paint")))
    late.advanced.connect(lambda: frames.append("late"))
    qtbot.waitUntil(lambda: len(frames) >= 4)
    assert frames[:4] == ["late", "paint"] * 2


def test_no_timer_runs_on_for_a_widget_deleted_in_mid_motion(widget, qapp, qtbot):
    def beating():
        return [
            timer for timer in qapp.children() if isinstance(timer, QTimer) and timer.isActive()
        ]

    doomed = QWidget(widget)
    doomed.show()
    Motion(doomed, AN_HOUR).start()
    assert beating()
    delete(doomed)
    qtbot.waitUntil(lambda: not beating())
