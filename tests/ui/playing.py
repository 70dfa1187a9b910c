"""The real application, offscreen on a scratch data folder, with short words for playing it.

def test_a_new_hero_starts_on_the_map(player):
    player.make_hero("Mirabel")
    player.click("Enter dungeon")
    player.wait(seconds=30)
    assert player.game.battle
"""

import errno
import os
from functools import cached_property
from pathlib import Path

import pytest
from PySide6.QtCore import QCoreApplication, QDeadlineTimer, QEvent, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QLineEdit

from worldofpane.rules.values import TICKS_PER_SECOND
from worldofpane.sim import forecast
from worldofpane.storage import folders, library, spares
from worldofpane.storage.content import shipped_content
from worldofpane.storage.library import HeroLibrary
from worldofpane.ui.actions import KEYMAP, Action
from worldofpane.ui.motion import set_reduced_motion
from worldofpane.ui.sound import Speaker

_PATIENCE_MS = 60_000


class Player:
    """Game time passes only in `wait`, never by itself."""

    def __init__(self, app, data_dir, seed):
        from worldofpane.ui.application import open_shell

        self.data_dir = data_dir
        self.shell = open_shell(app, data_dir, seed)
        self.window, self.disclaimer = self.shell.window, self.shell.disclaimer
        self.has_quit = False
        self.shell.finished.connect(lambda: setattr(self, "has_quit", True))
        self.settle()

    @cached_property
    def library(self):
        return HeroLibrary(self.data_dir, shipped_content())

    @property
    def session(self):
        return self.shell.in_play.session

    @property
    def combat(self):
        return self.shell.in_play.combat

    @property
    def game(self):
        return self.session.game

    @property
    def screen(self):
        return self.window.page

    @property
    def dialog(self):
        return self.shell.dialogs.current

    @property
    def front(self):
        return self.dialog or self.window

    @property
    def saved(self):
        """The game in the latest save."""
        return self.library.load(self.library.listing()[0].hero_id).game

    def visible(self, kind, within=None):
        top = within or self.front
        found = top.findChildren(kind)
        return [each for each in found if each.isVisible() and each.window() is top.window()]

    def button(self, text, within=None):
        """The first visible button with this text or accessible name, or else that starts so."""
        buttons = self.visible(QAbstractButton, within)
        exact = [each for each in buttons if text in (each.text(), each.accessibleName())]
        found = exact or [each for each in buttons if each.text().startswith(text)]
        assert found, f"No {text!r} among {[each.text() for each in buttons]}"
        return found[0]

    def words(self, within=None):
        """All that the visible labels say."""
        return "\n".join(label.text() for label in self.visible(QLabel, within))

    def click(self, text, within=None):
        button = self.button(text, within)
        assert button.isEnabled(), f"{text!r} is disabled: {button.accessibleDescription()}"
        QTest.mouseClick(button, Qt.MouseButton.LeftButton)
        self.settle()

    def press(self, *keys):
        """Keys by Qt's names: "N", "Esc", "Ctrl+S"."""
        for key in keys:
            self._activate()
            QTest.keySequence(QApplication.focusWidget() or self.front, QKeySequence(key))
            self.settle()

    def type_name(self, name):
        (field,) = self.visible(QLineEdit)
        field.selectAll()
        field.insert(name)

    def choose_file(self, path):
        """In the file dialog that is up."""
        self.dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        self.dialog.accept()
        self.settle()

    def make_hero(self, name="Mirabel"):
        """From any screen, by way of the new-hero screen."""
        self.press("Ctrl+N")
        self.type_name(name)
        self.click("Set out")

    def wait(self, seconds):
        """Let game time pass, a second to each redraw, for as long as the clock is running."""
        for left in range(round(seconds * TICKS_PER_SECOND), 0, -TICKS_PER_SECOND):
            if self.session.clock.running:
                self.session.advance(min(left, TICKS_PER_SECOND))
        self.settle()

    def wait_until(self, condition, most_seconds=600):
        for _ in range(most_seconds * TICKS_PER_SECOND):
            if condition():
                return self.settle()
            assert self.session.clock.running, "The clock has stopped."
            self.session.advance(1)
        raise AssertionError(f"Still waiting after {most_seconds} s of game time")

    def settle(self):
        """Let Qt deliver what is pending, and delete what is due."""
        if self.shell.in_play:
            self.session.clock._timer.blockSignals(True)
        for _ in range(2):
            self.shell.reading.finish()
            QCoreApplication.processEvents()
            QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def _activate(self):
        # With no desktop to refuse it, a pane takes the keyboard as it opens.
        deadline = QDeadlineTimer(_PATIENCE_MS)
        while QApplication.activeWindow() is not self.front:
            assert not deadline.hasExpired(), "The window never gets the keyboard."
            self.front.activateWindow()
            for _ in range(2):
                QCoreApplication.processEvents()

    def close(self):
        self.shell.quit_now()
        for part in (self.window, self.disclaimer, self.shell):
            part.deleteLater()
        self.settle()


@pytest.fixture(scope="session")
def qapp_args():
    """The smallest screen that the game is made for. Qt's own has no room for a field."""
    screen = Path(__file__).with_name("screen.json")
    # A drive's colon would end the option.
    return ["pytest", "-platform", f"offscreen:configfile={str(screen).removeprefix(screen.drive)}"]


@pytest.fixture
def unhurried(qapp):
    """The player looks before each press, so no two presses make a double click."""
    hints = qapp.styleHints()
    double_click = hints.mouseDoubleClickInterval()
    hints.setMouseDoubleClickInterval(0)
    yield
    hints.setMouseDoubleClickInterval(double_click)


@pytest.fixture
def rough_forecasts(monkeypatch):
    """A forecast is done after a few trials, where it may take hundreds."""
    monkeypatch.setattr(forecast, "WANTED_MARGIN", 30)


@pytest.fixture
def launch(qtbot, qapp, unhurried, tmp_path, monkeypatch):
    """Starts a copy of the game. All copies in a test share one data folder."""
    monkeypatch.setattr(Speaker, "start", lambda _: None)
    (home := tmp_path / "home").mkdir(exist_ok=True)
    monkeypatch.setattr(folders, "last_resorts", lambda: [home])
    players = []

    def start(seed=1, data_dir=tmp_path / "Mes données"):
        players.append(Player(qapp, data_dir, seed))
        return players[-1]

    yield start
    for each in players:
        each.close()
    set_reduced_motion(False)
    KEYMAP.update({action: action.default_keys for action in Action})


@pytest.fixture
def player(launch):
    """At the title screen."""
    return launch()


class Disk:
    """While `full`, no hero can be written under `folder`."""

    def __init__(self, folder, write):
        self.full = False
        self._folder, self._write = folder, write

    def write(self, path, data, **options):
        if self.full and path.is_relative_to(self._folder):
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        self._write(path, data, **options)


@pytest.fixture
def disk(player, monkeypatch):
    made = Disk(player.data_dir, library.write_atomically)
    for writer in (library, spares):
        monkeypatch.setattr(writer, "write_atomically", made.write)
    return made
