"""Single expeditions: the worth of stances, accessories and attention, and the forecast's truth."""

from collections.abc import Iterator
from functools import partial
from statistics import mean

from worldofpane.rules.battle.magic import Stance
from worldofpane.rules.campaign.book import LARGEST_HORDE, Destination
from worldofpane.rules.campaign.commands import EnterDungeon, StageBattle, Wear
from worldofpane.rules.content import Content
from worldofpane.rules.game import Game
from worldofpane.rules.hero.book import MAX_PASSIVE_LEVEL
from worldofpane.rules.values import TICKS_PER_SECOND, AccessoryId, DungeonId, PassiveId
from worldofpane.sim.balance.finding import Finding, Mapper, at_least, within
from worldofpane.sim.balance.veteran import Change, Outcome, Veteran, keep_stance
from worldofpane.sim.forecast import Forecaster
from worldofpane.sim.habits import Attention

TRIES = 10
STANCE_TRIES = 30
HORDE_TRIES = 4
REAL_TRIES = 300
FORECAST_PAIRS = 20
# The best of eight leads is some points by luck alone, so it has to be a wide one.
CLEAR_POINTS = 15
LEFTOVERS = PassiveId("leftovers")

ByDungeon = dict[DungeonId, Outcome]


class Trials:
    """Sends each veteran back to the dungeon whose boss it has just beaten."""

    def __init__(self, content: Content, mapper: Mapper, veterans: list[Veteran]) -> None:
        self._content = content
        self._map = mapper
        self._veterans = veterans

    def findings(self) -> Iterator[Finding]:
        yield from self.stances()
        yield from self.attention()
        yield from self.hordes()
        yield from self.leftovers()
        yield from self.accessories()
        yield from self.forecasts()

    def stances(self) -> Iterator[Finding]:
        outcomes = {
            stance: self._try(partial(keep_stance, stance), STANCE_TRIES) for stance in Stance
        }
        for stance, other in (tuple(Stance), tuple(reversed(Stance))):
            where, lead = _best_lead(outcomes[stance], outcomes[other])
            yield at_least(f"The {stance} stance's lead, in {where}", lead, CLEAR_POINTS, " points")

    def attention(self) -> Iterator[Finding]:
        watched, left_alone = self._try(bot=Attention.ATTENTIVE), self._try()
        leads = [round(watched[key].percent - left_alone[key].percent) for key in watched]
        subject = f"What attention adds to the boss chance (by dungeon: {str(leads)[1:-1]})"
        yield at_least(subject, round(mean(leads)), 15, " points")

    def hordes(self) -> Iterator[Finding]:
        for stance in Stance:
            for size in (25, 300, LARGEST_HORDE):
                tries = self._map(partial(_meet_horde, stance, size), self._veterans)
                outcomes = self._by_dungeon(list(tries))
                where = min(outcomes, key=lambda key: outcomes[key].percent)
                subject = f"A horde of {size}, {stance} stance"
                yield at_least(
                    f"{subject}: won, at worst ({where})", outcomes[where].percent, 75, "%"
                )
                slowest = max(each.ticks / each.tries for each in outcomes.values())
                yield within(f"{subject}: lasts, at worst", slowest / TICKS_PER_SECOND, 0, 90, " s")

    def leftovers(self) -> Iterator[Finding]:
        without, with_it, alone = (
            self._try_everywhere(partial(_give_leftovers, level, potions))
            for level, potions in ((0, True), (MAX_PASSIVE_LEVEL, True), (MAX_PASSIVE_LEVEL, False))
        )
        lead = round(with_it.percent - without.percent)
        yield at_least("What Leftovers 5 adds to the boss chance", lead, 10, " points")
        yield within("The boss chance with it but no potions", round(alone.percent), 0, 50, "%")

    def accessories(self) -> Iterator[Finding]:
        bare = self._try_everywhere(partial(_wear, None))
        for accessory in self._content.hero.accessories:
            worn = self._try_everywhere(partial(_wear, accessory))
            lead = round(worn.percent - bare.percent)
            richer = round(100 * (_wage(worn) / _wage(bare) - 1))
            yield Finding(
                f"Wearing {accessory}",
                f"{lead:+} points of boss chance, {richer:+}% gold a minute",
                "+8 points or +20%",
                lead >= 8 or richer >= 20,
            )

    def forecasts(self) -> Iterator[Finding]:
        errors = list(self._map(forecast_error, self._veterans[:FORECAST_PAIRS]))
        yield within(
            f"The worst of {len(errors)} forecasts is out by", max(errors), 0, 10, " points"
        )

    def _try(
        self, change: Change | None = None, tries: int = TRIES, *, bot: Attention = Attention.IDLE
    ) -> ByDungeon:
        return self._by_dungeon(
            list(self._map(partial(_go_back, change, tries, bot), self._veterans))
        )

    def _try_everywhere(self, change: Change) -> Outcome:
        return sum(self._try(change).values(), Outcome())

    def _by_dungeon(self, outcomes: list[Outcome]) -> ByDungeon:
        totals: ByDungeon = {}
        for veteran, outcome in zip(self._veterans, outcomes, strict=True):
            totals[veteran.dungeon] = totals.get(veteran.dungeon, Outcome()) + outcome
        return totals


def forecast_error(veteran: Veteran, tries: int = REAL_TRIES) -> float:
    """Points between the forecast and real play, which starts from the save with other dice."""
    forecaster = Forecaster(veteran.load(), Destination(veteran.dungeon))
    while not forecaster.done:
        forecaster.work(10_000)
    played = veteran.attempt(EnterDungeon(veteran.dungeon), tries)
    return abs(forecaster.result.boss_percent - played.percent)


def _best_lead(one: ByDungeon, other: ByDungeon) -> tuple[DungeonId, int]:
    leads = {key: round(one[key].percent - other[key].percent) for key in one}
    return max(leads.items(), key=lambda lead: lead[1])


def _wage(outcome: Outcome) -> float:
    return outcome.gold / outcome.ticks


def _go_back(change: Change | None, tries: int, bot: Attention, veteran: Veteran) -> Outcome:
    return veteran.attempt(EnterDungeon(veteran.dungeon), tries, change, bot=bot)


def _meet_horde(stance: Stance, size: int, veteran: Veteran) -> Outcome:
    kind = veteran.load().content.campaign.dungeons[veteran.dungeon].horde_monster
    battle = StageBattle(veteran.dungeon, (kind,) * size)
    return veteran.attempt(battle, HORDE_TRIES, partial(keep_stance, stance))


def _wear(accessory: AccessoryId | None, game: Game) -> None:
    if accessory:
        game.campaign.character.grant_accessory(accessory)
    game.apply(Wear(accessory))


def _give_leftovers(level: int, keeps_potions: bool, game: Game) -> None:
    game.hero.growth.passives.pop(LEFTOVERS, None)
    if level:
        game.hero.growth.passives[LEFTOVERS] = level
    if not keeps_potions:
        game.hero.potions = 0
