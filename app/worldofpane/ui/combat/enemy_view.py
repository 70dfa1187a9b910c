"""What an enemy's window and its card in the strip have in common."""

from typing import ClassVar
from weakref import WeakSet

from PySide6.QtCore import QElapsedTimer, Qt
from PySide6.QtGui import QColor, QEnterEvent
from PySide6.QtWidgets import QAbstractButton, QWidget
from shiboken6 import isValid

from worldofpane.rules.battle.battle import Battle
from worldofpane.rules.battle.events import Attacked, Departed, Fate, Healed, Hurt, TrickPlayed
from worldofpane.rules.battle.fighter import Fighter, Harm, Who
from worldofpane.rules.messages import Event
from worldofpane.ui.combat.portrait import AT_REST, Moment
from worldofpane.ui.combat.readout import Readout, explanation, read
from worldofpane.ui.motion import Motion
from worldofpane.ui.text import tooltip
from worldofpane.ui.theme import GOLD, GOOD, QUIET, TEXT
from worldofpane.ui.words.numbers import number

SHATTER_MS = 480
MOST_ANIMATED = 24
# Under three flashes a second, however fast the game runs.
FLASH_GAP_MS = 400

_WORDS_MS = 520
_LUNGE_MS = 230
# The shake and the flash take this share of the time that a number floats.
_HIT_SHARE = 0.5


def actors_in(event: Event) -> tuple[Who, ...]:
    """Whose views may have something to show for an event."""
    match event:
        case Attacked(attacker=attacker, victim=victim):
            return attacker, victim
        case Departed(fighter=fighter, fate=Fate.FLED):
            return (fighter,)
        case Hurt(victim=fighter) | Healed(fighter=fighter) | TrickPlayed(fighter=fighter):
            return (fighter,)
    return ()


class EnemyView(QAbstractButton):
    """A button, which gives screen readers a Press action. State draws it; events animate it."""

    _animated: ClassVar[WeakSet["EnemyView"]] = WeakSet()

    battle: Battle
    enemy: Fighter
    readout: Readout

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.dying = False
        self._shattering = self._fled = False
        self._shown: Readout | None = None
        # Most of a horde never moves, so each motion is made when it is first needed.
        self._motions: dict[str, Motion] = {}
        self._words, self._ink, self._struck, self._flashes = "", TEXT, False, False
        self._since_flash = QElapsedTimer()

    @property
    def is_moving(self) -> bool:
        return self in EnemyView._animated

    def present(self, battle: Battle, enemy: Fighter, colours: tuple[str, ...]) -> None:
        self.battle, self.enemy = battle, enemy
        self.readout = read(battle, enemy, colours)
        if self.readout != self._shown:
            self._shown = self.readout
            self.setAccessibleName(self.readout.name)
            self.setAccessibleDescription(self.readout.summary)
            self.update()
        if self.underMouse():
            self._explain()

    def is_showing(self, who: Who, battle: Battle | None) -> bool:
        """Ids start again in each battle, and a view may not have caught up with a new one."""
        return who.id == self.enemy.id and battle in (None, self.battle)

    def react(self, event: Event) -> None:
        match event:
            case TrickPlayed():
                self._play("lunge", _LUNGE_MS)
            case Attacked(attacker=attacker) if attacker.id == self.enemy.id:
                self._play("lunge", _LUNGE_MS)
            case Departed():
                self._fled = True
                self._float("Gone!", QUIET)
            case Attacked(hit=False):
                self._float("Miss", QUIET)
            case Hurt(harm=Harm.SPILL) if not self.enemy.alive:
                # One blow can fell dozens, and their shattering says enough.
                pass
            case Hurt(amount=amount, critical=critical):
                words = number(-amount) + "!" * critical
                self._float(words, GOLD if critical else TEXT, struck=True)
            case Healed(amount=amount):
                self._float(f"+{number(amount)}", GOOD)

    def shatter(self) -> None:
        if self._fled:
            return
        self._shattering = True
        self.setToolTip("")
        self._play("shatter", SHATTER_MS)
        self.update()

    def stop_moving(self) -> None:
        for motion in self._motions.values():
            motion.finish()

    def moment(self) -> Moment:
        if not (self._shattering or self.is_moving):
            return AT_REST
        rise = self._progress("words")
        return Moment(
            hit=min(1.0, rise / _HIT_SHARE) if self._struck else 1.0,
            flashes=self._flashes,
            lunge=self._progress("lunge"),
            rise=rise,
            words=self._words,
            ink=self._ink,
            shatter=self._progress("shatter") if self._shattering else None,
        )

    def gestures(self) -> str:
        """The tooltip's last line."""
        folding = "" if self.readout.cracked else " Close it to fold it away."
        return f"Click to target it.{folding}"

    def enterEvent(self, event: QEnterEvent) -> None:
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        if not self.dying:
            self._explain()

    def _explain(self) -> None:
        # Only for the one under the pointer: a thousand tooltips would be a waste.
        lines = explanation(self.battle, self.enemy)
        self.setToolTip(tooltip(self.readout.name, *lines, self.gestures()))

    def _float(self, words: str, ink: QColor, *, struck: bool = False) -> None:
        rested = not self._since_flash.isValid() or self._since_flash.hasExpired(FLASH_GAP_MS)
        self._words, self._ink, self._struck = words, ink, struck
        self._flashes = struck and rested
        if self._flashes:
            self._since_flash.start()
        self._play("words", _WORDS_MS)

    def _play(self, name: str, milliseconds: int) -> None:
        animated = EnemyView._animated
        if len(animated) >= MOST_ANIMATED and self not in animated:
            # One that was deleted in mid-motion never said that it had stopped.
            animated -= {view for view in animated if not isValid(view)}
            if len(animated) >= MOST_ANIMATED:
                return
        animated.add(self)
        if name not in self._motions:
            self._motions[name] = Motion(self, milliseconds)
            self._motions[name].finished.connect(self._on_motion_finished)
        self._motions[name].start()

    def _on_motion_finished(self) -> None:
        if not any(motion.running for motion in self._motions.values()):
            EnemyView._animated.discard(self)

    def _progress(self, name: str) -> float:
        return self._motions[name].progress if name in self._motions else 1.0
