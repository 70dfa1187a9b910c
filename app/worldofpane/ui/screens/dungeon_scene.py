"""The picture on the dungeon screen: the hero, the die, coins and the way to the boss."""

from math import ceil

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap, QResizeEvent

from worldofpane.rules.campaign.commands import CollectCoin
from worldofpane.rules.campaign.events import CoinCollected
from worldofpane.rules.campaign.state import FURTHEST_COIN, Coin, Expedition
from worldofpane.rules.messages import Event
from worldofpane.rules.values import TICKS_PER_SECOND
from worldofpane.ui import theme
from worldofpane.ui.actions import Action
from worldofpane.ui.painting.canvas import blank, round_pen, smoothly
from worldofpane.ui.painting.pictures import draw_picture
from worldofpane.ui.painting.plate import draw_plate, draw_scene, draw_sign
from worldofpane.ui.session import Session
from worldofpane.ui.text import tooltip
from worldofpane.ui.widgets.coins import COIN_SIDE, FlyingCoin, StrayCoin
from worldofpane.ui.widgets.die import Die
from worldofpane.ui.widgets.hero_figure import HeroFigure
from worldofpane.ui.widgets.view import View
from worldofpane.ui.words import names
from worldofpane.ui.words.numbers import number

_TRACK_HEIGHT = 30
_MARGIN = 8
_SHARE_OF_WINDOW = 0.36
_MOST_IN_FLIGHT = 4
_FADING_TICKS = 2 * TICKS_PER_SECOND


class DungeonScene(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._hero = HeroFigure(session, self)
        self._die = Die(session, self)
        self._coins: dict[int, StrayCoin] = {}
        self._drawn: object = None
        # Painted once, since the figures in front of it repaint many times a second.
        self._backdrop: QPixmap | None = None
        self.setMinimumHeight(130)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        session.happened.connect(self._fly_coin)

    def sizeHint(self) -> QSize:
        return QSize(0, round(self.window().height() * _SHARE_OF_WINDOW))

    def refresh(self) -> None:
        expedition = self.game.state.campaign.expedition
        self._show_coins(expedition.coins if expedition else [])
        if expedition is None:
            return
        sign = _countdown(expedition)
        self._die.setVisible(not sign)
        drawn = (expedition.destination, expedition.stage, sign, self._pause_sign())
        if drawn != self._drawn:
            self._drawn = drawn
            dungeon = self.game.campaign.dungeon_of(expedition)
            way = f"{expedition.stage} of {dungeon.battles} battles won on the way to the boss."
            name = names.dungeon(self.game.content, expedition.destination)
            self.setAccessibleName(name)
            self.setAccessibleDescription(f"{way} {sign}")
            self.setToolTip(tooltip(f"{name}, level {dungeon.level}", way))
            self._redraw()

    def _pause_sign(self) -> str:
        is_paused = self.session.clock.paused
        return f"Paused · press {Action.PAUSE.label} to play on" if is_paused else ""

    def _show_coins(self, coins: list[Coin]) -> None:
        for gone in self._coins.keys() - {coin.id for coin in coins}:
            button = self._coins.pop(gone)
            button.hide()
            button.deleteLater()
        for coin in coins:
            if coin.id not in self._coins:
                button = self._coins[coin.id] = StrayCoin(self)
                button.pressed.connect(self._collect_pressed)
                button.show()
            self._coins[coin.id].move(self._place_of(coin.distance, coin.lane))
            self._coins[coin.id].set_fading(coin.ticks_left < _FADING_TICKS)

    def _collect_pressed(self) -> None:
        pressed = next(key for key, button in self._coins.items() if button is self.sender())
        self.session.do(CollectCoin(pressed))

    def _fly_coin(self, event: Event) -> None:
        if not (isinstance(event, CoinCollected) and self.isVisible()):
            return
        if len(self.findChildren(FlyingCoin)) < _MOST_IN_FLIGHT:
            FlyingCoin(
                self, self._place_of(event.distance, event.lane), self._hero.geometry().center()
            )

    def _place_of(self, distance: int, lane: int) -> QPoint:
        left, right = self._hero.geometry().center().x(), self.width() - COIN_SIDE - _MARGIN
        floor = self.height() - _TRACK_HEIGHT - _MARGIN - COIN_SIDE
        x = left + (right - left) * distance // FURTHEST_COIN
        return QPoint(x, floor - lane * self.height() // 600)

    def _redraw(self) -> None:
        self._backdrop = None
        self.update()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._redraw()
        super().changeEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        floor = self.height() - _TRACK_HEIGHT - _MARGIN
        tall = min(floor - 14, 190)
        self._hero.setGeometry(self.width() // 16, floor - tall, int(tall * 1.25), tall)
        side = min(int(floor * 0.48), 104)
        self._die.setGeometry((self.width() - side) // 2, (floor + 40 - side) // 2, side, side)
        self._redraw()
        self.refresh()

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        if self._backdrop is None or self._backdrop.devicePixelRatio() != ratio:
            self._backdrop = blank(self.size(), ratio, theme.GROUND)
            if expedition := self.game.state.campaign.expedition:
                with QPainter(self._backdrop) as painter:
                    self._draw_backdrop(painter, expedition)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._backdrop)

    def _draw_backdrop(self, painter: QPainter, expedition: Expedition) -> None:
        dungeon = self.game.campaign.dungeon_of(expedition)
        draw_scene(painter, self.rect(), expedition.destination.dungeon)
        # Dimmed, so that the hero and the coins stand out from the props.
        painter.fillRect(self.rect(), theme.translucent(theme.GROUND, 0.3))
        title = self._pause_sign() or names.dungeon(self.game.content, expedition.destination)
        draw_sign(painter, QPointF(self.width() / 2, 28), title, theme.heading_font(1.45))
        if sign := _countdown(expedition):
            centre = QPointF(self.width() * 0.63, self._die.geometry().center().y())
            draw_sign(painter, centre, sign, theme.heading_font(1.6), theme.TEXT)
        top = self.height() - _TRACK_HEIGHT - _MARGIN
        track = QRectF(_MARGIN, top, self.width() - 2 * _MARGIN, _TRACK_HEIGHT)
        _draw_track(painter, track, expedition.stage, dungeon.battles, dungeon.boss)


def _countdown(expedition: Expedition) -> str:
    seconds = ceil(expedition.walk_ticks / TICKS_PER_SECOND)
    if expedition.has_just_beaten_the_boss:
        return f"Boss beaten! Round again in {seconds}"
    is_coming = expedition.horde and not expedition.battle
    return f"Horde of {number(expedition.horde)} in {seconds}" if is_coming else ""


def _draw_track(painter: QPainter, track: QRectF, stage: int, battles: int, boss: str) -> None:
    draw_plate(painter, track)
    painter.setFont(theme.body_font())
    painter.setPen(theme.TEXT)
    words = track.adjusted(track.width() - painter.fontMetrics().averageCharWidth() * 14, 0, 0, 0)
    label = f"Boss in {battles - stage}" if stage < battles else "The boss"
    painter.drawText(words, Qt.AlignmentFlag.AlignCenter, label)
    start = QPointF(track.left() + 18, track.center().y())
    stride = QPointF((words.left() - 18 - start.x()) / battles, 0)
    with smoothly(painter):
        painter.setPen(round_pen(2, theme.EDGE))
        painter.drawLine(start, start + stride * battles)
        painter.setPen(round_pen(1.5))
        for index in range(battles):
            done, here = index < stage, index == stage
            painter.setBrush(theme.GOLD if done else theme.TEXT if here else theme.EDGE)
            radius = 9 if here else 6 if done else 4.5
            painter.drawEllipse(start + stride * index, radius, radius)
        portrait = QRectF(0, 0, 40, 40)
        portrait.moveCenter(start + stride * battles - QPointF(0, 4))
        draw_picture(painter, portrait, "monsters", boss)
