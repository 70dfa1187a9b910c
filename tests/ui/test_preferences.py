import shutil

import pytest
from PySide6.QtCore import QByteArray, QSettings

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

    second = Preferences(shutil.copytree(path.parent, path.parent / "moved") / path.name)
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
    assert f"Line 3: {line.partition('=')[0]} must be" in preferences.notice


@pytest.mark.parametrize(
    ("wreck", "cause"),
    [
        (b"\xff\x00 nonsense\n[options\n", "not valid UTF-16"),
        (bytes(64), "zero bytes"),
        (b"#" * 70_000, "too large"),
    ],
    ids=["garbled", "zeroed", "huge"],
)
def test_a_damaged_file_gives_the_defaults_and_is_kept_when_a_change_mends_it(path, wreck, cause):
    path.write_bytes(wreck)
    preferences = Preferences(path)
    assert preferences.options == Options()
    assert cause in preferences.notice

    preferences.change(muted=True)
    mended = Preferences(path.rename(path.with_name("moved.ini")))
    assert (mended.options.muted, mended.notice) == (True, None)
    assert path.with_name(f"{path.name}.damaged-1").read_bytes() == wreck


def test_a_change_that_cannot_be_written_still_applies_and_says_so(path, qtbot):
    path.write_text("a file where the folder should be")
    preferences = Preferences(path / "settings.ini")
    with qtbot.waitSignal(preferences.write_failed):
        preferences.change(muted=True)
    assert preferences.options.muted
    assert "cannot be written" in preferences.notice


def test_a_change_that_could_not_be_written_goes_with_the_next(path):
    path.write_text("a file where the folder should be")
    preferences = Preferences(path / "settings.ini")
    preferences.change(muted=True)
    path.unlink()
    preferences.change(hints=False)
    assert Preferences(path / "settings.ini").options == Options(muted=True, hints=False)


def test_two_copies_keep_each_others_changes(path):
    first, second = Preferences(path), Preferences(path)
    first.change(window_cap=12)
    second.change(muted=True)
    first.change(hints=False)
    assert Preferences(path).options == Options(window_cap=12, muted=True, hints=False)
    assert [each.name for each in path.parent.iterdir()] == [path.name]


def test_the_file_of_the_first_release_opens_whole(path):
    place, old = QByteArray(bytes(range(256))), QSettings(str(path), QSettings.Format.IniFormat)
    for key, value in {"geometry/main": place, "options/strip_mode": "always"}.items():
        old.setValue(key, value)
    old.sync()

    Preferences(path).change(muted=True)

    preferences = Preferences(path)
    assert preferences.options == Options(strip_mode=StripMode.ALWAYS, muted=True)
    assert (preferences.geometry("main"), preferences.notice) == (place, None)


CLEAN = "[options]\nwindow_cap=20\nmuted=true\n"
TYPED = [
    "[options]\nWindow_Cap=20\nMUTED=True",
    "[ Options ]\n  window-cap = 20\n\tmuted: true\n",
    "window_cap=20\nmuted=true\n",
    "# Zoë's\n[options] ; mine\nwindow_cap=20 # few\n\n; muted=false\nmuted='true'\n",
    '[General]\noptions\\window_cap="20"\noptions/muted=true\n',
    CLEAN.replace("\n", "\r\n"),
    CLEAN.replace("\n", "\r"),
    CLEAN * 2,
]


@pytest.mark.parametrize("text", TYPED)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_file_as_people_type_it_reads_like_a_clean_one_and_stays_theirs(path, text, encoding):
    path.write_bytes(text.encode(encoding))
    preferences = Preferences(path)
    assert (preferences.options, preferences.notice) == (Options(window_cap=20, muted=True), None)

    preferences.remember_geometry("main", QByteArray(b"here"))
    preferences.change(window_cap=35)
    edited = text.replace('"20"', "35").replace("20", "35")
    assert path.read_bytes() == edited.encode(encoding)

    preferences.change(hints=False)
    assert Preferences(path).options == Options(window_cap=35, muted=True, hints=False)


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("windowcap=5", 'Line 4: there is no setting called "windowcap".'),
        ("hints false", 'Line 4: "hints false" is not of the form name=value.'),
        ("[optoins]\nhints=false", "Line 5: hints belongs under [options]."),
        ("[geometry]\nhints=false", "Line 5: hints belongs under [options]."),
        ("muted=false\nmuted=true", "Line 5 sets muted again"),
        ("?\n" * 10, "More lines like these: 7."),
    ],
)
def test_a_line_that_is_not_used_is_named_and_kept(path, lines, cause):
    path.write_text(CLEAN + lines)
    preferences = Preferences(path)
    assert preferences.options == Options(window_cap=20, muted=True)
    assert cause in preferences.notice

    preferences.change(music_volume=5)
    assert lines in path.read_text()
    assert Preferences(path).options.music_volume == 5
