"""The mode of the world map, the town and the dungeons."""

from collections.abc import Iterator

from worldofpane.rules.battle.book import BattleBook
from worldofpane.rules.battle.traits.base import Trait
from worldofpane.rules.campaign import expedition, orders, town
from worldofpane.rules.campaign.book import CampaignBook, Dungeon
from worldofpane.rules.campaign.events import AccessoryFound, Bought, RestEnded, Ware
from worldofpane.rules.campaign.state import CampaignState, Expedition
from worldofpane.rules.hero.book import Attribute, HeroBook
from worldofpane.rules.hero.hero import Hero
from worldofpane.rules.hero.mode import Mode
from worldofpane.rules.hero.stats import Modifier, Stat, flat
from worldofpane.rules.table import Table
from worldofpane.rules.values import TICKS_PER_SECOND, AccessoryId


class Campaign(Mode):
    def __init__(
        self,
        state: CampaignState,
        hero: Hero,
        book: CampaignBook,
        hero_book: HeroBook,
        battle_book: BattleBook,
        table: Table,
    ) -> None:
        super().__init__(hero, hero.body, hero.growth, hero_book, battle_book, table)
        self.state = state
        self.book = book
        self.refresh()
        if state.expedition and state.expedition.battle:
            self.battle = self.bind(state.expedition.battle)

    @property
    def attributes(self) -> dict[Attribute, int]:
        return self.hero.attributes

    @property
    def potions(self) -> int:
        return self.hero.potions

    @property
    def potion_heals(self) -> int:
        percent = town.potion_percent(self.hero, self.book.rules.town)
        return self.body.share(percent * self.sheet[Stat.POTION_POWER] // 100)

    @property
    def is_refreshed(self) -> bool:
        return not self.body.missing_health and self.body.mana == self.body.profile.max_mana

    @property
    def has_seen_the_ending(self) -> bool:
        return self.book.last_dungeon in self.state.bosses_beaten

    def dungeon_of(self, under_way: Expedition) -> Dungeon:
        return self.book.dungeon(under_way.destination.dungeon, under_way.destination.depth)

    def is_at_boss(self, under_way: Expedition) -> bool:
        return under_way.stage >= self.dungeon_of(under_way).battles

    def modifiers(self) -> Iterator[Modifier]:
        hero, rules = self.hero, self.hero_book.rules
        yield from rules.modifiers(hero.growth.level, hero.attributes, hero.gear)
        if hero.accessory:
            accessory = self.hero_book.accessories[hero.accessory]
            yield from flat(accessory.bonuses, accessory.name)

    def traits(self) -> Iterator[Trait]:
        if self.hero.accessory:
            yield from self.hero_book.accessories[self.hero.accessory].traits
        yield orders.DrinksOnOrders(self)

    def on_level_up(self) -> None:
        super().on_level_up()
        self.hero.stat_points += 1
        # Early levels come quickly, so this carries a newcomer through the first minutes.
        if self.body.alive:
            self.fill_up()

    def step(self, tick: int) -> None:
        state = self.state
        self.recover(tick)
        if state.expedition:
            orders.follow_drink_order(self)
            orders.follow_stance_orders(self, state.expedition)
            expedition.step(self, state.expedition)
            return
        self.rest_for(1)
        if state.on_bench and tick % TICKS_PER_SECOND == 0:
            self._sit_a_second()
        if state.returning_to:
            orders.prepare_to_go_again(self, state.returning_to)

    def settle(self) -> None:
        if self.state.expedition:
            expedition.settle(self, self.state.expedition)

    def spend_potion(self) -> None:
        self.hero.potions -= 1
        if self.hero.rest_ticks:
            self.hero.rest_ticks = 0
            self.table.tell(RestEnded())

    def win_gold(self, hundredths: int) -> int:
        gold = super().win_gold(hundredths)
        if self.state.expedition:
            self.state.expedition.gold_won += gold
        return gold

    def pay(self, ware: Ware, price: int) -> None:
        self.growth.gold -= price
        self.table.tell(Bought(ware, price))

    def buy_potion(self) -> None:
        self.pay(Ware.POTION, town.potion_price(self.hero, self.book.rules.town))
        self.hero.potions += 1

    def grant_accessory(self, accessory: AccessoryId) -> None:
        if accessory in self.hero.accessories:
            return
        self.hero.accessories.append(accessory)
        self.table.tell(AccessoryFound(accessory, self.hero_book.accessories[accessory].name))
        if self.hero.accessory is None:
            self.hero.accessory = accessory
            self.refit()

    def start_rest(self) -> int:
        """Lay the hero out, and return for how many seconds."""
        seconds = town.rest_seconds(self.sheet, self.book.rules.town)
        self.body.health = 0
        self.hero.rest_ticks = seconds * TICKS_PER_SECOND
        return seconds

    def rest_for(self, ticks: int) -> None:
        if self.hero.rest_ticks:
            self.hero.rest_ticks = max(0, self.hero.rest_ticks - ticks)
            if not self.hero.rest_ticks:
                self.fill_up()
                self.table.tell(RestEnded())

    def _sit_a_second(self) -> None:
        profile, rules = self.body.profile, self.book.rules.town
        self.body.restore(town.bench_rate(profile.max_health, self.sheet, rules))
        self.restore_mana(town.bench_rate(profile.max_mana, self.sheet, rules))
        self.state.on_bench = not self.is_refreshed
