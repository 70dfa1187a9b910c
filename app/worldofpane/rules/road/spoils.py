"""What kills and victories pay."""

from __future__ import annotations

from typing import TYPE_CHECKING

from worldofpane.rules.road import bag, cards
from worldofpane.rules.road.events import BossSlain, Source
from worldofpane.rules.road.items import RARE, ItemKind

if TYPE_CHECKING:
    from worldofpane.rules.road.ring_road import RingRoad
    from worldofpane.rules.road.state import Kill


def pay_for_kill(road: RingRoad, kill: Kill) -> None:
    run, rules, kind = road.run, road.rules, kill.kind
    monster = road.battle_book.monsters[kind.monster]
    reward = rules.laps.foe_scale(run.laps).reward
    bonus = rules.spoils.finish_bonus_percent if kill.finished else 0
    run.kills += 1
    if kind in rules.lairs:
        run.bosses_slain.append(kind)
        road.table.tell(BossSlain(kind, monster.name))
    road.earn(monster.gold * reward * (100 + bonus) // 100, monster.experience * reward)
    cards.draw(road)
    for item, percent in rules.foes[kind].drops.items():
        if road.table.dice.chance(percent):
            bag.gain(road, item, Source.WON)


def roll_for_rare_item(road: RingRoad) -> None:
    dice, mode = road.table.dice, road.mode_rules
    listed = [ItemKind(item.value) for item in road.world.rare_items]
    if road.run.has_had_the_ring:
        listed = [kind for kind in listed if kind is not ItemKind.THE_ONE_RING]
    if listed and dice.chance(mode.rare_percent):
        kind = dice.choice(listed)
        twin = dice.choice(_twins_for(kind, listed)) if mode.twins_rare_items else None
        bag.gain(road, kind, Source.WON, twin)


def _twins_for(kind: ItemKind, listed: list[ItemKind]) -> list[ItemKind]:
    """The world's other rare items. If it has none to give, any other but the Ring."""
    if others := [other for other in listed if other is not kind]:
        return others
    return [other for other in RARE if other not in (kind, ItemKind.THE_ONE_RING)]
