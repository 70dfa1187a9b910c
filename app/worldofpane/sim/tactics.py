"""What an attentive bot does in a fight, from what the windows and the scene show."""

from worldofpane.rules.battle.battle import Battle
from worldofpane.rules.battle.commands import Finish, Target
from worldofpane.rules.battle.fighter import Fighter, Rank, Status
from worldofpane.rules.battle.magic import Stance
from worldofpane.rules.battle.traits import blows, falling, moves
from worldofpane.rules.campaign.commands import CollectCoin
from worldofpane.rules.campaign.state import Expedition
from worldofpane.rules.game import AnyCommand, Game
from worldofpane.rules.hero.commands import DrinkPotion, SetStance
from worldofpane.sim.habits import Habits

DRINK_BELOW = 35
HEAL_BELOW = 60
ATTACK_ABOVE = 85
# Nobody reads every window of a horde.
WINDOWS_WATCHED = 8

# What a player learns to break first, and what to leave alone while there is a boss to hit.
_URGENT = (moves.Reinstates, blows.Guards, moves.WindsUp, moves.Heals, moves.Waters, moves.Steals)
_FUTILE = (falling.Regrows, blows.Thorns)


def fight(game: Game, expedition: Expedition, habits: Habits) -> AnyCommand | None:
    """The most pressing thing to do this second."""
    if game.hero.body.is_below(DRINK_BELOW) and not game.refusal(DrinkPotion()):
        return DrinkPotion()
    if game.battle and (command := finish(game, game.battle) or _aim(game.battle)):
        return command
    if (stance := habits.only_stance or stance_for(game, HEAL_BELOW)) is not game.hero.stance:
        return SetStance(stance)
    return CollectCoin(expedition.coins[0].id) if expedition.coins else None


def finish(game: Game, battle: Battle) -> Finish | None:
    for enemy in battle.enemies[:WINDOWS_WATCHED]:
        if battle.is_cracked(enemy) and not game.refusal(Finish(enemy.id)):
            return Finish(enemy.id)
    return None


def _aim(battle: Battle) -> Target | None:
    steady = [e for e in battle.enemies[:WINDOWS_WATCHED] if Status.REELING not in e.statuses]
    current = battle.victim_for(battle.hero)
    if len(steady) < 2 or current is None:
        return None
    priorities = {enemy: _priority(enemy) for enemy in (current, *steady)}
    best = min(priorities, key=priorities.__getitem__)
    return None if best is current else Target(best.id)


def _priority(enemy: Fighter) -> int:
    """The lowest is hit first."""
    profile = enemy.profile
    kinds = {type(trait) for trait in profile.traits}
    for place, kind in enumerate(_URGENT):
        if kind in kinds:
            return place
    if profile.rank is Rank.BOSS:
        return len(_URGENT) + 1
    is_futile = profile.rank is Rank.PART and not kinds.isdisjoint(_FUTILE)
    return len(_URGENT) + (2 if is_futile or not profile.damage.high else 0)


def stance_for(game: Game, heal_below: int) -> Stance:
    body = game.character.body
    if body.is_below(heal_below):
        return Stance.HEALING
    return game.hero.stance if body.is_below(ATTACK_ABOVE) else Stance.OFFENSIVE
