"""The hero on a scene: walking, striking, casting and falling."""

from math import pi, sin

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from worldofpane.rules.battle.events import Attacked, Healed, Hurt, SpellCast
from worldofpane.rules.battle.fighter import TIMED, Status
from worldofpane.rules.hero.events import PotionDrunk
from worldofpane.rules.messages import Event
from worldofpane.ui import theme
from worldofpane.ui.motion import Motion, reduced_motion
from worldofpane.ui.painting.pictures import draw_picture
from worldofpane.ui.painting.tag import draw_tag, tag_size
from worldofpane.ui.session import Session
from worldofpane.ui.text import tooltip
from worldofpane.ui.widgets.view import View

_TICKS_A_STRIDE = 2
_UNSHOWN = (Status.REPRIEVED,)


class HeroFigure(View):
    """The figure takes the lower left of its box, leaving room to lunge and for numbers to rise."""

    def __init__(self, session: Session, parent: QWidget | None = None) -> None:
        super().__init__(session, parent)
        self._resting_pose = "stand"
        self._statuses = ""
        self._action_pose = "strike"
        self._spell: str | None = None
        self._number: tuple[str, QColor] = ("", theme.TEXT)
        self._acting = Motion(self, 300)
        self._floating = Motion(self, 400)
        self.setAccessibleName("Your hero")
        session.happened.connect(self._animate)

    @property
    def pose(self) -> str:
        return self._action_pose if self._acting.running else self._resting_pose

    def refresh(self) -> None:
        body = self.game.character.body
        striding = self.game.state.tick // _TICKS_A_STRIDE % 2 and not reduced_motion()
        pose = "walk" if self.game.battle is None and striding else "stand"
        pose = pose if body.alive else "fallen"
        shown = [(status, n) for status, n in body.statuses.items() if status not in _UNSHOWN]
        statuses = " · ".join(f"{status.title()} {n}" for status, n in shown)
        if statuses != self._statuses:
            self.setAccessibleDescription(statuses)
            self.setToolTip(tooltip("", *(_explain(*each) for each in shown)))
        if (pose, statuses) != (self._resting_pose, self._statuses):
            self._resting_pose, self._statuses = pose, statuses
            self.update()

    def _animate(self, event: Event) -> None:
        match event:
            case Attacked(attacker=attacker) if attacker.is_hero:
                self._action_pose, self._spell = "strike", None
                self._acting.start(260)
            case SpellCast(spell=spell):
                self._action_pose, self._spell = "cast", spell
                self._acting.start(450)
            case Hurt(victim=victim, amount=amount) if victim.is_hero:
                self._float(f"−{amount}" if amount else "Warded", theme.WARNING)
            case Healed(fighter=fighter, amount=amount) if fighter.is_hero:
                self._float(f"+{amount}", theme.GOOD)
            case PotionDrunk(healed=healed):
                self._float(f"+{healed}", theme.GOOD)

    def _float(self, text: str, ink: QColor) -> None:
        self._number = (text, ink)
        self._floating.start()

    def paintEvent(self, event: QPaintEvent) -> None:
        side = min(self.height() * 0.9, self.width() * 0.75)
        swing = sin(pi * self._acting.progress)
        figure = QRectF(0, self.height() - side, side, side)
        if self.pose == "strike":
            figure.translate(swing * side * 0.22, 0)
        with QPainter(self) as painter:
            draw_picture(painter, figure, "heroes", f"{self.game.hero.look}_{self.pose}")
            if self._acting.running and self._spell:
                spell = QRectF(0, 0, side * 0.45, side * 0.45)
                travel = self.width() - spell.width() - side * 0.6
                spell.moveTo(side * 0.6 + travel * self._acting.progress, figure.top() + side * 0.1)
                draw_picture(painter, spell, "spells", self._spell)
            if self._floating.running:
                text, ink = self._number
                rise = (1 - self._floating.progress) * side * 0.25
                tag = QRectF(QPointF(side * 0.1, rise), tag_size(text))
                draw_tag(painter, tag, text, theme.LEAD, ink)
            if self._statuses:
                tag = QRectF(QPointF(), tag_size(self._statuses))
                tag.moveBottom(self.height())
                draw_tag(painter, tag, self._statuses, theme.LEAD, theme.MAGIC)


def _explain(status: Status, amount: int) -> str:
    unit = "rounds left" if status in TIMED else "damage it will soak up"
    return f"{status.title()}, {unit}: {amount}"
