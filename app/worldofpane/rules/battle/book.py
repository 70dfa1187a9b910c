"""The battle engine's content: its numbers and its monsters."""

from collections.abc import Mapping
from graphlib import CycleError, TopologicalSorter

from attrs import field, frozen, validators

from worldofpane.rules.battle.fighter import Profile, Rank, Scale
from worldofpane.rules.battle.trait import Trait
from worldofpane.rules.dice import Roll
from worldofpane.rules.values import MonsterId, Natural, Percent, Positive

HARMLESS = Roll(0, 1)


@frozen
class Monster:
    name: str
    lore: str
    health: Positive
    damage: Roll = HARMLESS
    to_hit: Natural = 2
    guard: Natural = 8
    defense: Natural = 0
    gold: Natural = 1
    experience: Natural = 1
    verb: str = "Attacks"
    rank: Rank = Rank.ORDINARY
    parts: tuple[MonsterId, ...] = ()
    tags: tuple[str, ...] = ()
    targetable: bool = True
    traits: tuple[Trait, ...] = ()
    taunts: tuple[str, ...] = ()
    # One line on how to beat a boss, shown until the hero has.
    advice: str = ""

    @staticmethod
    def check_table(monsters: Mapping[MonsterId, "Monster"]) -> None:
        """Refuse monsters that bring each other into a battle without end."""
        parts = {kind: monster.parts for kind, monster in monsters.items()}
        _refuse_loop(parts, "parts", "be part of itself")
        followers = {
            kind: (*monster.parts, *(each for t in monster.traits for each in t.leaves_behind()))
            for kind, monster in monsters.items()
        }
        _refuse_loop(followers, "traits", "split into itself")

    def profile(self, scale: Scale) -> Profile:
        return Profile(
            max_health=max(1, (self.health * scale.health + 50) // 100),
            to_hit=self.to_hit + scale.skill,
            guard=self.guard + scale.skill,
            damage=self.damage,
            might=scale.damage,
            defense=self.defense,
            rank=self.rank,
            tags=frozenset((*self.tags, self.rank)),
            targetable=self.targetable,
            traits=self.traits,
        )


def _refuse_loop(leads_to: dict[MonsterId, tuple[MonsterId, ...]], name: str, fault: str) -> None:
    try:
        TopologicalSorter(leads_to).prepare()
    except CycleError as error:
        loop = error.args[1][::-1]
        raise ValueError(f"{loop[0]}.{name}: it cannot {fault} ({' > '.join(loop)})") from None


@frozen
class BattleRules:
    front: Positive
    boss_front: Positive
    patience: Positive
    boss_patience: Positive
    horde_patience: Positive
    overtime_percent: Positive
    critical_percent: Positive = field(validator=validators.ge(100))
    cracked_percent: Percent
    boss_cracked_percent: Percent
    reel_rounds: Positive
    poison_percent: Percent
    mending_percent: Percent
    curse_penalty: Natural
    rally_percent: Natural
    growth_percent: Natural


@frozen
class BattleBook:
    rules: BattleRules
    monsters: dict[MonsterId, Monster] = field(repr=False)
