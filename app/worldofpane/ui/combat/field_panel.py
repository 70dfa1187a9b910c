"""The field in the main window: the miniature, the grip, and the buttons for its keys."""

from PySide6.QtCore import QEvent
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QSizePolicy, QWidget

from worldofpane.rules.battle.trait import Term
from worldofpane.ui.combat.controller import Absence, CombatController
from worldofpane.ui.combat.field_keys import FieldKeys
from worldofpane.ui.combat.grip_pips import GripPips
from worldofpane.ui.combat.miniature.miniature import Miniature
from worldofpane.ui.combat.narrator import Narrator
from worldofpane.ui.session import Session
from worldofpane.ui.widgets.label import Label
from worldofpane.ui.widgets.layouts import column, row
from worldofpane.ui.words.field import grip_line
from worldofpane.ui.words.numbers import number

_BUTTONS_A_ROW = 3
_GAP = 4
_LEAVING = (QEvent.Type.Hide, QEvent.Type.WindowDeactivate)
_ABSENCES = {
    Absence.HIDDEN: "windows hidden",
    Absence.BY_SETTING: "kept here by your settings",
    Absence.CANNOT_PLACE: "this desktop lets no program place windows",
    Absence.NO_ROOM: "no room on the screen for windows",
}


class FieldPanel(QWidget):
    """Its controls are under the miniature, or `beside` it."""

    def __init__(self, session: Session, combat: CombatController, *, beside: bool = False) -> None:
        super().__init__()
        self._combat = combat
        self.miniature = Miniature(combat)
        self.narrator = Narrator(combat, self.miniature)
        self.keys = FieldKeys(session, combat)
        self.pips = GripPips()
        self.caption = Label(style="quiet", elide=True)
        self._is_beside, self._buttons, self._buttons_a_row = beside, QGridLayout(), 0
        self._lay_out(beside=beside)
        combat.keep_clear(self)
        combat.changed.connect(self._refresh)

    def event(self, event: QEvent) -> bool:
        # The keys are about to mean something else, and time must not stand still meanwhile.
        if event.type() in _LEAVING and self._combat.hand.by_keys:
            self._combat.hand.put_back()
        return super().event(event)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange_buttons()

    def _arrange_buttons(self) -> None:
        buttons = self.keys.buttons
        widest = max(button.sizeHint().width() for button in buttons)
        fit_in_one = not self._is_beside and self.width() >= widest * len(buttons)
        if (a_row := len(buttons) if fit_in_one else _BUTTONS_A_ROW) != self._buttons_a_row:
            self._buttons_a_row = a_row
            for index, button in enumerate(buttons):
                self._buttons.removeWidget(button)
                self._buttons.addWidget(button, *divmod(index, a_row))

    def _lay_out(self, *, beside: bool) -> None:
        self._buttons.setSpacing(_GAP)
        for button in self.keys.buttons:
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._arrange_buttons()
        controls = column(row(Label("Grip"), self.pips, (self.caption, 1)), self._buttons)
        controls.setSpacing(_GAP)
        direction = QBoxLayout.Direction
        whole = QBoxLayout(direction.LeftToRight if beside else direction.TopToBottom, self)
        whole.setContentsMargins(0, 0, 0, 0)
        whole.setSpacing(_GAP)
        whole.addWidget(self.miniature, 1)
        whole.addLayout(controls, int(beside))

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        self.keys.refresh()
        if battle := self._combat.lineup.battle:
            self.pips.show_grip(battle.grip.pips, battle.term(Term.MOST_GRIP))
            self.caption.setText(
                " · ".join((grip_line(battle), *self._whereabouts(len(battle.enemies))))
            )
        else:
            game = self._combat.lineup.game
            most = self.pips.most or game.content.battle.rules.terms[Term.MOST_GRIP]
            self.pips.show_grip(game.hero.grip.pips, most)
            self.caption.setText("")
        self.caption.set_style("warning" if self._combat.lagging else "quiet")

    def _whereabouts(self, count: int) -> list[str]:
        """Of the enemies that have no window."""
        combat = self._combat
        if combat.absence:
            return [_ABSENCES[combat.absence]]
        if combat.lagging:
            return [f"the desktop is {number(len(combat.desktop.to_open))} windows behind"]
        parts = [f"{number(len(combat.folded))} folded"] if combat.folded else []
        if count > combat.cap:
            parts.append(f"{number(count - combat.cap)} beyond the window cap")
        return parts
