"""What a bot does next on the road. It sees what the screen shows, and can only give commands."""

from worldofpane.rules.battle.battle import Battle
from worldofpane.rules.battle.commands import Target
from worldofpane.rules.battle.fighter import Rank, Status
from worldofpane.rules.battle.magic import Stance
from worldofpane.rules.dice import Dice
from worldofpane.rules.game import AnyCommand, Game
from worldofpane.rules.hero.commands import DrinkPotion, PickPassive, SetStance
from worldofpane.rules.road.commands import LeaveShop, TakePickup
from worldofpane.rules.road.ring_road import RingRoad
from worldofpane.sim import tactics
from worldofpane.sim.habits import Attention
from worldofpane.sim.road import building, outfitting

DRINK_BELOW = 45
HEAL_BELOW = 65


class RoadBot:
    """The attentive one is always watching. The idle one comes back only when the shop opens."""

    def __init__(
        self, game: Game, road: RingRoad, attention: Attention, whim: Dice, *, builds: bool
    ) -> None:
        self._game = game
        self._road = road
        self._attentive = attention is Attention.ATTENTIVE
        self._builds = builds
        # Each bot has favourites of its own, so that many seeds try many builds.
        self._taste = whim.shuffled(list(game.content.hero.passives))

    def next_command(self) -> AnyCommand | None:
        road = self._road
        if road.run.ending or not (self._attentive or road.run.shop):
            return None
        if command := self._drink() or (road.battle and self._fight(road.battle)) or self._tidy():
            return command
        return (outfitting.trade(road) or LeaveShop()) if road.run.shop else None

    def _drink(self) -> DrinkPotion | None:
        road = self._road
        # The idle one will not be back for some laps, so it leaves the castle well.
        is_worth_it = not self._attentive and road.body.missing_health >= road.potion_heals
        is_needed = is_worth_it or (road.body.is_below(DRINK_BELOW) and not road.safe_laps_left)
        return DrinkPotion() if is_needed and not self._game.refusal(DrinkPotion()) else None

    def _fight(self, battle: Battle) -> AnyCommand | None:
        if blow := tactics.finish(self._game, battle):
            return blow
        # A boss is left for last, so that fewer enemies are hitting back.
        aimed_at = battle.victim_for(battle.hero)
        if aimed_at and aimed_at.profile.rank is Rank.BOSS:
            for enemy in battle.enemies:
                if enemy.profile.rank is not Rank.BOSS and Status.REELING not in enemy.statuses:
                    return Target(enemy.id)
        return None

    def _tidy(self) -> AnyCommand | None:
        road = self._road
        if command := outfitting.equip(road):
            return command
        if (stance := self._stance()) is not road.hero.stance:
            return SetStance(stance)
        if road.growth.offer:
            return PickPassive(min(road.growth.offer, key=self._taste.index))
        if self._builds and (card := building.play_a_card(road)):
            return card
        return TakePickup(road.run.pickups[0].id) if road.run.pickups else None

    def _stance(self) -> Stance:
        return tactics.stance_for(self._game, HEAL_BELOW) if self._attentive else Stance.HEALING
