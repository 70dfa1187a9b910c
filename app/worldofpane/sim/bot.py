"""A player made of rules of thumb. It sees what the screen shows, and can only give commands."""

from worldofpane.rules.campaign import town
from worldofpane.rules.campaign.commands import (
    BuyPotion,
    EnlargeBelt,
    EnterDungeon,
    GiveOrders,
    Sit,
    Wear,
    Withdraw,
)
from worldofpane.rules.campaign.events import Fell
from worldofpane.rules.campaign.state import Expedition, Orders
from worldofpane.rules.dice import Dice
from worldofpane.rules.game import AnyCommand, Game
from worldofpane.rules.values import DungeonId
from worldofpane.sim import build, tactics
from worldofpane.sim.habits import Attention, Habits

LEAVE_BELOW = 50
# After a fall it trains until it has grown this much. A level counts three, a piece of gear one.
GROWTH_AFTER_A_FALL = 4
# It does not face a boss while more than this many levels below the dungeon.
DARING = 1


class Bot:
    def __init__(self, game: Game, attention: Attention, habits: Habits, whim: Dice) -> None:
        self._game = game
        self._habits = habits
        self._attentive = attention is Attention.ATTENTIVE
        # Each bot has favourites of its own, so that many seeds try many builds.
        self._taste = whim.shuffled(list(game.content.hero.passives))
        self._orders = self._standing_orders()
        self._strength_wanted = 0
        self._fell_short_of_the_boss = False

    def next_command(self) -> AnyCommand | None:
        game, state = self._game, self._game.campaign.state
        if state.orders != self._orders:
            return GiveOrders(self._orders)
        if not state.expedition:
            return build.spend(game.hero, self._habits, self._taste) or self._at_home()
        if not state.expedition.withdrawing and self._should_leave(state.expedition):
            return Withdraw()
        urgent = tactics.fight(game, state.expedition, self._habits) if self._attentive else None
        return urgent or build.spend(game.hero, self._habits, self._taste)

    def learn_from(self, fall: Fell) -> None:
        goal = self._game.content.campaign.dungeons[self._goal()]
        if fall.dungeon == goal.name:
            self._strength_wanted = self._strength() + GROWTH_AFTER_A_FALL
            self._fell_short_of_the_boss = fall.battles_won < goal.battles

    def _standing_orders(self) -> Orders:
        habits = self._habits
        switches = not self._attentive and not habits.only_stance
        return Orders(
            drink_below=tactics.DRINK_BELOW,
            heal_below=tactics.HEAL_BELOW if switches else 0,
            attack_above=tactics.ATTACK_ABOVE if switches else 0,
            withdraw_below=LEAVE_BELOW if habits.uses_town and not habits.dives else 0,
            go_again=not self._attentive,
        )

    def _strength(self) -> int:
        return 3 * self._game.hero.growth.level + sum(self._game.hero.gear.values())

    def _goal(self) -> DungeonId:
        """The dungeon whose boss it means to beat next."""
        campaign = self._game.campaign
        *others, last = campaign.book.dungeons
        left = [each for each in others if each not in campaign.state.bosses_beaten] or [last]
        return left[-1] if self._habits.dives else left[0]

    def _is_ready_for(self, goal: DungeonId) -> bool:
        level = self._game.content.campaign.dungeons[goal].level
        is_old_enough = self._game.hero.growth.level >= level - DARING
        return self._habits.dives or (is_old_enough and self._strength() >= self._strength_wanted)

    def _destination(self) -> DungeonId:
        """Its goal, or the dungeon before it to train in."""
        goal, dungeons = self._goal(), list(self._game.content.campaign.dungeons)
        # Only someone who is watching can train in a dungeon and turn back at the boss's door.
        can_train_there = self._attentive and not (
            self._fell_short_of_the_boss and self._strength() < self._strength_wanted
        )
        if can_train_there or self._is_ready_for(goal):
            return goal
        return dungeons[max(0, dungeons.index(goal) - 1)]

    def _should_leave(self, expedition: Expedition) -> bool:
        here = expedition.destination.dungeon
        if self._game.battle is None and expedition.stage == 0:
            return here != self._destination()
        battles = self._game.content.campaign.dungeons[here].battles
        is_last_chance = self._game.battle is not None and expedition.stage == battles - 1
        if self._attentive and is_last_chance and here == self._goal():
            return not self._is_ready_for(here)
        return False

    def _at_home(self) -> AnyCommand | None:
        game, campaign = self._game, self._game.campaign
        if self._habits.uses_town and (errand := self._errand()):
            return errand
        if not game.hero.is_battle_ready or campaign.state.on_bench:
            return None
        return EnterDungeon(self._destination())

    def _errand(self) -> AnyCommand | None:
        game, hero = self._game, self._game.hero
        if not game.refusal(BuyPotion()):
            return BuyPotion()
        rules = game.content.campaign.rules.town
        price = town.belt_price(hero, rules)
        if price and hero.growth.gold >= price + town.potion_price(hero, rules):
            return EnlargeBelt()
        if self._attentive and hero.accessories and hero.accessory != hero.accessories[-1]:
            return Wear(hero.accessories[-1])
        if not game.campaign.state.on_bench and not game.refusal(Sit()):
            return Sit()
        return None
