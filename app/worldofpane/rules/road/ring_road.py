"""The mode of a run on the Ring Road."""

from collections.abc import Iterator

from attrs import evolve

from worldofpane.rules.battle.book import BattleBook
from worldofpane.rules.battle.traits.base import Trait
from worldofpane.rules.battle.traits.blows import Bane
from worldofpane.rules.battle.turns import advance
from worldofpane.rules.hero.book import Attribute, HeroBook
from worldofpane.rules.hero.events import Earned
from worldofpane.rules.hero.hero import Hero
from worldofpane.rules.hero.mode import Mode
from worldofpane.rules.hero.stats import Modifier, Stat, flat, rated
from worldofpane.rules.road import bag, fights, walking
from worldofpane.rules.road.board import Board
from worldofpane.rules.road.book import FoeKind, ItemRules, ModeRules, RoadRules
from worldofpane.rules.road.events import RunEnded
from worldofpane.rules.road.goals import Progress
from worldofpane.rules.road.items import ItemKind
from worldofpane.rules.road.revival import Revives
from worldofpane.rules.road.sites import BuildingKind
from worldofpane.rules.road.state import Ending, Outcome, Run, Walker
from worldofpane.rules.road.tiles import Tile
from worldofpane.rules.table import Table
from worldofpane.rules.values import PassiveId


class RingRoad(Mode):
    def __init__(
        self,
        run: Run,
        hero: Hero,
        rules: RoadRules,
        hero_book: HeroBook,
        battle_book: BattleBook,
        table: Table,
    ) -> None:
        road_levels = evolve(hero_book.rules, levelling=rules.hero.levelling)
        hero_book = evolve(hero_book, rules=road_levels)
        super().__init__(hero, run.body, run.growth, hero_book, battle_book, table)
        self.run = run
        self.rules = rules
        self.world = run.world
        self.board = Board(run.world, run.buildings)
        # A file's goal can be large, so it is not judged twice on the same figures.
        self._fell_short_at: Progress | None = None
        self.refresh()
        if run.battle:
            self.battle = self.bind(run.battle)

    @property
    def attributes(self) -> dict[Attribute, int]:
        return self.hero.born_with

    @property
    def potions(self) -> int:
        return sum(item.kind is ItemKind.HEALTH_POTION for item in self.run.bag)

    @property
    def potion_heals(self) -> int:
        return self.healing(self.rules.hero.potion_heals) * self.sheet[Stat.POTION_POWER] // 100

    @property
    def mode_rules(self) -> ModeRules:
        return self.rules.modes[self.run.mode]

    @property
    def progress(self) -> Progress:
        run = self.run
        return Progress(run.experience, self.growth.gold, run.laps, len(run.bosses_slain))

    @property
    def safe_laps_left(self) -> int:
        return max(0, len(self.rules.laps.safe_laps) - self.run.laps)

    @property
    def is_at_castle(self) -> bool:
        return self.run.hero.at == 0 and self.run.stride >= self.rules.laps.step_ticks

    @property
    def is_by_a_campfire(self) -> bool:
        here, radius = self.tile_of(self.run.hero), self.rules.buildings.campfire_radius
        return any(here.is_within(radius, at) for at in self.board.tiles_of(BuildingKind.CAMPFIRE))

    def tile_of(self, walker: Walker) -> Tile:
        return self.world.road[walker.at]

    def name_of(self, kind: FoeKind) -> str:
        return self.battle_book.monsters[kind.monster].name

    def healing(self, amount: int) -> int:
        """What so much healing comes to, with the hero's Heart."""
        return amount * self.sheet[Stat.HEALING] // 100

    def modifiers(self) -> Iterator[Modifier]:
        rules, level = self.rules.hero, self.growth.level
        yield from flat(rules.base, "Base")
        yield from rated(rules.per_level, level - 1, f"Level {level}")
        for attribute, points in self.attributes.items():
            yield from rated(rules.attributes[attribute], points, f"{attribute.title()} {points}")
        for worn in self._worn():
            yield from flat(worn.bonuses, worn.name)

    def traits(self) -> Iterator[Trait]:
        for worn in self._worn():
            yield from worn.traits
        if self.is_by_a_campfire:
            yield Bane(self.rules.buildings.campfire_percent)
        yield Revives(self)

    def offers(self, passive: PassiveId) -> bool:
        return passive not in self.rules.hero.never_offered

    def spend_potion(self) -> None:
        self.run.bag.remove(next(i for i in self.run.bag if i.kind is ItemKind.HEALTH_POTION))

    def earn(self, gold_hundredths: int, experience_hundredths: int = 0) -> Earned:
        earned = super().earn(gold_hundredths, experience_hundredths)
        self.run.experience += earned.experience
        return earned

    def step(self, tick: int) -> None:
        run = self.run
        if run.ending or run.shop:
            return
        run.ticks += 1
        self.recover(run.ticks)
        if self.battle:
            advance(self.battle)
        else:
            walking.step(self)

    def settle(self) -> None:
        if self.battle:
            fights.settle(self, self.battle)
        self.end_if_due()

    def end_if_due(self) -> None:
        run = self.run
        if run.ending or self.battle:
            return
        if goal_met := self._goal_met():
            self.end(Outcome.WON, f"You met the goal: {goal_met}.")
        elif run.withdrawing and self.is_at_castle:
            laps = f"{run.laps:,} {'lap' if run.laps == 1 else 'laps'}"
            self.end(Outcome.WITHDREW, f"You withdrew at the castle after {laps}.")

    def end(self, outcome: Outcome, reason: str) -> None:
        self.run.ending = Ending(outcome, reason)
        self.run.shop = None
        self.table.tell(RunEnded(outcome, reason))

    def _goal_met(self) -> str | None:
        goal, progress = self.world.goal, self.progress
        if goal is None or progress == self._fell_short_at:
            return None
        if deeds := dict.fromkeys(goal.deeds(progress)):
            return ", ".join(words[0].lower() + words[1:] for words in deeds)
        self._fell_short_at = progress
        return None

    def _worn(self) -> Iterator[ItemRules]:
        for _, half in bag.working_halves(self):
            yield self.rules.items[half]
