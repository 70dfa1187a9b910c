"""Aiming a knack: by the pointer over any piece or floor, or by the keys."""

from typing import Protocol, runtime_checkable

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication

from worldofpane.rules.battle.cells import CELLS, Cell
from worldofpane.rules.battle.preview import KnackPreview
from worldofpane.rules.campaign.build_commands import UseKnack
from worldofpane.ui.combat.hand import Hand
from worldofpane.ui.combat.steering import steer
from worldofpane.ui.session import Session

_CLICKS = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)


@runtime_checkable
class OnTheField(Protocol):
    """A widget that shows some of the field."""

    def cell_under(self, inside: QPoint) -> Cell: ...


class Sights(QObject):
    """Game time stops while they are raised. Only `fire` sends a command."""

    changed = Signal()
    missed = Signal()

    def __init__(self, session: Session, hand: Hand) -> None:
        super().__init__(session)
        self._session, self._hand = session, hand
        self.at: Cell | None = None
        # What firing there would do, or why it is refused.
        self.outcome: KnackPreview | None = None
        self.refusal = ""
        session.changed.connect(self._foresee)
        hand.lifted.connect(self.lower)

    def raise_or_fire(self) -> None:
        """They open on the best place, so two presses fire without aiming."""
        if self.at:
            self.fire()
        elif not self._session.game.refusal(UseKnack()):
            self._hand.put_back()
            self.at = self._session.game.campaign.knack.best_aim()
            self._session.clock.hold(Sights)
            _application().installEventFilter(self)
            self._foresee()

    def aim(self, at: Cell) -> None:
        if self.at and at != self.at and at in CELLS:
            self.at = at
            self._foresee()

    def fire(self) -> None:
        """Refused, they stay up for another try."""
        if self.outcome is None:
            self.missed.emit()
            return
        command = UseKnack(self.at)
        self.lower()
        self._session.do(command)

    def lower(self) -> None:
        if self.at:
            self.at, self.outcome, self.refusal = None, None, ""
            _application().removeEventFilter(self)
            self._session.clock.release(Sights)
            self.changed.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent):
            return isinstance(watched, OnTheField) and self._point(watched, event)
        return bool(self.at and steer(event, self.at, self.aim, self.fire, self.lower))

    def _point(self, part: OnTheField, event: QMouseEvent) -> bool:
        self.aim(part.cell_under(event.position().toPoint()))
        if event.type() in _CLICKS:
            self.fire() if event.button() == Qt.MouseButton.LeftButton else self.lower()
        return True

    def _foresee(self) -> None:
        """Other commands still work meanwhile, and may end the battle."""
        if self.at is None:
            return
        if not self._session.is_live or self._session.game.refusal(UseKnack()):
            self.lower()
            return
        self.refusal = self._session.why_not(UseKnack(self.at)) or ""
        self.outcome = self._session.game.campaign.knack.preview(self.at)
        self.changed.emit()


def _application() -> QObject:
    application = QApplication.instance()
    assert application
    return application
