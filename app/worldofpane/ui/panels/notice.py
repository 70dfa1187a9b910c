"""The one line under every page: news for a moment, else a hint, else the objective."""

from worldofpane.rules.table import Event
from worldofpane.ui.preferences import Preferences
from worldofpane.ui.session import Session
from worldofpane.ui.timers import one_shot
from worldofpane.ui.widgets.label import Label
from worldofpane.ui.widgets.layouts import row
from worldofpane.ui.widgets.view import View
from worldofpane.ui.words.hints import hint, objective
from worldofpane.ui.words.narration import Mood, narrate

_READING_MS = 4500


class NoticeLine(View):
    def __init__(self, session: Session, preferences: Preferences) -> None:
        super().__init__(session)
        self._preferences = preferences
        self._pinned: str | None = None
        self._label = Label(style="quiet", elide=True, centred=True)
        # While it runs the line stays put, so that there is time to read it.
        self._reading = one_shot(self, _READING_MS, self.refresh)
        self.setLayout(row(self._label))
        session.happened.connect(self._tell_news)
        preferences.changed.connect(self.refresh)

    def notify(self, text: str) -> None:
        self._label.setText(text)
        self._label.set_style("notice")
        self._reading.start()

    def pin(self, text: str | None) -> None:
        """A page's own line, in place of the hints and the objective."""
        if text != self._pinned:
            self._pinned = text
            self._reading.stop()
            self.refresh()

    def refresh(self) -> None:
        if self._reading.isActive():
            return
        if self._pinned:
            self._label.setText(self._pinned)
            self._label.set_style("quiet")
            return
        advice = hint(self.game) if self._preferences.options.hints else None
        if advice is None:
            self._label.setText(objective(self.game))
            self._label.set_style("quiet")
        elif advice != self._label.text():
            self.notify(advice)

    def _tell_news(self, event: Event) -> None:
        line = narrate(event)
        if line and line.mood is Mood.NEWS:
            self.notify(line.text)
