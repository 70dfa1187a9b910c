"""The order of a round: the hero, the allies, then the enemies on the field one at a time."""

from worldofpane.rules.battle.battle import Battle
from worldofpane.rules.battle.cells import DISTANCE
from worldofpane.rules.battle.events import OvertimeBegan
from worldofpane.rules.battle.fighter import TIMED, Blow, Fighter, Harm, Rank, Side, Status
from worldofpane.rules.battle.intents import Attack, Intent, Plan
from worldofpane.rules.battle.moving import next_cell, slide_chests, step_onto, surge, victims_from
from worldofpane.rules.battle.occasions import Occasion
from worldofpane.rules.battle.state import ALLIES_BEAT, ENEMIES_BEAT, HERO_BEAT, LAST_BEAT
from worldofpane.rules.battle.strikes import attack, damage_range, hurt
from worldofpane.rules.battle.trait import Move, Term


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
        surge(battle)
        state.yet_to_act = [enemy.id for enemy in battle.field.enemies]
    if state.yet_to_act:
        # One enemy a beat, unless more are left than there are beats.
        for _ in range(-(-len(state.yet_to_act) // (LAST_BEAT + 1 - beat))):
            if enemy := battle.enemy(state.yet_to_act.pop(0)):
                _take_turn(battle, enemy)
    if beat == LAST_BEAT and not battle.over:
        _end_round(battle)
    state.beat = 0 if beat == LAST_BEAT else beat + 1


def intent_of(battle: Battle, enemy: Fighter) -> Intent:
    if enemy.is_dazed:
        return Plan.REEL if Status.REELING in enemy.statuses else Plan.STAY_STUNNED
    if enemy.cell is None:
        return Plan.JOSTLE
    if move := _planned_move(battle, enemy):
        return move.intent(enemy, battle)
    if not _can_attack(battle, enemy):
        return Plan.LOITER
    cell = next_cell(battle, enemy)
    if victims := victims_from(battle, enemy, cell):
        return Attack(damage_range(battle, enemy, victims[0]))
    if cell is None or cell == enemy.cell:
        return Plan.BIDE
    away = DISTANCE[battle.field.hero_cell]
    return Plan.RETREAT if away[cell] > away[enemy.cell] else Plan.APPROACH


def _can_attack(battle: Battle, fighter: Fighter) -> bool:
    return fighter.profile.is_armed or (fighter.side is Side.ENEMY and battle.overtime > 0)


def _planned_move(battle: Battle, fighter: Fighter) -> Move | None:
    # In overtime healers and summoners attack like the rest, so that every battle ends.
    if fighter.profile.moves and not battle.overtime:
        for move in fighter.profile.moves:
            if fighter.mark and not move.lands_marks:
                continue
            if move.is_due(fighter, battle):
                return move
    return None


def _take_turn(battle: Battle, fighter: Fighter) -> None:
    statuses = fighter.statuses
    if not fighter.health or (statuses and fighter.is_dazed) or battle.over:
        return
    if statuses:
        statuses.pop(Status.BRACED, None)
    if fighter.side is not Side.ENEMY:
        if fighter.profile.is_armed and (victim := battle.victim_for(fighter)):
            attack(battle, fighter, victim)
    elif move := _planned_move(battle, fighter):
        move.make(fighter, battle)
    else:
        _step_and_strike(battle, fighter)
    fighter.turns += 1
    for trait in fighter.profile.hooked.after_turn:
        if fighter.health and not battle.over:
            trait.after_turn(fighter, battle)
    if fighter is battle.hero:
        battle.occur(Occasion.TURN)
    battle.answer()


def _step_and_strike(battle: Battle, enemy: Fighter) -> None:
    state, cell = battle.state, next_cell(battle, enemy)
    if cell and cell != enemy.cell:
        step_onto(battle, enemy, cell)
        if not enemy.health or enemy.is_dazed:
            return
    if _may_attack(battle, enemy) and (near := victims_from(battle, enemy, cell)):
        state.attacks_made += 1
        attack(battle, enemy, battle.dice.choice(near) if len(near) > 1 else near[0])


def _may_attack(battle: Battle, enemy: Fighter) -> bool:
    """The round's last attack is kept for a boss that is yet to act."""
    left = battle.state.front - battle.state.attacks_made
    if left == 1 and enemy.profile.rank is not Rank.BOSS:
        later = filter(None, map(battle.enemy, battle.state.yet_to_act))
        left -= any(each.profile.rank is Rank.BOSS for each in later)
    return left > 0 and _can_attack(battle, enemy)


def _end_round(battle: Battle) -> None:
    state, grip = battle.state, battle.grip
    for fighter in [f for f in (battle.hero, *state.allies, *state.enemies) if f.statuses]:
        _run_statuses(battle, fighter)
    if state.chests:
        slide_chests(battle)
    grip.rested = grip.rested + 1 if grip.pips < battle.term(Term.MOST_GRIP) else 0
    if grip.rested and grip.rested >= battle.term(Term.GRIP_ROUNDS):
        grip.pips, grip.rested = grip.pips + 1, 0
    grip.knack_wait = max(0, grip.knack_wait - 1)
    battle.answer()
    state.round += 1
    state.attacks_made = 0
    state.finished_this_round = state.drank_this_round = False
    if battle.overtime == 1:
        for enemy in state.enemies:
            enemy.mark = None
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
