import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QStandardPaths

from worldofpane.storage.folders import default_data_dir


@pytest.mark.parametrize("chosen", [None, "", "not/absolute", "/somewhere/é l s e"])
def test_the_default_data_folder_is_the_one_qt_would_choose(qapp, monkeypatch, chosen):
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    if chosen is not None:
        monkeypatch.setenv("XDG_DATA_HOME", chosen)

    # Qt ends it with the application's name, which here is the test runner's.
    qts = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppDataLocation)

    assert default_data_dir() == Path(qts).with_name("worldofpane")


@pytest.mark.parametrize(
    ("platform", "home"), [("darwin", "Library/Application Support"), ("win32", "AppData/Roaming")]
)
def test_other_systems_use_their_own_place(monkeypatch, platform, home):
    monkeypatch.setattr(sys, "platform", platform)
    monkeypatch.delenv("APPDATA", raising=False)

    assert default_data_dir() == Path.home() / home / "worldofpane"
