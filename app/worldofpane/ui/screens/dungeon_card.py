"""The card under the map: the chosen dungeon's forecast, or the report after a fall."""

from PySide6.QtGui import QHideEvent

from worldofpane.rules.campaign.book import MILLION, Destination
from worldofpane.rules.campaign.events import Fell
from worldofpane.rules.messages import Event
from worldofpane.rules.road.events import RunBegan
from worldofpane.rules.road.ring_road import RingRoad
from worldofpane.sim.forecast import Forecast, Forecaster
from worldofpane.ui import theme
from worldofpane.ui.forecasting import Forecasting
from worldofpane.ui.session import Session
from worldofpane.ui.text import tooltip
from worldofpane.ui.widgets.bar import Bar
from worldofpane.ui.widgets.label import Label
from worldofpane.ui.widgets.layouts import column, holding, row
from worldofpane.ui.widgets.view import View
from worldofpane.ui.words import names
from worldofpane.ui.words.numbers import duration, number
from worldofpane.ui.words.reports import account_of, forecast_assumption
from worldofpane.ui.words.road_hints import road_objective
from worldofpane.ui.words.twists import counted

_FAIR_GAP = 3
# Chances of beating the boss.
_LIKELY, _POSSIBLE = 60, 20


class DungeonCard(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._forecaster: Forecaster | None = None
        self._shown_trials: int | None = None
        self._last_fall: Fell | None = None
        self._levels_above, self._outgrown, self._route = 0, "", ""
        self._forecasting = Forecasting(self.game, self)
        self._forecasting.refined.connect(self._show_result)
        self._name = Label(style="heading", wrap=True)
        self._lore = Label(style="quiet", wrap=True)
        self._chance = Bar("Chance of beating the boss", theme.EXPERIENCE)
        self._danger = Label(wrap=True)
        self._upgrades = Label(wrap=True)
        facts = (self._name, self._chance, self._lore, self._danger, self._upgrades)
        self._forecast = holding(column(*facts, None, spacing=2))
        self._headline, self._story = Label(style="heading", wrap=True), Label(wrap=True)
        self._report = holding(column(self._headline, self._story, None, spacing=2))
        self.setLayout(row(self._forecast, self._report))
        self._report.hide()
        session.happened.connect(self._note)

    def _note(self, event: Event) -> None:
        if isinstance(event, Fell | RunBegan):
            self._last_fall = event if isinstance(event, Fell) else None

    def _show_report(self, headline: str, story: str) -> None:
        self._forecast.hide()
        self._report.show()
        self._headline.setText(headline)
        self._story.setText(story)

    def show_run(self, road: RingRoad) -> None:
        """A loaded run on the road, which is waiting to be resumed."""
        lap = f"Lap {number(road.run.laps + 1)}, in {road.run.mode.title()} mode."
        self._show_report(
            f"On the Ring Road: {road.world.name}", f"{lap} {road_objective(road, self.game)}"
        )

    def show_destination(self, destination: Destination) -> None:
        """Its forecast, or the report of a fall for as long as the hero lies there."""
        content, fall = self.game.content, self._last_fall
        if fall and not self.game.hero.is_battle_ready:
            place = names.dungeon(content, fall.destination)
            self._show_report(f"You fell in {place}", account_of(fall, content))
        else:
            self._report.hide()
            self._forecast.show()
        forecaster = self._forecasting.forecaster_for(destination)
        if forecaster is not self._forecaster:
            self._forecaster, self._shown_trials = forecaster, None
            self._show_facts(destination)
            self._show_result(forecaster)
        # A loaded expedition is resumed, not entered, so it needs no forecast.
        self._chance.setVisible(not self.game.is_under_way)
        self._danger.setVisible(not self.game.is_under_way)
        if not self.game.is_under_way:
            self._forecasting.work_on(forecaster)

    def hideEvent(self, event: QHideEvent) -> None:
        self._forecasting.stop()

    def _show_facts(self, destination: Destination) -> None:
        hero, content = self.game.hero, self.game.content
        dungeon = self.game.campaign.depths.place(destination).dungeon
        loot, gear = self.game.campaign.loot, content.hero.rules.gear
        boss = content.battle.monsters[dungeon.boss].name
        learning = loot.experience_percent(dungeon)
        self._name.setText(f"{names.dungeon(content, destination)} · level {dungeon.level}")
        self._route = f"{dungeon.battles} battles, then {boss}."
        self._outgrown = f"Outgrown: {learning}% experience." if learning < 100 else ""
        self._levels_above = dungeon.level - hero.growth.level
        self._lore.set_explanation(dungeon.lore, f"A horde here is {dungeon.horde_size} strong.")
        odds = loot.upgrade_odds(dungeon)
        chance = sum(odds.values()) / MILLION
        self._upgrades.setText(
            f"Gear upgrade: {chance:.1%} a battle" if chance else "No better gear drops here"
        )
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
        advice = self._outgrown or _rating(result, self._levels_above)
        self._lore.setText(f"{advice} {self._route}".strip())
        words = f"Left alone, you beat the boss: {_chance(result)}"
        if result.trials and not forecaster.done:
            words += " so far"
        self._chance.show_value(result.boss_percent, 100, words)
        method = f"From {number(result.trials)} trial runs by copies of your hero."
        better = "Targeting, finishing blows and potions by hand improve on it."
        assumption = forecast_assumption(self.game.hero.potions, self.game.campaign.state.orders)
        self._chance.setToolTip(tooltip("Forecast", method, assumption, better))
        harm = "never hurt"
        if hitter := result.worst_hitter:
            harm = f"worst hit {result.worst_hit} ({names.cause(self.game.content, hitter)})"
        wins = round(result.battles_won)
        record = f"Wins about {counted(wins, 'battle')}" if wins else "Seldom wins a battle"
        danger = f"{record} · {harm}"
        self._danger.setText(danger if result.trials else "Sending copies of you in first…")
        self._danger.set_explanation(
            "The hardest blow that any copy took",
            method,
            f"They won {result.battles_won:.1f} battles in {duration(result.seconds)} on average, "
            f"and {result.fall_percent}% fell.",
        )


def _chance(result: Forecast) -> str:
    if not result.trials:
        return "…"
    percent, margin = result.boss_percent, result.margin
    if percent <= margin:
        return f"under {percent + margin}%"
    if percent + margin >= 100:
        return f"over {percent - margin}%"
    return f"{percent}% ± {margin}"


def _rating(result: Forecast, levels_above: int) -> str:
    """From the same trials as the chance beside it, so that the two never disagree."""
    if not result.trials:
        return ""
    if result.boss_percent >= _LIKELY:
        return "Within your reach."
    if result.boss_percent >= _POSSIBLE:
        return "A stretch."
    return (
        "Train here, but leave before the boss."
        if levels_above <= _FAIR_GAP
        else "Beyond you for now."
    )
