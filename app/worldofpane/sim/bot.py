"""A player made of rules of thumb. It sees what the screen shows, and can only give commands."""

from worldofpane.rules.campaign.book import Destination, Dungeon
from worldofpane.rules.campaign.commands import (
    BuyFixture,
    BuyPotion,
    EnlargeBelt,
    EnterDungeon,
    GiveOrders,
    Sit,
    SpendPoint,
    Wear,
    Withdraw,
)
from worldofpane.rules.campaign.events import Fell
from worldofpane.rules.campaign.orders import Aim, Firing, Orders
from worldofpane.rules.campaign.state import Expedition
from worldofpane.rules.campaign.way import DoorOrder, Fork
from worldofpane.rules.dice import Dice
from worldofpane.rules.game import AnyCommand, Game
from worldofpane.rules.hero.commands import SetStance
from worldofpane.rules.hero.stats import Attribute
from worldofpane.rules.values import FixtureId, MonsterId, PassiveId
from worldofpane.sim import doors, tactics
from worldofpane.sim.choosing import Chooser
from worldofpane.sim.habits import Attention, Habits

LEAVE_BELOW = 50
# After a fall it trains until it has grown this much. A level counts three, a piece of gear one.
GROWTH_AFTER_A_FALL = 4
# It faces a boss once its level is this share of the dungeon's.
DARING_PERCENT = 92

# A campfire suits a hero who never leaves its side, and a trap one who shoves things onto it.
_FIXTURES = {
    Attention.ATTENTIVE: ("sash_trap", "turret", "sash_trap"),
    Attention.CLICKER: ("brazier", "turret", "sash_trap"),
    Attention.IDLE: ("brazier", "turret", "sash_trap"),
}


class Bot:
    def __init__(
        self, game: Game, attention: Attention, habits: Habits, taste: list[PassiveId], whim: Dice
    ) -> None:
        self._game = game
        self._habits = habits
        self._whim = whim
        self._tactics = tactics.Tactics(game, attention, habits)
        self._attentive = attention is not Attention.IDLE
        self._chooser = Chooser(game, attention, habits, taste, whim)
        self._orders = self._standing_orders()
        self._kit = _FIXTURES[attention]
        self._strength_wanted = 0
        self._fell_short_of_the_boss = False

    def next_command(self) -> AnyCommand | None:
        game, state = self._game, self._game.campaign.state
        if state.orders is not self._orders and state.orders != self._orders:
            return GiveOrders(self._orders)
        if (stance := self._habits.only_stance) and stance is not game.hero.stance:
            return SetStance(stance)
        if not state.expedition:
            return self._spend() or self._at_home()
        if not state.expedition.withdrawing and self._should_leave(state.expedition):
            return Withdraw()
        if (fork := state.expedition.way.fork) and (command := self._at_the_doors(fork)):
            return command
        urgent = self._tactics.fight() if self._attentive else None
        return urgent or self._spend()

    def learn_from(self, fall: Fell) -> None:
        if fall.destination == self._goal():
            self._strength_wanted = self._strength() + GROWTH_AFTER_A_FALL
            self._fell_short_of_the_boss = (
                fall.battles_won < self._dungeon(fall.destination).battles
            )

    def _at_the_doors(self, fork: Fork) -> AnyCommand | None:
        if self._attentive:
            return doors.choose_door(self._game, fork, self._habits, self._whim)
        return doors.shut_banned_door(fork, self._habits)

    def _standing_orders(self) -> Orders:
        habits = self._habits
        switches = not self._attentive and not habits.only_stance
        return Orders(
            drink_below=tactics.DRINK_BELOW,
            heal_below=tactics.HEAL_BELOW if switches else 0,
            attack_above=tactics.ATTACK_ABOVE if switches else 0,
            withdraw_below=LEAVE_BELOW if habits.uses_town and not habits.dives else 0,
            go_again=habits.uses_town and not self._attentive,
            aim=Aim.NEAREST if self._attentive else Aim.TROUBLE,
            firing=Firing.BY_HAND if self._attentive else Firing.WORTHWHILE,
            door=DoorOrder.SAFEST if self._attentive else DoorOrder.RICHEST,
        )

    def _spend(self) -> AnyCommand | None:
        hero, habits = self._game.hero, self._habits
        if hero.stat_points:
            return SpendPoint(habits.only_stat or min(Attribute, key=hero.attributes.__getitem__))
        if hero.etching_offers:
            return self._chooser.etch()
        return self._chooser.pick() if hero.growth.offer else None

    def _strength(self) -> int:
        return 3 * self._game.hero.growth.level + sum(self._game.hero.gear.values())

    def _dungeon(self, place: Destination) -> Dungeon:
        return self._game.content.campaign.dungeon(place)

    def _goal(self) -> Destination:
        """Where the boss is that it means to beat next."""
        campaign = self._game.campaign
        last = campaign.book.rules.finale
        others = [each for each in campaign.book.dungeons if each != last]
        if left := [each for each in others if each not in campaign.state.bosses_beaten]:
            return Destination(left[-1] if self._habits.dives else left[0])
        return Destination(last, campaign.state.open_depth)

    def _one_step_before(self, place: Destination) -> Destination:
        if place.depth:
            return Destination(place.dungeon, place.depth - 1)
        in_order = list(self._game.content.campaign.dungeons)
        return Destination(in_order[max(0, in_order.index(place.dungeon) - 1)])

    def _is_ready_for(self, goal: Destination) -> bool:
        dares = 100 * self._game.hero.growth.level >= DARING_PERCENT * self._dungeon(goal).level
        return self._habits.dives or (dares and self._strength() >= self._strength_wanted)

    def _destination(self) -> Destination:
        """Its goal, or the place before it to train in."""
        goal = self._goal()
        is_outmatched = self._fell_short_of_the_boss and self._strength() < self._strength_wanted
        # Only someone who is watching can train in a dungeon and turn back at the boss's door.
        if self._is_ready_for(goal) or (self._attentive and not is_outmatched):
            return goal
        easier = self._one_step_before(goal)
        teaches = self._game.campaign.loot.experience_percent(self._dungeon(easier))
        return easier if teaches == 100 else goal

    def _should_leave(self, expedition: Expedition) -> bool:
        here = expedition.destination
        if self._game.battle is None:
            return expedition.stage == 0 and here != self._destination()
        is_at_the_door = self._attentive and expedition.stage == self._dungeon(here).battles - 1
        return is_at_the_door and here == self._goal() and not self._is_ready_for(here)

    def _at_home(self) -> AnyCommand | None:
        game, campaign = self._game, self._game.campaign
        if self._habits.uses_town and (errand := self._errand()):
            return errand
        if not game.hero.is_battle_ready or campaign.state.on_bench:
            return None
        place = self._destination()
        return EnterDungeon(place.dungeon, place.depth)

    def _next_fixture(self) -> BuyFixture | None:
        """One for each place that it has."""
        fixtures, posts = self._game.campaign.fixtures, self._game.campaign.state.posts
        if len(posts) >= fixtures.most_brought:
            return None
        wanted = BuyFixture(FixtureId(MonsterId(self._kit[len(posts)])))
        return None if self._game.refusal(wanted) else wanted

    def _errand(self) -> AnyCommand | None:
        game, hero = self._game, self._game.hero
        if not game.refusal(BuyPotion()):
            return BuyPotion()
        town = game.campaign.town
        if hero.growth.gold >= town.belt_price + town.potion_price:
            return EnlargeBelt()
        if fixture := self._next_fixture():
            return fixture
        if ware := doors.choose_ware(game):
            return ware
        if self._attentive and hero.accessories and hero.accessory != hero.accessories[-1]:
            return Wear(hero.accessories[-1])
        if not game.campaign.state.on_bench and not game.refusal(Sit()):
            return Sit()
        return None
