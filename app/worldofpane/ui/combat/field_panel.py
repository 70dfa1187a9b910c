"""The field in the main window: the miniature, the grip, and the buttons for its keys."""

from math import ceil

from PySide6.QtCore import QEvent
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from worldofpane.rules.battle.trait import Term
from worldofpane.ui.combat.controller import Absence, CombatController
from worldofpane.ui.combat.field_keys import FieldKeys
from worldofpane.ui.combat.grip_pips import GripPips
from worldofpane.ui.combat.knack_button import KnackButton
from worldofpane.ui.combat.miniature.miniature import Miniature
from worldofpane.ui.combat.narrator import Narrator
from worldofpane.ui.session import Session
from worldofpane.ui.widgets.label import Label
from worldofpane.ui.widgets.layouts import column, row, stack
from worldofpane.ui.words.field import grip_line
from worldofpane.ui.words.numbers import number

# A button's words shrink, so it can do with this share of the width that it asks for.
_TIGHTEST = 0.75
_GAP = 4
# Of the miniature, the grip and the buttons.
_SHARES_OF_A_ROW = (1, 0, 5)
_LEAVING = (QEvent.Type.Hide, QEvent.Type.WindowDeactivate)
_ABSENCES = {
    Absence.HIDDEN: "windows hidden",
    Absence.BY_SETTING: "kept here by your settings",
    Absence.CANNOT_PLACE: "this desktop lets no program place windows",
    Absence.NO_ROOM: "no room on the screen for windows",
}


class FieldPanel(QWidget):
    def __init__(self, session: Session, combat: CombatController) -> None:
        super().__init__()
        self._combat = combat
        self.miniature = Miniature(combat)
        self.narrator = Narrator(combat, self.miniature)
        self.keys = FieldKeys(session, combat)
        # The road has neither chests nor knacks.
        self.knack = KnackButton(session, combat.sights) if self.keys.chest else None
        self.pips = GripPips()
        self.caption = Label(style="quiet", elide=True)
        self._buttons, self._buttons_a_row = QGridLayout(), 0
        self._is_in_a_row = False
        self._lay_out()
        combat.keep_clear(self)
        combat.changed.connect(self._refresh)

    def event(self, event: QEvent) -> bool:
        # The keys are about to mean something else, and time must not stand still meanwhile.
        if event.type() in _LEAVING and self._combat.hand.by_keys:
            self._combat.hand.put_back()
        if event.type() in _LEAVING:
            self._combat.sights.lower()
        return super().event(event)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange_buttons()

    def set_in_a_row(self, in_a_row: bool) -> None:
        """For a strip that is hardly taller than a button."""
        self._is_in_a_row = in_a_row
        stack(self._whole, in_a_row=in_a_row)
        for index, share in enumerate(_SHARES_OF_A_ROW if in_a_row else (1, 0, 0)):
            self._whole.setStretch(index, share)
        self.caption.setVisible(not in_a_row)
        self._arrange_buttons()

    def height_of_keys(self, width: int) -> int:
        """Of all that is under the miniature, were the panel this wide."""
        buttons = self.keys.buttons
        rows = ceil(len(buttons) / self._fitting_a_row(width))
        grip = max(self.pips.sizeHint().height(), self.fontMetrics().height())
        return rows * (buttons[0].sizeHint().height() + _GAP) + grip + _GAP

    def _fitting_a_row(self, width: int) -> int:
        buttons = self.keys.buttons
        widest = max(button.sizeHint().width() for button in buttons)
        width -= widest if self.knack and not self.knack.isHidden() else 0
        if width >= widest * len(buttons):
            return len(buttons)
        return 3 if width >= widest * 3 * _TIGHTEST else 2

    def _arrange_buttons(self) -> None:
        buttons = self.keys.buttons
        a_row = len(buttons) if self._is_in_a_row else self._fitting_a_row(self.width())
        if a_row != self._buttons_a_row:
            self._buttons_a_row = a_row
            for index, button in enumerate(buttons):
                self._buttons.removeWidget(button)
                self._buttons.addWidget(button, *divmod(index, a_row))
            if self.knack:
                self.knack.is_a_tile = a_row < len(buttons)
                self.knack.updateGeometry()

    def _lay_out(self) -> None:
        self._buttons.setSpacing(_GAP)
        for button in self.keys.buttons:
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._arrange_buttons()
        grip = row(Label("Grip"), self.pips, (self.caption, 1))
        keys = row((self._buttons, 1), *filter(None, [self.knack]), spacing=_GAP)
        self._whole = column((self.miniature, 1), grip, keys, spacing=_GAP)
        self.setLayout(self._whole)

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        self.keys.refresh()
        if self.knack:
            self.knack.refresh()
            self._arrange_buttons()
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
