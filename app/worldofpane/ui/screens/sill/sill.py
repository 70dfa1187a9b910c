"""The sill: the fight in miniature, health, a lantern for a waiting choice, and the way back."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent

from worldofpane.ui import theme
from worldofpane.ui.actions import Action
from worldofpane.ui.screens.sill.diorama import Diorama
from worldofpane.ui.session import Session
from worldofpane.ui.widgets.bar import Bar
from worldofpane.ui.widgets.button import Button
from worldofpane.ui.widgets.label import Label
from worldofpane.ui.widgets.layouts import column, row
from worldofpane.ui.widgets.picture_button import PictureButton
from worldofpane.ui.widgets.view import View
from worldofpane.ui.words.hints import objective
from worldofpane.ui.words.idling import catching_up, waiting_choices, whereabouts
from worldofpane.ui.words.numbers import number
from worldofpane.ui.words.orders import detour, stopped_orders

# In widths of the letter x.
_FIGURES_WIDTH = 23
_BUTTONS_WIDTH = 10


class Sill(View):
    left = Signal()
    # The size of the text has changed, and the height with it.
    regrown = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        # What waits in the main window, besides the hero's own choices.
        self._calls: tuple[str, ...] = ()
        self._waiting: list[str] | None = None
        self.diorama = Diorama(self.game)
        self._line = Label(style="quiet", elide=True)
        self._place = Label(style="notice", elide=True)
        self._health = Bar("Health", theme.HEALTH, eases=False)
        self._purse = Label(style="quiet", elide=True)
        self.lantern = PictureButton("items", "lantern", side=44, framed=False)
        self.lantern.set_action(Action.LEVEL_UP)
        self.lantern.set_key_shown(False)
        self._pause, self._back = Button("Pause", Action.PAUSE), Button("Back", Action.BACK)
        self._pause.set_explanation("Pause or play on", "A paused hero earns no time away.")
        self._back.set_explanation("Back to the main window")
        for button in (self._pause, self._back):
            button.set_key_shown(False)
        self._pause.clicked.connect(session.clock.toggle_pause)
        for button in (self.lantern, self._back):
            button.clicked.connect(self.left)
        session.happened.connect(self.diorama.note)
        self.setAccessibleName("The sill")
        self.setLayout(
            row(
                (column((self.diorama, 1), self._line, spacing=1), 1),
                column(self._place, self._health, self._purse, spacing=2),
                self.lantern,
                column(self._pause, self._back, spacing=3),
                margin=4,
            )
        )

    def show_calls(self, calls: tuple[str, ...]) -> None:
        self._calls = calls
        self.refresh()

    def refresh(self) -> None:
        game, is_paused = self.game, self.session.clock.paused
        self._pause.setText("Play on" if is_paused else "Pause")
        self._pause.set_tone("primary" if is_paused else "plain")
        self._size_to_the_text()
        if away := game.state.away:
            self._line.setText(catching_up(away))
            return
        body, growth = game.character.body, game.character.growth
        self.diorama.take_frame()
        self._place.setText(whereabouts(game))
        self._health.show_value(body.health, body.profile.max_health)
        self._purse.setText(f"Level {growth.level} · {number(growth.gold)} gold")
        waiting = [*self._calls, *waiting_choices(game)]
        reason = stopped_orders(game) or detour(game)
        self._line.setText(
            reason or (f"Waiting: {', '.join(waiting)}." if waiting else objective(game))
        )
        self._line.set_style("notice" if reason else "quiet")
        if waiting != self._waiting:
            self._light_the_lantern(waiting)

    def _light_the_lantern(self, waiting: list[str]) -> None:
        self._waiting = waiting
        self.lantern.set_picture("items", "lantern_lit" if waiting else "lantern")
        if waiting:
            self.lantern.set_explanation("Waiting for you", *waiting)
        else:
            self.lantern.set_explanation("Nothing is waiting", "It lights when there is a choice.")

    def _size_to_the_text(self) -> None:
        """Fixed, so that a changing figure never lays the whole bar out again."""
        letter = self.fontMetrics().horizontalAdvance("x")
        if self._health.minimumWidth() != letter * _FIGURES_WIDTH:
            for figure in (self._place, self._health, self._purse):
                figure.setFixedSize(letter * _FIGURES_WIDTH, figure.sizeHint().height())
            for button in (self._pause, self._back):
                button.setFixedWidth(letter * _BUTTONS_WIDTH)
            self.regrown.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.window().windowHandle().startSystemMove()
