"""What a bot does next on the road. It sees what the screen shows, and can only give commands."""

from worldofpane.rules.battle.battle import Battle
from worldofpane.rules.battle.cells import NEIGHBOURS
from worldofpane.rules.battle.commands import Drag, Target
from worldofpane.rules.battle.fighter import Rank, Status
from worldofpane.rules.battle.magic import Stance
from worldofpane.rules.game import AnyCommand, Game
from worldofpane.rules.hero.commands import DrinkPotion, PickPassive, SetStance
from worldofpane.rules.road.commands import LeaveShop, TakePickup
from worldofpane.rules.road.ring_road import RingRoad
from worldofpane.rules.road.traits import Lures
from worldofpane.rules.values import PassiveId
from worldofpane.sim import tactics
from worldofpane.sim.habits import Attention, Habits
from worldofpane.sim.road import outfitting
from worldofpane.sim.road.building import Builder

DRINK_BELOW = 45
HEAL_BELOW = 65


class RoadBot:
    """The attentive one is always watching. The idle one comes back only when the shop opens."""

    def __init__(
        self, game: Game, attention: Attention, habits: Habits, taste: list[PassiveId]
    ) -> None:
        self._game = game
        self._attentive = attention is not Attention.IDLE
        self._drags = attention is Attention.ATTENTIVE
        self._builds = habits.builds_on_the_road
        self._taste = taste
        self._tactics = tactics.Tactics(game, attention, habits)
        self._builder: Builder | None = None

    def next_command(self, road: RingRoad) -> AnyCommand | None:
        if not (self._attentive or road.run.shop):
            return None
        if (
            command := self._drink(road)
            or (road.battle and self._fight(road.battle))
            or self._tidy(road)
        ):
            return command
        return (outfitting.trade(road) or LeaveShop()) if road.run.shop else None

    def _drink(self, road: RingRoad) -> DrinkPotion | None:
        hero = road.character
        # The idle one will not be back for some laps, so it leaves the castle well.
        is_worth_it = not self._attentive and hero.body.missing_health >= hero.potion_heals
        is_needed = is_worth_it or (hero.body.is_below(DRINK_BELOW) and not hero.safe_laps_left)
        return DrinkPotion() if is_needed and not self._game.refusal(DrinkPotion()) else None

    def _fight(self, battle: Battle) -> AnyCommand | None:
        if blow := (self._drags and _throw_a_lure(battle)) or self._tactics.handle(battle):
            return blow
        # A boss is left for last, so that fewer enemies are hitting back.
        aimed_at = battle.victim_for(battle.hero)
        if aimed_at and aimed_at.profile.rank is Rank.BOSS:
            for enemy in battle.enemies:
                is_fair_game = enemy.profile.rank is not Rank.BOSS and not enemy.profile.is_futile
                if is_fair_game and Status.REELING not in enemy.statuses:
                    return Target(enemy.id)
        return None

    def _tidy(self, road: RingRoad) -> AnyCommand | None:
        if command := outfitting.equip(road):
            return command
        if (stance := self._stance()) is not road.character.hero.stance:
            return SetStance(stance)
        if road.character.growth.offer:
            return PickPassive(min(road.character.growth.offer, key=self._taste.index))
        if self._builds and (card := self._builder_for(road).play_a_card()):
            return card
        return TakePickup(road.run.pickups[0].id) if road.run.pickups else None

    def _builder_for(self, road: RingRoad) -> Builder:
        if self._builder is None or self._builder.road is not road:
            self._builder = Builder(road)
        return self._builder

    def _stance(self) -> Stance:
        return self._tactics.stance(HEAL_BELOW) if self._attentive else Stance.HEALING


def _throw_a_lure(battle: Battle) -> Drag | None:
    for ball in battle.field.enemies:
        lure = ball.profile.trait(Lures)
        if lure and ball.cell and any(not each.is_dazed for each in battle.kin(lure.on)):
            free = (cell for cell in NEIGHBOURS[ball.cell] if not battle.field.at(cell))
            drags = (Drag(ball.id, cell) for cell in free)
            return next((drag for drag in drags if not drag.refusal(battle)), None)
    return None
