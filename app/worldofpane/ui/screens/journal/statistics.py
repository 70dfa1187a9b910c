"""The hero's tallies, and a chart of progress over time."""

from operator import attrgetter

from PySide6.QtWidgets import QComboBox, QGridLayout

from worldofpane.rules.journal import Sample, Tally
from worldofpane.rules.values import TICKS_PER_SECOND
from worldofpane.ui.screens.journal.chart import Chart
from worldofpane.ui.session import Session
from worldofpane.ui.widgets.label import Label
from worldofpane.ui.widgets.layouts import column, holding, row
from worldofpane.ui.widgets.panel import scrolling
from worldofpane.ui.widgets.view import View
from worldofpane.ui.words.numbers import number

_SERIES = {
    "Level": attrgetter("level"),
    "Kills": attrgetter("kills"),
    "Gold won": attrgetter("gold_won"),
}
_ANYWHERE = "In the dungeons and on the Ring Road."
_TALLIES = {
    Tally.BATTLES: ("Battles won", _ANYWHERE),
    Tally.KILLS: ("Kills", "Those by allies and traps count too."),
    Tally.FINISHES: ("Finishing blows", "Cracked monsters that you closed."),
    Tally.SLAMS: ("Slams", "Monsters dropped on other monsters."),
    Tally.SHOVES: ("Shoves", "Monsters dropped on free cells."),
    Tally.DODGES: ("Dodges", "Changes of lane, from under a mark or not."),
    Tally.BOWLS: ("Bowls", "Monsters sent down the length of their lane."),
    Tally.BEST_BOWL: ("Best bowl", "The most enemies that one bowl has hit."),
    Tally.CRITICALS: ("Critical hits", "Your own, not an ally's."),
    Tally.BIGGEST_HIT: ("Biggest hit", "The most that you have dealt to one enemy at once."),
    Tally.SPELLS: ("Spells cast", _ANYWHERE),
    Tally.POTIONS: ("Potions drunk", "By hand and by standing orders."),
    Tally.GOLD_WON: ("Gold won", "Of the Ring Road's gold, only its prizes count."),
    Tally.COINS_CLICKED: ("Loot picked up", "Chests that you opened by hand."),
    Tally.UPGRADES: ("Gear upgrades", "Weapons, armor and head-pieces won in the dungeons."),
    Tally.HORDES: ("Hordes beaten", "Of any size."),
    Tally.BIGGEST_HORDE: ("Biggest horde", "The size of the largest that you have beaten."),
    Tally.BOSSES: ("Different bosses", "Each dungeon's boss counts once."),
    Tally.WARES: ("Wares bought", "From the town's changing stock, and from pedlars."),
    Tally.DOORS_CHOSEN: ("Doors chosen by hand", "Not by standing orders."),
    Tally.KNACKS: ("Knacks used", "By hand and by standing orders."),
    Tally.ETCHINGS: ("Etchings taken", "Those that replaced another count too."),
    Tally.DOORS: ("Doors taken", "By hand and by standing orders."),
    Tally.MINUTES_AWAY: ("Minutes away", "Those that the hero played on through."),
    Tally.ENDINGS: ("Endings", "One for each campaign."),
    Tally.REGLAZINGS: ("Reglazings", "How often you have started again."),
    Tally.TERMS_BEATEN: ("Most terms beaten", "The most harsher terms in force at an ending."),
    Tally.BEST_LEVEL: ("Highest level", "In any campaign."),
    Tally.WITHDRAWALS: ("Withdrawals", "From the dungeons."),
    Tally.FALLS: ("Falls", _ANYWHERE),
}
_COLUMNS = 2


class Statistics(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._series = QComboBox()
        self._series.addItems(list(_SERIES))
        self._series.setAccessibleName("What to chart")
        self._series.setAccessibleDescription("Level, kills or gold, over game time")
        self._series.currentIndexChanged.connect(self.refresh)
        self._chart = Chart()
        self._values = {tally: Label(style="notice") for tally in _TALLIES}
        grid = QGridLayout()
        grid.setHorizontalSpacing(28)
        grid.setContentsMargins(0, 0, 6, 0)
        for index, (tally, value) in enumerate(self._values.items()):
            name, meaning = _TALLIES[tally]
            value.set_explanation(name, meaning)
            line = row((Label(name, "quiet"), 1), value)
            grid.addLayout(line, *divmod(index, _COLUMNS))
        heading = row((Label("Progress over game time", "heading"), 1), self._series)
        self.setLayout(row(scrolling(holding(column(heading, (self._chart, 1), grid))), margin=8))

    def refresh(self) -> None:
        state = self.game.state
        journal, value_of = state.journal, _SERIES[self._series.currentText()]
        for tally, label in self._values.items():
            label.setText(number(journal[tally]))
        level = state.hero.growth.level
        now = Sample(state.tick, level, journal[Tally.KILLS], journal[Tally.GOLD_WON])
        samples = (Sample(0, 1, 0, 0), *journal.history, now)
        self._chart.show_points([(s.tick // TICKS_PER_SECOND, value_of(s)) for s in samples])
