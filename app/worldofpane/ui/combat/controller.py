"""Decides which pieces have windows, and what a click or a close of one means.

Loading, un-hiding, splitting and changing sides all take the one path, `_reconcile`.
"""

from enum import Enum, auto

from PySide6.QtCore import QObject, QRect, Signal
from PySide6.QtWidgets import QWidget

from worldofpane.rules.battle.battle import Battle
from worldofpane.rules.battle.cells import CELLS
from worldofpane.rules.battle.commands import Drag, Finish, Target
from worldofpane.rules.battle.events import BattleBegan
from worldofpane.rules.battle.fighter import Side
from worldofpane.rules.messages import Event
from worldofpane.ui.combat.desktop.desk_window import keep_application_icon_to
from worldofpane.ui.combat.desktop.desktop_field import DesktopField
from worldofpane.ui.combat.desktop.door_windows import DoorWindows
from worldofpane.ui.combat.desktop.layout import fits_beside_main
from worldofpane.ui.combat.desktop.surroundings import Surroundings
from worldofpane.ui.combat.hand import Hand
from worldofpane.ui.combat.lineup import Lineup, Token
from worldofpane.ui.combat.sights import Sights
from worldofpane.ui.preferences import Preferences, StripMode
from worldofpane.ui.session import Session

# After this many time-outs in a row, nobody waits for the rest of a horde to open.
_STALLS_TO_GIVE_UP = 2


class Absence(Enum):
    """Why the field is in the miniature alone."""

    HIDDEN = auto()
    BY_SETTING = auto()
    CANNOT_PLACE = auto()
    NO_ROOM = auto()


class CombatController(QObject):
    """`cap` overrides the player's own limit on windows, as the demo and the drill do."""

    changed = Signal()
    # Each event of the rules, once the line-up knows everyone in it.
    happened = Signal(object)
    # Once a battle: how many enemies' windows it opened with, and in how many seconds.
    all_open = Signal(int, float)

    def __init__(
        self,
        session: Session,
        main_window: QWidget,
        disclaimer: QWidget,
        preferences: Preferences,
        *,
        cap: int | None = None,
    ) -> None:
        super().__init__(session)
        self.hidden = False
        self.folded: set[Token] = set()
        self.hand = Hand(session)
        self.sights = Sights(session, self.hand)
        self.lineup = Lineup(session, self.hand, self.sights)
        self._session, self._preferences, self._fixed_cap = session, preferences, cap
        self._closed = self._tucked_away = self._announced = False
        # At the last `_reconcile`. Until it is, no window has been asked for.
        self._was_exposed = False
        self._battle: Battle | None = None
        # Places under the cap that stay empty, because the player closed those windows.
        self._given_up: set[Token] = set()
        keep_application_icon_to(main_window, disclaimer)
        self._surroundings = Surroundings(main_window, disclaimer, self)
        self._surroundings.changed.connect(self._reconcile)
        self._surroundings.rearranged.connect(self._rearrange)
        self.desktop = DesktopField(self.lineup, main_window, self._surroundings, self)
        self.doors = DoorWindows(session, self.desktop.arrangement, self)
        self.desktop.clicked.connect(self.click)
        self.desktop.close_requested.connect(self._on_close_requested)
        # It has no place in the taskbar, so the miniature is the only way back.
        self.desktop.minimised.connect(self.fold)
        self.desktop.rested.connect(self._on_rested)
        for signal in (
            session.changed,
            self.hand.changed,
            self.sights.changed,
            preferences.changed,
            self.desktop.stirred,
            self.doors.stirred,
        ):
            signal.connect(self._reconcile)
        session.happened.connect(self._animate)
        self._reconcile()

    @property
    def surroundings(self) -> Surroundings:
        return self._surroundings

    @property
    def cap(self) -> int:
        return self._fixed_cap or self._surroundings.safe_cap(self._preferences.options.window_cap)

    @property
    def absence(self) -> Absence | None:
        mode = self._preferences.options.strip_mode
        if self.hidden:
            return Absence.HIDDEN
        if mode is StripMode.ALWAYS or (mode is StripMode.UNFOCUSED and not self._has_keyboard):
            return Absence.BY_SETTING
        if not self._surroundings.knows_positions:
            return Absence.CANNOT_PLACE
        return Absence.NO_ROOM if self.desktop.arrangement.has_no_room else None

    @property
    def shows_windows(self) -> bool:
        """Whether a field would be on the desktop, given room and the keyboard."""
        is_kept_in = self.hidden or self._preferences.options.strip_mode is StripMode.ALWAYS
        return self._surroundings.knows_positions and not is_kept_in

    @property
    def enemy_windows(self) -> int:
        return sum(token.is_enemy and not token.is_pop_up for token in self.desktop.views)

    @property
    def lagging(self) -> bool:
        """Whether pieces have no window yet because the desktop cannot keep up."""
        return bool(self.desktop.pacer.stalls and self.desktop.to_open)

    def fits_beside(self, main_frame: QRect) -> bool:
        return fits_beside_main(self._surroundings.desk_around(main_frame))

    def set_hidden(self, hidden: bool) -> None:
        self.hidden = hidden
        self._reconcile()

    def set_tucked_away(self, tucked_away: bool) -> None:
        """Hold the windows back for a while, as when the main window needs their room."""
        self._tucked_away = tucked_away
        self._rearrange()

    def keep_clear(self, widget: QWidget) -> None:
        """The field never lies over this widget while it is visible."""
        self._surroundings.keep_clear(widget)

    def click(self, token: Token) -> None:
        self.unfold(token)
        if token.is_enemy:
            self._session.do(Target(token.piece.id))
        elif token.piece.side is Side.NOBODY and self._battle:
            self._session.do(Drag(token.piece.id, self._battle.field.hero_cell))

    def fold(self, token: Token) -> None:
        self._give_up_place(token)
        self.folded.add(token)
        self._reconcile()

    def unfold(self, token: Token) -> None:
        if token in self.folded:
            self.folded.remove(token)
            self._given_up.discard(token)
            self._reconcile()

    def finish(self, token: Token) -> None:
        """The finishing blow. If the rules refuse it, the enemy folds."""
        blow, looks_cracked = Finish(token.piece.id), self.lineup.readout(token).cracked
        if self._session.game.refusal(blow):
            self.fold(token)
        self._give_up_place(token)
        # Sent even if refused, so that the player hears why it was no finishing blow.
        if looks_cracked:
            self._session.do(blow)

    def close(self) -> None:
        """Take every window down now, and follow the session no more."""
        self._closed = True
        self.sights.lower()
        self.hand.put_back()
        self.doors.close()
        self.desktop.close()

    @property
    def _has_keyboard(self) -> bool:
        # A desktop may take the keyboard for as long as a title bar is held.
        return self._surroundings.has_keyboard or self.hand.piece is not None

    def _reconcile(self) -> None:
        if self._closed:
            return
        self.lineup.update()
        self._follow_lineup()
        is_up = self._surroundings.main_is_up and not self._tucked_away
        is_out = is_up and self.absence in (None, Absence.NO_ROOM)
        # A knack may be aimed at a bare cell.
        wants_floor = self._preferences.options.floor or self.sights.at is not None
        with_floor = is_out and self._has_keyboard and wants_floor
        self.desktop.show(self._choose() if is_out else [], self.cap, with_floor=with_floor)
        ground = self.desktop.ground if is_out and self._session.is_live else None
        self.doors.show(ground.marks if ground and ground.can_bear_panes else None)
        if not is_out:
            self.desktop.departures.hurry()
        surroundings = self._surroundings
        self._was_exposed = surroundings.may_open_windows or not surroundings.knows_positions
        if self._battle and not self._announced:
            self.desktop.pacer.wake()
        self.changed.emit()

    def _follow_lineup(self) -> None:
        lineup = self.lineup
        if lineup.battle is not self._battle:
            self._battle, self._announced, self._given_up = lineup.battle, False, set()
            self.desktop.opening_time.invalidate()
        if self.folded:
            heirs = {lineup.heirs.get(token, token) for token in self.folded}
            self.folded = heirs & {*lineup.field, *lineup.crowd}

    def _choose(self) -> list[Token]:
        pieces = [*self.lineup.field, *self.lineup.crowd]
        if self._session.game.campaign.doors.fork:
            # Fixtures make way for the doors.
            pieces = [token for token in pieces if token.piece.is_hero]
        if self.folded:
            pieces = [token for token in pieces if token not in self.folded]
        enemies = [token for token in pieces if token.is_enemy]
        places = max(0, self.cap - len(self._given_up))
        if len(enemies) > places:
            # Those on the field keep their windows, or two would trade one at every step.
            enemies.sort(key=lambda token: (not token.piece.cell, token not in self.desktop.views))
        return [*(token for token in pieces if not token.is_enemy), *enemies[:places]]

    def _give_up_place(self, token: Token) -> None:
        if token.is_enemy and token in self.desktop.views:
            self._given_up.add(token)

    def _rearrange(self) -> None:
        self.desktop.arrangement.reconsider()
        self._reconcile()

    def _animate(self, event: Event) -> None:
        if self._closed or self._session.is_out_of_sight:
            return
        if isinstance(event, BattleBegan):
            self._reconcile()
        self.desktop.play(event)
        self.happened.emit(event)

    def _on_rested(self) -> None:
        desktop = self.desktop
        is_done = desktop.pacer.stalls >= _STALLS_TO_GIVE_UP or not self.lagging
        if self._battle and is_done and not self._announced and self._was_exposed:
            self._announced = True
            elapsed = desktop.opening_time.elapsed() if desktop.opening_time.isValid() else 0
            self.all_open.emit(self.enemy_windows, elapsed / 1000)
            desktop.surge()
        self.changed.emit()

    def _on_close_requested(self, token: Token) -> None:
        self.hand.put_back()
        if token.is_pop_up:
            self._give_up_place(token)
            aside = next(cell for cell in CELLS if cell not in token.piece.cells)
            self._session.do(Drag(token.piece.id, aside))
        elif token.is_enemy:
            self.finish(token)
        else:
            self.fold(token)
