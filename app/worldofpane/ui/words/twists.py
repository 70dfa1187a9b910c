"""What doors, clauses and wares do, sorted into what helps the hero and what does not."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from worldofpane.rules.battle.fighter import Scale
from worldofpane.rules.battle.trait import Term, Trait
from worldofpane.rules.battle.traits import blows, pieces, weather
from worldofpane.rules.campaign.twists import Twist
from worldofpane.rules.content import Content
from worldofpane.rules.hero.stats import Stat
from worldofpane.rules.values import QuirkId
from worldofpane.ui.words import names
from worldofpane.ui.words.stats import STATS, signed
from worldofpane.ui.words.traits import described

_BETTER_LOW = {
    *(Stat.SPELL_COST, Stat.REST_SECONDS),
    *(Term.GRIP_ROUNDS, Term.DODGE_COST, Term.RECOIL_PERCENT),
}
# Stats whose names mean little to a hero who has never had any.
_SPELLED_OUT = {
    Stat.CRACK_BONUS: "Enemies crack with {}% more of their health left.",
    Stat.OPENING_WARD: "A ward of {}% of your health starts each battle.",
    Stat.FINISH_HEAL: "Finishing blows heal you {}%.",
}


class Effect(NamedTuple):
    words: str
    helps: bool


def counted(count: int, noun: str) -> str:
    return f"{count:,}\N{NO-BREAK SPACE}{noun}{'' if count == 1 else 's'}"


def effects(twist: Twist, content: Content) -> Iterator[Effect]:
    if twist.etchings:
        yield Effect("A choice of etchings.", helps=True)
    if fixtures := Counter(kind for kind, *_ in twist.fixtures):
        lent = (counted(n, names.monster(content, kind).lower()) for kind, n in fixtures.items())
        yield Effect(f"{' and '.join(lent)} on your side.", helps=True)
    for stat, amount in twist.bonuses.items():
        yield Effect(_of_a_bonus(stat, amount), (amount < 0) == (stat in _BETTER_LOW))
    for trait in twist.traits:
        yield _of_a_trait(trait, content)
    if twist.quirk:
        yield Effect(f"Every enemy {content.battle.quirks[twist.quirk].gist}.", helps=False)
    yield from scale_effects(twist.enemies)


def scale_effects(scale: Scale) -> Iterator[Effect]:
    for name, percent in (("health", scale.health), ("damage", scale.damage)):
        if percent != 100:
            yield Effect(f"Enemy {name} {_change(percent)}.", helps=percent < 100)
    if scale.skill:
        yield Effect(f"Enemy rolls {scale.skill:+}.", helps=False)
    if scale.reward != 100:
        yield Effect(f"Gold and experience {_change(scale.reward)}.", helps=scale.reward > 100)


def twist_lines(twist: Twist, content: Content) -> list[str]:
    """All that it does, in full."""
    quirk = quirk_lines(twist.quirk, content) if twist.quirk else []
    return [*(effect.words for effect in effects(twist, content)), *quirk]


def quirk_lines(key: QuirkId, content: Content) -> list[str]:
    quirk = content.battle.quirks[key]
    return [f"{quirk.name}: {line}" for line in described(quirk.traits, content.battle)]


def _change(percent: int) -> str:
    # Unlike a hyphen, a true minus is never left behind at the end of a line.
    return f"{percent - 100:+}%".replace("-", "−")


def _of_a_bonus(stat: Stat, amount: int) -> str:
    if amount > 0 and stat in _SPELLED_OUT:
        return _SPELLED_OUT[stat].format(amount)
    return f"{STATS[stat].name} {signed(stat, amount)}."


def _of_a_trait(trait: Trait, content: Content) -> Effect:
    words = " ".join(described([trait], content.battle))
    match trait:
        case pieces.Amends(term, by):
            return Effect(words, (by < 0) == (term in _BETTER_LOW))
        case blows.Takes(percent, ""):
            return Effect(f"Damage to you {_change(percent)}.", helps=percent < 100)
        case blows.Bane(percent):
            return Effect(words, helps=percent > 100)
    return Effect(words, helps=not isinstance(trait, weather.Drifts | weather.Revolves))
