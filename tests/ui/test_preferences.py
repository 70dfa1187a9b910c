import pytest
from PySide6.QtCore import QByteArray

from worldofpane.ui.preferences import Options, Preferences, StripMode


@pytest.fixture
def path(qapp, tmp_path):
    return tmp_path / "mes réglages.ini"


def test_a_first_launch_has_the_defaults_and_no_notice(path):
    preferences = Preferences(path)
    assert (preferences.options, preferences.notice) == (Options(), None)
    assert preferences.geometry("main") is None


def test_options_and_geometry_survive_in_the_file(path):
    first = Preferences(path)
    first.change(window_cap=12, strip_mode=StripMode.ALWAYS, hints=False)
    first.remember_geometry("main", QByteArray(b"\x00\xff,="))

    second = Preferences(path.rename(path.with_name("moved.ini")))
    assert second.options == Options(window_cap=12, strip_mode=StripMode.ALWAYS, hints=False)
    assert second.geometry("main") == QByteArray(b"\x00\xff,=")


def test_only_a_real_change_is_announced(path):
    preferences, heard = Preferences(path), []
    preferences.changed.connect(heard.append)
    preferences.change(muted=True)
    preferences.change(muted=True)
    assert heard == [Options(muted=True)]


def test_a_change_out_of_range_is_refused(path):
    with pytest.raises(ValueError, match="window_cap"):
        Preferences(path).change(window_cap=1001)


@pytest.mark.parametrize(
    "line", ["window_cap=0", "window_cap=2.9", "text_percent=1,2", "hints=no", "strip_mode="]
)
def test_a_broken_value_is_named_and_the_rest_are_kept(path, line):
    path.write_text(f"[options]\nmuted=true\n{line}\n")
    preferences = Preferences(path)
    assert preferences.options == Options(muted=True)
    assert f"{line.partition('=')[0]} must be" in preferences.notice


def test_a_damaged_file_gives_the_defaults_until_a_change_mends_it(path):
    path.write_bytes(b"\xff\x00 nonsense\n[options\n")
    preferences = Preferences(path)
    assert preferences.options == Options()
    assert "is damaged" in preferences.notice

    preferences.change(muted=True)
    mended = Preferences(path.rename(path.with_name("moved.ini")))
    assert (mended.options.muted, mended.notice) == (True, None)


def test_a_change_that_cannot_be_written_still_applies_and_says_so(path, qtbot):
    path.write_text("a file where the folder should be")
    preferences = Preferences(path / "settings.ini")
    with qtbot.waitSignal(preferences.write_failed):
        preferences.change(muted=True)
    assert preferences.options.muted
    assert "cannot be written" in preferences.notice
