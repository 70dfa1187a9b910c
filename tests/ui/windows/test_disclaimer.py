import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QApplication, QDialog

from worldofpane.ui.preferences import Preferences
from worldofpane.ui.theme import apply_theme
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
        (disclaimer.pause_button, "Resume", disclaimer.pause_clicked),
        (disclaimer.hide_button, "Show monsters", disclaimer.hide_clicked),
        (disclaimer.quit_button, "Save and quit", disclaimer.quit_clicked),
    ):
        assert button.text() == words
        with qtbot.waitSignal(signal):
            qtbot.mouseClick(button, Qt.MouseButton.LeftButton)


def test_it_remembers_where_it_was_put(launch):
    first = launch()
    first.move(60, 300)
    place = first.geometry().topLeft()
    first.dismiss()

    assert launch().geometry().topLeft() == place


def test_a_remembered_place_that_is_now_off_screen_is_not_used(launch):
    first = launch()
    first.move(5000, -3000)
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
    size = disclaimer.sizeHint()
    disclaimer.show_state(in_play=True, can_save=True, paused=True, hidden=True)
    QApplication.processEvents()
    assert disclaimer.sizeHint() == size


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
