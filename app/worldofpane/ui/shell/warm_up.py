"""Loads the game behind the title, in steps short enough that the title stays alive."""

from collections.abc import Callable
from functools import partial
from importlib import import_module

from PySide6.QtCore import QCoreApplication, QObject, Signal

from worldofpane.ui.timers import one_shot

# In the order a player needs them. A module that is needed sooner is simply imported sooner.
FOR_A_HERO = (
    "rules.values",
    "rules.battle.events",
    "rules.battle.battle",
    "rules.campaign.campaign",
    "rules.road.book",
    "rules.content",
    "rules.game",
    "ui.saving.hero_files",
    "ui.screens.new_hero",
)
FOR_PLAY = ("ui.screens.load", "ui.combat.controller", "ui.shell.hero_in_play")
# Between two steps Qt handles input and paints.
_BREATH_MS = 15


class WarmUp(QObject):
    heroes_readable = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._steps: list[Callable[[], object]] = [
            *(partial(_load, name) for name in FOR_A_HERO),
            self.heroes_readable.emit,
            *(partial(_load, name) for name in FOR_PLAY),
        ]
        self._breath = one_shot(self, _BREATH_MS, self._step)

    def start(self) -> None:
        self._breath.start()

    def stop(self) -> None:
        self._breath.stop()

    def _step(self) -> None:
        # The answer to a click may still be waiting to be painted.
        QCoreApplication.sendPostedEvents()
        self._steps.pop(0)()
        if self._steps:
            self._breath.start()


def _load(name: str) -> None:
    import_module(f"worldofpane.{name}")
