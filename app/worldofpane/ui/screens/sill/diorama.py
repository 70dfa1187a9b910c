"""The fight as toys on a window sill. It moves in stop-motion, and paints only on a change."""

from itertools import starmap
from typing import NamedTuple

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QSizePolicy, QWidget

from worldofpane.rules.battle.battle import Battle
from worldofpane.rules.battle.cells import HOME
from worldofpane.rules.battle.events import Attacked, Hurt, SpellCast
from worldofpane.rules.battle.fighter import HERO_ID, Fighter, Rank, Side
from worldofpane.rules.game import Game
from worldofpane.rules.messages import Event
from worldofpane.ui import theme
from worldofpane.ui.combat.backdrop import draw_backdrop
from worldofpane.ui.combat.portrait import rimmed
from worldofpane.ui.combat.readout import Picture, picture_of, seen_as
from worldofpane.ui.motion import reduced_motion
from worldofpane.ui.painting.canvas import blank, cached, pixel_ratio, round_pen, smoothly
from worldofpane.ui.painting.pictures import draw_picture
from worldofpane.ui.painting.tag import draw_tag, tag_size
from worldofpane.ui.words.numbers import number

_TICKS_A_STRIDE = 4
_LEDGE = 7
_WOOD, _WOOD_LIGHT = QColor("#8a5a2e"), QColor("#c07d3e")
# A figure's side as a share of the height, and where the two sides meet as one of the width.
_FIGURE, _BOSS, _FRONT = 0.74, 0.9, 0.36
_LUNGE = 7
_BAR_STEPS = 12


class Toy(NamedTuple):
    # Its place in the row: 0 for the hero, whose friends stand behind at -1, -2 and so on.
    place: int
    picture: Picture
    is_boss: bool = False
    # Pixels towards the other side.
    lunge: int = 0
    # Steps of its bar that are full. An unhurt one has no bar.
    health: int = _BAR_STEPS
    damage: int = 0


class Frame(NamedTuple):
    scene: str = "town"
    toys: tuple[Toy, ...] = ()
    crowd: int = 0


class Diorama(QWidget):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self.frame = Frame()
        self._game = game
        # Since the last frame.
        self._attackers: set[int] = set()
        self._damage: dict[int, int] = {}
        self._has_cast = False
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(180, 56)
        self.setAccessibleName("The fight in miniature")

    def note(self, event: Event) -> None:
        if isinstance(event, Attacked):
            self._attackers.add(event.attacker.id)
        elif isinstance(event, Hurt):
            self._damage[event.victim.id] = self._damage.get(event.victim.id, 0) + event.amount
        elif isinstance(event, SpellCast):
            self._has_cast = True

    def take_frame(self) -> None:
        game = self._game
        if reduced_motion():
            self._forget()
        if game.battle:
            frame = self._fight(game.battle)
        else:
            scene = game.mode.scene if game.is_under_way else "town"
            fork = game.campaign.doors.fork
            doors = [Picture("doors", each.door) for each in fork.on_offer] if fork else []
            row = [self._hero("stand" if fork else self._pose()), *doors]
            frame = Frame(scene, tuple(starmap(Toy, enumerate(row))), game.mode.horde)
        self._forget()
        if frame != self.frame:
            self.frame = frame
            self.update()

    def _forget(self) -> None:
        self._attackers, self._damage, self._has_cast = set(), {}, False

    def _hero(self, pose: str) -> Picture:
        return Picture("heroes", f"{self._game.hero.look}_{pose}")

    def _pose(self) -> str:
        game = self._game
        if not game.character.body.alive:
            return "fallen"
        if game.state.campaign.on_bench:
            return "sit"
        is_striding = game.is_under_way and game.state.tick // _TICKS_A_STRIDE % 2
        return "walk" if is_striding and not reduced_motion() else "stand"

    def _fight(self, battle: Battle) -> Frame:
        pose = "cast" if self._has_cast else "strike" if HERO_ID in self._attackers else "stand"
        toys = [self._toy(0, battle.hero, self._hero(pose))]
        facing = sorted(battle.field.enemies, key=lambda each: (each.cell or HOME).column)
        for step, row in ((-1, battle.state.allies), (1, [*facing, *battle.state.chests])):
            for place, piece in enumerate(row, 1):
                model = seen_as(battle, piece)
                toys.append(self._toy(step * place, piece, picture_of(battle.book, model), model))
        crowd = len(battle.enemies) - len(facing)
        return Frame(self._game.mode.scene, tuple(toys), crowd)

    def _toy(
        self, place: int, piece: Fighter, picture: Picture, model: Fighter | None = None
    ) -> Toy:
        model = model or piece
        forwards = -_LUNGE if piece.side is Side.ENEMY else _LUNGE
        return Toy(
            place,
            picture,
            is_boss=model.profile.rank is Rank.BOSS,
            lunge=forwards * (piece.id in self._attackers),
            health=-(-_BAR_STEPS * model.health // model.profile.max_health),
            damage=self._damage.get(piece.id, 0),
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, _setting(self.size(), self.frame.scene, pixel_ratio(painter)))
            for toy in reversed(self.frame.toys):
                self._draw_toy(painter, toy)
            if self.frame.crowd:
                words = f"+{number(self.frame.crowd)}"
                size = tag_size(words)
                draw_tag(painter, QRectF(QPointF(self.width() - size.width() - 5, 5), size), words)

    def _middle_of(self, place: int) -> float:
        """A long row closes up, so that all of it stays on the sill."""
        usual, front = self.height() * _FIGURE, self.width() * _FRONT
        places = [toy.place for toy in self.frame.toys]
        if place <= 0:
            return front + place * min(usual, (front - usual / 2) / max(1, -min(places)))
        room = self.width() - front - 2.2 * usual
        return front + 1.2 * usual + (place - 1) * min(usual, room / max(1, max(places) - 1))

    def _draw_toy(self, painter: QPainter, toy: Toy) -> None:
        height = self.height()
        side = round(height * (_BOSS if toy.is_boss else _FIGURE))
        left = round(self._middle_of(toy.place) + toy.lunge - side / 2)
        box = QRect(left, max(0, height - _LEDGE + 2 - side), side, side)
        painter.drawPixmap(box.topLeft(), rimmed(toy.picture, side, pixel_ratio(painter)))
        if toy.health < _BAR_STEPS and toy.picture.folder != "heroes":
            bar = QRect(box.center().x() - _BAR_STEPS - 1, box.bottom() - 3, 2 * _BAR_STEPS + 2, 5)
            painter.fillRect(bar, theme.LEAD)
            painter.fillRect(bar.x() + 1, bar.y() + 1, 2 * toy.health, 3, theme.HEALTH)
        if toy.damage:
            _draw_damage(painter, box, number(-toy.damage))


def _draw_damage(painter: QPainter, box: QRect, words: str) -> None:
    """Not as a tag, since those are cached, and a night has thousands of different figures."""
    painter.setFont(theme.body_font(0.9, bold=True))
    plate = QRect(QPoint(), painter.fontMetrics().size(0, words) + QSize(6, -2))
    plate.moveTopLeft(QPoint(box.center().x() - plate.width() // 2, 2))
    painter.fillRect(plate, theme.LEAD)
    painter.setPen(theme.GOLD)
    painter.drawText(plate, Qt.AlignmentFlag.AlignCenter, words)


def _setting(size: QSize, scene: str, ratio: float) -> QPixmap:
    """The scene behind leaded glass, and the wooden ledge that the toys stand on."""

    def paint() -> QPixmap:
        sheet, whole = blank(size, ratio, theme.GROUND), QRect(QPoint(), size)
        with QPainter(sheet) as painter, smoothly(painter):
            draw_backdrop(painter, whole, scene)
            painter.setPen(round_pen(1, theme.translucent(theme.TEXT, 0.10)))
            tall = size.height()
            for left in range(-tall, size.width(), tall * 2 // 3):
                painter.drawLine(left, 0, left + tall * 2 // 3, tall)
                painter.drawLine(left, tall, left + tall * 2 // 3, 0)
            painter.setPen(round_pen(2))
            painter.drawRect(whole.adjusted(1, 1, -1, -1))
            ledge = QRectF(1, tall - _LEDGE - 1, size.width() - 2, _LEDGE)
            painter.setBrush(_WOOD)
            painter.drawRoundedRect(ledge, 2, 2)
            painter.fillRect(ledge.adjusted(1, 1, -1, 3 - _LEDGE), _WOOD_LIGHT)
            pot = tall * 0.5
            place = QRectF(size.width() - pot - 2, ledge.top() - pot + 2, pot, pot)
            draw_picture(painter, place, "items", "geranium")
        return sheet

    return cached(f"sill {scene} {size.toTuple()} {ratio}", paint)
