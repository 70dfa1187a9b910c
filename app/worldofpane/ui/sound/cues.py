"""Which sound goes with which event, and which tune with which place."""

from functools import singledispatch

from PySide6.QtCore import QObject

from worldofpane.rules.battle import events as battle
from worldofpane.rules.battle.events import GestureKind, Trick
from worldofpane.rules.battle.fighter import Harm, Rank, Side
from worldofpane.rules.battle.knack import Aim
from worldofpane.rules.campaign import doors, stock
from worldofpane.rules.campaign import events as campaign
from worldofpane.rules.campaign.heir import Reglazed
from worldofpane.rules.campaign.legacy.lead import LeadSalvaged
from worldofpane.rules.campaign.legacy.rose import PaneFilled
from worldofpane.rules.content import Content
from worldofpane.rules.game import Game
from worldofpane.rules.hero import events as hero
from worldofpane.rules.hero.mode import Setting
from worldofpane.rules.journal import AchievementEarned
from worldofpane.rules.messages import Event, Refused
from worldofpane.rules.road import events as road
from worldofpane.rules.road.state import Outcome
from worldofpane.rules.values import BuildingId
from worldofpane.ui.session import Session
from worldofpane.ui.sound.catalogue import Effect, Tune
from worldofpane.ui.sound.roll import Roll
from worldofpane.ui.sound.speaker import Speaker

_TUNES = {Setting.HOME: Tune.TOWN, Setting.DUNGEON: Tune.DUNGEON, Setting.ROAD: Tune.ROAD}
# The buildings that go up with a noise of their own.
_ARRIVALS = {BuildingId("rocket"): Effect.ROCKET}
# A chest is heard by what comes out of it.
_GESTURES = {
    GestureKind.SHOVE: Effect.SHOVE,
    GestureKind.SLAM: Effect.SLAM,
    GestureKind.BOWL: Effect.BOWL,
    GestureKind.DODGE: Effect.DODGE,
    GestureKind.MOVE: Effect.BUILD,
    GestureKind.PEEL: Effect.PEEL,
    GestureKind.PRUNE: Effect.SNAP,
}
_KNACKS = {Aim.CELL: Effect.BUILD, Aim.LANE: Effect.BOWL, Aim.ENEMY: Effect.STRIKE}
_TRICKS = {
    Trick.EJECT: Effect.SHOVE,
    Trick.AMBUSH: Effect.MIMIC,
    Trick.SNAP: Effect.SNAP,
    Trick.BURN: Effect.BURN,
    Trick.BURST: Effect.EXPLODE,
    Trick.FLATTEN: Effect.CRACK,
    Trick.OUST: Effect.CRACK,
    Trick.KNOT: Effect.SPRING_BACK,
    Trick.POP_UP: Effect.CARD,
    Trick.FETCH: Effect.SPRING_BACK,
    Trick.SWELL: Effect.SURGE,
    Trick.HIDE: Effect.SHOVE,
    Trick.MISDIRECT: Effect.DODGE,
}
_EFFECTS: dict[type[Event], Effect] = {
    Refused: Effect.REFUSE,
    AchievementEarned: Effect.ACHIEVEMENT,
    LeadSalvaged: Effect.COIN,
    PaneFilled: Effect.LEVEL_UP,
    Reglazed: Effect.PHASE,
    battle.Cracked: Effect.CRACK,
    battle.BattleWon: Effect.VICTORY,
    battle.SpellCast: Effect.CAST,
    battle.Marked: Effect.MARK,
    battle.MarkLanded: Effect.MARK_LANDS,
    battle.PhaseBegan: Effect.PHASE,
    hero.LevelledUp: Effect.LEVEL_UP,
    hero.PassivePicked: Effect.UPGRADE,
    hero.PotionDrunk: Effect.POTION,
    hero.StanceChanged: Effect.CLICK,
    campaign.CallingAwoke: Effect.UPGRADE,
    campaign.CallingChanged: Effect.UPGRADE,
    campaign.KnackLearnt: Effect.UPGRADE,
    campaign.EtchingsOffered: Effect.CARD,
    campaign.Etched: Effect.UPGRADE,
    campaign.EtchingsDeclined: Effect.COIN,
    campaign.Fused: Effect.ACHIEVEMENT,
    battle.Reacted: Effect.PEEL,
    campaign.Bought: Effect.BUY,
    campaign.GearUpgraded: Effect.UPGRADE,
    campaign.AccessoryFound: Effect.UPGRADE,
    campaign.HordeAnnounced: Effect.HORDE,
    doors.DoorsOffered: Effect.CHEST,
    doors.DoorShut: Effect.SLAM,
    doors.DoorTaken: Effect.CARD,
    stock.Rerolled: Effect.CARD,
    campaign.Fell: Effect.FALL,
    campaign.RestEnded: Effect.HEAL,
    campaign.EndingReached: Effect.ENDING,
    road.BossEmerged: Effect.BOSS,
    road.CardArrived: Effect.CARD,
    road.CardsUnlocked: Effect.ACHIEVEMENT,
    road.Cleared: Effect.PEEL,
    road.Combined: Effect.LEVEL_UP,
    road.HealthRanLow: Effect.MARK,
    road.LandYielded: Effect.COIN,
    road.SpareWorn: Effect.UPGRADE,
    road.CardCashed: Effect.COIN,
    road.ItemBought: Effect.BUY,
    road.ItemBroke: Effect.CRACK,
    road.ItemMoved: Effect.UPGRADE,
    road.ItemSold: Effect.COIN,
    road.PickupTaken: Effect.COIN,
    road.Revived: Effect.HEAL,
    road.SoldierJoined: Effect.CLICK,
    road.TaxPaid: Effect.BUY,
    road.TrapSprung: Effect.HIT,
    road.HealedInPassing: Effect.HEAL,
}


@singledispatch
def effect_of(event: Event, content: Content) -> Effect | None:
    return _EFFECTS.get(type(event))


@effect_of.register
def _(event: battle.Attacked, content: Content) -> Effect | None:
    if event.attacker.kind is None:
        return None if event.hit else Effect.MISS
    monster = content.battle.monsters[event.attacker.kind]
    return Effect.SHOT if monster.gait.is_ranged or monster.rank is Rank.FIXTURE else None


@effect_of.register
def _(event: battle.Dragged, content: Content) -> Effect | None:
    return _GESTURES.get(event.gesture)


@effect_of.register
def _(event: battle.TrickPlayed, content: Content) -> Effect | None:
    return _TRICKS.get(event.trick)


@effect_of.register
def _(event: campaign.KnackUsed, content: Content) -> Effect:
    return _KNACKS[content.hero.callings[event.calling].knack.aim]


@effect_of.register
def _(event: battle.Surged, content: Content) -> Effect | None:
    return Effect.SURGE if event.count > 1 else None


@effect_of.register
def _(event: campaign.ChestPaid, content: Content) -> Effect:
    return Effect.CHEST if event.by_hand else Effect.COIN


@effect_of.register
def _(event: battle.Hurt, content: Content) -> Effect:
    if event.harm is Harm.BLAST:
        return Effect.EXPLODE
    if event.victim.side is Side.HERO:
        return Effect.HURT
    return Effect.CRITICAL if event.critical else Effect.HIT


@effect_of.register
def _(event: battle.Departed, content: Content) -> Effect | None:
    return {battle.Fate.SLAIN: Effect.SHATTER, battle.Fate.FINISHED: Effect.FINISH}.get(event.fate)


@effect_of.register
def _(event: battle.BattleBegan, content: Content) -> Effect | None:
    ranks = (content.battle.monsters[enemy.kind].rank for enemy in event.enemies if enemy.kind)
    return Effect.BOSS if Rank.BOSS in ranks else None


@effect_of.register
def _(event: road.Built, content: Content) -> Effect:
    return _ARRIVALS.get(event.building.kind, Effect.BUILD)


@effect_of.register
def _(event: road.PackGathered, content: Content) -> Effect | None:
    return Effect.HORDE if event.is_horde else None


@effect_of.register
def _(event: road.RunEnded, content: Content) -> Effect | None:
    return {Outcome.WON: Effect.ENDING, Outcome.FELL: Effect.FALL}.get(event.outcome)


def tune_of(game: Game) -> Tune:
    if game.state.campaign.ending_owed and not game.road:
        return Tune.TOWN
    if game.battle and any(enemy.profile.rank is Rank.BOSS for enemy in game.battle.field.enemies):
        return Tune.BOSS
    return _TUNES[game.mode.setting]


class Cues(QObject):
    def __init__(self, session: Session, speaker: Speaker, parent: QObject) -> None:
        super().__init__(parent)
        self._session, self._speaker = session, speaker
        self._tune: Tune | None = None
        self._notes_played = 0
        self._is_silent = False
        self._roll = Roll(speaker, self)
        session.happened.connect(self._play)
        session.changed.connect(self._follow_tune)
        session.changed.connect(self._follow_pause)
        session.clock.changed.connect(self._follow_pause)
        self._follow_tune()

    def play_lift(self) -> None:
        self._speaker.play(Effect.LIFT)

    def play_spring_back(self) -> None:
        self._speaker.play(Effect.SPRING_BACK)

    def stop(self) -> None:
        """Leave the speaker as the title screen wants it."""
        self._session.changed.disconnect(self._follow_pause)
        self._session.clock.changed.disconnect(self._follow_pause)
        self._roll.stop()
        self._speaker.set_paused(False)
        self._speaker.set_tune(Tune.TOWN)

    def _play(self, event: Event) -> None:
        if self._session.is_out_of_sight:
            return
        game = self._session.game
        effect = effect_of(event, game.content)
        if effect is None or self._roll.takes_over(effect):
            return
        if isinstance(event, battle.Dragged) and event.gesture is GestureKind.BOWL:
            self._roll.start(event.struck)
        if effect is Effect.SHATTER and game.mode.horde:
            self._speaker.play_run(self._notes_played)
            self._notes_played += 1
        else:
            self._speaker.play(effect)

    def _follow_tune(self) -> None:
        if (tune := tune_of(self._session.game)) is not self._tune:
            self._tune = tune
            self._speaker.set_tune(tune)

    def _follow_pause(self) -> None:
        is_silent = self._session.clock.paused or self._session.is_out_of_sight
        if is_silent != self._is_silent:
            self._is_silent = is_silent
            self._speaker.set_paused(is_silent)
