"""What a monster will do next, in a few words."""

from worldofpane.rules.battle.book import Monster
from worldofpane.rules.battle.intents import Attack, DamageRange, Flee, Intent, Plan, Unleash
from worldofpane.rules.battle.traits.moves import WindsUp

_PLANS: dict[Intent, tuple[str, ...]] = {
    Plan.REEL: ("Reeling",),
    Plan.STAY_STUNNED: ("Stunned",),
    Plan.WAIT: ("Waiting",),
    Plan.HEAL: ("Heals a friend next", "Heals a friend"),
    Plan.SUMMON: ("Summons next", "Summons"),
    Plan.RENEW: ("Renews a clause next", "Renews a clause"),
    Plan.RALLY: ("Rallies next", "Rallies"),
    Plan.WATER: ("Waters next", "Waters"),
    Plan.MISDIRECT: ("Swaps places next", "Swaps places"),
}


def span(damage: DamageRange) -> str:
    return str(damage.low) if damage.low == damage.high else f"{damage.low}–{damage.high}"


def wound_up_spell(monster: Monster) -> str:
    return next(trait.spell for trait in monster.traits if isinstance(trait, WindsUp))


def wordings(intent: Intent, monster: Monster) -> tuple[str, ...]:
    """The longest first, for a pane to choose the first that fits."""
    match intent:
        case Attack(damage):
            return _blow(monster.verb, damage)
        case Unleash(1, damage):
            return _blow(wound_up_spell(monster), damage)
        case Unleash(turns, damage):
            return (f"{wound_up_spell(monster)} in {turns} · {span(damage)}",)
        case Flee(gold):
            return f"Flees next with {gold} gold", f"Flees with {gold} gold"
        case Plan.LOITER:
            return (monster.verb,)
    return _PLANS[intent]


def _blow(name: str, damage: DamageRange) -> tuple[str, ...]:
    return f"{name} next · {span(damage)}", f"{name} {span(damage)}"
