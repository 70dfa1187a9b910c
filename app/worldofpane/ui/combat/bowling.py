"""A bowl: the thrown window ricochets through its lane's crowd, which scatters, and is counted."""

from functools import partial

from PySide6.QtCore import QRect

from worldofpane.rules.battle.cells import LAST_COLUMN, Cell, Span
from worldofpane.rules.battle.fighter import Who
from worldofpane.ui.combat import stamps
from worldofpane.ui.combat.grid import centred
from worldofpane.ui.combat.mover import STEADY, THROWN, Leg, distance, towards
from worldofpane.ui.combat.piece_view import PieceView
from worldofpane.ui.combat.stage import Stage
from worldofpane.ui.combat.stamps import Stamp
from worldofpane.ui.motion import reduced_motion
from worldofpane.ui.tempo import bowl_milliseconds
from worldofpane.ui.words.numbers import number

_RICOCHETS = 5
_RETURN_MS = 380
_SCATTER_MS = 420
_TALLY_MS = 1100
# Any fewer can be counted at a glance.
_WORTH_COUNTING = 3
_COUNT_STEPS = 16


def bowl(stage: Stage, who: Who, lane: int, struck: int) -> None:
    end, milliseconds = stage.grid.rect(Cell(LAST_COLUMN, lane)), bowl_milliseconds(struck)
    crowd = [view for view in stage.views.values() if view.readout.in_crowd]
    crowd.sort(key=lambda view: distance(view.placed, end))
    # It keeps beyond the hero, where the main window is not.
    ahead = (view for view in crowd if view.placed.left() > stage.grid.area.left())
    pins = [view for view in ahead if view.token.piece.lane == lane]
    stops = [end, *(pin.placed for pin in pins[:: -max(1, len(pins) // _RICOCHETS)][::-1])]
    if ball := stage.view_of(who):
        ball.raise_to_front()
        path = [centred(ball.placed.size(), stop.center()) for stop in stops]
        if not ball.token.piece.alive:
            ball.home = path[-1]
        legs = (Leg(stop, milliseconds // len(path), STEADY) for stop in path)
        stage.mover.send(ball, *legs, Leg(None, _RETURN_MS))
    for order, view in enumerate(crowd):
        wait = milliseconds * (order + 1) // len(crowd)
        path_near = stops[len(stops) * order // len(crowd)]
        _scatter(stage, view, path_near, wait, is_struck=view.token.piece.lane == lane)
    if struck >= _WORTH_COUNTING:
        _count(stage, struck, milliseconds)


def _scatter(stage: Stage, view: PieceView, ball: QRect, wait: int, *, is_struck: bool) -> None:
    """The struck are flung, and break where they land. The rest flinch."""
    force = view.placed.width() * (1.6 if is_struck else 0.5)
    away = towards(ball, view.placed, force)
    if view.token.piece.alive:
        stage.mover.nudge(view, away, _SCATTER_MS, wait, urgent=False)
    else:
        view.home = stage.landing(view.placed.translated(away), view.placed)
        legs = Leg(view.placed, max(1, wait)), Leg(None, _SCATTER_MS, THROWN, bows=0.25)
        stage.mover.send(view, *legs, urgent=False)


def _count(stage: Stage, struck: int, milliseconds: int) -> None:
    area = stage.grid.rect(Cell(1, 1), Span(4, 1))

    def tally(words: str, _share: float) -> Stamp:
        return Stamp(stamps.headline, area, words)

    def running(share: float) -> Stamp:
        steps = min(struck, _COUNT_STEPS)
        return tally(number(struck * (int(share * steps) + 1) // steps), share)

    rolling = 0 if reduced_motion() else milliseconds
    if rolling:
        stage.flights.show(running, 0, rolling)
    stage.flights.show(partial(tally, f"{number(struck)} bowled!"), rolling, _TALLY_MS)
