"""Why a command is refused."""

from collections.abc import Callable
from enum import Enum
from typing import Any

from worldofpane.rules.battle.commands import BattleRefusal, NotCracked
from worldofpane.rules.battle.gestures import DragRefusal, NoGrip, TooFar
from worldofpane.rules.battle.knack import AimRefusal
from worldofpane.rules.campaign.book import LARGEST_HORDE
from worldofpane.rules.campaign.build_commands import CallingRefusal
from worldofpane.rules.campaign.campaign import BossesLeft, MapRefusal
from worldofpane.rules.campaign.commands import CampaignRefusal
from worldofpane.rules.campaign.doors import DoorRefusal
from worldofpane.rules.campaign.etchings import EtchingRefusal
from worldofpane.rules.campaign.fixtures import FixtureRefusal, HandsFull
from worldofpane.rules.campaign.knacks import KnackNotLearnt, KnackNotReady, KnackRefusal
from worldofpane.rules.campaign.legacy.rose import PaneRefusal, PaneShut, ShortOfLead
from worldofpane.rules.campaign.legacy_commands import EndingRefusal
from worldofpane.rules.campaign.stock import StockRefusal
from worldofpane.rules.campaign.town import TownRefusal
from worldofpane.rules.content import Content
from worldofpane.rules.hero.commands import HeroRefusal
from worldofpane.rules.hero.growth import CannotAfford
from worldofpane.rules.messages import Refusal
from worldofpane.rules.modes import ModeRefusal
from worldofpane.rules.reglazing import ReglazeRefusal
from worldofpane.rules.road.bag import AlreadyThere, BagRefusal, StaysOn, WrongSlot
from worldofpane.rules.road.board import CannotClear
from worldofpane.rules.road.commands import RoadRefusal
from worldofpane.rules.road.deck import CardLocked, DeckTooSmall
from worldofpane.rules.road.hand import HandRefusal, NeedsATile
from worldofpane.rules.road.shop import PotionsRationed, ProtectionRationed, ShopRefusal, ShopShut
from worldofpane.rules.road.world import CannotBuild
from worldofpane.storage.worlds.faults import GROUNDS, why_not_built
from worldofpane.ui.words import names
from worldofpane.ui.words.traits import rounds

PLAIN: dict[Refusal, str] = {
    BattleRefusal.NO_BATTLE: "There is no battle.",
    BattleRefusal.GONE: "That enemy has left the battle.",
    BattleRefusal.ONE_FINISH_A_ROUND: "Only one finishing blow a round.",
    DragRefusal.OFF_THE_FIELD: "That is off the field.",
    DragRefusal.SAME_CELL: "It is there already.",
    DragRefusal.TAKEN: "That cell is taken.",
    DragRefusal.BRACED: "Braced until it acts.",
    DragRefusal.TOO_BIG: "Too big to move.",
    DragRefusal.HERO_KEEPS_TO_THE_FIRST_COLUMN: "Heroes keep to the first column.",
    DragRefusal.CHEST_GOES_TO_THE_HERO: "Drop it on the hero.",
    DragRefusal.ALLIES_STAND_FAST: "Allies won't be carried.",
    DragRefusal.IN_THE_CROWD: "Out of reach in the crowd.",
    AimRefusal.OFF_THE_FIELD: "That is off the field.",
    AimRefusal.NEEDS_A_FREE_CELL: "Aim at a free cell.",
    AimRefusal.NEEDS_AN_ENEMY: "Aim at an enemy.",
    AimRefusal.NOBODY_IN_THE_LANE: "That lane is clean already.",
    KnackRefusal.NOWHERE_TO_AIM: "There is nowhere to aim it just now.",
    CallingRefusal.SETTLED: "Your calling is settled.",
    CallingRefusal.NO_SUCH_CALLING: "There is no such calling.",
    CallingRefusal.ALREADY_YOURS: "That is your calling already.",
    EtchingRefusal.NONE_WAITING: "No etchings are on offer. Bosses, elites and chests have them.",
    EtchingRefusal.NOT_ON_OFFER: "That etching is not on offer.",
    FixtureRefusal.NOT_SOLD: "The town does not sell that.",
    FixtureRefusal.ALL_OWNED: "You own as many as the town allows.",
    FixtureRefusal.NONE_SPARE: "You have none to spare.",
    FixtureRefusal.NOT_A_STARTING_CELL: "A fixture cannot start there.",
    FixtureRefusal.NOTHING_THERE: "No fixture stands there.",
    HeroRefusal.NO_POTIONS: "You have no potions.",
    HeroRefusal.FULL_HEALTH: "You are at full health.",
    HeroRefusal.ONE_POTION_A_ROUND: "Only one potion a round by hand.",
    HeroRefusal.NO_PICK: "Gain a level to pick a passive.",
    HeroRefusal.NOT_ON_OFFER: "That passive is not on offer.",
    MapRefusal.IN_A_DUNGEON: "You are in a dungeon. Withdraw first.",
    MapRefusal.NOT_IN_A_DUNGEON: "You are not in a dungeon.",
    MapRefusal.RESTING: "You have fallen. Wait out the rest, or drink a potion.",
    MapRefusal.NO_SUCH_DUNGEON: "There is no such dungeon.",
    MapRefusal.HAS_NO_DEPTHS: "Only the last dungeon has depths.",
    MapRefusal.DEPTH_SHUT: "Beat the boss one depth above first.",
    DoorRefusal.NO_DOORS: "There are no doors to choose between.",
    DoorRefusal.NOT_ON_OFFER: "That door is not on offer.",
    StockRefusal.NOT_IN_STOCK: "That is not in stock.",
    StockRefusal.ALREADY_PACKED: "You have one packed already.",
    StockRefusal.REROLLS_FULL: "You cannot carry any more rerolls.",
    StockRefusal.NO_REROLLS: "You have no rerolls. The town sells them.",
    StockRefusal.NOTHING_ELSE_TO_OFFER: "There is nothing else left to offer.",
    TownRefusal.BELT_FULL: "Your belt is full.",
    TownRefusal.LARGEST_BELT: "Belts come no larger.",
    TownRefusal.NOTHING_TO_RESET: "You have spent no stat points or picks yet.",
    TownRefusal.REFRESHED: "You are at full health and mana.",
    CampaignRefusal.BATTLE_SIZE: f"A battle has 1 to {LARGEST_HORDE:,} enemies.",
    CampaignRefusal.NO_SUCH_MONSTER: "There is no such monster.",
    CampaignRefusal.NO_STAT_POINT: "Gain a level to earn a stat point.",
    CampaignRefusal.ACCESSORY_NOT_FOUND: "You have not found that accessory.",
    CampaignRefusal.NOT_A_PERCENTAGE: "A threshold is a percentage from 0 to 100.",
    CampaignRefusal.ORDERS_CROSSED: (
        "Switch back to offensive magic at more health than you switch to healing."
    ),
    CampaignRefusal.NOT_RETURNING: "Your orders are not sending you anywhere.",
    EndingRefusal.NOT_REACHED: "You have not reached the ending yet.",
    PaneRefusal.NO_SUCH_PANE: "There is no such pane.",
    PaneRefusal.FILLED: "This pane is filled.",
    PaneRefusal.EYE_COMES_LAST: "It opens when every other pane is filled.",
    ReglazeRefusal.BEFORE_THE_ENDING: "Reach this campaign's ending first.",
    ReglazeRefusal.TERM_NOT_OPEN: "Each ending opens one term, and that one is not open yet.",
    ReglazeRefusal.NO_SUCH_CALLING: "There is no such calling.",
    ModeRefusal.ON_THE_ROAD: "You are on the Ring Road. Withdraw first.",
    ModeRefusal.NOT_ON_THE_ROAD: "You are not on the Ring Road.",
    ModeRefusal.RUN_IS_OVER: "The run is over.",
    ModeRefusal.RUN_IS_NOT_OVER: "The run is not over yet.",
    ModeRefusal.RUN_IS_NOT_CLOSED: "Close the finished run first.",
    ModeRefusal.AWAY: "The time away is still being caught up.",
    ModeRefusal.NOT_AWAY: "There is nothing to catch up.",
    ModeRefusal.NO_SUCH_WORLD: "There is no such world.",
    RoadRefusal.IN_A_BATTLE: "Finish the battle first.",
    RoadRefusal.NO_PICKUP: "There is nothing there to pick up.",
    HandRefusal.NO_SUCH_CARD: "That card is no longer in your hand.",
    BagRefusal.NO_SUCH_ITEM: "You no longer have that item.",
    BagRefusal.FULL: "The bag is full.",
    BagRefusal.WEAPON_STAYS: "A weapon comes off only when another takes its place.",
    ShopRefusal.NOT_SOLD: "The castle does not sell that.",
    ShopRefusal.NO_ROOM: "The bag is full. Sell or wear something first.",
    ShopRefusal.NOT_IN_THE_BAG: "Only what is in the bag can be sold.",
}
DETAILED: dict[type[Refusal], Callable[[Any, Content], str]] = {
    NotCracked: lambda it, content: f"{names.monster(content, it.enemy.kind)} is not cracked yet.",
    TooFar: lambda it, _: f"Too far: your reach is {it.reach}.",
    NoGrip: lambda it, _: f"Needs {it.needed} grip." if it.held else "Out of grip.",
    KnackNotLearnt: lambda it, _: f"You learn your knack at level {it.level}.",
    KnackNotReady: lambda it, _: f"Ready in {rounds(it.rounds)} of battle.",
    HandsFull: lambda it, _: f"You can carry only {it.most}. Shelve one first.",
    CannotAfford: lambda it, _: f"It costs {it.price:,} gold. You need {it.short:,} more.",
    ShortOfLead: lambda it, _: f"It takes {it.price:,} lead. You need {it.short:,} more.",
    PaneShut: lambda it, content: (
        f"Fill {' or '.join(content.legacy.panes[key].name for key in it.after)} first."
    ),
    BossesLeft: lambda it, _: f"It opens when every other boss is beaten: {it.count} to go.",
    AlreadyThere: lambda it, content: f"{names.item(content, it.halves)} is there already.",
    StaysOn: lambda it, content: f"{names.item(content, it.halves)} stays on until it breaks.",
    WrongSlot: lambda it, content: (
        f"{names.item(content, it.halves)} does not go in the {it.slot} slot."
    ),
    NeedsATile: lambda it, _: f"Choose a tile {GROUNDS[it.ground]}.",
    CannotClear: lambda it, content: (
        f"The {names.building_noun(content, it.building)} cannot be dug up."
        if it.building
        else "There is nothing there to dig up."
    ),
    CardLocked: lambda it, _: f"It unlocks when you have walked {it.miles:,} miles in all.",
    DeckTooSmall: lambda it, _: f"A deck needs at least {it.least} cards. Put another in first.",
    CannotBuild: lambda it, content: why_not_built(it, content.road.rules.buildings),
    ShopShut: lambda it, _: f"The shop is shut. It opens after lap {it.until_lap:,}.",
    PotionsRationed: lambda it, _: f"{it.mode.title()} mode limits potions to {it.most} a visit.",
    ProtectionRationed: lambda it, _: (
        f"{it.mode.title()} mode limits protective gear to {it.most} a visit."
    ),
}


def why_not(refusal: Refusal, content: Content) -> str:
    return (
        PLAIN[refusal] if isinstance(refusal, Enum) else DETAILED[type(refusal)](refusal, content)
    )
