from dataclasses import asdict

import pytest
from PySide6.QtWidgets import QApplication, QWidget

from worldofpane.ui.motion import reduced_motion
from worldofpane.ui.preferences import Options, Preferences
from worldofpane.ui.sound import Speaker


@pytest.mark.parametrize("option", asdict(Options()))
def test_each_option_is_changed_by_keyboard_kept_and_restored(player, option):
    player.press("S")
    player.dialog.findChild(QWidget, option).setFocus()
    default = getattr(Options(), option)
    player.press("Space" if isinstance(default, bool) else "Down")
    assert getattr(player.shell.preferences.options, option) != default
    assert Preferences(player.data_dir / "settings.ini").options == player.shell.preferences.options

    player.click("Restore defaults")
    assert player.shell.preferences.options == Options()


def test_options_take_effect_at_once(player, monkeypatch):
    heard, before = [], QApplication.font().pixelSize()
    monkeypatch.setattr(player.shell.speaker, "set_volumes", lambda *each: heard.append(each))
    player.shell.preferences.change(text_percent=150, reduced_motion=True, music_volume=10)
    player.press("S", "Ctrl+M")
    assert QApplication.font().pixelSize() > before
    assert reduced_motion()
    assert heard[-1] == (10, 70, True)
    assert player.button("Mute").isChecked()


def test_settings_say_why_there_is_no_sound(player, monkeypatch):
    monkeypatch.setattr(Speaker, "problem", "No sound device was found.")
    player.press("S")
    assert "Sound is off. No sound device was found." in player.words()


def test_broken_settings_give_the_defaults_and_a_notice_that_stays(launch, tmp_path):
    (tmp_path / "settings.ini").write_text("[options]\nwindow_cap=lots\n")
    player = launch(data_dir=tmp_path)
    player.make_hero()
    assert player.shell.preferences.options == Options()
    assert "window_cap must be a whole number" in player.words()

    player.click("Dismiss")
    assert "window_cap" not in player.words()
