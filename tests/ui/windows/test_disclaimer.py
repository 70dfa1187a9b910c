import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QApplication, QDialog

from worldofpane.ui.preferences import Preferences
from worldofpane.ui.theme import apply_theme
from worldofpane.ui.widgets.label import Label
from worldofpane.ui.windows.disclaimer import Disclaimer


@pytest.fixture
def launch(qtbot, tmp_path):
    def show():
        disclaimer = Disclaimer(Preferences(tmp_path / "settings.ini"))
        qtbot.addWidget(disclaimer)
        disclaimer.show()
        return disclaimer

    return show


def test_it_refuses_the_close_button_until_it_is_dismissed(launch):
    disclaimer = launch()

    QApplication.sendEvent(disclaimer.windowHandle(), QCloseEvent())
    assert disclaimer.isVisible()

    disclaimer.dismiss()
    assert not disclaimer.isVisible()


def test_it_never_blocks_a_quit(launch):
    assert launch().windowHandle().close()


def test_it_comes_back_from_being_minimised(launch, qtbot):
    disclaimer = launch()
    disclaimer.showMinimized()
    qtbot.waitUntil(lambda: not disclaimer.isMinimized())


def test_its_buttons_follow_the_game_and_report_clicks(launch, qtbot):
    disclaimer = launch()
    assert disclaimer.pause_button.refusal == "No hero is in play."

    disclaimer.show_state(in_play=True, can_save=True, paused=True, hidden=True)

    for button, words, signal in (
        (disclaimer.pause_button, "Play on", disclaimer.pause_clicked),
        (disclaimer.hide_button, "Show monsters", disclaimer.hide_clicked),
        (disclaimer.quit_button, "Save and quit", disclaimer.quit_clicked),
    ):
        assert button.text() == words
        with qtbot.waitSignal(signal):
            qtbot.mouseClick(button, Qt.MouseButton.LeftButton)


def drag(qtbot, disclaimer, way):
    qtbot.mousePress(disclaimer, Qt.MouseButton.LeftButton, pos=QPoint(20, 20))
    qtbot.mouseMove(disclaimer, QPoint(20, 20) + way)
    qtbot.mouseRelease(disclaimer, Qt.MouseButton.LeftButton)


def test_it_is_dragged_by_its_paper_and_remembers_where_it_was_put(launch, qtbot):
    first = launch()
    place = first.pos() + QPoint(60, 300)

    drag(qtbot, first, QPoint(60, 300))
    assert first.pos() == place

    first.dismiss()
    assert launch().pos() == place


def test_it_cannot_be_dragged_off_the_screen(launch, qtbot):
    disclaimer = launch()
    drag(qtbot, disclaimer, QPoint(5000, -3000))
    assert disclaimer.screen().availableGeometry().contains(disclaimer.geometry())


def test_in_one_line_it_keeps_its_buttons_and_its_whole_text_is_a_tooltip_away(launch):
    disclaimer = launch()
    whole = disclaimer.geometry()

    disclaimer.set_one_line(True)

    assert disclaimer.height() < whole.height() / 3
    assert disclaimer.rect().contains(disclaimer.quit_button.geometry())
    (words,) = (each for each in disclaimer.findChildren(Label) if each.isVisible())
    assert words.shown_text() == "Disclaimer: every monster is a window."
    assert "at times hundreds" in words.toolTip()
    disclaimer.set_one_line(False)
    assert disclaimer.geometry() == whole


@pytest.mark.parametrize(
    ("spared", "wording"), [(40, "Beware of the windows."), (150, "Disclaimer")]
)
def test_on_a_short_ledge_it_says_less_and_cuts_nothing(launch, spared, wording):
    disclaimer = launch()
    disclaimer.set_one_line(True)
    ledge = QRect(0, 0, disclaimer.width() - spared, disclaimer.height())

    disclaimer.make_way(disclaimer.screen().availableGeometry(), ledge)

    (words,) = (each for each in disclaimer.findChildren(Label) if each.isVisible())
    assert words.shown_text() == wording


def test_a_remembered_place_that_is_now_off_screen_is_not_used(launch):
    first = launch()
    first.move(5000, -3000)
    first.dropped.emit()
    first.dismiss()

    second = launch()
    assert second.screen().availableGeometry().contains(second.geometry())


@pytest.mark.parametrize("shown", [False, True])
def test_no_dialog_opens_beneath_it(launch, qtbot, shown):
    disclaimer, dialog = launch(), QDialog()
    qtbot.addWidget(dialog)
    dialog.setGeometry(disclaimer.geometry())
    dialog.setVisible(shown)

    disclaimer.keep_clear_of(dialog)
    dialog.show()

    assert not dialog.frameGeometry().intersects(disclaimer.frameGeometry())


def test_it_keeps_its_size_whatever_its_buttons_say(launch):
    disclaimer = launch()
    size = disclaimer.size(), disclaimer.quit_button.geometry()
    disclaimer.show_state(in_play=True, can_save=True, paused=True, hidden=True)
    QApplication.processEvents()
    assert (disclaimer.size(), disclaimer.quit_button.geometry()) == size


def test_larger_text_does_not_push_it_off_the_screen(launch, qapp, qtbot):
    apply_theme(qapp)
    disclaimer = launch()
    width = disclaimer.width()

    apply_theme(qapp, 150)
    try:
        qtbot.waitUntil(lambda: disclaimer.width() > width * 1.3)
        assert disclaimer.screen().availableGeometry().contains(disclaimer.geometry())
    finally:
        apply_theme(qapp)
