"""Hitting and being hit. The tooltips' ranges come from the same sums as the blows."""

from worldofpane.rules.battle.battle import Battle
from worldofpane.rules.battle.cells import ONE_CELL, clamped
from worldofpane.rules.battle.events import Attacked, Cracked, Fate, PhaseBegan
from worldofpane.rules.battle.fighter import Blow, Fighter, Harm, Rank, Side, Status
from worldofpane.rules.battle.intents import DamageRange
from worldofpane.rules.battle.occasions import Occasion
from worldofpane.rules.battle.trait import Term

D20 = 20


def attack_bonus(battle: Battle, attacker: Fighter) -> int:
    cursed = attacker.statuses and Status.CURSED in attacker.statuses
    return attacker.profile.to_hit - (battle.book.rules.curse_penalty if cursed else 0)


def has_cover(battle: Battle, victim: Fighter) -> bool:
    return victim.side is Side.ENEMY and any(battle.field.in_front_of(victim))


def guard_of(battle: Battle, victim: Fighter) -> int:
    return victim.profile.guard + (
        battle.book.rules.cover_guard if has_cover(battle, victim) else 0
    )


def lands(die: int, bonus: int, guard: int) -> bool:
    return die == D20 or (die != 1 and die + bonus >= guard)


def hit_chance(battle: Battle, attacker: Fighter, victim: Fighter) -> int:
    bonus, guard = attack_bonus(battle, attacker), guard_of(battle, victim)
    hits = [lands(die, bonus, guard) for die in range(1, D20 + 1)]
    rerolled = attacker.profile.rerolled_up_to
    return (sum(hits[rerolled:]) * D20 + rerolled * sum(hits)) * 100 // D20**2


def damage_range(
    battle: Battle, attacker: Fighter, victim: Fighter, power: int = 100
) -> DamageRange:
    """What one blow at `power` percent can take from the victim, as things stand."""
    roll, defense = attacker.profile.damage, victim.profile.defense
    force = _force(battle, attacker, victim, power)
    critical = _force(battle, attacker, victim, power * _critical_power(battle, victim) // 100)
    extra = _overtime_extra(battle, attacker)
    return DamageRange(
        low=max(1, roll.low * force // 100 + extra - defense),
        high=max(1, (roll.high * force + 99) // 100 + extra - defense),
        critical=max(1, (roll.high * critical + 99) // 100 + extra - defense),
    )


def lowest_critical(attacker: Fighter) -> int:
    """The lowest face of the d20 that makes a hit critical."""
    return D20 - attacker.profile.critical_range


def attack(battle: Battle, attacker: Fighter, victim: Fighter) -> None:
    """Roll a d20 to hit, then the damage dice."""
    dice, profile = battle.dice, attacker.profile
    bonus, guard = attack_bonus(battle, attacker), guard_of(battle, victim)
    die = dice.below(D20) + 1
    if die <= attacker.profile.rerolled_up_to:
        die = dice.below(D20) + 1
    for trait in profile.hooked.adjust_die:
        die = trait.adjust_die(attacker, die, battle)
    is_riposte = bool(attacker.statuses and attacker.statuses.pop(Status.POISED, 0))
    die = D20 if is_riposte else die
    hit = lands(die, bonus, guard)
    critical = hit and die >= lowest_critical(attacker)
    if critical:
        critical = not any(t.withholds_critical(victim) for t in profile.traits)
    if critical:
        critical = not any(t.parries_critical(attacker, battle) for t in victim.profile.traits)
    battle.tell(Attacked(attacker.who, victim.who, die, bonus, guard, hit, critical))
    if battle.hero.profile.answering:
        _announce(battle, attacker, victim, hit=hit, critical=critical)
    if not hit:
        return
    power = _critical_power(battle, victim) if critical else 100
    power = battle.term(Term.RIPOSTE_PERCENT) if is_riposte else power
    blow = strike(battle, attacker, victim, profile.damage.throw(dice), power, critical=critical)
    for trait in profile.hooked.on_hit:
        if attacker.health:
            trait.on_hit(attacker, blow, battle)


def _announce(
    battle: Battle, attacker: Fighter, victim: Fighter, *, hit: bool, critical: bool
) -> None:
    if attacker is battle.hero:
        battle.occur(Occasion.HIT if hit else Occasion.MISS, victim, victim.cell)
        if critical:
            battle.occur(Occasion.CRITICAL, victim, victim.cell)
    elif hit and victim is battle.hero:
        battle.occur(Occasion.STRUCK, attacker)


def strike(
    battle: Battle,
    attacker: Fighter,
    victim: Fighter,
    rolled: int,
    power: int = 100,
    harm: Harm = Harm.WEAPON,
    *,
    critical: bool = False,
) -> Blow:
    """Land a blow that cannot miss. What the hero's side deals beyond a kill spills onward."""
    hundredths = rolled * _force(battle, attacker, victim, power) + attacker.spare_damage
    amount, attacker.spare_damage = divmod(hundredths, 100)
    amount = max(1, amount + _overtime_extra(battle, attacker) - victim.profile.defense)
    excess = amount - _staying_power(victim)
    if attacker.is_hero and victim.statuses:
        victim.statuses.pop(Status.OFF_BALANCE, None)
    blow = hurt(battle, Blow(victim, attacker, amount, harm, critical))
    while excess > 0 and attacker.side is Side.HERO and not victim.alive and not battle.over:
        following = battle.victim_for(attacker)
        if following is None:
            break
        victim = following
        # A spill only ever weakens, or it could run for ever among enemies that grow back.
        exposure = min(100, _exposure(battle, attacker, victim))
        amount = excess * exposure // 100 - victim.profile.defense
        excess = amount - _staying_power(victim)
        hurt(battle, Blow(victim, attacker, max(1, amount), Harm.SPILL))
    return blow


def hurt(battle: Battle, blow: Blow) -> Blow:
    """Take health that has already been through defense. Returns the blow as it landed."""
    victim = blow.victim
    if not victim.health:
        return blow
    if victim.statuses and Status.WARD in victim.statuses:
        blow = _through_ward(blow)
    battle.wound(blow)
    profile = victim.profile
    if not (victim.health or any(trait.cheats_fall(victim, battle) for trait in profile.traits)):
        _fall(battle, victim, blow.source)
        return blow
    if victim.profile.rank is Rank.BOSS:
        _change_phase(battle, victim)
    if battle.is_cracked(victim) and Status.HAS_REELED not in victim.statuses:
        _crack(battle, victim)
    for trait in profile.hooked.on_hurt:
        if victim.health:
            trait.on_hurt(victim, blow, battle)
    return blow


def impact(battle: Battle, victim: Fighter, percent: int) -> None:
    """Hurt an enemy by that much of the hero's heft, through any defense or cover."""
    hurt(battle, Blow(victim, battle.hero, impact_damage(battle, percent), Harm.IMPACT))


def impact_damage(battle: Battle, percent: int) -> int:
    return max(1, battle.hero.profile.heft * percent // 100)


def _staying_power(fighter: Fighter) -> int:
    return fighter.health + (fighter.statuses.get(Status.WARD, 0) if fighter.statuses else 0)


def _through_ward(blow: Blow) -> Blow:
    statuses = blow.victim.statuses
    ward = statuses.pop(Status.WARD)
    if ward > blow.amount:
        statuses[Status.WARD] = ward - blow.amount
    return blow._replace(amount=max(0, blow.amount - ward))


def _change_phase(battle: Battle, boss: Fighter) -> None:
    assert boss.kind
    for phase in battle.book.monsters[boss.kind].phases[boss.phase :]:
        if not boss.is_below(phase.below):
            return
        boss.phase += 1
        battle.dress(boss)
        battle.tell(PhaseBegan(boss.who, boss.phase))
        if boss.cell and phase.span != ONE_CELL:
            battle.resize(boss, clamped(boss.cell.column + 1, boss.cell.lane), phase.span)
        for part in phase.parts:
            battle.summon(part, by=boss)


def _crack(battle: Battle, victim: Fighter) -> None:
    victim.statuses[Status.HAS_REELED] = 1
    battle.start_timer(victim, Status.REELING, battle.book.rules.reel_rounds)
    if victim.profile.rank is not Rank.BOSS:
        victim.mark = None
    battle.tell(Cracked(victim.who))
    battle.occur(Occasion.CRACK, victim, victim.cell)


def _fall(battle: Battle, victim: Fighter, killer: Fighter | None) -> None:
    if victim.is_hero:
        return
    battle.remove(victim, Fate.SLAIN)
    for trait in victim.profile.traits:
        trait.on_fall(victim, battle)
    if killer is not None and killer.alive:
        for trait in killer.profile.traits:
            trait.on_kill(killer, victim, battle)


def _critical_power(battle: Battle, victim: Fighter) -> int:
    extra = battle.book.rules.critical_percent - 100
    return 100 + extra * (100 - victim.profile.critical_resistance) // 100


def _overtime_extra(battle: Battle, attacker: Fighter) -> int:
    # A flat part too, since a percentage of a harmless enemy's nothing would never end a battle.
    late = battle.overtime
    return late if late and attacker.side is Side.ENEMY else 0


def _force(battle: Battle, attacker: Fighter, victim: Fighter, power: int) -> int:
    """Every percentage that bears on a blow, as one."""
    rules, statuses = battle.book.rules, attacker.statuses
    bonus = _overtime_extra(battle, attacker) * rules.overtime_percent
    if statuses:
        bonus += statuses.get(Status.GROWTH, 0) * rules.growth_percent
        bonus += rules.rally_percent if Status.RALLIED in statuses else 0
    force = attacker.profile.might * power * (100 + bonus) // 10_000
    for trait in attacker.profile.hooked.dealt_percent:
        force = force * trait.dealt_percent(attacker, victim, battle) // 100
    if attacker.is_hero:
        force = force * lent_percent(battle) // 100
        if victim.statuses and Status.OFF_BALANCE in victim.statuses:
            force = force * battle.term(Term.OFF_BALANCE_PERCENT) // 100
    elif attacker.side is Side.HERO:
        force = force * battle.term(Term.HELPER_PERCENT) // 100
    return force * _exposure(battle, attacker, victim) // 100


def lent_percent(battle: Battle) -> int:
    """What the allies make of the hero's damage. Only the best counts."""
    best = 100
    for ally in battle.state.allies:
        for trait in ally.profile.traits:
            best = max(best, trait.lent_percent(ally, battle.hero))
    return best


def shelter_of(battle: Battle, enemy: Fighter) -> int:
    """The share of damage that gets past the guards in front. Only the best counts."""
    shelter = 100
    for other in battle.field.enemies:
        if other.profile.shelter < shelter and other.kind != enemy.kind and not other.is_dazed:
            shelter = other.profile.shelter if other in battle.field.in_front_of(enemy) else shelter
    return shelter


def _exposure(battle: Battle, attacker: Fighter, victim: Fighter) -> int:
    percent = 100
    for trait in victim.profile.hooked.taken_percent:
        percent = percent * trait.taken_percent(victim, attacker, battle) // 100
    if victim.side is Side.ENEMY:
        percent = percent * shelter_of(battle, victim) // 100
        if victim.statuses and Status.POPPED_UP in victim.statuses:
            percent = percent * battle.book.rules.popped_up_percent // 100
    return percent
