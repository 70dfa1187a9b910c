"""Who turns up for the next battle."""

from __future__ import annotations

from typing import TYPE_CHECKING

from worldofpane.rules.battle.fighter import Scale
from worldofpane.rules.battle.state import BattleState
from worldofpane.rules.campaign.events import HordeAnnounced
from worldofpane.rules.values import TICKS_PER_SECOND, MonsterId

if TYPE_CHECKING:
    from collections.abc import Sequence

    from worldofpane.rules.campaign.campaign import Campaign
    from worldofpane.rules.campaign.state import Expedition


def walk_on(campaign: Campaign, expedition: Expedition) -> None:
    """Set off towards the next battle, and give warning if it is a horde."""
    rules, state = campaign.book.rules.encounters, campaign.state
    dungeon = campaign.dungeon_of(expedition)
    expedition.walk_ticks = rules.walk_ticks
    expedition.horde = 0
    if expedition.has_just_beaten_the_boss:
        expedition.walk_ticks = rules.victory_seconds * TICKS_PER_SECOND
        return
    if campaign.is_at_boss(expedition):
        return
    if state.has_met_a_horde:
        if campaign.table.dice.below(rules.horde_one_in) == 0:
            expedition.horde = dungeon.horde_size
    elif state.battles_begun >= rules.first_horde_after_battles:
        expedition.horde = rules.first_horde_size
    if expedition.horde:
        expedition.walk_ticks = rules.horde_warning_seconds * TICKS_PER_SECOND
        campaign.table.tell(HordeAnnounced(expedition.horde, rules.horde_warning_seconds))


def meet_next(campaign: Campaign, expedition: Expedition) -> None:
    dungeon, dice = campaign.dungeon_of(expedition), campaign.table.dice
    if expedition.horde:
        meet_horde(campaign, expedition, [dungeon.horde_monster] * expedition.horde)
    elif campaign.is_at_boss(expedition):
        rules = campaign.battle_book.rules
        state = BattleState(rules.boss_front, rules.boss_patience)
        _begin(campaign, expedition, state, [dungeon.boss], Scale())
    else:
        size = dice.choice(dungeon.group_sizes)
        meet_group(campaign, expedition, [dice.choice(dungeon.monsters) for _ in range(size)])


def meet_group(campaign: Campaign, expedition: Expedition, kinds: Sequence[MonsterId]) -> None:
    rules, scales = campaign.battle_book.rules, campaign.book.rules.encounters.group_scales
    scale = scales[min(len(kinds), len(scales)) - 1]
    _begin(campaign, expedition, BattleState(rules.front, rules.patience), kinds, scale)


def meet_horde(campaign: Campaign, expedition: Expedition, kinds: Sequence[MonsterId]) -> None:
    """However many they are, they share one horde's health and reward."""
    rules, whole = campaign.battle_book.rules, campaign.book.rules.encounters.horde_scale
    expedition.horde = len(kinds)
    campaign.state.has_met_a_horde = True
    state = BattleState(rules.front, rules.horde_patience)
    _begin(campaign, expedition, state, kinds, whole, shared_by=len(kinds))


def _begin(
    campaign: Campaign,
    expedition: Expedition,
    state: BattleState,
    kinds: Sequence[MonsterId],
    scale: Scale,
    shared_by: int = 1,
) -> None:
    whole = campaign.dungeon_of(expedition).scale.times(scale)
    each = Scale(
        max(1, whole.health // shared_by), whole.damage, whole.reward // shared_by, whole.skill
    )
    expedition.battle = state
    expedition.wounds = {}
    campaign.state.battles_begun += 1
    battle = campaign.battle = campaign.bind(state)
    for kind in kinds:
        battle.enlist(kind, each)
    battle.begin()
