"""The card under the map: the chosen dungeon's forecast, or the report after a fall."""

from collections.abc import Hashable

from PySide6.QtCore import QElapsedTimer, QTimer
from PySide6.QtGui import QHideEvent

from worldofpane.rules.campaign.book import MILLION
from worldofpane.rules.campaign.events import Fell
from worldofpane.rules.campaign.loot import experience_percent, upgrade_odds
from worldofpane.rules.campaign.state import Destination
from worldofpane.rules.road.ring_road import RingRoad
from worldofpane.sim.forecast import Forecaster, forecast_key
from worldofpane.ui import theme
from worldofpane.ui.session import Session
from worldofpane.ui.text import duration, number, tooltip
from worldofpane.ui.widgets.bar import Bar
from worldofpane.ui.widgets.label import Label
from worldofpane.ui.widgets.layouts import column, holding, row
from worldofpane.ui.widgets.view import View
from worldofpane.ui.words.road_hints import road_objective

# The forecast works in short slices with gaps between, so that the window never stalls.
_SLICE_MS = 4
_GAP_MS = 6
_TICKS_BETWEEN_LOOKS = 10
_MOST_KEPT = 24
_WOUNDS_NAMED = 3
_FAIR_GAP = 3


class DungeonCard(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._forecasters: dict[Hashable, Forecaster] = {}
        self._forecaster: Forecaster | None = None
        self._shown_trials: int | None = None
        self._working = QTimer(self, interval=_GAP_MS)
        self._working.timeout.connect(self._work_a_slice)
        self._name = Label(style="heading", elide=True)
        self._lore = Label(style="quiet", elide=True)
        self._chance = Bar("Chance of beating the boss", theme.EXPERIENCE)
        self._danger = Label(elide=True)
        self._upgrades = Label(elide=True)
        facts = (self._name, self._lore, self._chance, self._danger, self._upgrades)
        self._forecast = holding(column(*facts, None, spacing=2))
        self._fall_title, self._fall_words = Label(style="heading", elide=True), Label(wrap=True)
        self._fall = holding(column(self._fall_title, self._fall_words, None, spacing=2))
        self.setLayout(row(self._forecast, self._fall))
        self.show_fall(None)

    def show_fall(self, fell: Fell | None) -> None:
        self._fall.setVisible(fell is not None)
        self._forecast.setVisible(fell is None)
        if fell:
            self._fall_title.setText(f"You fell in {fell.dungeon}")
            self._fall_words.setText(_report(fell))

    def show_run(self, road: RingRoad) -> None:
        """A loaded run on the road, which is waiting to be resumed."""
        self._fall.show()
        self._forecast.hide()
        self._fall_title.setText(f"On the Ring Road: {road.world.name}")
        lap = f"Lap {number(road.run.laps + 1)}, in {road.run.mode.title()} mode."
        self._fall_words.setText(f"{lap} {road_objective(road)}")

    def show_destination(self, destination: Destination) -> None:
        key = forecast_key(self.game, destination)
        if key not in self._forecasters:
            if len(self._forecasters) >= _MOST_KEPT:
                del self._forecasters[next(iter(self._forecasters))]
            self._forecasters[key] = Forecaster(self.game, destination)
        forecaster = self._forecasters[key]
        if forecaster is not self._forecaster:
            self._forecaster, self._shown_trials = forecaster, None
            self._show_facts(destination)
            self._show_result(forecaster)
        # A loaded expedition is resumed, not entered, so it needs no forecast.
        self._chance.setVisible(not self.game.is_under_way)
        self._danger.setVisible(not self.game.is_under_way)
        if not (forecaster.done or self._working.isActive() or self.game.is_under_way):
            self._working.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._working.stop()

    def _work_a_slice(self) -> None:
        forecaster = self._forecaster
        if forecaster is None or forecaster.done:
            self._working.stop()
            return
        spent = QElapsedTimer()
        spent.start()
        while spent.elapsed() < _SLICE_MS and not forecaster.done:
            forecaster.work(_TICKS_BETWEEN_LOOKS)
        self._show_result(forecaster)

    def _show_facts(self, destination: Destination) -> None:
        hero, content = self.game.hero, self.game.content
        dungeon = content.campaign.dungeon(destination.dungeon, destination.depth)
        loot, gear = content.campaign.rules.loot, content.hero.rules.gear
        boss = content.battle.monsters[dungeon.boss].name
        learning = experience_percent(hero.growth.level, dungeon, loot)
        self._name.setText(f"{dungeon.name} · level {dungeon.level}")
        route = f"{dungeon.battles} battles, then {boss}."
        outgrown = f"Outgrown: {learning}% experience."
        advice = outgrown if learning < 100 else _rating(dungeon.level - hero.growth.level)
        self._lore.setText(f"{advice} {route}")
        self._lore.set_explanation(dungeon.lore, f"A horde here is {dungeon.horde_size} strong.")
        odds = upgrade_odds(hero.gear, dungeon, loot)
        self._upgrades.setText(f"Gear upgrade: {sum(odds.values()) / MILLION:.1%} a battle")
        self._upgrades.set_explanation(
            "At most one piece a battle",
            f"The further a piece is below level {dungeon.level}, the likelier it is.",
            *(f"{gear[s].label} {hero.gear[s]}: {odds[s] / MILLION:.1%}" for s in odds),
        )

    def _show_result(self, forecaster: Forecaster) -> None:
        result = forecaster.result
        if result.trials == self._shown_trials:
            return
        self._shown_trials = result.trials
        chance = f"{result.boss_percent}% ± {result.margin}" if result.trials else "…"
        self._chance.show_value(
            result.boss_percent, 100, f"Left alone, you beat the boss: {chance}"
        )
        method = f"From {number(result.trials)} trial runs by copies of your hero."
        better = "Targeting, finishing blows and potions by hand improve on it."
        self._chance.setToolTip(tooltip("Forecast", method, forecaster.assumption, better))
        worst = f"worst hit {result.worst_hit} ({result.worst_hitter})"
        danger = f"Wins about {result.battles_won:.0f} battles · {worst}"
        self._danger.setText(danger if result.worst_hit else "Sending copies of you in first…")
        self._danger.set_explanation(
            "The hardest blow that any copy took",
            method,
            f"They won {result.battles_won:.1f} battles in {duration(result.seconds)} on average, "
            f"and {result.fall_percent}% fell.",
        )


def _rating(levels_above: int) -> str:
    if levels_above <= _FAIR_GAP:
        return "Your sort of place."
    return "A stretch." if levels_above <= 2 * _FAIR_GAP else "Far beyond you."


def _report(fell: Fell) -> str:
    wounds = ", ".join(f"{damage} from {cause}" for cause, damage in fell.wounds[:_WOUNDS_NAMED])
    unused = f" Potions left undrunk: {fell.potions_left}." if fell.potions_left else ""
    return (
        f"{fell.killer} dealt the last blow, for {fell.last_blow}, in battle "
        f"{fell.battles_won + 1}. In it you took {wounds}.{unused}\n"
        f"You lost {number(fell.gold_lost)} gold, and kept all gear and experience. "
        f"The rest takes {fell.rest_seconds} s; a potion ends it at once."
    )
