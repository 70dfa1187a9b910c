"""The whole program, in a process of its own."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from worldofpane.storage.content import shipped_content
from worldofpane.storage.library import HeroLibrary

SOURCE = Path(__file__).parents[2] / "app"
PLAY_THEN = """
import signal, sys
from pathlib import Path
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from worldofpane.ui import application

def begin(shell):
    shell.show_new_hero()
    shell.window.page._begin.click()
    shell.sitting.session.clock.set_paused(True)
    shell.sitting.session.advance(7)
    shell.window.menus.import_hero.trigger()
    QTimer.singleShot(0, lambda: {})

sys.exit(application._run(Path(sys.argv[1]), 1, begin))
"""
FIRST_PAINT = """
import sys
import worldofpane.ui.application
print([name for name in sys.modules if name.startswith(("cattrs", "worldofpane.rules"))])
"""


def run(script, *arguments, home):
    env = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
    env |= {"PYTHONPATH": str(SOURCE), "HOME": str(home)}
    command = [sys.executable, "-c", script, *arguments]
    return subprocess.run(command, env=env, capture_output=True, text=True, timeout=60)


@pytest.mark.parametrize("ending", ["QApplication.quit()", "signal.raise_signal(signal.SIGINT)"])
def test_logout_and_interrupt_save_exit_and_write_only_to_the_data_folder(tmp_path, ending):
    data = tmp_path / "data"
    result = run(PLAY_THEN.format(ending), data, home=tmp_path)
    assert result.returncode == 0, result.stderr
    assert "Traceback" not in result.stderr

    library = HeroLibrary(data, shipped_content())
    assert library.load(library.listing()[0].hero_id).game.state.tick == 7
    assert not list(tmp_path.glob(".*/**/*.conf")) + list(tmp_path.glob(".*/**/worldofpane*"))


def test_the_title_is_painted_without_the_rules(tmp_path):
    assert run(FIRST_PAINT, home=tmp_path).stdout == "[]\n"
