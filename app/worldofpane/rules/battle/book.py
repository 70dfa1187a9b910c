"""The battle engine's content: its numbers and its monsters."""

from collections.abc import Mapping
from functools import lru_cache
from graphlib import CycleError, TopologicalSorter

from attrs import field, frozen, validators

from worldofpane.rules.battle.cells import ONE_CELL, Span
from worldofpane.rules.battle.fighter import Fighter, Profile, Rank, Scale
from worldofpane.rules.battle.gaits import WALKS
from worldofpane.rules.battle.quirks import Quirk
from worldofpane.rules.battle.trait import Gait, Term, Trait
from worldofpane.rules.dice import Roll
from worldofpane.rules.values import MonsterId, Natural, Percent, Positive, QuirkId

HARMLESS = Roll(0, 1)


@frozen
class Phase:
    """What changes when a boss's health first falls below a share."""

    below: Percent
    # What it says, and for the finale what the real disclaimer says meanwhile.
    cry: str
    notice: str = ""
    parts: tuple[MonsterId, ...] = ()
    traits: tuple[Trait, ...] = ()
    span: Span = ONE_CELL


@frozen(eq=False)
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
    gait: Gait = WALKS
    # The grip that it takes to throw.
    weight: Positive = 1
    range: Natural = 0
    # Unless it is the target, the hero strikes any other first.
    futile: bool = False
    phases: tuple[Phase, ...] = ()
    # Under assets, if it is not monsters/<id>.
    picture: str = ""
    traits: tuple[Trait, ...] = ()
    taunts: tuple[str, ...] = ()
    # One line on how to beat a boss, shown until the hero has.
    advice: str = ""
    # What it says on its entrance, and for the finale what the real disclaimer says.
    cry: str = ""
    notice: str = ""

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

    def profile(self, scale: Scale, phase: int = 0) -> Profile:
        return Profile(
            max_health=max(1, (self.health * scale.health + 50) // 100),
            to_hit=self.to_hit + scale.skill,
            guard=self.guard + scale.skill,
            damage=self.damage,
            might=scale.damage,
            defense=self.defense,
            rank=self.rank,
            tags=frozenset((*self.tags, self.rank)),
            range=self.range,
            is_futile=self.futile,
            gait=self.gait,
            traits=(*(t for each in self.phases[:phase] for t in each.traits), *self.traits),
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
    cover_guard: Natural
    popped_up_percent: Percent
    most_marks: Positive
    boss_mark_percent: Percent
    boss_opening_seconds: Positive
    pickup_columns: Positive
    terms: dict[Term, Natural] = field()

    @terms.validator
    def _are_all_given(self, _: object, terms: dict[Term, int]) -> None:
        if missing := [term for term in Term if term not in terms]:
            raise ValueError(f"terms.{missing[0]}: this field is missing")


@frozen
class BattleBook:
    rules: BattleRules
    monsters: dict[MonsterId, Monster] = field(repr=False)
    quirks: dict[QuirkId, Quirk] = field(repr=False, factory=dict)

    def profile(self, kind: MonsterId, scale: Scale, phase: int = 0) -> Profile:
        return _profile(self.monsters[kind], scale, phase)

    def weight_of(self, enemy: Fighter) -> int:
        """That of whatever it passes for, or the price would give it away."""
        assert enemy.guise
        return self.monsters[enemy.guise].weight


# A horde shares one, with all that is worked out from it.
_profile = lru_cache(maxsize=256)(Monster.profile)
