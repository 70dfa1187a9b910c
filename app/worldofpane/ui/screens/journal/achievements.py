"""Achievements, and how near each one is."""

from PySide6.QtWidgets import QGridLayout

from worldofpane.ui import theme
from worldofpane.ui.session import Session
from worldofpane.ui.text import tooltip
from worldofpane.ui.widgets.bar import Bar
from worldofpane.ui.widgets.label import Label
from worldofpane.ui.widgets.layouts import column, holding, row
from worldofpane.ui.widgets.panel import Panel, reading
from worldofpane.ui.widgets.picture import Picture
from worldofpane.ui.widgets.view import View
from worldofpane.ui.words.numbers import number

_COLUMNS = 2


class Achievements(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._count = Label(style="heading")
        self._cards = {}
        grid = QGridLayout()
        for index, (key, achievement) in enumerate(self.game.content.achievements.items()):
            trophy = Picture("items", None, 44, ("#3a3157", "#4a3585"))
            bar = Bar(achievement.name, theme.EXPERIENCE, slim=True)
            bar.setToolTip(tooltip(achievement.name, achievement.description))
            name = Label(achievement.name, "notice", elide=True)
            words = column(name, Label(achievement.description, "quiet", wrap=True), bar, spacing=1)
            card = Panel(row(trophy, (words, 1), margin=6), sunken=True)
            grid.addWidget(card, *divmod(index, _COLUMNS))
            grid.setColumnStretch(index % _COLUMNS, 1)
            self._cards[key] = (trophy, bar)
        self.setLayout(column(self._count, reading(holding(grid), "Achievements"), margin=8))

    def refresh(self) -> None:
        journal, achievements = self.game.state.journal, self.game.content.achievements
        self._count.setText(f"{len(journal.achievements)} of {len(achievements)} earned")
        for key, (trophy, bar) in self._cards.items():
            needs, earned = achievements[key].needs, key in journal.achievements
            have = needs if earned else min(needs, journal[achievements[key].tally])
            trophy.set_picture("items", "trophy" if earned else None)
            bar.show_value(have, needs, "Earned" if earned else f"{number(have)} / {number(needs)}")
