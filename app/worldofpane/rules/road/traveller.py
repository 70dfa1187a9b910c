"""The hero on the road, whose gear, levels and gold last only for the run."""

from collections.abc import Callable, Iterator
from typing import ClassVar

from attrs import evolve, frozen

from worldofpane.rules.battle.battle import Battle
from worldofpane.rules.battle.fighter import Fighter
from worldofpane.rules.battle.trait import Trait
from worldofpane.rules.battle.traits.blows import Takes
from worldofpane.rules.dice import Dice
from worldofpane.rules.hero.book import HeroBook
from worldofpane.rules.hero.character import Character
from worldofpane.rules.hero.events import Earned
from worldofpane.rules.hero.hero import Hero
from worldofpane.rules.hero.stats import Attribute, FromItem, FromLand, Modifier, Stat, flat
from worldofpane.rules.messages import Outbox
from worldofpane.rules.road import events
from worldofpane.rules.road.bag import Bag
from worldofpane.rules.road.board import Board
from worldofpane.rules.road.book import RoadRules
from worldofpane.rules.road.effects import Grants
from worldofpane.rules.road.state import PLAIN, Combatant, Make, Run
from worldofpane.rules.road.tiles import Tile
from worldofpane.rules.road.traits import MOST_SOLDIERS
from worldofpane.rules.road.world import Building
from worldofpane.rules.values import ItemId, PassiveId


@frozen
class Warmed(Trait):
    percent_here: Callable[[], int]

    def dealt_percent(self, fighter: Fighter, victim: Fighter, battle: Battle) -> int:
        return self.percent_here()


@frozen
class Revives(Trait):
    acts_outside: ClassVar[bool] = True

    try_to_revive: Callable[[], bool]

    def cheats_fall(self, fighter: Fighter, battle: Battle) -> bool:
        return self.try_to_revive()


class Traveller(Character):
    is_lasting = False

    def __init__(
        self,
        hero: Hero,
        run: Run,
        bag: Bag,
        board: Board,
        rules: RoadRules,
        book: HeroBook,
        dice: Dice,
        outbox: Outbox,
    ) -> None:
        self._run, self._bag, self._board, self._rules = run, bag, board, rules
        book = evolve(book, rules=evolve(book.rules, levelling=rules.hero.levelling))
        super().__init__(hero, run.body, run.growth, book, dice, outbox)

    @property
    def attributes(self) -> dict[Attribute, int]:
        return self.hero.born_with

    @property
    def potions(self) -> int:
        return self._bag.count(self._rules.hero.potion)

    @property
    def potion_heals(self) -> int:
        return self.healing(self._rules.hero.potion_heals) * self.sheet[Stat.POTION_POWER] // 100

    @property
    def safe_laps_left(self) -> int:
        return max(0, len(self._rules.laps.safe_laps) - self._run.laps)

    def healing(self, amount: int) -> int:
        """What so much healing comes to, with the hero's Heart."""
        return amount * self.sheet[Stat.HEALING] // 100

    def earn(self, gold_hundredths: int, experience_hundredths: int = 0) -> Earned:
        earned = super().earn(gold_hundredths, experience_hundredths)
        self._run.experience += earned.experience
        return earned

    def trade_in(self, worth: int) -> Earned:
        """Pay for a card or an item that there is no room for."""
        rules = self._rules.spoils
        return self.earn(worth * rules.surplus_gold_percent, 100 * rules.surplus_experience)

    def take(
        self, kind: ItemId, source: events.Source, twin: ItemId | None = None, make: Make = PLAIN
    ) -> None:
        if surplus := self._bag.add(kind, source, twin, make):
            earned = self.trade_in(self._bag.worth(surplus))
            self._outbox.tell(events.ItemPushedOut(surplus.halves, earned.gold, earned.experience))

    def rest_at(self, tile: Tile, health: int) -> None:
        if healed := self.body.restore(self.healing(health)):
            building = Building(self._board.standing[tile], tile)
            self._outbox.tell(events.HealedInPassing(building, healed))

    def take_on_a_soldier(self, tile: Tile) -> None:
        run = self._run
        if len(run.soldiers) < MOST_SOLDIERS:
            run.soldiers.append(Combatant(run.new_id(), run.hero.at, run.hero.at))
            self._outbox.tell(events.SoldierJoined(tile))

    def pay_tax(self, tile: Tile, percent: int) -> None:
        if tax := self.growth.gold * percent // 100:
            self.growth.gold -= tax
            self._outbox.tell(events.TaxPaid(tile, tax))

    def _is_offered(self, passive: PassiveId) -> bool:
        return passive not in self._rules.hero.never_offered

    def _spend_potion(self) -> None:
        self._bag.use_up(self._rules.hero.potion)

    def _build(self) -> tuple[object, ...]:
        growth = self.growth
        return growth.level, growth.passives, self.hero.stance, self._run.gear, self._board.version

    def _modifiers(self) -> Iterator[Modifier]:
        yield from self._rules.hero.inborn(self.growth.level, self.attributes)
        for item, half in self._bag.working_halves():
            yield from flat(self._bag.bonuses(item, half), FromItem(half))
        for kind, count in self._board.counts.items():
            for gift in self._rules.buildings[kind].effects_of(Grants):
                totals = {stat: amount * count for stat, amount in gift.bonuses.items()}
                yield from flat(totals, FromLand(kind, count))

    def _traits(self) -> Iterator[Trait]:
        for item, half in self._bag.working_halves():
            yield from self._bag.traits(item, half)
        if (percent := self._board.shelter_percent) < 100:
            yield Takes(percent)
        yield Warmed(lambda: self._board.warmth(self._run.here))
        yield Revives(self._try_to_revive)

    def _try_to_revive(self) -> bool:
        """The first laps are under warranty, whatever a world holds. Then there is the Ring."""
        needs_ring = not self.safe_laps_left
        if needs_ring and not self._bag.use_up(self._rules.hero.ring):
            return False
        self.body.restore(self.body.missing_health)
        self._outbox.tell(events.Revived(by_ring=needs_ring))
        return True
