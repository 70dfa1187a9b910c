"""The field as real windows: it opens, places and closes one for each token that it is given."""

from PySide6.QtCore import QElapsedTimer, QObject, QPoint, QRect, Qt, Signal
from PySide6.QtWidgets import QWidget

from worldofpane.rules.battle.events import Surged
from worldofpane.rules.messages import Event
from worldofpane.ui.combat.choreography import Choreography
from worldofpane.ui.combat.desktop.arrangement import Arrangement
from worldofpane.ui.combat.desktop.ground import Ground
from worldofpane.ui.combat.desktop.pacer import Pacer
from worldofpane.ui.combat.desktop.piece_window import PieceWindow
from worldofpane.ui.combat.desktop.surroundings import Surroundings
from worldofpane.ui.combat.desktop.title_drags import TitleDrags
from worldofpane.ui.combat.lineup import Lineup, Token
from worldofpane.ui.combat.marks import ground_stamps, without_corners
from worldofpane.ui.combat.movable import now
from worldofpane.ui.combat.mover import THROWN, Leg, towards
from worldofpane.ui.combat.piece_view import PieceView
from worldofpane.ui.combat.stage import Stage
from worldofpane.ui.timers import one_shot
from worldofpane.ui.windows.desk import nudged_into

WAVE_MS = 240
SURGE_GAP_MS = 1400
_SURGE_MS = 420
_SURGE_MS_A_PIXEL = 0.9
# A larger crowd opens in a sweep from its back, since gliding in would hold up its opening.
_MOST_TO_GLIDE_IN = 48


class DesktopField(Stage):
    close_requested = Signal(Token)
    minimised = Signal(Token)
    # No window is on its way, or the desktop has kept us waiting.
    rested = Signal()
    # There is room under the cap again, or more of the ground is down.
    stirred = Signal()

    def __init__(
        self, lineup: Lineup, main_window: QWidget, surroundings: Surroundings, parent: QObject
    ) -> None:
        super().__init__(lineup, parent)
        self.arrangement = Arrangement(surroundings)
        self.ground: Ground | None = None
        # The next to open is the last.
        self.to_open: list[Token] = []
        # Since the first window that opened after it was last invalidated.
        self.opening_time = QElapsedTimer()
        self.pacer = Pacer(self._next_window, self, gently=surroundings.is_fragile)
        self._main, self._surroundings = main_window, surroundings
        self._choreography, self._title_drags = Choreography(self), TitleDrags(self)
        self._cap = 0
        self._surged_at = -SURGE_GAP_MS
        self._waves = one_shot(self, WAVE_MS, self._press_forward)
        self.pacer.rested.connect(self.keep_star_in_front)
        self.pacer.rested.connect(self._measure_frame_again)
        self.pacer.rested.connect(surroundings.reclaim_keyboard)
        self.pacer.rested.connect(self.rested)
        self.pacer.closed.connect(self.stirred)
        self.departures.gone.connect(self._close)
        self.flights.changed.connect(self._show_flights)

    def show(self, wanted: list[Token], cap: int, *, with_floor: bool) -> None:
        """Give these tokens windows, and no others. `cap` counts dying enemies too."""
        self._cap = cap
        self.hand_down()
        if wanted and self.arrangement.follow(self.lineup, wanted):
            self._move_house()
        self.mover.keeps_off = self.arrangement.desk.main, *self.arrangement.desk.forbidden
        if self.arrangement.grid is None:
            wanted = []
        self._close_all_but(wanted)
        if wanted or self.ground:
            self._lay_ground(is_needed=bool(wanted), with_floor=with_floor)
        for token, view in self.views.items():
            self._refresh(token, view)
        self.to_open = self.arrangement.opening_order([t for t in wanted if t not in self.views])
        if self.to_open:
            self.pacer.wake()
        elif self.lineup.crowd and not self._waves.isActive():
            self._waves.start()

    def play(self, event: Event) -> None:
        if isinstance(event, Surged):
            self.surge()
        self._choreography.play(event)

    def surge(self) -> None:
        """A wave runs through the crowd, from its front to its back."""
        if self.to_open or now() < self._surged_at + SURGE_GAP_MS:
            return
        self._surged_at = now()
        for token in self.lineup.crowd:
            if view := self.views.get(token):
                step = towards(view.home, self.grid.area, view.home.width() / 3)
                wait = round(self.arrangement.depth_of(token) * _SURGE_MS_A_PIXEL)
                self.mover.nudge(view, step, _SURGE_MS, wait, urgent=False)

    def close(self) -> None:
        """Take every window down now."""
        self.to_open = []
        self.departures.hurry()
        for token in list(self.views):
            self._close(self.remove(token))
        self.pacer.stop()
        self._lay_ground(is_needed=False, with_floor=False)

    def landing(self, wanted: QRect, otherwise: QRect) -> QRect:
        desk = self.arrangement.desk
        place = nudged_into(wanted, desk.screen)
        return place if desk.allows(place) else otherwise

    def _close_all_but(self, wanted: list[Token]) -> None:
        lineup, kept = self.lineup, set(wanted)
        turncoats = (t for t in lineup.field if t in self.views and self._has_changed_sides(t))
        leaving = [token for token in self.views if token not in kept]
        in_play = {*lineup.field, *lineup.crowd} if leaving else set()
        for token in (*leaving, *(each for each in turncoats if each in kept)):
            if token in in_play:
                self._close(self.remove(token))
            else:
                self.dismiss(token)

    def _has_changed_sides(self, token: Token) -> bool:
        """A window's role cannot change, so it has to be opened again."""
        return self.views[token].readout.role is not self.lineup.readout(token).role

    def _refresh(self, token: Token, view: PieceView) -> None:
        is_in_crowd = token.is_enemy and token.piece.cell is None
        if not (is_in_crowd and view.readout.is_idle) or self.lineup.is_stirred(token):
            was_in_crowd = view.readout.in_crowd
            view.present(self.lineup, token)
            if not is_in_crowd:
                self.settle(token, view)
            elif not was_in_crowd:
                self._take_seat(token, view)

    def _take_seat(self, token: Token, view: PieceView) -> None:
        if place := self.arrangement.seat_for(token):
            self.mover.send_home(view, place, Leg(None, WAVE_MS), urgent=False)

    def _press_forward(self) -> None:
        for token in self.arrangement.press_forward():
            if view := self.views.get(token):
                self._take_seat(token, view)
                self._waves.start()

    def _move_house(self) -> None:
        arrangement = self.arrangement
        self.grid, self.mover.bounds = arrangement.grid or self.grid, arrangement.desk.screen
        for token, view in list(self.views.items()):
            if view.frame != arrangement.desk.frame:
                view.frame, view.placed = arrangement.desk.frame, QRect()
                view.place(view.home)
            # To reopen a crowd is quicker than to walk it across the screen, and no less safe.
            if view.readout.in_crowd and arrangement.seat_for(token) != view.home:
                self._close(self.remove(token))

    def _lay_ground(self, *, is_needed: bool, with_floor: bool) -> None:
        if not (is_needed or self.departures or self.pacer.closing):
            if self.ground:
                self.ground.close()
            self.ground = None
        elif self.ground or self._surroundings.may_open_windows:
            self.ground = self.ground or self._new_ground()
            screen, scene = self.arrangement.desk.screen, self.lineup.game.mode.scene
            # Over the main window a missed grab does no harm, and a floor would only hide it.
            is_bare = not is_needed or self.grid.area.intersects(self.arrangement.desk.main)
            with_floor = with_floor and not is_bare and self._surroundings.can_have_a_floor
            self.ground.lay(self.grid, screen, scene, with_floor=with_floor)
            marks = ground_stamps(self.lineup.battle, self.hand, self.grid)
            # A crowd hides the corners, whose outlines slow the X server for each of its windows.
            if (is_bare or self.lineup.crowd) and not self.hand.piece:
                marks = without_corners(marks)
            self.ground.marks.lay(marks if is_needed else [])

    def _new_ground(self) -> Ground:
        ground = Ground(self._main)
        for layer in ground.layers:
            layer.first_painted.connect(self.stirred, Qt.ConnectionType.QueuedConnection)
        return ground

    def _show_flights(self) -> None:
        if self.ground:
            self.ground.fly(self.flights.stamps)

    def _next_window(self) -> PieceWindow | None:
        if not (self.to_open and self._surroundings.may_open_windows):
            return None
        if not (self.ground and self.ground.can_bear_panes):
            return None
        token = self.to_open[-1]
        seat = self.arrangement.seat_for(token) if token.is_enemy and not token.piece.cell else None
        if token.is_enemy and (self._is_at_the_cap() or not (token.piece.cell or seat)):
            return None
        self.to_open.pop()
        if not self.opening_time.isValid():
            self.opening_time.start()
        window = PieceWindow(self.ground.marks, self.lineup, token)
        window.frame = self.arrangement.desk.frame
        window.close_requested.connect(self._on_close_requested)
        window.minimised.connect(self._on_minimised)
        if self._surroundings.pane_frame is None:
            window.first_painted.connect(self._measure_frame)
        self._title_drags.watch(window)
        self.add(token, window)
        if seat:
            self._pour_in(window, seat)
        else:
            self._choreography.bring_on(token, window)
        return window

    def _is_at_the_cap(self) -> bool:
        friends = sum(not token.is_enemy and token in self.views for token in self.lineup.field)
        enemies = len(self.views) - friends
        return enemies + len(self.departures) + self.pacer.closing >= self._cap

    def _pour_in(self, window: PieceWindow, seat: QRect) -> None:
        window.home = seat
        window.place(seat)
        if len(self.lineup.crowd) <= _MOST_TO_GLIDE_IN:
            start = self.landing(seat.translated(QPoint(2 * seat.width(), 0)), seat)
            self.mover.enter(window, start, Leg(None, 2 * WAVE_MS, THROWN))

    def _measure_frame(self) -> None:
        if isinstance(window := self.sender(), PieceWindow):
            self._surroundings.measure_frame(window)

    def _measure_frame_again(self) -> None:
        if window := next((view for view in self.views.values() if view.is_painted), None):
            self._surroundings.measure_frame(window)

    def _close(self, view: PieceView) -> None:
        assert isinstance(view, PieceWindow)
        self.mover.stop(view)
        self.pacer.close(view)

    def _on_close_requested(self) -> None:
        if isinstance(window := self.sender(), PieceWindow):
            if self.views.get(window.token) is window:
                self.close_requested.emit(window.token)
            else:
                self.departures.hurry(window)

    def _on_minimised(self) -> None:
        window = self.sender()
        if (
            isinstance(window, PieceWindow)
            and window in self.views.values()
            and window.isMinimized()
        ):
            self.minimised.emit(window.token)
