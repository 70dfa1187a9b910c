"""A knack: feats that the player aims and fires, and must then wait for."""

from enum import Enum, StrEnum, auto

from attrs import field, frozen, validators

from worldofpane.rules.battle.battle import Battle
from worldofpane.rules.battle.cells import ALONG, DISTANCE, OUTWARD, Cell
from worldofpane.rules.battle.feat import Cue, Feat, cells_of
from worldofpane.rules.battle.fighter import Side
from worldofpane.rules.battle.occasions import Occasion
from worldofpane.rules.battle.trait import Term
from worldofpane.rules.messages import Refusal
from worldofpane.rules.values import Level

# Below this share of health, a knack that can be turned on the hero is best spent there.
_NEEDY_PERCENT = 45
# A battle with fewer of the hero's blows left in it than this is not worth a knack.
_WORTHY_BLOWS = 9


class Aim(StrEnum):
    # A free one.
    CELL = auto()
    LANE = auto()
    ENEMY = auto()


class AimRefusal(Refusal, Enum):
    OFF_THE_FIELD = auto()
    NEEDS_A_FREE_CELL = auto()
    NEEDS_AN_ENEMY = auto()
    NOBODY_IN_THE_LANE = auto()


@frozen
class Knack:
    name: str
    lore: str
    # The hero's, at which it is learnt.
    level: Level
    aim: Aim
    feats: tuple[Feat, ...] = field(validator=validators.min_len(1))
    # What it does in their place when it is aimed at the hero, if it can be.
    on_self: tuple[Feat, ...] = ()

    def refusal(self, at: Cell, battle: Battle) -> AimRefusal | None:
        if at not in DISTANCE:
            return AimRefusal.OFF_THE_FIELD
        if self._is_on_self(at, battle):
            return None
        there = battle.field.at(at)
        if self.aim is Aim.CELL:
            return AimRefusal.NEEDS_A_FREE_CELL if there else None
        if self.aim is Aim.ENEMY:
            return None if there and there.side is Side.ENEMY else AimRefusal.NEEDS_AN_ENEMY
        return None if self._catch(at, battle) else AimRefusal.NOBODY_IN_THE_LANE

    def cells(self, at: Cell, battle: Battle) -> tuple[Cell, ...]:
        return cells_of(self._feats(at, battle), self._cue(at, battle), battle)

    def best_aim(self, battle: Battle) -> Cell | None:
        """Where it catches the most, and of those places the nearest to the hero's victim."""
        if self._is_needed(battle):
            return battle.field.hero_cell
        victim = battle.victim_for(battle.hero)
        places = OUTWARD[(victim and victim.cell) or battle.field.hero_cell]
        if self.aim is Aim.LANE:
            places = tuple(dict.fromkeys(ALONG[cell.lane][-1] for cell in places))
        others = (at for at in places if at != battle.field.hero_cell)
        allowed = [at for at in others if not self.refusal(at, battle)]
        return max(allowed, key=lambda at: self._catch(at, battle), default=None)

    def is_worthwhile(self, battle: Battle) -> bool:
        if battle.state.opening:
            return False
        left = sum(enemy.health for enemy in battle.enemies)
        return left >= _WORTHY_BLOWS * battle.hero.profile.heft or self._is_needed(battle)

    def fire(self, at: Cell, battle: Battle) -> None:
        battle.grip.knack_wait = max(1, battle.term(Term.KNACK_ROUNDS))
        cue = self._cue(at, battle)
        for feat in self._feats(at, battle):
            if feat.has_point(cue, battle):
                feat.do(cue, battle)
        battle.occur(Occasion.KNACK, cue.subject, at)
        battle.answer()

    def _is_needed(self, battle: Battle) -> bool:
        return bool(self.on_self) and battle.hero.is_below(_NEEDY_PERCENT)

    def _is_on_self(self, at: Cell, battle: Battle) -> bool:
        return bool(self.on_self) and at == battle.field.hero_cell

    def _feats(self, at: Cell, battle: Battle) -> tuple[Feat, ...]:
        return self.on_self if self._is_on_self(at, battle) else self.feats

    def _cue(self, at: Cell, battle: Battle) -> Cue:
        there = battle.field.at(at)
        subject = there if there and there.side is Side.ENEMY else None
        return Cue(subject, at, battle.term(Term.KNACK_PERCENT), is_aimed=True)

    def _catch(self, at: Cell, battle: Battle) -> int:
        cue = self._cue(at, battle)
        return len({enemy for feat in self.feats for enemy in feat.victims(cue, battle)})
