"""The real game, printing when its windows are all open and when a click reaches it."""

import sys
import time

from PySide6.QtCore import QEvent, QObject

import worldofpane
from worldofpane.rules.battle.events import BattleWon
from worldofpane.ui.combat.controller import CombatController


class ClickReporter(QObject):
    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.MouseButtonPress:
            print(f"click {time.monotonic()} {event.position().x():.0f}", flush=True)
        return False


def watch_every_controller():
    build = CombatController.__init__

    def build_and_watch(controller, session, main_window, *others, **options):
        build(controller, session, main_window, *others, **options)
        controller.all_open.connect(lambda n, seconds: print(f"open {n} {seconds}", flush=True))
        session.happened.connect(report_victory)
        main_window.windowHandle().installEventFilter(ClickReporter(controller))

    CombatController.__init__ = build_and_watch


def report_victory(event):
    if isinstance(event, BattleWon):
        print(f"won {time.monotonic()}", flush=True)


if __name__ == "__main__":
    watch_every_controller()
    sys.exit(worldofpane.main())
