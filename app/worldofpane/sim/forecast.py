"""The odds shown on the map, found by sending copies of the hero through the real rules."""

from collections.abc import Hashable
from copy import deepcopy
from math import sqrt

from attrs import evolve, frozen

from worldofpane.rules.battle.events import Hurt
from worldofpane.rules.battle.fighter import Cause, Fighter
from worldofpane.rules.battle.state import Grip
from worldofpane.rules.campaign.book import Destination
from worldofpane.rules.campaign.events import BossBeaten, Fell, Withdrew
from worldofpane.rules.campaign.state import CampaignState
from worldofpane.rules.dice import Dice, DiceSet
from worldofpane.rules.game import Game
from worldofpane.rules.hero.growth import Growth
from worldofpane.rules.hero.hero import Hero
from worldofpane.rules.journal import Journal, Tally
from worldofpane.rules.state import GameState
from worldofpane.rules.values import TICKS_PER_SECOND

# Trials go on until the chance is known to this many points, 19 times in 20.
WANTED_MARGIN = 5
_Z = 1.96


@frozen
class Forecast:
    """One trial runs from the entrance until the boss is beaten, or the hero falls or leaves."""

    trials: int = 0
    boss_percent: int = 0
    # The true chance lies within this many points, 19 times in 20.
    margin: int = 100
    fall_percent: int = 0
    worst_hit: int = 0
    worst_hitter: Cause | None = None
    # Averages for one trial.
    battles_won: float = 0
    seconds: int = 0


def forecast_key(game: Game, destination: Destination) -> Hashable:
    """All that a forecast depends on. Health, mana and rest are not: the copies set out well."""
    hero, state = game.hero, _copy_of_campaign(game)
    return (
        destination,
        tuple(hero.attributes.items()),
        tuple(hero.gear.items()),
        tuple(hero.growth.passives.items()),
        (hero.growth.level, hero.growth.experience),
        (hero.look, *hero.etchings.values()),
        (hero.accessory, hero.stance, hero.belt, hero.potions),
        (state.orders, state.has_met_a_horde, state.battles_begun, tuple(state.posts.items())),
        tuple(state.supplies.items()),
        (state.legacy.reglazings, len(state.legacy.panes)),
    )


class Forecaster:
    """Works in slices as small as the caller likes. The real game is read once, and left alone."""

    def __init__(self, game: Game, destination: Destination) -> None:
        self._content = game.content
        self._destination = destination
        self._hero = _copy_of_hero(game.hero)
        self._campaign = _copy_of_campaign(game)
        # They unlock doors.
        self._achievements = tuple(game.state.journal.achievements)
        # The same dice for every forecast, so that two differ only where the heroes do.
        self._seeds = Dice.seeded(0)
        self._trial: Game | None = None
        self._trials = self._wins = self._falls = self._battles = self._ticks = 0
        self._worst: tuple[int, Cause | None] = (0, None)

    @property
    def done(self) -> bool:
        """Once trials disagree, it takes as many as even odds need: a lucky streak looks sure."""
        wins = self._wins if self._wins in (0, self._trials) else self._trials / 2
        return _margin(wins, self._trials) <= WANTED_MARGIN

    @property
    def result(self) -> Forecast:
        """What the trials so far have shown."""
        trials = self._trials
        if not trials:
            return Forecast()
        return Forecast(
            trials=trials,
            boss_percent=round(100 * self._wins / trials),
            margin=round(_margin(self._wins, trials)),
            fall_percent=round(100 * self._falls / trials),
            worst_hit=self._worst[0],
            worst_hitter=self._worst[1],
            battles_won=self._battles / trials,
            seconds=self._ticks // trials // TICKS_PER_SECOND,
        )

    def work(self, ticks: int) -> None:
        """Play at most this many ticks."""
        while ticks > 0 and not self.done:
            trial = self._trial = self._trial or self._set_out()
            while ticks > 0 and self._trial:
                ticks -= 1
                self._play_a_tick(trial)

    def _set_out(self) -> Game:
        dice = DiceSet.seeded(self._seeds.below(2**64))
        campaign = evolve(self._campaign, bosses_beaten=[], supplies={**self._campaign.supplies})
        journal = Journal(achievements=list(self._achievements))
        state = GameState(dice, _copy_of_hero(self._hero), campaign, journal)
        trial = Game(state, self._content)
        trial.campaign.character.fill_up()
        # Not by command, so that a dungeon still shut has a forecast too.
        trial.campaign.set_out(self._destination)
        return trial

    def _play_a_tick(self, trial: Game) -> None:
        for event in trial.step():
            if isinstance(event, Hurt):
                if event.victim.is_hero and event.amount > self._worst[0]:
                    self._worst = (event.amount, event.cause)
            elif isinstance(event, (BossBeaten, Fell, Withdrew)):
                self._trial = None
                self._trials += 1
                self._wins += isinstance(event, BossBeaten)
                self._falls += isinstance(event, Fell)
                self._battles += trial.state.journal[Tally.BATTLES]
                self._ticks += trial.state.tick
                return


def _margin(wins: float, trials: int) -> float:
    """Agresti and Coull's interval, which stays honest when every trial ends alike."""
    padded = trials + _Z**2
    share = (wins + _Z**2 / 2) / padded
    return 100 * _Z * sqrt(share * (1 - share) / padded)


def _copy_of_hero(hero: Hero) -> Hero:
    growth = hero.growth
    return evolve(
        hero,
        attributes=dict(hero.attributes),
        growth=Growth(
            level=growth.level, experience=growth.experience, passives={**growth.passives}
        ),
        gear=dict(hero.gear),
        accessories=list(hero.accessories),
        rest_ticks=0,
        body=Fighter(),
        grip=Grip(),
        etchings=dict(hero.etchings),
        etching_offers=[],
    )


def _copy_of_campaign(game: Game) -> CampaignState:
    state = game.campaign.state
    return CampaignState(
        orders=evolve(state.orders, go_again=False),
        has_met_a_horde=state.has_met_a_horde,
        fixtures=dict(state.fixtures),
        posts=dict(state.posts),
        supplies=dict(state.supplies),
        legacy=deepcopy(state.legacy),
        # The count only decides what a newcomer meets.
        battles_begun=min(
            state.battles_begun, game.content.campaign.rules.loot.mimics_after_battles
        ),
    )
