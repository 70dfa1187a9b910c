"""Every stat and spell, with the sums that a tooltip would show, for those without a pointer."""

from PySide6.QtWidgets import QGridLayout

from worldofpane.rules.hero.stats import Sheet, Stat
from worldofpane.ui.screens.page import Page
from worldofpane.ui.session import Session
from worldofpane.ui.widgets.label import Label
from worldofpane.ui.widgets.layouts import column, holding, row
from worldofpane.ui.widgets.panel import reading
from worldofpane.ui.widgets.picture import Picture
from worldofpane.ui.words import stats
from worldofpane.ui.words.sheet import explain, sources, spell_line

_SHOWN_AT_ZERO = (Stat.DEFENSE, Stat.REGEN)


class StatsPage(Page):
    def __init__(self, session: Session) -> None:
        self._shown: Sheet | None = None
        self._rows = {
            stat: (Label(words.name), Label(style="notice"), Label(style="quiet", wrap=True))
            for stat, words in stats.STATS.items()
        }
        self._spells = {key: Label(wrap=True) for key in session.game.content.hero.spells}
        grid = QGridLayout()
        grid.setHorizontalSpacing(14)
        grid.setColumnStretch(2, 1)
        for line, labels in enumerate(self._rows.values()):
            for place, label in enumerate(labels):
                grid.addWidget(label, line, place)
        spells = (row(Picture("spells", key, 30), (text, 1)) for key, text in self._spells.items())
        body = column(Label("Spells", "heading"), *spells, Label("Numbers", "heading"), grid, None)
        super().__init__(session, "Stats", reading(holding(body), "Stats and spells"))

    def refresh(self) -> None:
        hero, content = self.game.character, self.game.content
        if hero.sheet is self._shown:
            return
        sheet = self._shown = hero.sheet
        for key, label in self._spells.items():
            spell = hero.book.spells[key]
            label.setText(f"{spell.stance.title()} · {spell_line(hero, spell)}")
        for stat, (name, value, sums) in self._rows.items():
            value.setText(stats.amount(stat, sheet[stat]))
            sums.setText(f"{stats.STATS[stat].meaning} {', '.join(sources(sheet, stat, content))}")
            for label in (name, value, sums):
                label.set_explanation(*explain(sheet, stat, content))
                label.setVisible(bool(sheet[stat]) or stat in _SHOWN_AT_ZERO)
