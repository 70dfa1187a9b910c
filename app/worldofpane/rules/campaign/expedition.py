"""An expedition from the entrance to its end: battle after battle, until a withdrawal or a fall."""

from __future__ import annotations

from typing import TYPE_CHECKING

from worldofpane.rules.battle.events import BattleWon, Hurt
from worldofpane.rules.battle.turns import advance
from worldofpane.rules.campaign import encounters, loot
from worldofpane.rules.campaign.events import (
    BossBeaten,
    EndingReached,
    ExpeditionBegan,
    Fell,
    HordeBeaten,
    OrdersStopped,
    Withdrew,
)
from worldofpane.rules.campaign.state import Destination, Expedition

if TYPE_CHECKING:
    from worldofpane.rules.battle.battle import Battle
    from worldofpane.rules.campaign.campaign import Campaign


def set_out(campaign: Campaign, destination: Destination) -> None:
    expedition = campaign.state.leave_for(destination)
    name = campaign.dungeon_of(expedition).name
    campaign.table.tell(ExpeditionBegan(destination.dungeon, name))
    encounters.walk_on(campaign, expedition)


def step(campaign: Campaign, expedition: Expedition) -> None:
    if expedition.coins:
        loot.fade_coins(expedition)
    if campaign.battle:
        advance(campaign.battle)
        _note_wounds(campaign, expedition)
    elif expedition.walk_ticks > 1:
        expedition.walk_ticks -= 1
    else:
        expedition.walk_ticks = 0
        encounters.meet_next(campaign, expedition)


def settle(campaign: Campaign, expedition: Expedition) -> None:
    if battle := campaign.battle:
        departures = battle.state.departures
        while departures:
            loot.settle_departure(campaign, expedition, departures.pop(0))
        if not battle.over:
            return
        campaign.battle = expedition.battle = None
        campaign.body.statuses.clear()
        if not campaign.body.alive:
            _fall(campaign, expedition)
            return
        _win(campaign, expedition, battle)
        if expedition.withdrawing or _is_ordered_out(campaign):
            _withdraw(campaign, expedition)
        else:
            encounters.walk_on(campaign, expedition)
    elif expedition.withdrawing and not expedition.is_committed:
        _withdraw(campaign, expedition)


def _note_wounds(campaign: Campaign, expedition: Expedition) -> None:
    for event in campaign.table.events:
        if isinstance(event, Hurt) and event.victim is campaign.body:
            expedition.wounds[event.cause] = expedition.wounds.get(event.cause, 0) + event.amount
            expedition.last_wound = (event.cause, event.amount)


def _win(campaign: Campaign, expedition: Expedition, battle: Battle) -> None:
    campaign.table.tell(BattleWon(battle.state.round))
    expedition.battles_won += 1
    if expedition.horde:
        campaign.table.tell(HordeBeaten(expedition.horde))
    loot.roll_upgrade(campaign, campaign.dungeon_of(expedition))
    if campaign.is_at_boss(expedition):
        expedition.stage = 0
        _beat_boss(campaign, expedition.destination)
    else:
        expedition.stage += 1


def _beat_boss(campaign: Campaign, destination: Destination) -> None:
    state, dungeon = campaign.state, destination.dungeon
    first_time = dungeon not in state.bosses_beaten
    state.falls_in_a_row = 0
    campaign.table.tell(BossBeaten(dungeon, destination.depth, first_time))
    if first_time:
        state.bosses_beaten.append(dungeon)
        campaign.grant_accessory(campaign.book.dungeons[dungeon].accessory)
    if dungeon == campaign.book.last_dungeon:
        state.open_depth = max(state.open_depth, destination.depth + 1)
        if first_time:
            campaign.table.tell(EndingReached())


def _is_ordered_out(campaign: Campaign) -> bool:
    return not campaign.potions and campaign.body.is_below(campaign.state.orders.withdraw_below)


def _withdraw(campaign: Campaign, expedition: Expedition) -> None:
    state = campaign.state
    state.expedition = None
    state.falls_in_a_row = 0
    # A player who pressed Withdraw wants to stay out.
    if state.orders.go_again and not expedition.withdrawing:
        state.returning_to = expedition.destination
    campaign.table.tell(Withdrew(expedition.battles_won, expedition.gold_won))


def _fall(campaign: Campaign, expedition: Expedition) -> None:
    state, rules = campaign.state, campaign.book.rules
    lost = expedition.gold_won * rules.loot.forfeit_percent // 100
    campaign.growth.gold -= lost
    state.expedition = None
    state.falls_in_a_row += 1
    killer, last_blow = expedition.last_wound
    campaign.table.tell(
        Fell(
            dungeon=campaign.dungeon_of(expedition).name,
            battles_won=expedition.battles_won,
            killer=killer,
            last_blow=last_blow,
            wounds=tuple(sorted(expedition.wounds.items(), key=lambda wound: -wound[1])),
            potions_left=campaign.potions,
            gold_lost=lost,
            rest_seconds=campaign.start_rest(),
        )
    )
    if state.orders.go_again and not expedition.withdrawing:
        if state.falls_in_a_row < rules.encounters.most_falls_in_a_row:
            state.returning_to = expedition.destination
        else:
            campaign.table.tell(OrdersStopped(state.falls_in_a_row))
