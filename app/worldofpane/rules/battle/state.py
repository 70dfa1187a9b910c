"""The part of a battle that is saved. The hero is not in it: the mode owns the hero's health."""

from collections.abc import Iterator
from typing import Annotated

from attrs import Factory, define

from worldofpane.rules.battle.fighter import HERO_ID, Cause, Fighter, Side, Wound
from worldofpane.rules.soundness import at_most, distinct, require
from worldofpane.rules.values import TICKS_PER_SECOND, Between, Natural, Serial, Wait

TICKS_PER_ROUND = TICKS_PER_SECOND
HERO_BEAT = 0
ALLIES_BEAT = 2
ENEMIES_BEAT = 5
LAST_BEAT = TICKS_PER_ROUND - 1
MOST_FIGHTERS = 20_000

Rounds = Annotated[int, Between(1, 1_000_000)]


@define
class BattleState:
    # How many enemies act in a round, and after how many rounds their damage starts to rise.
    front: Annotated[int, Between(1, MOST_FIGHTERS)]
    patience: Rounds
    enemies: list[Fighter] = Factory(list)
    allies: list[Fighter] = Factory(list)
    next_id: Serial = HERO_ID + 1
    round: Rounds = 1
    beat: Annotated[int, Between(0, LAST_BEAT)] = 0
    # Ticks of calm before the first blow, so that there is time to see who came.
    opening: Wait = TICKS_PER_ROUND
    yet_to_act: list[Natural] = Factory(list)
    target: Natural | None = None
    finished_this_round: bool = False
    drank_this_round: bool = False
    # The damage that the hero has taken, and the latest of it.
    wounds: dict[Cause, Natural] = Factory(dict)
    last_wound: Wound | None = None

    def check(self) -> None:
        require(self.enemies, "enemies", "a battle has at least one enemy")
        at_most("enemies", len(self.enemies) + len(self.allies), MOST_FIGHTERS)
        ids = {HERO_ID}
        for place, fighter, side in self._monsters():
            require(fighter.id not in ids, f"{place}.id", "another fighter has the same id")
            require(fighter.id < self.next_id, f"{place}.id", "it is not below next_id")
            require(fighter.kind, f"{place}.kind", "a monster needs a kind")
            require(fighter.side is side, f"{place}.side", "it is listed with the other side")
            require(fighter.alive, f"{place}.health", "a monster at 0 health has left the battle")
            ids.add(fighter.id)
        targets = {None, *(enemy.id for enemy in self.enemies)}
        require(self.target in targets, "target", "no enemy has that id")
        distinct("yet_to_act", self.yet_to_act)

    def _monsters(self) -> Iterator[tuple[str, Fighter, Side]]:
        for index, enemy in enumerate(self.enemies):
            yield f"enemies[{index}]", enemy, Side.ENEMY
        for index, ally in enumerate(self.allies):
            yield f"allies[{index}]", ally, Side.HERO
