"""Short words for leaving the game, and for coming back to it later."""

import json

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication

from tests.stories import new_game

HOUR = 60 * 60


def set_going(player):
    """A new hero in a first battle, on sensible orders."""
    player.library.save(player.library.new_id(), new_game())
    player.press("Ctrl+W")
    player.click("Continue")
    player.press("O", "1", "Esc", "E")
    player.wait_until(lambda: player.game.battle)


def save_file(player):
    return player.library.path(player.library.listing()[0].hero_id)


def backdate(path, seconds):
    document = json.loads(path.read_text())
    document["saved_at"] -= seconds
    path.write_text(json.dumps(document))


def return_after(player, seconds):
    """Leave for the title, and continue as if that had been so long ago."""
    player.press("Ctrl+W")
    backdate(save_file(player), seconds)
    player.press("Ctrl+W")
    player.click("Continue")


def sleep_for(player, seconds):
    clock = player.session.clock
    clock._last_wall_time -= seconds
    clock._on_timeout()
    player.settle()


def catch_up(player):
    player.shell.in_play.stand_ins.catch_up.slices.finish()
    player.settle()


class WindowWatch(QObject):
    """Notes each window that is shown, however briefly."""

    def __enter__(self):
        self.shown = []
        QApplication.instance().installEventFilter(self)
        return self.shown

    def __exit__(self, *_):
        QApplication.instance().removeEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Show and watched.isWindowType():
            self.shown.append(watched.objectName())
        return False
