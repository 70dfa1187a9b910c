"""The whole program, in a process of its own."""

import ast
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.desktop.conftest import lacking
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
    shell.in_play.session.clock.set_paused(True)
    shell.in_play.session.advance(7)
    shell.window.menus.import_hero.trigger()
    QTimer.singleShot(0, lambda: {})

sys.exit(application._run(Path(sys.argv[1]), 1, begin))
"""
VISIT_EVERYTHING = """
import locale, sys
from pathlib import Path
from PySide6.QtCore import QTimer
from worldofpane.ui import application

def begin(shell):
    shell.window.menus.settings.trigger()
    shell.show_new_hero()
    shell.window.page._begin.click()
    shell.window.menus.load.trigger()
    shell.start_drill(3)
    shell.in_play.session.advance(50)
    print(locale.setlocale(locale.LC_CTYPE))
    QTimer.singleShot(100, shell.quit)

sys.exit(application._run(Path(sys.argv[1]), 1, begin))
"""
IMPORTED_BY = """
import sys
from pathlib import Path
from PySide6.QtWidgets import QApplication
from worldofpane.ui.application import open_shell
from worldofpane.ui.shell.warm_up import WarmUp

WarmUp.start = lambda _: None
shell = open_shell(QApplication([]), Path(sys.argv[1]), 1)
title, menus = shell.window.page, shell.window.menus
{}
QApplication.processEvents()
print(type(shell.window.page).__name__, *sys.modules)
"""


def run(script, *arguments, home):
    env = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
    env |= {"PYTHONPATH": str(SOURCE), "HOME": str(home)}
    command = [sys.executable, "-c", script, *arguments]
    return subprocess.run(command, env=env, capture_output=True, text=True, timeout=60)


@pytest.mark.slow
@pytest.mark.parametrize("ending", ["QApplication.quit()", "signal.raise_signal(signal.SIGINT)"])
def test_logout_and_interrupt_save_exit_and_write_only_to_the_data_folder(tmp_path, ending):
    data = tmp_path / "data"
    result = run(PLAY_THEN.format(ending), data, home=tmp_path)
    assert result.returncode == 0, result.stderr
    assert "Traceback" not in result.stderr

    library = HeroLibrary(data, shipped_content())
    assert library.load(library.listing()[0].hero_id).game.state.tick == 7
    assert not list(tmp_path.glob(".*/**/*.conf")) + list(tmp_path.glob(".*/**/worldofpane*"))


def imported_by(steps, home):
    result = run(IMPORTED_BY.format(steps), home / "data", home=home)
    page, *modules = result.stdout.split()
    assert "Traceback" not in result.stderr
    return page, set(modules)


def test_the_title_settings_about_and_the_drill_page_work_without_the_rules(tmp_path):
    steps = "title.settings.click(); menus.about.trigger(); title.drill.click()"
    page, modules = imported_by(steps, tmp_path)
    assert page == "DrillScreen"
    assert not modules & {"attrs", "cattrs", "worldofpane.rules"}


def test_help_loads_the_rules_that_it_quotes_if_they_are_not_there_yet(tmp_path):
    _, modules = imported_by("menus.keys.trigger(); assert shell.dialogs.current", tmp_path)
    assert "worldofpane.rules" in modules


def test_the_new_hero_screen_opens_without_the_screens_of_play(tmp_path):
    page, modules = imported_by("title.new.click()", tmp_path)
    assert page == "NewHeroScreen"
    assert not modules & {"worldofpane.ui.screens.play", "worldofpane.ui.combat.controller"}


@pytest.mark.slow
@pytest.mark.parametrize("locale", ["tr_TR", "az_AZ", "de_DE", "ar_EG", "th_TH"])
def test_the_game_plays_in_any_locale(tmp_path, monkeypatch, locale):
    if not (shutil.which("localedef") and Path("/usr/share/i18n/locales", locale).exists()):
        lacking("This needs localedef and the sources of the locales.")
    name = f"{locale}.UTF-8"
    subprocess.run(["localedef", "-i", locale, "-f", "UTF-8", tmp_path / name], check=True)
    monkeypatch.setenv("LOCPATH", str(tmp_path))
    monkeypatch.setenv("LC_ALL", name)

    result = run(VISIT_EVERYTHING, tmp_path / "data", home=tmp_path)

    assert (result.returncode, result.stdout.strip()) == (0, name), result.stderr
    assert "Traceback" not in result.stderr


def test_no_qt_object_is_given_a_keyword_that_a_turkish_locale_would_lose():
    lost = [
        f"{path.name}:{call.lineno}"
        for path in SOURCE.rglob("*.py")
        for call in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(call, ast.Call)
        and re.match(r"Q[A-Z]|super\(\)\.__init__", ast.unparse(call.func))
        and any((keyword.arg or "").startswith("i") for keyword in call.keywords)
    ]
    assert not lost
