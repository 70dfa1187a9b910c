"""The hero's record: tallies, the bestiary, achievements and a history for the chart."""

from collections.abc import Callable
from enum import StrEnum
from typing import Any

from attrs import Factory, define, frozen

from worldofpane.rules.battle import events as battle
from worldofpane.rules.battle.fighter import Side
from worldofpane.rules.campaign import events as campaign
from worldofpane.rules.campaign.doors import DoorTaken
from worldofpane.rules.campaign.heir import Reglazed
from worldofpane.rules.campaign.legacy.rose import PaneFilled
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
    SHOVES = "shoves"
    SLAMS = "slams"
    BOWLS = "bowls"
    DODGES = "dodges"
    BEST_BOWL = "best_bowl"
    DOORS_CHOSEN = "doors_chosen"
    WARES = "wares"
    REGLAZINGS = "reglazings"
    DOORS = "doors"
    MINUTES_AWAY = "minutes_away"
    ETCHINGS = "etchings"
    FUSIONS = "fusions"
    KNACKS = "knacks"
    PANES = "panes"
    TERMS_SIGNED = "terms_signed"
    TERMS_BEATEN = "terms_beaten"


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
    campaign.Etched: Tally.ETCHINGS,
    campaign.Fused: Tally.FUSIONS,
    campaign.KnackUsed: Tally.KNACKS,
    PaneFilled: Tally.PANES,
    road.RunBegan: Tally.ROAD_RUNS,
    road.LapCompleted: Tally.LAPS,
}


DRAGS = {
    battle.GestureKind.SHOVE: Tally.SHOVES,
    battle.GestureKind.SLAM: Tally.SLAMS,
    battle.GestureKind.BOWL: Tally.BOWLS,
    battle.GestureKind.DODGE: Tally.DODGES,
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
        elif note := _NOTED.get(type(event)):
            note(self, event)

    def note_fusions_held(self, count: int) -> None:
        """A hero from an older save can hold some that no event told of."""
        self._raise(Tally.FUSIONS, count)

    def note_time_away(self, seconds: int) -> None:
        self._add(Tally.MINUTES_AWAY, seconds // 60)

    def sample(self, tick: int, level: int) -> None:
        """Add a point to the history. A full one is thinned, so it spans any length of play."""
        self.history.append(Sample(tick, level, self[Tally.KILLS], self[Tally.GOLD_WON]))
        if len(self.history) > MOST_SAMPLES:
            self.history = self.history[1::2]
            self.sample_every *= 2

    def check(self) -> None:
        distinct("achievements", self.achievements)
        at_most("history", len(self.history), MOST_SAMPLES)

    def _hurt(self, event: battle.Hurt) -> None:
        if event.source and event.source.is_hero:
            self._raise(Tally.BIGGEST_HIT, event.amount)
            if event.critical:
                self._add(Tally.CRITICALS)

    def _went_through(self, event: DoorTaken) -> None:
        self._add(Tally.DOORS)
        self._add(Tally.DOORS_CHOSEN, event.by_hand)

    def _bought(self, event: campaign.Bought) -> None:
        self._add(Tally.BELTS, event.ware is campaign.Ware.BELT)
        self._add(Tally.WARES, event.ware is campaign.Ware.SUPPLY)

    def _dragged(self, event: battle.Dragged) -> None:
        if event.gesture in DRAGS:
            self._add(DRAGS[event.gesture])
        if event.gesture is battle.GestureKind.BOWL:
            self._raise(Tally.BEST_BOWL, event.struck)

    def _began(self, event: battle.BattleBegan) -> None:
        for enemy in event.enemies:
            self._meet(enemy.kind, 0)

    def _summoned(self, event: battle.Summoned) -> None:
        if event.fighter.side is Side.ENEMY:
            self._meet(event.fighter.kind, 0)

    def _departed(self, event: battle.Departed) -> None:
        if event.was_foe:
            self._slay(event.fighter.kind, event.fate is not battle.Fate.FLED)
            self._add(Tally.FINISHES, event.fate is battle.Fate.FINISHED)

    def _boss_beaten(self, event: campaign.BossBeaten) -> None:
        # The first campaign meets them all.
        self._add(Tally.BOSSES, event.first_time and not self[Tally.REGLAZINGS])
        self._raise(Tally.DEEPEST, event.destination.depth)

    def _reglazed(self, event: Reglazed) -> None:
        self._add(Tally.REGLAZINGS)
        self._raise(Tally.TERMS_SIGNED, len(event.terms))

    def _ended(self, event: campaign.EndingReached) -> None:
        self._add(Tally.ENDINGS)
        self._raise(Tally.TERMS_BEATEN, event.terms)

    def _horde_beaten(self, event: campaign.HordeBeaten) -> None:
        self._add(Tally.HORDES)
        self._raise(Tally.BIGGEST_HORDE, event.size)

    def _run_ended(self, event: road.RunEnded) -> None:
        self._add(Tally.ROAD_WINS, event.outcome is Outcome.WON)
        self._add(Tally.FALLS, event.outcome is Outcome.FELL)

    def _slay(self, kind: MonsterId | None, is_slain: bool) -> None:
        self._meet(kind, is_slain)
        self._add(Tally.KILLS, is_slain)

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


_NOTED: dict[type[Event], Callable[[Journal, Any], None]] = {
    battle.Hurt: Journal._hurt,
    battle.Dragged: Journal._dragged,
    battle.BattleBegan: Journal._began,
    battle.Summoned: Journal._summoned,
    battle.Departed: Journal._departed,
    hero.Earned: lambda it, event: it._add(Tally.GOLD_WON, event.lasting * event.gold),
    hero.PickPaidOut: lambda it, event: it._add(Tally.GOLD_WON, event.lasting * event.gold),
    hero.LevelledUp: lambda it, event: it._raise(Tally.BEST_LEVEL, event.lasting * event.level),
    hero.PassivePicked: lambda it, event: it._raise(
        Tally.BEST_PASSIVE, event.lasting * event.level
    ),
    campaign.ChestPaid: lambda it, event: it._add(Tally.COINS_CLICKED, event.by_hand),
    campaign.Bought: Journal._bought,
    DoorTaken: Journal._went_through,
    campaign.HordeBeaten: Journal._horde_beaten,
    campaign.BossBeaten: Journal._boss_beaten,
    campaign.EndingReached: Journal._ended,
    Reglazed: Journal._reglazed,
    road.Built: lambda it, event: it._add(Tally.BUILDINGS, event.from_card),
    road.TrapSprung: lambda it, event: it._slay(event.kind, event.killed),
    road.BossSlain: lambda it, event: it._add(Tally.ELANS, event.was_backer),
    road.RunEnded: Journal._run_ended,
}


class Awards:
    """Hands out the achievements, keeping to hand those that are still to be earned."""

    def __init__(self, journal: Journal, achievements: dict[AchievementId, Achievement]) -> None:
        self._journal = journal
        self._unearned = [
            (key, each.tally, each.needs)
            for key, each in achievements.items()
            if key not in journal.achievements
        ]

    def hand_out(self) -> list[AchievementEarned]:
        count = self._journal.tallies.get
        due = [each for each in self._unearned if count(each[1], 0) >= each[2]]
        for each in due:
            self._unearned.remove(each)
            self._journal.achievements.append(each[0])
        return [AchievementEarned(key) for key, _, _ in due] if due else []
