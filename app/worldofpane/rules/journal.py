"""The hero's record: tallies, the bestiary, achievements and a history for the chart."""

from enum import StrEnum

from attrs import Factory, define, frozen

from worldofpane.rules.battle import events as battle
from worldofpane.rules.battle.fighter import Side
from worldofpane.rules.campaign import events as campaign
from worldofpane.rules.hero import events as hero
from worldofpane.rules.messages import Event
from worldofpane.rules.road import events as road
from worldofpane.rules.road.state import Outcome
from worldofpane.rules.soundness import at_most, distinct
from worldofpane.rules.values import TICKS_PER_SECOND, AchievementId, MonsterId, Natural, Positive

MOST_SAMPLES = 240


class Tally(StrEnum):
    BATTLES = "battles"
    KILLS = "kills"
    FINISHES = "finishes"
    CRITICALS = "criticals"
    SPELLS = "spells"
    POTIONS = "potions"
    GOLD_WON = "gold_won"
    COINS_CLICKED = "coins_clicked"
    HORDES = "hordes"
    BOSSES = "bosses"
    FALLS = "falls"
    WITHDRAWALS = "withdrawals"
    UPGRADES = "upgrades"
    ACCESSORIES = "accessories"
    BELTS = "belts"
    ENDINGS = "endings"
    BEST_LEVEL = "best_level"
    BEST_PASSIVE = "best_passive"
    BIGGEST_HIT = "biggest_hit"
    BIGGEST_HORDE = "biggest_horde"
    DEEPEST = "deepest"
    KINDS_SLAIN = "kinds_slain"
    ROAD_RUNS = "road_runs"
    ROAD_WINS = "road_wins"
    LAPS = "laps"
    BUILDINGS = "buildings"
    ELANS = "elans"


@frozen
class Achievement:
    name: str
    description: str
    tally: Tally
    needs: Positive


@frozen
class AchievementEarned(Event):
    achievement: AchievementId


@frozen
class Sample:
    tick: Natural
    level: Positive
    kills: Natural
    gold_won: Natural


_COUNTED: dict[type[Event], Tally] = {
    battle.BattleWon: Tally.BATTLES,
    battle.SpellCast: Tally.SPELLS,
    hero.PotionDrunk: Tally.POTIONS,
    campaign.Fell: Tally.FALLS,
    campaign.Withdrew: Tally.WITHDRAWALS,
    campaign.GearUpgraded: Tally.UPGRADES,
    campaign.AccessoryFound: Tally.ACCESSORIES,
    campaign.EndingReached: Tally.ENDINGS,
    campaign.HordeBeaten: Tally.HORDES,
    road.RunBegan: Tally.ROAD_RUNS,
    road.LapCompleted: Tally.LAPS,
}


@define
class Journal:
    tallies: dict[Tally, Natural] = Factory(dict)
    # Every monster met, and how many of it were slain.
    bestiary: dict[MonsterId, Natural] = Factory(dict)
    achievements: list[AchievementId] = Factory(list)
    history: list[Sample] = Factory(list)
    sample_every: Positive = 30 * TICKS_PER_SECOND

    def __getitem__(self, tally: Tally) -> int:
        return self.tallies.get(tally, 0)

    def note(self, event: Event) -> None:
        """The gold, levels and passives of a road run are its own, and set no records."""
        if tally := _COUNTED.get(type(event)):
            self._add(tally)
        self._note_battle(event)
        self._note_progress(event)
        self._note_road(event)

    def award(self, achievements: dict[AchievementId, Achievement]) -> list[AchievementEarned]:
        tallies = self.tallies
        earned = [
            AchievementEarned(key)
            for key, each in achievements.items()
            if tallies.get(each.tally, 0) >= each.needs and key not in self.achievements
        ]
        self.achievements += [event.achievement for event in earned]
        return earned

    def sample(self, tick: int, level: int) -> None:
        """Add a point to the history. A full one is thinned, so it spans any length of play."""
        self.history.append(Sample(tick, level, self[Tally.KILLS], self[Tally.GOLD_WON]))
        if len(self.history) > MOST_SAMPLES:
            self.history = self.history[1::2]
            self.sample_every *= 2

    def check(self) -> None:
        distinct("achievements", self.achievements)
        at_most("history", len(self.history), MOST_SAMPLES)

    def _note_battle(self, event: Event) -> None:
        match event:
            case battle.Hurt(source=source) if source and source.is_hero:
                self._raise(Tally.BIGGEST_HIT, event.amount)
                self._add(Tally.CRITICALS, event.critical)
            case battle.BattleBegan(enemies=enemies):
                for enemy in enemies:
                    self._meet(enemy.kind, 0)
            case battle.Summoned(fighter=fighter) if fighter.side is Side.ENEMY:
                self._meet(fighter.kind, 0)
            case battle.Departed(fighter=fighter, fate=fate, was_foe=True):
                slain = fate is not battle.Fate.FLED
                self._meet(fighter.kind, slain)
                self._add(Tally.KILLS, slain)
                self._add(Tally.FINISHES, fate is battle.Fate.FINISHED)

    def _note_progress(self, event: Event) -> None:
        match event:
            case hero.Earned(gold=gold, lasting=True) | hero.PickPaidOut(gold=gold, lasting=True):
                self._add(Tally.GOLD_WON, gold)
            case hero.LevelledUp(level=level, lasting=True):
                self._raise(Tally.BEST_LEVEL, level)
            case hero.PassivePicked(level=level, lasting=True):
                self._raise(Tally.BEST_PASSIVE, level)
            case campaign.CoinCollected(by_hand=True):
                self._add(Tally.COINS_CLICKED)
            case campaign.Bought(ware=campaign.Ware.BELT):
                self._add(Tally.BELTS)
            case campaign.HordeBeaten(size=size):
                self._raise(Tally.BIGGEST_HORDE, size)
            case campaign.BossBeaten(destination=destination, first_time=first_time):
                self._add(Tally.BOSSES, first_time)
                self._raise(Tally.DEEPEST, destination.depth)

    def _note_road(self, event: Event) -> None:
        match event:
            case road.Built(from_card=True):
                self._add(Tally.BUILDINGS)
            case road.TrapSprung(kind=kind, killed=killed):
                self._meet(kind, killed)
                self._add(Tally.KILLS, killed)
            case road.BossSlain(was_backer=True):
                self._add(Tally.ELANS)
            case road.RunEnded(outcome=outcome):
                self._add(Tally.ROAD_WINS, outcome is Outcome.WON)
                self._add(Tally.FALLS, outcome is Outcome.FELL)

    def _meet(self, kind: MonsterId | None, slain: int) -> None:
        if kind is not None:
            before = self.bestiary.get(kind, 0)
            self.bestiary[kind] = before + slain
            self._add(Tally.KINDS_SLAIN, slain and not before)

    def _add(self, tally: Tally, amount: int = 1) -> None:
        if amount:
            self.tallies[tally] = self[tally] + amount

    def _raise(self, tally: Tally, amount: int) -> None:
        if amount > self[tally]:
            self.tallies[tally] = amount
