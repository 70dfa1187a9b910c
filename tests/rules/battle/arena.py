"""A battle with no mode around it, between fighters whose numbers are the test's own."""

from attrs import evolve

from worldofpane.rules.battle.battle import Battle
from worldofpane.rules.battle.book import BattleBook, BattleRules, Monster
from worldofpane.rules.battle.cells import Cell
from worldofpane.rules.battle.commands import Drag
from worldofpane.rules.battle.events import Hurt
from worldofpane.rules.battle.fighter import Fighter, Harm, Profile, Scale, Side
from worldofpane.rules.battle.gaits import Rooted
from worldofpane.rules.battle.state import TICKS_PER_ROUND, BattleState, Grip
from worldofpane.rules.battle.strikes import strike
from worldofpane.rules.battle.trait import Term, Trait
from worldofpane.rules.battle.turns import advance, intent_of
from worldofpane.rules.dice import Dice, Roll
from worldofpane.rules.messages import Outbox
from worldofpane.storage.content import shipped_content
from worldofpane.ui.words.intents import wordings

RULES: BattleRules = evolve(
    shipped_content().battle.rules,
    critical_percent=200,
    poison_percent=2,
    mending_percent=3,
    rally_percent=40,
    growth_percent=10,
    cover_guard=3,
    most_marks=2,
    popped_up_percent=40,
    boss_mark_percent=8,
    pickup_columns=2,
    terms=shipped_content().battle.rules.terms
    | {
        Term.MOST_GRIP: 3,
        Term.GRIP_ROUNDS: 4,
        Term.REACH: 2,
        Term.DODGE_COST: 1,
        Term.MARK_TURNS: 3,
        Term.SLAM_PERCENT: 100,
        Term.SHATTER_PERCENT: 150,
        Term.BOWL_PERCENT: 80,
        Term.MARK_PERCENT: 50,
        Term.RECOIL_PERCENT: 0,
        Term.OFF_BALANCE_PERCENT: 200,
        Term.RIPOSTE_PERCENT: 300,
    },
)


class Rolls(Trait):
    """Its every d20 shows the same face."""

    def __init__(self, face):
        self.face = face

    def adjust_die(self, fighter, die, battle):
        return self.face


def exactly(damage):
    return Roll(0, 1, damage)


def monster(*traits, health=100, damage=10, **more):
    return Monster("Dummy", "", health, exactly(damage), traits=(*traits, Rolls(15)), **more)


def shooter(*traits, **more):
    """It stays where it is put, and attacks from there."""
    return monster(*traits, gait=Rooted(), **more)


class Arena:
    """Unless told otherwise, everyone hits for 10, and the hero has 1,000 health."""

    def __init__(self, *enemies, kinds=None, traits=(), die=15, front=3, patience=99, **hero):
        numbers = {"max_health": 1000, "to_hit": 0, "guard": 10, "damage": exactly(10)} | hero
        self.hero = Fighter(health=numbers["max_health"])
        self.hero.profile = Profile(traits=(*traits, *[Rolls(die)] * bool(die)), **numbers)
        monsters = {f"m{index}": each for index, each in enumerate(enemies)}
        book = BattleBook(RULES, monsters | (kinds or {}))
        state = BattleState(front, patience, opening=0)
        self._outbox, self._events = Outbox(), []
        self.battle = Battle(state, self.hero, Grip(), book, Dice.seeded(1), self._outbox)
        self.enemies = [self.battle.enlist(kind, Scale()) for kind in monsters]
        self.enemy = self.enemies[0]
        self.battle.begin()

    def ally(self, kind):
        return self.battle.enlist(kind, Scale(), Side.HERO)

    def arrange(self, *cells):
        """Stand the enemies, in their order, in these cells."""
        for enemy in self.enemies[: len(cells)]:
            self.battle.field.lift(enemy)
        for enemy, cell in zip(self.enemies, cells, strict=False):
            self.battle.field.put(enemy, Cell(*cell))
        return self

    def place(self, kind, cell, side=Side.HERO):
        piece = self.battle.queue(kind, Scale(), 0, side)
        self.battle.field.put(piece, Cell(*cell))
        return piece

    def refusal(self, piece, cell):
        return Drag(piece.id, Cell(*cell)).refusal(self.battle)

    def drag(self, piece, cell):
        assert self.refusal(piece, cell) is None
        Drag(piece.id, Cell(*cell)).perform(self.battle)

    def ticks(self, count):
        for _ in range(count):
            advance(self.battle)

    def rounds(self, count=1):
        self.ticks(count * TICKS_PER_ROUND)

    def hit(self, victim, amount, harm=Harm.WEAPON):
        strike(self.battle, self.hero, victim, amount, harm=harm)

    def next_move(self, enemy):
        """Its intent, as the player reads it."""
        return wordings(intent_of(self.battle, enemy), self.battle.book.monsters[enemy.kind])[0]

    def saw(self, kind):
        self._events += self._outbox.empty()
        return [event for event in self._events if isinstance(event, kind)]

    def wounds(self, victim):
        return [blow.amount for blow in self.saw(Hurt) if blow.victim.id == victim.id]
