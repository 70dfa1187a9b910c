"""Time away, on one screen: its figures mount as it is caught up, and then stand as the report."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from worldofpane.rules.away import Away, CameBack, Standing, standing_of
from worldofpane.rules.game import Game
from worldofpane.rules.hero.stats import GearSlot
from worldofpane.ui import theme
from worldofpane.ui.actions import Action
from worldofpane.ui.combat.backdrop import draw_backdrop
from worldofpane.ui.painting.glass import VIOLET
from worldofpane.ui.widgets.bar import Bar
from worldofpane.ui.widgets.button import Button
from worldofpane.ui.widgets.label import Label
from worldofpane.ui.widgets.layouts import column, holding, row
from worldofpane.ui.widgets.panel import Panel, reading
from worldofpane.ui.widgets.picture import Picture
from worldofpane.ui.words import idling, names
from worldofpane.ui.words.numbers import number, signed

_AMBER = ("#e0a020", "#d07820", "#c9b030")
_PICTURE = 56


class _Tile(Panel):
    def __init__(self, kind: str, key: str | None, glass: tuple[str, ...]) -> None:
        self.picture = Picture(kind, key, _PICTURE, glass)
        self._figure, self._caption = (
            Label(style="heading", elide=True),
            Label("", "quiet", wrap=True),
        )
        words = column(None, self._figure, self._caption, None, spacing=0)
        super().__init__(row(self.picture, (words, 1), spacing=10, margin=8), sunken=True)

    def show_figure(self, figure: str, caption: str) -> None:
        self._figure.setText(figure)
        self._caption.setText(caption)


class AwayScreen(QWidget):
    stop_wanted = Signal()
    closed = Signal()

    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game = game
        look, bound_for = game.hero.look, game.state.campaign.bound_for
        self._scene = bound_for.dungeon if bound_for else "town"
        self._time = Label(wrap=True)
        self._bar = Bar("Caught up", theme.EXPERIENCE, eases=False)
        self._battles = _Tile("items", "sword", _AMBER)
        self._gold = _Tile("items", "gold", _AMBER)
        self._levels = _Tile("heroes", f"{look}_strike", _AMBER)
        self._falls = _Tile("heroes", f"{look}_fallen", _AMBER)
        self._gear = {slot: _Tile("gear", None, VIOLET) for slot in GearSlot}
        self._awards = _Tile("items", "trophy", VIOLET)
        self._account = Label(style="quiet", wrap=True)
        self._lantern, self._waiting = Picture("items", "lantern", 40), Label(wrap=True)
        self._stop = Button("Stop here", Action.STOP_CATCHING_UP)
        self._stop.set_explanation(
            "Keep what is caught up, and give up the rest",
            "If you quit instead, the rest is caught up next time.",
        )
        self._go_on = Button("Continue", Action.GO_ON, "primary")
        self._go_on.set_explanation("Back to the game")
        self._stop.clicked.connect(self.stop_wanted)
        self._go_on.clicked.connect(self.closed)
        self.setAccessibleName("While you were away")
        self._lay_out()

    def _lay_out(self) -> None:
        tiles = QGridLayout()
        deeds = (self._battles, self._gold, self._levels, self._falls)
        for place, tile in enumerate((*deeds, *self._gear.values(), self._awards)):
            tiles.addWidget(tile, *divmod(place, len(deeds)))
            tiles.setColumnStretch(place % len(deeds), 1)
        hero = Picture("heroes", f"{self._game.hero.look}_walk", 104, self._game.mode.colours)
        title = column(None, Label("While you were away", "title"), self._time, self._bar, None)
        top = Panel(row(hero, (title, 1), spacing=14, margin=10))
        waiting = row(self._lantern, (self._waiting, 1))
        middle = Panel(column(tiles, self._account, waiting, spacing=8, margin=10))
        body = reading(holding(column(None, top, middle, None, spacing=8)), "The report")
        foot = Panel(row(self._stop, None, self._go_on, margin=6))
        self.setLayout(column((body, 1), foot, spacing=8, margin=10))

    def show_progress(self, away: Away) -> None:
        game = self._game
        self._time.setText(idling.time_away(away.seconds, away.ticks))
        self._bar.show_value(away.ticks_played, away.ticks, idling.catching_up(away))
        self._show_gains(away.before, standing_of(game.hero, game.state.journal, away.before.gold))
        self._account.setText(idling.TERMS)
        self._show_waiting()
        self._stop.set_refusal(None)
        self._go_on.set_refusal("The time away is still being caught up.")

    def show_report(self, report: CameBack) -> None:
        self._scene = report.last_place.dungeon
        self._time.setText(idling.time_away(report.seconds_away, report.ticks_played))
        self._bar.hide()
        self._show_gains(report.before, report.after)
        self._account.setText(idling.account_of(report, self._game.content))
        self._show_waiting()
        self._stop.hide()
        self._go_on.set_refusal(None)
        self._go_on.setFocus()
        self.update()

    def _show_waiting(self) -> None:
        waiting = idling.waiting_choices(self._game)
        self._lantern.set_picture("items", "lantern_lit" if waiting else "lantern")
        self._waiting.setText(f"Waiting for you: {', '.join(waiting) or 'nothing'}.")
        self._waiting.set_style("notice" if waiting else "quiet")

    def _show_gains(self, before: Standing, after: Standing) -> None:
        content = self._game.content
        self._battles.show_figure(number(after.battles - before.battles), "Battles won")
        self._gold.show_figure(signed(after.gold - before.gold), "Gold, after potions")
        self._levels.show_figure(idling.rise(before.level, after.level), "Level")
        self._falls.show_figure(number(after.falls - before.falls), "Falls")
        self._awards.show_figure(number(after.achievements - before.achievements), "Achievements")
        for slot, tile in self._gear.items():
            level = after.gear[slot]
            tile.picture.set_picture("gear", f"{slot}_{content.hero.rules.gear[slot].tier(level)}")
            tile.show_figure(
                idling.rise(before.gear[slot], level), names.gear(content, slot, level)
            )

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_backdrop(painter, self.rect(), self._scene)
