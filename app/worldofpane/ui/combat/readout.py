"""What is shown of an enemy, read from the state of the battle."""

from enum import Enum, auto
from functools import cached_property

from attrs import evolve, frozen

from worldofpane.rules.battle.battle import Battle
from worldofpane.rules.battle.book import Monster
from worldofpane.rules.battle.fighter import TIMED, Fighter, Rank, Status
from worldofpane.rules.battle.intents import Attack
from worldofpane.rules.battle.strikes import damage_range, hit_chance
from worldofpane.rules.battle.traits.falling import Splits
from worldofpane.rules.battle.turns import intent_of, wind_up
from worldofpane.rules.values import MonsterId
from worldofpane.ui.actions import Action
from worldofpane.ui.combat.placement import Stature
from worldofpane.ui.words.intents import span, wordings
from worldofpane.ui.words.numbers import number
from worldofpane.ui.words.traits import described

# The wind-up has its own bar, and the other two are only the rules' bookkeeping.
_EFFECTS = {
    Status.REELING: ": it cannot act, and you turn to any other",
    Status.STUNNED: ": it cannot act",
    Status.RALLIED: ": it hits harder",
}
_UNSHOWN = (Status.CHARGE, Status.HAS_REELED, Status.REPRIEVED)


class Aim(Enum):
    NONE = auto()
    # The player's target, while the hero waits for it to stop reeling.
    CHOSEN = auto()
    NEXT = auto()


@frozen(cache_hash=True)
class Readout:
    """Two enemies with equal readouts look the same, so they can share their pictures."""

    kind: MonsterId
    name: str
    colours: tuple[str, ...]
    health: int
    max_health: int
    # Its next move in ever fewer words.
    moves: tuple[str, ...]
    acts: bool
    cracked: bool
    boss: bool
    aim: Aim
    statuses: tuple[str, ...]
    wind_up: tuple[int, int] | None

    @property
    def health_text(self) -> str:
        return f"{number(self.health)} / {number(self.max_health)}"

    @property
    def cracks(self) -> int:
        """From 0 to 3: hairlines come before the enemy is cracked."""
        if self.cracked:
            return 3
        return (self.health * 4 <= self.max_health * 3) + (self.health * 2 <= self.max_health)

    @cached_property
    def is_idle(self) -> bool:
        """Unhurt and far from the action, like most of a horde."""
        quiet = not (self.acts or self.statuses) and self.aim is Aim.NONE
        return quiet and self.health == self.max_health

    @property
    def summary(self) -> str:
        parts = [f"Health {self.health_text}", self.moves[0], *self.statuses]
        parts += ["Cracked"] if self.cracked else []
        parts += [] if self.aim is Aim.NONE else ["Your target"]
        return ". ".join(parts) + "."


def read(battle: Battle, enemy: Fighter, colours: tuple[str, ...]) -> Readout:
    aim = Aim.CHOSEN if enemy.id == battle.state.target else Aim.NONE
    return Readout(
        kind=_kind(enemy),
        name=_monster(battle, enemy).name,
        colours=colours,
        health=enemy.health,
        max_health=enemy.profile.max_health,
        moves=_moves(battle, enemy),
        acts=enemy in battle.front,
        cracked=battle.is_cracked(enemy),
        boss=enemy.profile.rank is Rank.BOSS,
        aim=Aim.NEXT if enemy is battle.victim_for(battle.hero) else aim,
        statuses=tuple(
            _status(*each) for each in enemy.statuses.items() if each[0] not in _UNSHOWN
        ),
        wind_up=wind_up(enemy),
    )


def _moves(battle: Battle, enemy: Fighter) -> tuple[str, ...]:
    """A plain attack can be critical, so its range runs up to that. A wind-up cannot."""
    intent = intent_of(battle, enemy)
    if isinstance(intent, Attack):
        intent = Attack(evolve(intent.damage, high=intent.damage.critical))
    return wordings(intent, _monster(battle, enemy))


def title_of(battle: Battle, enemy: Fighter) -> str:
    name, taunt = _monster(battle, enemy).name, _taunt(battle, enemy)
    return f"{name}: {taunt}" if taunt else name


def _taunt(battle: Battle, enemy: Fighter) -> str:
    taunts = _monster(battle, enemy).taunts
    return taunts[enemy.id % len(taunts)] if taunts else ""


def statures(battle: Battle) -> dict[MonsterId, Stature]:
    """Bosses are large. Their parts are small, and so is what a monster splits into."""
    monsters = battle.book.monsters
    by_rank = {Rank.BOSS: Stature.LARGE, Rank.PART: Stature.SMALL, Rank.ORDINARY: Stature.ORDINARY}
    found = {kind: by_rank[monster.rank] for kind, monster in monsters.items()}
    for monster in monsters.values():
        for trait in monster.traits:
            if isinstance(trait, Splits) and monsters[trait.into].health < monster.health:
                found[trait.into] = Stature.SMALL
    return found


def explanation(battle: Battle, enemy: Fighter) -> list[str]:
    """The lines of a tooltip, from the same sums that the rules use."""
    hero, profile = battle.hero, enemy.profile
    lines = [
        # A narrow title bar cuts the taunt short.
        f"“{taunt}”" if (taunt := _taunt(battle, enemy)) else "",
        _monster(battle, enemy).lore,
        f"Health {number(enemy.health)} of {number(profile.max_health)}.",
        _cracking(battle, enemy),
        f"You: {_odds(battle, hero, enemy)}",
        f"It: {_odds(battle, enemy, hero)}" if profile.damage.high else "",
        f"Defense takes {profile.defense} off each hit." if profile.defense else "",
        *described(profile.traits, battle.book),
        *(_explain_status(*each) for each in enemy.statuses.items() if each[0] not in _UNSHOWN),
        "" if enemy in battle.front else f"Waiting: only the first {battle.state.front} act.",
    ]
    return [line for line in lines if line]


def _cracking(battle: Battle, enemy: Fighter) -> str:
    if battle.is_cracked(enemy):
        key = Action.FINISH.label
        return f"Cracked: close its window, or press {key}, for a finishing blow and bonus gold."
    limit = battle.cracks_at(enemy)
    return f"It cracks at {number(limit)}." if limit else "Too frail to crack."


def _odds(battle: Battle, attacker: Fighter, victim: Fighter) -> str:
    damage = damage_range(battle, attacker, victim)
    chance = hit_chance(battle, attacker, victim)
    return f"{chance}% to hit, for {span(damage)} (critical {damage.critical})."


def _status(status: Status, amount: int) -> str:
    return f"{status.capitalize()} {number(amount)}"


def _explain_status(status: Status, amount: int) -> str:
    if status in TIMED:
        rounds = f"{amount} more round{'' if amount == 1 else 's'}"
        return f"{status.capitalize()} for {rounds}{_EFFECTS.get(status, '')}."
    meanings = {
        Status.WARD: f"A ward soaks up the next {number(amount)} damage.",
        Status.GROWTH: f"Has grown {amount} time{'' if amount == 1 else 's'}, and hits harder.",
        Status.LOOT: f"Holds {number(amount)} of your gold.",
    }
    return meanings.get(status, f"{_status(status, amount)}.")


def _monster(battle: Battle, enemy: Fighter) -> Monster:
    return battle.book.monsters[_kind(enemy)]


def _kind(enemy: Fighter) -> MonsterId:
    assert enemy.kind is not None, "The hero is never an enemy."
    return enemy.kind
