import sys
from configparser import RawConfigParser
from pathlib import Path

import pytest

from worldofpane.storage import menu_entry

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Menu entries are for Linux.")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "share"))
    return tmp_path


def added():
    parser = RawConfigParser()
    parser.read(menu_entry.add(), "utf-8")
    return parser["Desktop Entry"]


def test_the_entry_starts_this_installation_and_shows_the_icon(monkeypatch):
    monkeypatch.setattr(sys, "executable", "/opt/game/bin/python")

    entry = added()

    assert entry["Exec"] == "/opt/game/bin/python -P -m worldofpane"
    assert Path(entry["Icon"]).is_file()


@pytest.mark.parametrize(
    ("program", "line"),
    [
        ("/games/worldofpane", "/games/worldofpane"),
        ("/my games/pane", '"/my games/pane"'),
        ('/$a/"b"/`c`', r'"/\\$a/\\"b\\"/\\`c\\`"'),
        ("/back\\slash", r'"/back\\\\slash"'),
        ("/two\nlines", r'"/two\nlines"'),
        ("/100%/pane", r'sh -c "exec \\"\\$0\\" \\"\\$@\\"" "/100%%/pane"'),
    ],
)
def test_a_bundle_is_started_wherever_it_was_unpacked(monkeypatch, program, line):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", program)

    assert added()["Exec"] == line


def test_adding_twice_leaves_one_entry_and_removing_leaves_none(home):
    menu_entry.add()
    entry = menu_entry.add()
    assert list((home / "share" / "applications").iterdir()) == [entry]

    assert menu_entry.remove()
    assert not entry.exists()
    assert not menu_entry.remove()


@pytest.mark.parametrize("setting", ["", "relative/folder"])
def test_without_a_usable_data_home_the_entry_goes_to_the_standard_one(home, monkeypatch, setting):
    monkeypatch.setenv("XDG_DATA_HOME", setting)

    assert menu_entry.add().parent == home / ".local" / "share" / "applications"
