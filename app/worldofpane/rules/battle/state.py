"""The part of a battle that is saved. The hero is not in it: the mode owns the hero's health."""

from typing import Annotated

from attrs import Factory, define

from worldofpane.rules.battle.events import Fate
from worldofpane.rules.battle.fighter import HERO_ID, Fighter
from worldofpane.rules.values import TICKS_PER_SECOND, Between, Natural, Positive

TICKS_PER_ROUND = TICKS_PER_SECOND
HERO_BEAT = 0
ALLIES_BEAT = 2
ENEMIES_BEAT = 5
LAST_BEAT = TICKS_PER_ROUND - 1


@define
class Departure:
    """A fighter who has left the battle, kept until the mode settles up."""

    fighter: Fighter
    fate: Fate


@define
class BattleState:
    # How many enemies act in a round, and after how many rounds their damage starts to rise.
    front: Positive
    patience: Positive
    enemies: list[Fighter] = Factory(list)
    allies: list[Fighter] = Factory(list)
    departures: list[Departure] = Factory(list)
    next_id: Positive = HERO_ID + 1
    round: Positive = 1
    beat: Annotated[int, Between(0, LAST_BEAT)] = 0
    # Ticks of calm before the first blow, so that there is time to see who came.
    opening: Natural = TICKS_PER_ROUND
    yet_to_act: list[Natural] = Factory(list)
    target: Natural | None = None
    finished_this_round: bool = False
    drank_this_round: bool = False
