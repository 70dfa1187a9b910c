"""Who turns up for the next battle."""

from collections.abc import Sequence
from itertools import cycle

from attrs import define, frozen

from worldofpane.rules.battle.book import BattleRules
from worldofpane.rules.battle.cells import CELLS, LANES, Cell
from worldofpane.rules.battle.fighter import Scale
from worldofpane.rules.battle.state import BattleState
from worldofpane.rules.campaign.book import CampaignBook, Dungeon, Member
from worldofpane.rules.campaign.events import HordeAnnounced
from worldofpane.rules.campaign.state import CampaignState, Expedition
from worldofpane.rules.dice import Dice
from worldofpane.rules.messages import Outbox
from worldofpane.rules.values import TICKS_PER_SECOND, MonsterId

_BOSS_CELL = Cell(4, 1)
_VANGUARD = tuple(cell for cell in CELLS if cell.column >= 3)


@frozen
class Encounter:
    """An empty battle, and who is to be enlisted in it."""

    battle: BattleState
    scale: Scale
    # Each with the cell that it would like, if any.
    standing: Sequence[tuple[MonsterId, Cell | None]]
    # Each with the lane that it queues behind.
    crowd: Sequence[tuple[MonsterId, int]] = ()


@define
class Encounters:
    _state: CampaignState
    _book: CampaignBook
    _battles: BattleRules
    _dice: Dice
    _outbox: Outbox

    def walk_on(self, expedition: Expedition) -> None:
        """Set off towards the next battle, and give warning if it is a horde."""
        rules, dungeon = self._book.rules.encounters, self._book.dungeon(expedition.destination)
        expedition.walk_ticks = rules.walk_ticks
        expedition.horde = 0
        if expedition.has_just_beaten_the_boss:
            expedition.walk_ticks = rules.victory_seconds * TICKS_PER_SECOND
        elif expedition.stage < dungeon.battles and (size := self._roll_for_horde(dungeon)):
            expedition.horde = size
            expedition.walk_ticks = rules.horde_warning_seconds * TICKS_PER_SECOND
            self._outbox.tell(HordeAnnounced(size, rules.horde_warning_seconds))

    def next(self, expedition: Expedition) -> Encounter:
        dungeon, dice = self._book.dungeon(expedition.destination), self._dice
        if expedition.horde:
            return self._horde(dungeon, [dungeon.horde_monster] * expedition.horde)
        rules = self._book.rules.encounters
        if expedition.stage >= dungeon.battles:
            opening = self._battles.boss_opening_seconds * TICKS_PER_SECOND
            battle = BattleState(self._battles.front, self._battles.boss_patience, opening=opening)
            return Encounter(battle, dungeon.scale, [(dungeon.boss, _BOSS_CELL)])
        if (lesson := self._state.battles_begun) < min(rules.lessons, len(dungeon.groups)):
            return self._set_piece(dungeon, dungeon.groups[lesson], upside_down=False)
        if dice.chance(rules.set_piece_percent):
            return self._set_piece(dungeon, dice.choice(dungeon.groups), dice.chance(50))
        size = dice.choice(dungeon.group_sizes)
        return self._group(dungeon, [(dice.choice(dungeon.monsters), None) for _ in range(size)])

    def staged(self, expedition: Expedition, kinds: Sequence[MonsterId]) -> Encounter:
        dungeon = self._book.dungeon(expedition.destination)
        if len(kinds) < self._book.rules.encounters.first_horde_size:
            return self._group(dungeon, [(kind, None) for kind in kinds])
        expedition.horde = len(kinds)
        return self._horde(dungeon, kinds)

    def _roll_for_horde(self, dungeon: Dungeon) -> int:
        rules, state = self._book.rules.encounters, self._state
        if state.has_met_a_horde:
            return dungeon.horde_size if self._dice.below(rules.horde_one_in) == 0 else 0
        is_due = state.battles_begun >= rules.first_horde_after_battles
        return rules.first_horde_size if is_due else 0

    def _set_piece(
        self, dungeon: Dungeon, members: Sequence[Member], upside_down: bool
    ) -> Encounter:
        places = [(kind, Cell(x, LANES - 1 - y if upside_down else y)) for kind, x, y in members]
        return self._group(dungeon, places)

    def _group(
        self, dungeon: Dungeon, standing: Sequence[tuple[MonsterId, Cell | None]]
    ) -> Encounter:
        scales = self._book.rules.encounters.group_scales
        scale = dungeon.scale.times(scales[min(len(standing), len(scales)) - 1])
        return Encounter(BattleState(self._battles.front, self._battles.patience), scale, standing)

    def _horde(self, dungeon: Dungeon, kinds: Sequence[MonsterId]) -> Encounter:
        """However many they are, they share one horde's health and reward."""
        rules = self._book.rules.encounters
        self._state.has_met_a_horde = True
        shares = self._dice.choice(rules.formations)
        turns = cycle([lane for lane, share in enumerate(shares) for _ in range(share)])
        whole = dungeon.scale.times(rules.horde_scale)
        battle = BattleState(self._battles.front, self._battles.horde_patience)
        standing = list(zip(kinds, _VANGUARD, strict=False))
        crowd = list(zip(kinds[len(standing) :], turns, strict=False))
        return Encounter(battle, whole.shared_by(len(kinds)), standing, crowd)
