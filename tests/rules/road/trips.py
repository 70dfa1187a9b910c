"""A story on a plain, empty road, where nothing happens unless a test arranges it."""

from attrs import evolve

from tests.stories import Story, new_game
from worldofpane.rules.battle.events import BattleWon
from worldofpane.rules.battle.fighter import Side
from worldofpane.rules.hero.commands import SetStance
from worldofpane.rules.modes import SetRoadOrders, StartRun
from worldofpane.rules.road.book import RoadMode
from worldofpane.rules.road.commands import LeaveShop, MoveItem, PlayCard
from worldofpane.rules.road.events import LapCompleted, Source
from worldofpane.rules.road.routes import OwnFile
from worldofpane.rules.road.state import PLAIN, Combatant, RoadOrders
from worldofpane.rules.road.tiles import Tile
from worldofpane.rules.road.world import Building, World
from worldofpane.storage.content import shipped_content
from worldofpane.ui.words.reports import why_the_run_ended

RULES = shipped_content().road.rules
RARE = tuple(kind for kind, its in RULES.items.items() if its.rare)
NO_ORDERS = RoadOrders(drink_below=0, wears_spares=False)


def ring(across=12, down=6, margin=2, buildings=(), **rest):
    """A rectangle, walked clockwise from its top left. By default, index i is (2 + i, 2) to 12."""
    low, right, bottom = margin, margin + across, margin + down
    road = [Tile(x, low) for x in range(low, right)] + [Tile(right, y) for y in range(low, bottom)]
    road += [Tile(x, bottom) for x in range(right, low, -1)]
    road += [Tile(low, y) for y in range(bottom, low, -1)]
    standing = [Building(kind, Tile(*at)) for kind, at in buildings]
    castle = Building("hero_castle", road[0])
    size = (right + margin + 1, bottom + margin + 1)
    return World("Ring", *size, tuple(road), (castle, *standing), **rest)


def calm(*, slugs=False, pickups=False, warranty=False, roaming=False, **changes):
    """The shipped content, without the things that come by themselves."""
    content, rules = shipped_content(), evolve(RULES, **changes)
    rules = evolve(rules, deck=evolve(rules.deck, opening_hand=0))
    if not slugs:
        foes = {kind: evolve(its, strays=None) for kind, its in rules.foes.items()}
        rules = evolve(rules, foes=foes)
    if not pickups:
        rules = evolve(rules, pickups=evolve(rules.pickups, most_a_lap=0))
    if not warranty:
        rules = evolve(rules, laps=evolve(rules.laps, safe_laps=(), easing_laps=()))
    if not roaming:
        rules = evolve(rules, foes={kind: evolve(its, pace=0) for kind, its in rules.foes.items()})
    return evolve(content, road=evolve(content.road, rules=rules))


class Trip(Story):
    def __init__(self, world=None, mode="normal", content=None, route=None, game=None, **hero):
        super().__init__(game or new_game(content=content or calm(), **hero))
        self.do(SetRoadOrders(NO_ORDERS))
        self.do(StartRun(route or OwnFile(world or ring()), RoadMode(mode)))
        self.road = self.game.road
        self.run = self.road.run

    def hear(self):
        """Collect the events of what a test has just arranged."""
        self.do(SetStance(self.hero.stance))

    def walk(self, steps):
        self.play(steps * RULES.laps.step_ticks)

    def finish_lap(self):
        if self.run.shop:
            self.do(LeaveShop())
        self.play_until(LapCompleted)

    def skip_to_end_of_lap(self, lap):
        self.run.shop = None
        self.run.laps = lap - 1
        self.run.hero.at = len(self.road.world.road) - 1
        self.walk(1)

    def give(self, kind, twin=None, make=PLAIN):
        item_id = self.run.next_id
        self.road.character.take(kind, Source.WON, twin, make)
        self.hear()
        return self.road.bag.find(item_id)

    def wear(self, kind, make=PLAIN):
        item = self.give(kind, make=make)
        self.do(MoveItem(item.id, RULES.items[item.kind].place))
        return item

    def deal(self, kind):
        self.road.hand.gain(kind)
        self.hear()
        return self.run.hand[-1] if self.run.hand else None

    def build(self, kind, x, y):
        self.do(PlayCard(self.deal(kind).id, Tile(x, y)))

    def put(self, kind, index):
        return self.road.foes.add(kind, index)

    def recruit(self, count=1):
        self.run.soldiers += [Combatant(self.run.new_id()) for _ in range(count)]

    def fight(self, *kinds):
        for kind in kinds:
            self.put(kind, self.run.hero.at)
        self.road.fight_if_met()
        self.hear()
        return self.battle.enemies[0]

    def win(self):
        for enemy in self.battle.enemies:
            enemy.health = 1
        self.endure(lambda: not self.in_battle, heal=[self.body])
        return self.saw(BattleWon)[-1]

    def endure(self, until, heal=None):
        """Play on with everyone, or only those in `heal`, kept at full health."""
        for _ in range(200_000):
            if until():
                return
            battle = self.battle
            for fighter in heal or (*battle.team(Side.HERO), *battle.enemies):
                fighter.health = fighter.profile.max_health
            if not heal:
                battle.state.patience = battle.state.round + 1
            self.play(1)
        raise AssertionError("It never happened")

    def why_it_ended(self):
        return why_the_run_ended(self.road, self.run.ending, self.game.content)

    def kinds_in_bag(self):
        return [item.kind for item in self.run.bag]
