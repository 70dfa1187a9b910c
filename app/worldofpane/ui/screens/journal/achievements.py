"""Achievements, how near each one is, and what it unlocks."""

from PySide6.QtWidgets import QGraphicsOpacityEffect, QGridLayout

from worldofpane.rules.content import Content
from worldofpane.rules.journal import Journal
from worldofpane.rules.values import AchievementId
from worldofpane.ui import theme
from worldofpane.ui.session import Session
from worldofpane.ui.text import tooltip
from worldofpane.ui.widgets.bar import Bar
from worldofpane.ui.widgets.label import Label
from worldofpane.ui.widgets.layouts import column, holding, row
from worldofpane.ui.widgets.panel import Panel, reading
from worldofpane.ui.widgets.picture import Picture
from worldofpane.ui.widgets.view import View
from worldofpane.ui.words.achievements import unlocked_by
from worldofpane.ui.words.numbers import number

_COLUMNS = 2
_GLASS = ("#7a3fb0", "#2f62d8", "#5f45b5")


class _Plaque(Panel):
    def __init__(self, key: AchievementId, content: Content) -> None:
        self._key, self._achievement = key, content.achievements[key]
        name, description = self._achievement.name, self._achievement.description
        picture = Picture("achievements", key, 60, _GLASS)
        self._dimming = QGraphicsOpacityEffect(picture, opacity=0.25)
        picture.setGraphicsEffect(self._dimming)
        self._bar = Bar(name, theme.EXPERIENCE, slim=True)
        self._bar.setToolTip(tooltip(name, description))
        lines = [Label(name, "notice", wrap=True), Label(description, "quiet", wrap=True)]
        lines += [Label(f"Unlocks {each}.", wrap=True) for each in unlocked_by(key, content)]
        words = column(*lines, None, self._bar, spacing=1)
        super().__init__(row(picture, (words, 1), margin=6), sunken=True)

    def show_progress(self, journal: Journal) -> None:
        needs, earned = self._achievement.needs, self._key in journal.achievements
        have = needs if earned else min(needs, journal[self._achievement.tally])
        self._dimming.setEnabled(not earned)
        words = "Earned" if earned else f"{number(have)} / {number(needs)}"
        self._bar.show_value(have, needs, words)


class Achievements(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._count = Label(style="heading")
        self._plaques = [_Plaque(key, self.game.content) for key in self.game.content.achievements]
        grid = QGridLayout()
        for index, plaque in enumerate(self._plaques):
            grid.addWidget(plaque, *divmod(index, _COLUMNS))
            grid.setColumnStretch(index % _COLUMNS, 1)
        self.setLayout(column(self._count, reading(holding(grid), "Achievements"), margin=8))

    def refresh(self) -> None:
        journal = self.game.state.journal
        self._count.setText(f"{len(journal.achievements)} of {len(self._plaques)} earned")
        for plaque in self._plaques:
            plaque.show_progress(journal)
