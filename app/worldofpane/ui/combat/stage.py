"""Views of the pieces on one grid: where each belongs, and what a drag of it means.

The desktop and the miniature are each a stage.
"""

from PySide6.QtCore import QMargins, QObject, QPoint, QRect, QSize, QTimer, Signal

from worldofpane.rules.battle.cells import ONE_CELL, Cell
from worldofpane.rules.battle.fighter import Who
from worldofpane.ui.combat.departures import Departures
from worldofpane.ui.combat.flights import Flights
from worldofpane.ui.combat.grid import Grid, centred, scaled
from worldofpane.ui.combat.lineup import Lineup, Token
from worldofpane.ui.combat.marks import sights_stamps
from worldofpane.ui.combat.mover import SPRUNG, THROWN, Leg, Mover, distance
from worldofpane.ui.combat.piece_view import PieceView
from worldofpane.ui.windows.desk import nudged_into

_STEP_MS = 170
_EACH_CELL_MS = 130
_LONGEST_GLIDE_MS = 620
_SPRING_MS = 280
_HOVER_MS = 110
_POP_UP_SHARE = 0.8


class Stage(QObject):
    clicked = Signal(Token)

    def __init__(self, lineup: Lineup, parent: QObject) -> None:
        super().__init__(parent)
        self.lineup, self.hand = lineup, lineup.hand
        self.grid = Grid(QPoint(), QSize(1, 1))
        # Dying views are not here.
        self.views: dict[Token, PieceView] = {}
        self.mover, self.flights, self.departures = Mover(self), Flights(self), Departures(self)
        # Where newcomers are to come from, by id, if not from the far end.
        self.entrances: dict[int, QRect] = {}
        # The boss, while it looms.
        self.star: PieceView | None = None
        self._carried: PieceView | None = None
        self._lifted_from, self._anchor = QRect(), QPoint()
        self.hand.changed.connect(self._let_go_if_put_back)
        lineup.sights.changed.connect(self._show_sights)

    def add(self, token: Token, view: PieceView) -> None:
        self.views[token] = view
        view.clicked.connect(self._on_clicked)
        view.picked_up.connect(self._on_picked_up)
        view.carried.connect(self._on_carried)
        view.put_down.connect(self.put_down)

    def remove(self, token: Token) -> PieceView:
        view = self.views.pop(token)
        if view is self._carried:
            # Not at once: whoever is removing views is in the middle of following the hand.
            QTimer.singleShot(0, self, self._drop_what_has_gone)
        return view

    def dismiss(self, token: Token) -> None:
        """It has left the battle, and is seen to go."""
        view = self.remove(token)
        self.departures.add(view, self.mover.time_left(view))

    def hand_down(self) -> None:
        for old, heir in self.lineup.heirs.items():
            if old in self.views and heir not in self.views:
                self.views[heir] = self.views.pop(old)

    def view_of(self, who: Who) -> PieceView | None:
        token = self.lineup.by_id.get(who.id)
        return self.views.get(token) if token else None

    def place_of(self, who: Who) -> QRect | None:
        """Where it is seen, or where its cell is if it has no view."""
        if view := self.view_of(who):
            return view.placed
        token = self.lineup.by_id.get(who.id)
        cell = token.piece.last_cell if token else None
        return self.grid.rect(cell) if cell else None

    def home_of(self, token: Token) -> QRect:
        """For a piece on the field. One that is held elsewhere hovers over its drop cell."""
        gap = max(1, self.grid.cell.width() // 40)
        cells = self.grid.rect(token.cell, token.piece.span) - QMargins(gap, gap, gap, gap)
        readout = self.lineup.readout(token)
        stature = readout.stature.value if token.piece.span == ONE_CELL else 1
        home = scaled(cells, _POP_UP_SHARE if token.is_pop_up else stature)
        if token.is_pop_up:
            home.moveTopRight(cells.topRight())
        if self.mover.bounds:
            home = nudged_into(home, self.mover.bounds)
        is_hovering = token == self.lineup.held and not (self._carried or readout.prunable)
        return self._hovering(home) if is_hovering else home

    def landing(self, wanted: QRect, otherwise: QRect) -> QRect:
        """Where something that is flung may come down."""
        return wanted

    def settle(self, token: Token, view: PieceView) -> None:
        """Glide it to its cell, if it is not there or on its way."""
        home = self.home_of(token)
        if home == view.home:
            return
        if token == self.lineup.held:
            view.raise_to_front()
            leg = Leg(None, _HOVER_MS, THROWN)
        else:
            cells = distance(view.placed, home) / self.grid.cell.width()
            milliseconds = min(_LONGEST_GLIDE_MS, _STEP_MS + round(_EACH_CELL_MS * cells))
            leg = Leg(None, milliseconds, bows=0.12)
        self.mover.send_home(view, home, leg)

    def keep_star_in_front(self) -> None:
        """Call when others have come on."""
        star, self.star = self.star, None
        if star and self.views.get(star.token) is star and self.mover.time_left(star):
            self.star = star
            star.raise_to_front()

    def spring_back(self, view: PieceView) -> None:
        self.mover.send(view, Leg(None, _SPRING_MS, SPRUNG))

    def _show_sights(self) -> None:
        self.flights.hover(sights_stamps(self.lineup.sights, self.grid, self.lineup.game.hero.look))

    # Drags

    def pick_up(self, view: PieceView, by: QPoint) -> None:
        """`by` is a point of the grid. The drop cell follows the middle of the cell it is in."""
        if self.views.get(view.token) is not view:
            return
        self.hand.put_back()
        cells = view.token.piece.cells
        cell = min(cells, key=lambda each: self._gap(each, by), default=self.grid.cell_at(by))
        self._anchor = self.grid.rect(cell).center() if len(cells) > 1 else view.placed.center()
        self._lifted_from = view.placed
        self.mover.stop(view)
        self._carried, view.pinned = view, True
        view.raise_to_front()
        self.hand.lift(view.token.piece, cell)
        self._let_go_if_put_back()

    def aim(self, way: QPoint) -> None:
        if self._carried:
            self.hand.aim(self.grid.cell_at(self._anchor + way))

    def put_down(self) -> None:
        if view := self._carried:
            self._let_go(view)
            self.hand.drop()

    def _on_clicked(self) -> None:
        view = self.sender()
        if isinstance(view, PieceView) and self.views.get(view.token) is view:
            self.clicked.emit(view.token)

    def _on_picked_up(self, inside: QPoint) -> None:
        if isinstance(view := self.sender(), PieceView):
            by = view.pos_of(inside)
            if view is self.star and view.placed.size() != view.home.size():
                # At the size that it looms at, it would hide every cell it could be dropped on.
                view.place(centred(view.home.size(), by))
            self.pick_up(view, by)

    def _on_carried(self, way: QPoint) -> None:
        if view := self._carried:
            start = self._lifted_from
            view.place(self._pulled(start, way) if view.readout.prunable else start.translated(way))
            self.aim(way)

    def _pulled(self, rect: QRect, way: QPoint) -> QRect:
        """Its top corner follows the pointer, and the opposite one stays."""
        size = rect.size() - QSize(way.x(), way.y())
        pulled = QRect(QPoint(), size.expandedTo(self.grid.cell).boundedTo(rect.size()))
        pulled.moveBottomRight(rect.bottomRight())
        return pulled

    def _let_go_if_put_back(self) -> None:
        if (view := self._carried) and self.hand.piece is not view.token.piece:
            self._let_go(view)

    def _drop_what_has_gone(self) -> None:
        if (view := self._carried) and self.views.get(view.token) is not view:
            self._carried = None
            self.hand.put_back()

    def _let_go(self, view: PieceView) -> None:
        self._carried, view.pinned = None, False
        self.spring_back(view)

    def _hovering(self, home: QRect) -> QRect:
        hand, cell = self.hand, self.grid.cell
        way = self.grid.rect(hand.to).topLeft() - self.grid.rect(hand.origin).topLeft()
        there = self.lineup.battle.field.at(hand.to) if self.lineup.battle else None
        # It leans away from whoever it would hit, so that both can be read.
        lean = cell.width() // 2 if there not in (None, hand.piece) and hand.to.column else 0
        return home.translated(way - QPoint(lean, cell.height() // 12))

    def _gap(self, cell: Cell, point: QPoint) -> int:
        return (self.grid.rect(cell).center() - point).manhattanLength()
