"""Who turns up for the next battle."""

from collections.abc import Sequence

from attrs import define, frozen

from worldofpane.rules.battle.book import BattleRules
from worldofpane.rules.battle.fighter import Scale
from worldofpane.rules.battle.state import BattleState
from worldofpane.rules.campaign.book import CampaignBook, Dungeon
from worldofpane.rules.campaign.events import HordeAnnounced
from worldofpane.rules.campaign.state import CampaignState, Expedition
from worldofpane.rules.dice import Dice
from worldofpane.rules.messages import Outbox
from worldofpane.rules.values import TICKS_PER_SECOND, MonsterId


@frozen
class Encounter:
    """An empty battle, and who is to be enlisted in it."""

    battle: BattleState
    kinds: Sequence[MonsterId]
    scale: Scale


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
        if expedition.stage >= dungeon.battles:
            battle = BattleState(self._battles.boss_front, self._battles.boss_patience)
            return Encounter(battle, [dungeon.boss], dungeon.scale)
        size = dice.choice(dungeon.group_sizes)
        return self._group(dungeon, [dice.choice(dungeon.monsters) for _ in range(size)])

    def staged(self, expedition: Expedition, kinds: Sequence[MonsterId]) -> Encounter:
        dungeon = self._book.dungeon(expedition.destination)
        if len(kinds) < self._book.rules.encounters.first_horde_size:
            return self._group(dungeon, kinds)
        expedition.horde = len(kinds)
        return self._horde(dungeon, kinds)

    def _roll_for_horde(self, dungeon: Dungeon) -> int:
        rules, state = self._book.rules.encounters, self._state
        if state.has_met_a_horde:
            return dungeon.horde_size if self._dice.below(rules.horde_one_in) == 0 else 0
        is_due = state.battles_begun >= rules.first_horde_after_battles
        return rules.first_horde_size if is_due else 0

    def _group(self, dungeon: Dungeon, kinds: Sequence[MonsterId]) -> Encounter:
        scales = self._book.rules.encounters.group_scales
        scale = dungeon.scale.times(scales[min(len(kinds), len(scales)) - 1])
        return Encounter(BattleState(self._battles.front, self._battles.patience), kinds, scale)

    def _horde(self, dungeon: Dungeon, kinds: Sequence[MonsterId]) -> Encounter:
        """However many they are, they share one horde's health and reward."""
        self._state.has_met_a_horde = True
        whole = dungeon.scale.times(self._book.rules.encounters.horde_scale)
        battle = BattleState(self._battles.front, self._battles.horde_patience)
        return Encounter(battle, kinds, whole.shared_by(len(kinds)))
