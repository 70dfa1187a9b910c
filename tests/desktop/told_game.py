"""The real game, printing what it is sent, lifts and announces, and on request where things are."""

import json
import sys
from pathlib import Path

from PySide6.QtCore import QRect, QTimer
from PySide6.QtWidgets import QAbstractButton

import worldofpane
from worldofpane.rules.battle.cells import CELLS
from worldofpane.ui.combat.hand import Hand
from worldofpane.ui.combat.miniature.miniature import Miniature
from worldofpane.ui.combat.movable import Movable
from worldofpane.ui.session import Session
from worldofpane.ui.shell.shell import Shell
from worldofpane.ui.widgets.banner import Banner

# The test makes this file to ask.
QUESTION = Path("where")


def before(owner, method, do):
    original = getattr(owner, method)

    def do_both(self, *arguments):
        do(self, *arguments)
        return original(self, *arguments)

    setattr(owner, method, do_both)


def say(*words):
    print(*words, flush=True)


def box_of(widget, rect):
    """On the screen, in real pixels."""
    x, y, width, height = QRect(widget.mapToGlobal(rect.topLeft()), rect.size()).getRect()
    return [round(each * widget.devicePixelRatioF()) for each in (x, y, x + width, y + height)]


def answer(window):
    if not (QUESTION.exists() and window.windowHandle().isExposed() | window.isMinimized()):
        return
    QUESTION.unlink()
    buttons = [each for each in window.findChildren(QAbstractButton) if each.isVisible()]
    menus = window.menuBar()
    controls = [box_of(each, each.rect()) for each in buttons if not isinstance(each, Movable)]
    if menus.isVisible():
        controls += [box_of(menus, menus.actionGeometry(each)) for each in menus.actions()]
    miniatures = [each for each in window.findChildren(Miniature) if each.isVisible()]
    cells = [box_of(each, each.stage.grid.rect(cell)) for each in miniatures for cell in CELLS]
    say("where", json.dumps({"controls": controls, "cells": cells}))


def listen(shell):
    timer = QTimer(shell)
    timer.timeout.connect(lambda: answer(shell.window))
    timer.start(50)


if __name__ == "__main__":
    before(Session, "do", lambda _, command: say("sent", command))
    before(Hand, "lift", lambda _, piece, *__: say("lifted", piece.id))
    before(Banner, "tell", lambda _, topic, words, *__: say("announced", words))
    before(Shell, "open", listen)
    sys.exit(worldofpane.main())
