"""How things stand or ended: the forecast's small print, a fall, and the close of a run."""

from collections import Counter
from typing import assert_never

from worldofpane.rules.battle.fighter import Cause, Harm, Wound
from worldofpane.rules.campaign.events import Fell
from worldofpane.rules.campaign.orders import Orders
from worldofpane.rules.content import Content
from worldofpane.rules.road.ring_road import RingRoad
from worldofpane.rules.road.state import Ending, Outcome
from worldofpane.ui.words import names
from worldofpane.ui.words.numbers import number

_WOUNDS_NAMED = 3


def forecast_assumption(potions: int, orders: Orders) -> str:
    """How the forecast's copies of the hero play."""
    if not potions:
        drinking = "no potions"
    elif not orders.drink_below:
        drinking = "no potions drunk (you have no order to drink)"
    else:
        drinking = (
            f"{potions} potion{'s' * (potions > 1)} to drink below {orders.drink_below}% health"
        )
    return f"Hands off, by your standing orders, from full health: {drinking}, no picks spent."


def account_of(fell: Fell, content: Content) -> str:
    worst = _by_dealer(fell.wounds).most_common(_WOUNDS_NAMED)
    wounds = ", ".join(f"{damage} from {names.cause(content, cause)}" for cause, damage in worst)
    sentences = []
    if last := fell.last_wound:
        sentences.append(
            f"{names.cause(content, last.cause)} dealt the last blow, for {last.amount}, in battle "
            f"{fell.battles_won + 1}. In it you took {wounds}."
        )
    if fell.in_overtime:
        sentences.append("It ran into overtime, when enemies hit harder every round.")
    if fell.potions_left:
        sentences.append(f"Potions left undrunk: {fell.potions_left}.")
    return (
        f"{' '.join(sentences)}\n"
        f"You lost {number(fell.gold_lost)} gold, and kept all gear and experience. "
        f"The rest takes {fell.rest_seconds}\N{NO-BREAK SPACE}s; a potion ends it at once."
    )


def _by_dealer(wounds: tuple[Wound, ...]) -> Counter[Cause]:
    """A monster's blows, spells and blasts all count as its own."""
    totals: Counter[Cause] = Counter()
    for wound in wounds:
        monster = wound.cause.monster
        totals[Cause(Harm.WEAPON, monster) if monster else wound.cause] += wound.amount
    return totals


def why_the_run_ended(road: RingRoad, ending: Ending, content: Content) -> str:
    laps, goal, wound = road.run.laps, road.world.goal, ending.last_wound
    match ending.outcome:
        case Outcome.WON:
            deeds = dict.fromkeys(goal.deeds(road.progress) if goal else ())
            met = ", ".join(names.goal_in_a_sentence(content, deed) for deed in deeds)
            return f"You met the goal: {met}."
        case Outcome.WITHDREW:
            return f"You withdrew at the castle after {names.laps(laps)}."
        case Outcome.GAVE_UP:
            return f"You gave up on lap {laps + 1:,}."
        case Outcome.FELL if wound and wound.cause.monster:
            killer = names.cause(content, wound.cause)
            return f"You fell on lap {laps + 1:,}. {killer} dealt the last {wound.amount:,} damage."
        case Outcome.FELL:
            return f"You fell on lap {laps + 1:,}."
        case _:
            assert_never(ending.outcome)
