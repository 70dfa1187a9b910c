"""Works on one forecast at a time, in short slices, so that the window never stalls."""

from collections.abc import Hashable

from PySide6.QtCore import QElapsedTimer, QObject, Signal

from worldofpane.rules.campaign.book import Destination
from worldofpane.rules.game import Game
from worldofpane.sim.forecast import Forecaster, forecast_key
from worldofpane.ui.timers import repeating

_SLICE_MS = 4
_GAP_MS = 6
_TICKS_BETWEEN_LOOKS = 10
_MOST_KEPT = 24


class Forecasting(QObject):
    refined = Signal(object)

    def __init__(self, game: Game, parent: QObject) -> None:
        super().__init__(parent)
        self._game = game
        self._kept: dict[Hashable, Forecaster] = {}
        self._current: Forecaster | None = None
        self._working = repeating(self, _GAP_MS, self._work_a_slice)

    def forecaster_for(self, destination: Destination) -> Forecaster:
        """The same one, for as long as nothing that bears on the result has changed."""
        key = forecast_key(self._game, destination)
        if key not in self._kept:
            if len(self._kept) >= _MOST_KEPT:
                del self._kept[next(iter(self._kept))]
            self._kept[key] = Forecaster(self._game, destination)
        return self._kept[key]

    def work_on(self, forecaster: Forecaster) -> None:
        self._current = forecaster
        if not (forecaster.done or self._working.isActive()):
            self._working.start()

    def stop(self) -> None:
        self._working.stop()

    def _work_a_slice(self) -> None:
        forecaster = self._current
        if forecaster is None or forecaster.done:
            self.stop()
            return
        spent = QElapsedTimer()
        spent.start()
        while spent.elapsed() < _SLICE_MS and not forecaster.done:
            forecaster.work(_TICKS_BETWEEN_LOOKS)
        self.refined.emit(forecaster)
