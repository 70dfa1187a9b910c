"""The order of a round: the hero, the allies, then the front enemies one at a time."""

from worldofpane.rules.battle.battle import Battle
from worldofpane.rules.battle.events import OvertimeBegan
from worldofpane.rules.battle.fighter import TIMED, Blow, Fighter, Harm, Side, Status
from worldofpane.rules.battle.intents import Attack, Intent, Plan
from worldofpane.rules.battle.state import ALLIES_BEAT, ENEMIES_BEAT, HERO_BEAT, LAST_BEAT
from worldofpane.rules.battle.strikes import attack, damage_range, hurt
from worldofpane.rules.battle.trait import Move


def advance(battle: Battle) -> None:
    """Play one tick."""
    state = battle.state
    if state.opening:
        state.opening -= 1
        return
    beat = state.beat
    if beat == HERO_BEAT:
        _take_turn(battle, battle.hero)
    elif beat == ALLIES_BEAT:
        for ally in list(state.allies):
            _take_turn(battle, ally)
    elif beat == ENEMIES_BEAT:
        state.yet_to_act = [enemy.id for enemy in battle.front]
    # One enemy a beat, unless more are left than there are beats.
    for _ in range(-(-len(state.yet_to_act) // (LAST_BEAT + 1 - beat))):
        if enemy := battle.enemy(state.yet_to_act.pop(0)):
            _take_turn(battle, enemy)
    if beat == LAST_BEAT and not battle.over:
        _end_round(battle)
    state.beat = 0 if beat == LAST_BEAT else beat + 1


def intent_of(battle: Battle, enemy: Fighter) -> Intent:
    if _is_dazed(enemy):
        return Plan.REEL if Status.REELING in enemy.statuses else Plan.STAY_STUNNED
    if enemy not in battle.front:
        return Plan.WAIT
    if move := _planned_move(battle, enemy):
        return move.intent(enemy, battle)
    if not _can_attack(battle, enemy):
        return Plan.LOITER
    return Attack(damage_range(battle, enemy, battle.hero))


def wind_up(enemy: Fighter) -> tuple[int, int] | None:
    """Turns charged and turns needed, for an enemy that winds up to something."""
    needed = max((trait.wind_up_turns() for trait in enemy.profile.traits), default=0)
    return (enemy.statuses.get(Status.CHARGE, 0), needed) if needed else None


def _is_dazed(fighter: Fighter) -> bool:
    return Status.REELING in fighter.statuses or Status.STUNNED in fighter.statuses


def _can_attack(battle: Battle, fighter: Fighter) -> bool:
    return fighter.profile.damage.high > 0 or battle.overtime > 0


def _planned_move(battle: Battle, fighter: Fighter) -> Move | None:
    # In overtime healers and summoners attack like the rest, so that every battle ends.
    if not battle.overtime:
        for trait in fighter.profile.traits:
            if move := trait.plan(fighter, battle):
                return move
    return None


def _take_turn(battle: Battle, fighter: Fighter) -> None:
    if battle.over or not fighter.alive or _is_dazed(fighter):
        return
    if move := _planned_move(battle, fighter):
        move.make(fighter, battle)
    elif _can_attack(battle, fighter) and (victim := _choose_victim(battle, fighter)):
        attack(battle, fighter, victim)
    fighter.turns += 1
    for trait in fighter.profile.traits:
        if fighter.alive and not battle.over:
            trait.after_turn(fighter, battle)


def _choose_victim(battle: Battle, fighter: Fighter) -> Fighter | None:
    if fighter.side is Side.HERO:
        return battle.victim_for(fighter)
    if not battle.state.allies:
        return battle.hero
    return battle.dice.choice([f for f in battle.team(Side.HERO) if f.profile.targetable])


def _end_round(battle: Battle) -> None:
    state = battle.state
    for fighter in [f for f in (battle.hero, *state.allies, *state.enemies) if f.statuses]:
        _run_statuses(battle, fighter)
    state.round += 1
    state.finished_this_round = state.drank_this_round = False
    if battle.overtime == 1:
        for enemy in state.enemies:
            enemy.statuses.pop(Status.CHARGE, None)
        battle.tell(OvertimeBegan())


def _run_statuses(battle: Battle, fighter: Fighter) -> None:
    rules, statuses = battle.book.rules, fighter.statuses
    if Status.MENDING in statuses:
        battle.heal(fighter, fighter.share(rules.mending_percent))
    if Status.POISONED in statuses:
        hurt(battle, Blow(fighter, None, fighter.share(rules.poison_percent), Harm.POISON))
    for status in [each for each in statuses if each in TIMED]:
        statuses[status] -= 1
        if not statuses[status]:
            del statuses[status]
            if status is Status.ENTRANCED and fighter.alive:
                battle.change_sides(fighter)
