"""Whom the standing orders target."""

from collections.abc import Callable

from worldofpane.rules.battle.battle import Battle
from worldofpane.rules.battle.fighter import Fighter, Profile, Rank, Status
from worldofpane.rules.battle.strikes import shelter_of
from worldofpane.rules.battle.traits import blows, bosses, marks, moves
from worldofpane.rules.campaign.orders import Aim

# What a player learns to break first.
_URGENT = (
    moves.Reinstates,
    blows.Guards,
    moves.Steals,
    marks.WindsUp,
    moves.Heals,
    bosses.Waters,
)


def trouble(battle: Battle, enemy: Fighter) -> int:
    """The lowest is hit first."""
    if Status.OFF_BALANCE in enemy.statuses:
        return -1
    is_shielded = Status.POPPED_UP in enemy.statuses or shelter_of(battle, enemy) < 100
    return _urgency(enemy.profile) + len(_URGENT) * is_shielded


def _urgency(profile: Profile) -> int:
    if profile.rank is Rank.BOSS:
        return len(_URGENT) + 1
    if not profile.traits:
        return len(_URGENT)
    kinds = {type(trait) for trait in profile.traits}
    if profile.is_futile or (profile.rank is Rank.PART and blows.Thorns in kinds):
        return len(_URGENT) + 2
    usual = len(_URGENT) + (0 if profile.is_armed else 2)
    return next((place for place, kind in enumerate(_URGENT) if kind in kinds), usual)


_RANKINGS: dict[Aim, Callable[[Battle, Fighter], int]] = {
    Aim.WEAKEST: lambda _, enemy: enemy.health,
    Aim.TROUBLE: trouble,
}


def target_for(aim: Aim, battle: Battle) -> Fighter | None:
    """None leaves it to the hero, who hits the nearest."""
    if aim is Aim.NEAREST or len(battle.field.enemies) < 2:
        return None
    worth_hitting = (enemy for enemy in battle.field.enemies if not enemy.profile.is_futile)
    return min(worth_hitting, key=lambda enemy: _RANKINGS[aim](battle, enemy), default=None)
