"""The same hero in the same battles: what a boon does for them, and what a horde does to them."""

from collections.abc import Iterator
from functools import partial
from statistics import mean

from attrs import frozen

from worldofpane.rules.battle.events import BattleWon, Hurt
from worldofpane.rules.battle.state import Grip
from worldofpane.rules.campaign.commands import EnterDungeon, StageBattle, StageBoss
from worldofpane.rules.campaign.events import Fell
from worldofpane.rules.content import Content
from worldofpane.rules.game import AnyCommand, Game
from worldofpane.rules.hero.boons import Boon
from worldofpane.rules.hero.builds import Rarity
from worldofpane.rules.hero.hero import LARGEST_BELT
from worldofpane.rules.values import TICKS_PER_SECOND, BoonId, DungeonId
from worldofpane.sim.balance.finding import Finding, Mapper, at_least, within
from worldofpane.sim.balance.runs import calling_in_turn
from worldofpane.sim.drill import contender_game
from worldofpane.sim.habits import USUAL_HABITS, Attention
from worldofpane.sim.tactics import Tactics
from worldofpane.storage.content import shipped_content

BATTLES_A_SEED = 16
BOSS_ONE_IN = 13
ORDINARY_A_HORDE = 5
# Harm that is spared counts for this much of time that is saved.
HARM_WEIGHT = 0.35
WORTH_TAKING = 4
TOO_GOOD = 45


@frozen
class Bout:
    """The sums of many battles, each begun at full health."""

    ticks: int
    harm: int

    def worth_over(self, bare: "Bout") -> float:
        """A percentage."""
        spared = (bare.harm / max(1, self.harm)) ** HARM_WEIGHT
        return float(100 * (bare.ticks / self.ticks * spared - 1))


@frozen
class _Lent:
    boon: Boon

    def stamp(self) -> object:
        return self.boon.name

    def boons(self) -> tuple[Boon]:
        return (self.boon,)


def findings(content: Content, mapper: Mapper, seeds: range) -> Iterator[Finding]:
    battles = range(BATTLES_A_SEED * seeds.start, BATTLES_A_SEED * seeds.stop)
    boons: list[Boon] = [*content.hero.etchings.values(), *content.hero.fusions.values()]
    tries = partial(spar, Attention.ATTENTIVE, battles)
    bare, *bouts = mapper(tries, [None, *(boon.id for boon in boons)])
    worths = {boon.id: bout.worth_over(bare) for boon, bout in zip(boons, bouts, strict=True)}
    for boon in boons:
        worth = round(worths[boon.id])
        yield within(f"What {boon.name} is worth in battle", worth, WORTH_TAKING, TOO_GOOD, "%")
    below = 0.0
    for rarity in Rarity:
        etchings = content.hero.etchings.values()
        usual = round(mean(worths[each.id] for each in etchings if each.rarity is rarity))
        yield at_least(f"A {rarity} etching's mean worth", usual, below + 1, "%")
        below = usual


def spar(bot: Attention, battles: range, boon: BoonId | None) -> Bout:
    """The callings and the dungeons take turns. Grip and mana carry over, as they would."""
    content = shipped_content()
    places = list(content.campaign.dungeons)[1:]
    ticks = harm = 0
    grip, mana_percent = Grip(), 50
    for number in battles:
        key = places[number % len(places)]
        game = _old_hand(key, number)
        if boon:
            game.campaign.character.take_on(_Lent(content.boons[boon]))
        body, game.hero.grip = game.character.body, grip
        body.mana = body.profile.max_mana * mana_percent // 100
        game.apply(EnterDungeon(key) if number % BOSS_ONE_IN else StageBoss(key))
        harm += _fight(game, bot) * 1000 // body.profile.max_health
        ticks += game.state.tick
        mana_percent = 100 * body.mana // body.profile.max_mana
    return Bout(ticks, harm)


def hordes(content: Content, mapper: Mapper, seeds: range) -> Iterator[Finding]:
    """For a hero with no etchings who never drags: bowling and chains are meant to cut it short."""
    keys = list(content.campaign.dungeons)
    for key, threat in zip(keys, mapper(partial(horde_threat, seeds), keys), strict=True):
        yield within(f"{key}: a horde's threat", threat, 3.5, 6.5, " battles")


def horde_threat(seeds: range, key: DungeonId) -> float:
    def harm(command: AnyCommand, number: int) -> int:
        game = _old_hand(key, number)
        # Potions without end, so that no fall cuts the count short.
        game.hero.potions = game.hero.belt = LARGEST_BELT
        game.apply(command)
        return _fight(game, Attention.CLICKER)

    dungeon = shipped_content().campaign.dungeons[key]
    horde = StageBattle(key, (dungeon.horde_monster,) * dungeon.horde_size)
    ordinary = range(ORDINARY_A_HORDE * seeds.start, ORDINARY_A_HORDE * seeds.stop)
    usual = mean(harm(EnterDungeon(key), number) for number in ordinary)
    return mean(harm(horde, seed) for seed in seeds) / usual


def _old_hand(key: DungeonId, number: int) -> Game:
    """A contender of the dungeon's level, who is past a newcomer's lessons."""
    content = shipped_content()
    level = content.campaign.dungeons[key].level
    game = contender_game(content, key, number, level, calling_in_turn(number))
    state = game.campaign.state
    state.battles_begun = content.campaign.rules.loot.mimics_after_battles
    state.has_met_a_horde = True
    return game


def _fight(game: Game, bot: Attention) -> int:
    """One battle. Returns the damage taken."""
    tactics, harm = Tactics(game, bot, USUAL_HABITS), 0
    while True:
        events = game.step()
        if game.battle and game.state.tick % TICKS_PER_SECOND == 0 and (move := tactics.fight()):
            events += game.apply(move)
        harm += sum(each.amount for each in events if type(each) is Hurt and each.victim.is_hero)
        if any(type(each) in (BattleWon, Fell) for each in events):
            return harm
