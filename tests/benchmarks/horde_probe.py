"""The real game, printing when its windows are all open and when a click reaches it.

On SIGUSR1 every enemy's window walks to and fro, as fast as the game's own mover will take it.
"""

import signal
import sys
import time

from PySide6.QtCore import QEvent, QObject

import worldofpane
from worldofpane.ui.combat.controller import CombatController

STRIDE_MS = 400
STRIDES = 100


class ClickReporter(QObject):
    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.MouseButtonPress:
            print(f"click {time.monotonic()} {event.position().x()}", flush=True)
        return False


def watch_every_controller():
    build = CombatController.__init__

    def build_and_watch(controller, session, main_window, *others, **options):
        build(controller, session, main_window, *others, **options)
        controller.all_open.connect(lambda n, seconds: print(f"open {n} {seconds}", flush=True))
        main_window.windowHandle().installEventFilter(ClickReporter(controller))
        signal.signal(signal.SIGUSR1, lambda *_: set_walking(controller.desktop))

    CombatController.__init__ = build_and_watch


def set_walking(stage):
    # Not at the top, since the probe also times checkouts from before windows moved.
    from worldofpane.ui.combat.mover import STEADY, Leg

    for token, view in stage.views.items():
        if token.is_enemy:
            is_on_the_right = view.home.center().x() > stage.grid.area.center().x()
            aside = view.home.translated(view.width() // (-2 if is_on_the_right else 2), 0)
            to_and_fro = Leg(aside, STRIDE_MS, STEADY), Leg(None, STRIDE_MS, STEADY)
            stage.mover.send(view, *to_and_fro * STRIDES, urgent=not view.readout.in_crowd)
    print("walking", flush=True)


if __name__ == "__main__":
    watch_every_controller()
    sys.exit(worldofpane.main())
