"""The title screen. It is painted before the rules load, so it imports none of them."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFontMetricsF, QLinearGradient, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from worldofpane.ui import theme
from worldofpane.ui.actions import Action
from worldofpane.ui.painting.canvas import round_pen, smoothly
from worldofpane.ui.painting.pictures import draw_cover
from worldofpane.ui.painting.plate import draw_plate
from worldofpane.ui.widgets.button import Button
from worldofpane.ui.widgets.layouts import column, row
from worldofpane.ui.widgets.panel import Panel
from worldofpane.ui.windows.main_window import GAME_NAME

_TAGLINE = "Every monster is a window."
_PICTURE_SHARE, _MENU_SHARE = 63, 37
_MARGIN = 14
_SHORT_NAME = 26


def caption(name: str, level: int | None) -> str:
    """For the Continue button, where a long name leaves no room for the level."""
    return f"{name} · level {level}" if len(name) <= _SHORT_NAME else name


class TitleScreen(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.resume = _entry(
            "Continue", Action.TITLE_CONTINUE, "Play on with the hero who was saved last."
        )
        self.new = _entry("New hero", Action.TITLE_NEW, "Make a hero and set out.")
        self.load = _entry("Load", Action.TITLE_LOAD, "Choose a saved hero, or import one.")
        self.drill = _entry(
            "Horde drill", Action.TITLE_DRILL, "Fight up to 1,000 windows, with nothing at stake."
        )
        self.settings = _entry("Settings", Action.TITLE_SETTINGS, "Windows, sound and text size.")
        self.quit = _entry("Quit", Action.TITLE_QUIT, "Close the game.")
        last = row(self.settings, self.quit)
        buttons = column(self.resume, self.new, self.load, self.drill, last, margin=10)
        menu = column((_Logo(), 8), None, Panel(buttons, sunken=True))
        self.setLayout(row((column(), _PICTURE_SHARE), (menu, _MENU_SHARE), margin=_MARGIN))
        self.setAccessibleName(GAME_NAME)
        self.setAccessibleDescription(_TAGLINE)
        self.resume.hide()
        self.resume.set_tone("primary")
        self.new.set_tone("primary")

    def offer(self, hero: str | None) -> None:
        """Show Continue for this hero, or for None hide it. No other button moves either way."""
        if hero:
            self.resume.set_detail(hero)
        if bool(hero) == self.resume.isHidden():
            self.resume.setVisible(bool(hero))
            self.new.set_tone("plain" if hero else "primary")
            self._focus_the_first()

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self._focus_the_first()

    def _focus_the_first(self) -> None:
        (self.new if self.resume.isHidden() else self.resume).setFocus()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_cover(painter, self.rect(), "scenes", "title")
            shade = QLinearGradient(self.width() * 0.56, 0, self.width() * 0.72, 0)
            shade.setColorAt(0, theme.translucent(theme.LEAD, 0))
            shade.setColorAt(1, theme.translucent(theme.LEAD, 0.3))
            painter.fillRect(self.rect(), shade)


class _Logo(QWidget):
    """The name on a gilded plate, as large as its room allows."""

    def paintEvent(self, event: QPaintEvent) -> None:
        height = min(self.height(), self.width() * 0.62)
        plate = QRectF(1, 1, self.width() - 2, height - 2)
        with QPainter(self) as painter, smoothly(painter):
            draw_plate(painter, plate)
            painter.setPen(round_pen(2, theme.GOLD))
            painter.drawRoundedRect(plate.adjusted(6, 6, -6, -6), 4, 4)
            for text, size, baseline, ink in (
                ("World of", 0.2, 0.28, theme.GOLD),
                ("Pane", 0.46, 0.7, theme.GOLD),
                (_TAGLINE, 0.095, 0.87, theme.TEXT),
            ):
                font = theme.heading_font()
                font.setPixelSize(max(1, round(height * size)))
                left = plate.center().x() - QFontMetricsF(font).horizontalAdvance(text) / 2
                painter.setFont(font)
                painter.setPen(ink)
                painter.drawText(QPointF(left, height * baseline), text)


def _entry(text: str, action: Action, meaning: str) -> Button:
    button = Button(text, action)
    button.set_explanation(text, meaning)
    button.setMinimumHeight(40)
    return button
