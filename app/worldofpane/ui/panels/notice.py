"""The line under every page: news for a moment, else a hint, else the objective."""

from PySide6.QtGui import QResizeEvent

from worldofpane.rules.campaign.events import Fell
from worldofpane.rules.messages import Event
from worldofpane.ui.preferences import Preferences
from worldofpane.ui.session import Session
from worldofpane.ui.timers import one_shot
from worldofpane.ui.widgets.label import Label, LabelStyle
from worldofpane.ui.widgets.layouts import row
from worldofpane.ui.widgets.view import View
from worldofpane.ui.words.hints import hints, objective
from worldofpane.ui.words.lessons import dodge_lesson
from worldofpane.ui.words.narration import Mood, narrate
from worldofpane.ui.words.orders import detour, stopped_orders

_READING_MS = 4500
_SAVED = "Saved."
_USUAL_LETTERS = 75


class NoticeLine(View):
    """All but the news is drawn from the state, so it goes the moment that it stops being true."""

    def __init__(self, session: Session, preferences: Preferences) -> None:
        super().__init__(session)
        self._preferences = preferences
        self._news: str | None = None
        self._pinned: str | None = None
        self._takes_hints = False
        self._label = Label(style="quiet", wrap=True, centred=True)
        # While it runs, a line that is still true is not pushed aside by a more pressing one.
        self._reading = one_shot(self, _READING_MS, self._finish_reading)
        self.setLayout(row(self._label))
        session.happened.connect(self._tell_news)
        preferences.changed.connect(self.refresh)

    def show_saving(self, succeeded: bool) -> None:
        if succeeded:
            self._notify(_SAVED)
        elif self._news == _SAVED:
            self._finish_reading()

    def suit_page(self, pinned: str | None, *, takes_hints: bool) -> None:
        """A page may have a line of its own. Hints name keys, so they suit only some pages."""
        if (pinned, takes_hints) != (self._pinned, self._takes_hints):
            self._pinned, self._takes_hints = pinned, takes_hints
            self.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Where words often wrap it keeps room for two lines, so that the page seldom jumps."""
        metrics = self.fontMetrics()
        is_narrow = self.width() < _USUAL_LETTERS * metrics.averageCharWidth()
        self._label.setMinimumHeight(2 * metrics.lineSpacing() + 2 if is_narrow else 0)

    def refresh(self) -> None:
        if self._news:
            self._show(self._news, "notice")
        elif self._pinned:
            self._show(self._pinned, "quiet")
        elif stopped := stopped_orders(self.game):
            self._show(stopped, "warning")
        elif hint := self._hint():
            self._show(hint, "notice")
        else:
            self._show(detour(self.game) or objective(self.game), "quiet")

    def _hint(self) -> str | None:
        if not (self._takes_hints and self._preferences.options.hints):
            return None
        true, shown = list(hints(self.game)), self._label.text()
        # A mark lands sooner than a line is read.
        is_urgent = any(dodge_lesson(self.game))
        if shown in true and self._reading.isActive() and not is_urgent:
            return shown
        if true and true[0] != shown:
            self._reading.start()
        return next(iter(true), None)

    def _show(self, text: str, style: LabelStyle) -> None:
        self._label.setText(text)
        self._label.set_style(style)

    def _notify(self, news: str) -> None:
        self._news = news
        self._reading.start()
        self.refresh()

    def _finish_reading(self) -> None:
        self._news = None
        self.refresh()

    def _tell_news(self, event: Event) -> None:
        # News of the last battle would be left standing over the map.
        if isinstance(event, Fell):
            self._finish_reading()
        line = narrate(event, self.game)
        if line and line.mood is Mood.NEWS:
            self._notify(line.text)
