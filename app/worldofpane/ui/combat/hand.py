"""The player's hand: the one path of every drag, by body, title bar, keys or the miniature."""

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtWidgets import QApplication

from worldofpane.rules.battle.cells import CELLS, Cell
from worldofpane.rules.battle.commands import Drag
from worldofpane.rules.battle.fighter import Fighter
from worldofpane.rules.battle.gestures import DragRefusal, Gesture, cannot_lift
from worldofpane.rules.battle.preview import Preview, preview_without_spoilers
from worldofpane.ui.combat.steering import steer
from worldofpane.ui.session import Session
from worldofpane.ui.timers import one_shot
from worldofpane.ui.words.refusals import why_not

COMPLAINT_MS = 1800


class Hand(QObject):
    """Game time stops while it holds a piece. Only `drop` sends a command."""

    changed = Signal()
    lifted = Signal()
    sprang_back = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self.piece: Fighter | None = None
        self.origin = self.to = Cell(0, 0)
        self.by_keys = False
        # Where it could be dropped, and what a drop at `to` would do or why it is refused.
        self.options: frozenset[Cell] = frozenset()
        self.outcome: Preview | None = None
        self.refusal = ""
        # The piece that has just sprung back, which says why for a moment longer.
        self.complainer: Fighter | None = None
        self._complaining = one_shot(self, COMPLAINT_MS, self._stop_complaining)
        session.changed.connect(self._follow)

    def lift(self, piece: Fighter, by: Cell | None = None) -> None:
        """`by` is the cell that the pointer has it by, or None for the keys."""
        battle = self._session.game.battle
        if battle is None or battle.piece(piece.id) is not piece:
            return
        if self.piece is None:
            self._session.clock.hold(Hand)
            _application().installEventFilter(self)
        self.piece, self.complainer, self.by_keys = piece, None, by is None
        self.origin = self.to = by or piece.cell or Cell(0, 0)
        self._foresee()
        self.lifted.emit()

    def aim(self, to: Cell) -> None:
        if self.piece and to != self.to:
            self.to = to
            self._foresee()

    def drop(self) -> None:
        piece, is_allowed, is_refused = self.piece, self.outcome is not None, bool(self.refusal)
        if piece is None:
            return
        self._empty()
        if is_allowed:
            self._session.do(Drag(piece.id, self.to))
        elif is_refused:
            self.complainer = piece
            self._complaining.start()
            self.sprang_back.emit()
        self.changed.emit()

    def put_back(self) -> None:
        if self.piece:
            self._empty()
            self.changed.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """While it is full, these keys are the hand's, whichever control has the focus."""
        return steer(event, self.to if self.by_keys else None, self.aim, self.drop, self.put_back)

    def _empty(self) -> None:
        self.piece, self.outcome, self.options = None, None, frozenset()
        _application().removeEventFilter(self)
        self._session.clock.release(Hand)

    def _follow(self) -> None:
        """Other commands still work meanwhile, and may change the outcome or end the piece."""
        if self.piece:
            self._foresee()

    def _foresee(self) -> None:
        battle, piece = self._session.game.battle, self.piece
        if not (self._session.is_live and battle and piece and battle.piece(piece.id) is piece):
            self.put_back()
            return
        gestures = {cell: Drag(piece.id, cell).gesture(battle) for cell in {*CELLS, self.to}}
        gestures[self.origin] = cannot_lift(battle, piece) or DragRefusal.SAME_CELL
        self.options = frozenset(c for c, each in gestures.items() if isinstance(each, Gesture))
        gesture = gestures[self.to]
        self.outcome, self.refusal = None, ""
        if isinstance(gesture, Gesture):
            self.outcome = preview_without_spoilers(gesture)
        elif gesture is not DragRefusal.SAME_CELL:
            self.refusal = why_not(gesture, self._session.game.content)
        self.changed.emit()

    def _stop_complaining(self) -> None:
        self.complainer = None
        self.changed.emit()


def _application() -> QObject:
    application = QApplication.instance()
    assert application
    return application
