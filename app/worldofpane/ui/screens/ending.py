"""The ending: its words and controls, and the show itself whenever that is not on the desktop."""

from PySide6.QtCore import QElapsedTimer, QRectF, Signal
from PySide6.QtGui import QHideEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from worldofpane.ui.actions import Action
from worldofpane.ui.combat.controller import CombatController
from worldofpane.ui.finale.cast import HERO
from worldofpane.ui.finale.company import BEAT_MS, Company
from worldofpane.ui.finale.faces import draw_face
from worldofpane.ui.finale.pageant import Pageant
from worldofpane.ui.finale.scenes import Scene
from worldofpane.ui.painting.canvas import round_pen
from worldofpane.ui.painting.plate import draw_frame, draw_scene
from worldofpane.ui.session import Session
from worldofpane.ui.sound import Speaker
from worldofpane.ui.theme import LEAD
from worldofpane.ui.timers import repeating
from worldofpane.ui.widgets.button import Button
from worldofpane.ui.widgets.label import Label
from worldofpane.ui.widgets.layouts import column, row
from worldofpane.ui.widgets.panel import Panel
from worldofpane.ui.widgets.view import View
from worldofpane.ui.words.finale import verses

_LONGEST_STEP_MS = 250
_BACKCLOTHS = ("small_print", "town", "ending")


class EndingScreen(View):
    """The show waits for a player who is in another program, and stands still while paused."""

    closed = Signal()

    def __init__(self, session: Session, combat: CombatController, speaker: Speaker) -> None:
        super().__init__(session)
        self.pageant: Pageant | None = None
        self.company = Company(combat, self)
        self._surroundings, self._speaker = combat.surroundings, speaker
        self._has_begun = False
        self._scene: Scene | None = None
        self._beat, self._since_beat = repeating(self, BEAT_MS, self._advance), QElapsedTimer()
        self._theatre, self._words = Theatre(), Label(wrap=True)
        skip, go_on = Button("Skip", Action.BACK), Button("Go on", Action.GO_ON, "primary")
        skip.set_explanation("Skip", "Leave the ending now")
        skip.clicked.connect(self.closed)
        go_on.clicked.connect(self._go_on)
        story = Panel(column(self._words, row(None, skip, go_on), margin=10))
        combat.keep_clear(story)
        combat.changed.connect(self._refresh_if_shown)
        title = Label("Null and Void", "title", centred=True)
        self.setLayout(column(title, (self._theatre, 1), story))
        self.setAccessibleName("The ending")

    def refresh(self) -> None:
        pageant = self.pageant = self.pageant or Pageant(self.game)
        self._has_begun = self._has_begun or self._surroundings.has_keyboard
        self._words.setText(verses(self.game)[pageant.act])
        if self._has_begun:
            self.company.perform(pageant)
        self._theatre.stage(None if self.company.is_out else pageant, _BACKCLOTHS[pageant.act])
        if pageant.scene is not self._scene and pageant.scene.sound:
            self._speaker.play(pageant.scene.sound)
        self._scene = pageant.scene
        is_watched = self._has_begun and self._surroundings.main_is_up and self.isEnabled()
        if pageant.is_over or self.session.clock.paused or not is_watched:
            self._beat.stop()
        elif not self._beat.isActive():
            self._since_beat.start()
            self._beat.start()

    def stop(self) -> None:
        """Take every pane down now. The next ending starts from the top."""
        self._beat.stop()
        self.company.disband()
        self.pageant, self._has_begun = None, False

    def hideEvent(self, event: QHideEvent) -> None:
        if event.spontaneous():
            self._beat.stop()
            self.company.go_in()
        else:
            self.stop()

    def _advance(self) -> None:
        step = min(self._since_beat.restart(), _LONGEST_STEP_MS) / 1000
        if self.pageant and not self.company.is_assembling:
            self.pageant.time += step
            self.refresh()

    def _go_on(self) -> None:
        if self.pageant is None or self.pageant.is_in_last_act:
            self.closed.emit()
            return
        self._has_begun = True
        self.pageant.skip_to_next_act()
        self.refresh()


class Theatre(QWidget):
    """The show in small, or a backcloth while the show is on the desktop."""

    def __init__(self) -> None:
        super().__init__()
        self._pageant: Pageant | None = None
        self._backcloth = _BACKCLOTHS[0]
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(160)

    def stage(self, pageant: Pageant | None, backcloth: str) -> None:
        if pageant or self._pageant or backcloth != self._backcloth:
            self.update()
        self._pageant, self._backcloth = pageant, backcloth

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self._pageant is None:
                draw_scene(painter, self.rect(), self._backcloth)
                return
            painter.fillRect(self.rect(), LEAD)
            poses = self._pageant.poses(QRectF(self.rect()).adjusted(6, 6, -6, -6))
            for pose in sorted((poses[HERO], *poses[:HERO]), key=lambda each: each.in_front):
                draw_face(painter, pose.rect, pose.face)
                painter.setPen(round_pen(1))
                painter.drawRect(pose.rect)
            draw_frame(painter, self.rect())
