import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QSpinBox

from worldofpane.ui.shell.drill_run import DrillRun


def open_all(player, qtbot):
    breather = player.session.findChild(DrillRun).breather
    assert not player.session.clock.running
    qtbot.waitUntil(lambda: "Opening windows" not in player.words())
    assert breather.interval() == 2000
    breather.timeout.emit()


def test_a_drill_ignores_the_cap_reports_its_speed_and_saves_nothing(player, qtbot):
    player.shell.preferences.change(window_cap=2)
    player.press("D")
    player.visible(QSpinBox)[0].setValue(7)
    player.click("Open them")
    open_all(player, qtbot)
    assert player.combat.enemy_windows == 7
    assert player.session.clock.running

    player.press("Ctrl+S")
    player.click("Leave drill")
    assert "This machine opened 7 windows in" in player.words()
    assert player.library.listing() == []


def test_a_paused_demo_waits_for_the_player(player, qtbot):
    player.shell.start_drill(3, paused=True)
    open_all(player, qtbot)
    assert not player.session.clock.running

    player.press("P")
    assert player.session.clock.running


def test_a_drill_whose_windows_are_switched_off_says_so_and_is_still_fought(player, qtbot):
    player.shell.preferences.change(strip_mode="always")
    player.press("D", "1", "Return")
    open_all(player, qtbot)
    assert "No window opened" in player.words()
    assert player.session.clock.running


@pytest.mark.parametrize(
    ("platform", "has_wayland", "warns"),
    [("xcb", True, True), ("xcb", False, False), ("wayland", True, False)],
)
def test_only_xwayland_gets_a_warning_of_a_crash(player, monkeypatch, platform, has_wayland, warns):
    monkeypatch.setattr(QGuiApplication, "platformName", lambda: platform)
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    if has_wayland:
        monkeypatch.setenv("WAYLAND_DISPLAY", "wayland-0")
    player.press("D")
    assert ("More than 100 windows can crash it" in player.words()) is warns
