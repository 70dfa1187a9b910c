"""What a pane can do for the hero outside battle. A favour overrides only the hooks it needs."""

from typing import Annotated, ClassVar

from attrs import frozen

from worldofpane.rules.campaign.adventurer import Adventurer
from worldofpane.rules.campaign.fixtures import Fixtures
from worldofpane.rules.values import Between, FixtureId, Percent, Positive

_Few = Annotated[int, Between(1, 50)]


class Favour:
    kind: ClassVar[str] = ""

    def set_up(self, hero: Adventurer, fixtures: Fixtures) -> None:
        """As a campaign starts, and as its pane is filled. It only makes up what is lacking."""

    def on_victory(self, hero: Adventurer) -> None: ...

    def on_boss(self, hero: Adventurer, first_time: bool) -> None: ...


@frozen
class StartsAtLevel(Favour):
    kind: ClassVar[str] = "starts_at_level"
    level: _Few

    def set_up(self, hero: Adventurer, fixtures: Fixtures) -> None:
        levels = range(hero.growth.level, self.level)
        price = sum(map(hero.book.rules.levelling.experience_to_leave, levels))
        if price > hero.growth.experience:
            hero.receive(0, price - hero.growth.experience)


@frozen
class StartsWithGear(Favour):
    kind: ClassVar[str] = "starts_with_gear"
    level: _Few

    def set_up(self, hero: Adventurer, fixtures: Fixtures) -> None:
        gear = hero.hero.gear
        gear.update({slot: max(level, self.level) for slot, level in gear.items()})


@frozen
class StartsWithBelt(Favour):
    kind: ClassVar[str] = "starts_with_belt"
    potions: _Few

    def set_up(self, hero: Adventurer, fixtures: Fixtures) -> None:
        if hero.hero.belt < self.potions:
            hero.hero.belt = hero.hero.potions = self.potions


@frozen
class StartsWithFixtures(Favour):
    kind: ClassVar[str] = "starts_with_fixtures"
    fixtures: tuple[FixtureId, ...]

    def set_up(self, hero: Adventurer, fixtures: Fixtures) -> None:
        for kind in self.fixtures:
            if not fixtures.owned(kind):
                fixtures.receive(kind)


@frozen
class MendsAfterBattles(Favour):
    kind: ClassVar[str] = "mends_after_battles"
    percent: Percent

    def on_victory(self, hero: Adventurer) -> None:
        hero.body.restore(hero.body.share(self.percent))


@frozen
class RefillsBelt(Favour):
    kind: ClassVar[str] = "refills_belt"

    def on_boss(self, hero: Adventurer, first_time: bool) -> None:
        hero.hero.potions = hero.hero.belt


@frozen
class UpgradesWorstGear(Favour):
    kind: ClassVar[str] = "upgrades_worst_gear"

    def on_boss(self, hero: Adventurer, first_time: bool) -> None:
        if first_time:
            hero.upgrade(min(hero.hero.gear, key=hero.hero.gear.__getitem__))


@frozen
class GrantsPoints(Favour):
    kind: ClassVar[str] = "grants_points"
    points: Positive

    def on_boss(self, hero: Adventurer, first_time: bool) -> None:
        if first_time:
            hero.hero.stat_points += self.points
