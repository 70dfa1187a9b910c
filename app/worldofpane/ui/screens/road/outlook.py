"""What the run is coming to: the danger built, the loot it earns, and how near each boss is."""

from worldofpane.rules.road.foes import Omen, Stage
from worldofpane.rules.road.ring_road import RingRoad
from worldofpane.ui import theme
from worldofpane.ui.session import Session
from worldofpane.ui.text import tooltip
from worldofpane.ui.widgets.bar import Bar
from worldofpane.ui.widgets.label import Label
from worldofpane.ui.widgets.layouts import column, row, stack
from worldofpane.ui.widgets.picture import Picture
from worldofpane.ui.widgets.view import View
from worldofpane.ui.words import names, road_outlook
from worldofpane.ui.words.numbers import number

_PICTURE_SIDE = 20
_BOSS_BAR = theme.TONES["magic"][0].lighter(140)


class _BossBars(View):
    """One bar for each thing that brings a boss, until he has come."""

    def __init__(self, session: Session, omen: Omen) -> None:
        super().__init__(session)
        self._name = names.monster(self.game.content, omen.kind)
        self._laps = Bar(f"Laps until {self._name}", _BOSS_BAR, slim=True)
        self._experience = Bar(f"Experience until {self._name}", _BOSS_BAR, slim=True)
        self._news = Label(elide=True)
        parts = column(self._laps, self._experience, self._news, spacing=1)
        self.setLayout(row(Picture("monsters", omen.kind, _PICTURE_SIDE), (parts, 1), spacing=2))

    def show_omen(self, omen: Omen) -> None:
        lair, is_coming = omen.lair, omen.stage is Stage.COMING
        tip = road_outlook.omen_tip(omen, self.game.content)
        for bar, label, have, need in (
            (self._laps, f"{self._name}: lap", omen.laps, lair.laps),
            (self._experience, "XP", omen.experience, lair.experience),
        ):
            bar.show_value(have, need, f"{label} {number(min(have, need))} / {number(need)}")
            bar.setToolTip(tooltip(tip.title, *tip.lines))
            bar.setVisible(is_coming and need > 0)
        self._news.setText(road_outlook.omen_news(omen, self.game.content))
        self._news.set_style("quiet" if omen.stage is Stage.SLAIN else "warning")
        self._news.set_explanation(tip.title, *tip.lines)
        self._news.setVisible(not is_coming)


class Outlook(View):
    def __init__(self, session: Session, road: RingRoad) -> None:
        super().__init__(session)
        self._road = road
        self._shown: object = None
        self._danger = Label(elide=True)
        self._loot = Bar("Loot", theme.GOLD.darker(135), slim=True)
        self._bosses = [_BossBars(session, omen) for omen in road.omens]
        self._parts = column(column(self._danger, self._loot, spacing=1), *self._bosses, spacing=3)
        self.setLayout(self._parts)

    def set_in_a_row(self, in_a_row: bool) -> None:
        stack(self._parts, in_a_row=in_a_row)
        for index in range(self._parts.count()):
            self._parts.setStretch(index, (4 if index else 3) * in_a_row)

    def refresh(self) -> None:
        road, omens = self._road, self._road.omens
        if (state := (road.board.version, omens)) == self._shown:
            return
        self._shown = state
        danger, loot = road_outlook.danger_tip(road), road_outlook.loot_tip(road)
        self._danger.setText(danger.title)
        self._danger.set_style("warning" if road.board.danger else "quiet")
        self._danger.set_explanation(danger.title, *danger.lines)
        floor, quality = road.rules.loot.grades[road.loot.usual_grade].quality, road.loot.quality
        ceiling = road.loot.next_grade_at
        have, need = (quality - floor, ceiling - floor) if ceiling else (1, 1)
        self._loot.show_value(have, need, loot.title)
        self._loot.setToolTip(tooltip(loot.title, *loot.lines))
        for bars, omen in zip(self._bosses, omens, strict=True):
            bars.show_omen(omen)
