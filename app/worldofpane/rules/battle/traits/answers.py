"""The trait of which most etchings and fusions are made: on some occasion, do some feats."""

from typing import ClassVar

from attrs import evolve, field, frozen, validators

from worldofpane.rules.battle.answering import Moment
from worldofpane.rules.battle.battle import Battle
from worldofpane.rules.battle.cells import LAST_COLUMN, Cell
from worldofpane.rules.battle.events import Reacted
from worldofpane.rules.battle.feat import Cue, Feat
from worldofpane.rules.battle.occasions import DRAGGED, Occasion
from worldofpane.rules.battle.trait import Trait
from worldofpane.rules.values import BoonId, Percent, Positive


@frozen
class When(Trait):
    """Only a hero's is ever called on."""

    kind: ClassVar[str] = "when"

    on: Occasion
    then: tuple[Feat, ...] = field(validator=validators.min_len(1))
    # For a turn: only every so-manyth of a battle.
    every: Positive = 1
    chance: Percent = 100
    # What it is part of, for the log.
    credit: BoonId | None = None

    def __attrs_post_init__(self) -> None:
        if self.every > 1 and self.on is not Occasion.TURN:
            raise ValueError(f"every counts turns, so it cannot go with {self.on.value!r}")
        if self.on is Occasion.FINISH and (loud := [f for f in self.then if not f.is_quiet]):
            raise ValueError(
                f"then cannot hold {loud[0].kind!r} after a finish: "
                "closing a window must never open another, or hurt the hero"
            )

    @property
    def needs_drags(self) -> bool:
        return self.on in DRAGGED or all(feat.needs_drags for feat in self.then)

    @property
    def needs_knack(self) -> bool:
        return self.on is Occasion.KNACK or any(feat.needs_knack for feat in self.then)

    def occasion(self) -> Occasion:
        return self.on

    def credited_to(self, boon: BoonId) -> "When":
        return evolve(self, credit=boon)

    def answer(self, moment: Moment, battle: Battle) -> None:
        if battle.state.round % self.every:
            return
        if self.chance < 100 and not battle.dice.chance(self.chance):
            return
        cue, has_told = self._cue(moment, battle), False
        for feat in self.then:
            if feat.has_point(cue, battle):
                if not has_told:
                    battle.tell(Reacted(self.credit, self.on, feat.cells(cue, battle)))
                has_told = True
                feat.do(cue, battle)

    def _cue(self, moment: Moment, battle: Battle) -> Cue:
        subject = moment.subject or battle.victim_for(battle.hero)
        cell = moment.cell or (subject.last_cell if subject else None)
        # One of the crowd counts as standing at the end of its lane.
        cell = cell or Cell(LAST_COLUMN, (subject or battle.hero).lane)
        return Cue(subject, cell, is_aimed=self.on in DRAGGED)
