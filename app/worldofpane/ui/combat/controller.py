"""Keeps the enemy windows in step with the living enemies.

Loading, un-hiding, splitting and changing sides all take the one path, `_reconcile`.
"""

from PySide6.QtCore import QElapsedTimer, QObject, Signal
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QWidget

from worldofpane.rules.battle.battle import Battle
from worldofpane.rules.battle.commands import Finish, Target
from worldofpane.rules.battle.fighter import Fighter
from worldofpane.rules.messages import Event
from worldofpane.rules.values import MonsterId
from worldofpane.ui.combat.departures import Departures
from worldofpane.ui.combat.enemy_view import actors_in
from worldofpane.ui.combat.enemy_window import EnemyWindow
from worldofpane.ui.combat.pacer import Pacer
from worldofpane.ui.combat.placement import Stature
from worldofpane.ui.combat.readout import statures
from worldofpane.ui.combat.surroundings import Surroundings
from worldofpane.ui.combat.taskbar import keep_application_icon_to
from worldofpane.ui.combat.window_places import WindowPlaces
from worldofpane.ui.preferences import Preferences, StripMode
from worldofpane.ui.session import Session

# After this many time-outs in a row, nobody waits for the rest of a horde to open.
_STALLS_TO_GIVE_UP = 2


class CombatController(QObject):
    """`cap` overrides the player's own limit on windows, as the demo and the drill do."""

    changed = Signal()
    # Once a battle: how many windows it opened with, and in how many seconds.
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
        # By enemy id, from the bottom of the pile to the top. Dying windows are not here.
        self.windows: dict[int, EnemyWindow] = {}
        self.folded: set[int] = set()
        self._session, self._main, self._preferences = session, main_window, preferences
        self._fixed_cap = cap
        self._closed = False
        self._battle: Battle | None = None
        self._statures: dict[MonsterId, Stature] = {}
        self._places: WindowPlaces | None = None
        # Who is to have a window, front first, and those of them who have none yet.
        self._wanted: dict[int, Fighter] = {}
        self._to_open: list[Fighter] = []
        # Places under the cap that stay empty, because the player closed those windows.
        self._given_up: set[int] = set()
        self._on_show: set[int] = set()
        self._opening_time = QElapsedTimer()
        self._announced = False
        keep_application_icon_to(main_window, disclaimer)
        self._surroundings = Surroundings(main_window, disclaimer, self)
        self._surroundings.changed.connect(self._reconcile)
        self._surroundings.rearranged.connect(self._rearrange)
        self._pacer = Pacer(self._next_window, self, gently=self._surroundings.is_fragile)
        self._pacer.rested.connect(self._on_rested)
        self._pacer.closed.connect(self._reconcile)
        self._departures = Departures(self)
        self._departures.gone.connect(self._pacer.close)
        session.changed.connect(self._reconcile)
        session.happened.connect(self._animate)
        preferences.changed.connect(self._reconcile)
        self._reconcile()

    @property
    def cap(self) -> int:
        return self._fixed_cap or self._surroundings.safe_cap(self._preferences.options.window_cap)

    @property
    def strip_only(self) -> bool:
        """Whether the player's settings keep every enemy in the strip just now."""
        mode = self._preferences.options.strip_mode
        away = mode is StripMode.UNFOCUSED and not self._surroundings.has_keyboard
        return away or mode is StripMode.ALWAYS

    @property
    def still_to_open(self) -> int:
        return len(self._to_open)

    @property
    def lagging(self) -> bool:
        """Whether enemies are waiting in the strip because the desktop cannot keep up."""
        return bool(self._pacer.stalls and self._to_open)

    def set_hidden(self, hidden: bool) -> None:
        self.hidden = hidden
        self._reconcile()

    def keep_clear(self, widget: QWidget) -> None:
        """No enemy opens over this widget while it is visible."""
        self._surroundings.keep_clear(widget)

    def fold(self, enemy: int) -> None:
        if enemy in self._wanted:
            self._given_up.add(enemy)
        self.folded.add(enemy)
        self._reconcile()

    def unfold(self, enemy: int) -> None:
        self.folded.discard(enemy)
        self._given_up.discard(enemy)
        self._reconcile()

    def finish(self, enemy: int) -> None:
        """The finishing blow. If the rules refuse it, the enemy folds."""
        if self._session.game.refusal(Finish(enemy)):
            self.fold(enemy)
            if self._battle and (it := self._battle.enemy(enemy)) and self._battle.is_cracked(it):
                # Sent all the same, so that the player hears why it was no finishing blow.
                self._session.do(Finish(enemy))
            return
        if enemy in self._wanted:
            self._given_up.add(enemy)
        self._session.do(Finish(enemy))

    def close(self) -> None:
        """Take every window down now, and follow the session no more."""
        self._closed = True
        self._to_open = []
        self._departures.hurry()
        while self.windows:
            self._pacer.close(self.windows.popitem()[1])
        self._pacer.stop()

    def _reconcile(self) -> None:
        if self._closed:
            return
        battle = None if self._session.awaiting_resume else self._session.game.battle
        if battle is not self._battle:
            self._begin(battle)
        self._wanted = self._choose(battle) if battle and self._shows_windows else {}
        for enemy in sorted(self.windows.keys() - self._wanted.keys()):
            self._retire(enemy)
        if not self._shows_windows:
            self._departures.hurry()
            self._places = None
        self._to_open = [each for key, each in self._wanted.items() if key not in self.windows]
        if battle:
            self._refresh(battle)
            if self._to_open or not self._announced:
                self._pacer.wake()
        self.changed.emit()

    @property
    def _shows_windows(self) -> bool:
        return self._surroundings.main_is_up and not (self.hidden or self.strip_only)

    def _begin(self, battle: Battle | None) -> None:
        for enemy in sorted(self.windows):
            self._retire(enemy)
        self._battle, self._places, self._announced = battle, None, False
        self.folded, self._given_up = set(), set()
        self._opening_time.invalidate()
        if battle:
            self._statures = statures(battle)

    def _choose(self, battle: Battle) -> dict[int, Fighter]:
        line = battle.enemies
        if self.folded:
            self.folded &= {enemy.id for enemy in line}
            line = [enemy for enemy in line if enemy.id not in self.folded]
        return {enemy.id: enemy for enemy in line[: max(0, self.cap - len(self._given_up))]}

    def _retire(self, enemy: int) -> None:
        window = self.windows.pop(enemy)
        if self._places:
            self._places.vacate(enemy)
        has_left = self._battle is None or self._battle is not self._session.game.battle
        if enemy not in self.folded and (not window.enemy.alive or has_left):
            self._departures.add(window)
        else:
            self._pacer.close(window)

    def _refresh(self, battle: Battle) -> None:
        victim = battle.victim_for(battle.hero)
        on_show = {enemy.id for enemy in (*battle.front, victim) if enemy}
        colours = self._session.game.mode.colours
        for key, window in self.windows.items():
            enemy, shown = window.enemy, window.readout
            unchanged = shown.is_idle and enemy.health == shown.health and not enemy.statuses
            if not unchanged or key in on_show or key == battle.state.target:
                window.present(battle, enemy, colours)
        if on_show != self._on_show and not self._to_open:
            self._on_show = on_show
            self._uncover(on_show)

    def _uncover(self, enemies: set[int]) -> None:
        """Lift those that fight out of the pile, but never over another program's window."""
        if not self._surroundings.has_keyboard:
            return
        for enemy in sorted(enemies & self.windows.keys(), reverse=True):
            window, pile = self.windows[enemy], list(self.windows)
            place, above = window.geometry(), pile[pile.index(enemy) + 1 :]
            if any(place.intersects(self.windows[other].frameGeometry()) for other in above):
                self.windows[enemy] = self.windows.pop(enemy)
                window.raise_()

    def _next_window(self) -> EnemyWindow | None:
        battle = self._battle
        if not (battle and self._to_open and self._surroundings.main_is_exposed):
            return None
        if len(self.windows) + len(self._departures) + self._pacer.closing >= self.cap:
            return None
        if not self._opening_time.isValid():
            self._opening_time.start()
        if self._places is None:
            line = {key: self._stature(enemy) for key, enemy in self._wanted.items()}
            self._places = WindowPlaces(self._surroundings.desk(), line)
        # From the back of the line, so that those who fight first end up on top.
        enemy = self._to_open[-1]
        place = self._places.assign(enemy.id, self._stature(enemy), QCursor.pos())
        if place is None:
            return None
        self._to_open.pop()
        self._on_show = set()
        window = EnemyWindow(self._main, battle, enemy, self._session.game.mode.colours, place)
        window.clicked.connect(self._on_clicked)
        window.close_requested.connect(self._on_close_requested)
        window.minimised.connect(self._on_minimised)
        self.windows[enemy.id] = window
        return window

    def _stature(self, enemy: Fighter) -> Stature:
        return self._statures[enemy.kind] if enemy.kind else Stature.ORDINARY

    def _on_rested(self) -> None:
        stalled = self._pacer.stalls >= _STALLS_TO_GIVE_UP
        done = stalled or not (self._pacer.stalls and self._to_open)
        if self._battle and done and not self._announced and self._surroundings.main_is_exposed:
            self._announced = True
            elapsed = self._opening_time.elapsed() if self._opening_time.isValid() else 0
            self.all_open.emit(len(self.windows), elapsed / 1000)
        self.changed.emit()

    def _rearrange(self) -> None:
        """Reopen whatever now lies over the controls, or is off the main window's screen."""
        if self._places is None or not self._surroundings.knows_positions:
            return
        desk = self._surroundings.desk()
        places = [window.geometry() + desk.frame for window in self.windows.values()]
        places += self._places.planned_for(enemy.id for enemy in self._to_open)
        if all(desk.allows(place) for place in places):
            self._places.move_to(desk)
            return
        while self.windows:
            self._pacer.close(self.windows.popitem()[1])
        self._places = None
        self._reconcile()

    def _animate(self, event: Event) -> None:
        battle = self._session.game.battle
        for who in actors_in(event):
            if (window := self.windows.get(who.id)) and window.is_showing(who, battle):
                window.react(event)

    def _on_clicked(self) -> None:
        if window := self._living_sender():
            self._session.do(Target(window.enemy.id))
        self._main.activateWindow()

    def _on_close_requested(self) -> None:
        if window := self._living_sender():
            self.finish(window.enemy.id)
        elif isinstance(dying := self.sender(), EnemyWindow):
            self._departures.hurry(dying)

    def _on_minimised(self) -> None:
        # It has no place in the taskbar, so the strip is the only way back.
        if (window := self._living_sender()) and window.isMinimized():
            self.fold(window.enemy.id)

    def _living_sender(self) -> EnemyWindow | None:
        window = self.sender()
        if isinstance(window, EnemyWindow) and self.windows.get(window.enemy.id) is window:
            return window
        return None
