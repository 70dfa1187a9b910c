"""The town: its shop and its bench."""

from enum import Enum, auto

from attrs import define

from worldofpane.rules.campaign.adventurer import Adventurer
from worldofpane.rules.campaign.book import TownRules
from worldofpane.rules.campaign.events import Bought, Ware
from worldofpane.rules.hero.hero import LARGEST_BELT
from worldofpane.rules.messages import Outbox, Refusal


class TownRefusal(Refusal, Enum):
    BELT_FULL = auto()
    LARGEST_BELT = auto()
    NOTHING_TO_RESET = auto()
    REFRESHED = auto()


@define
class Town:
    rules: TownRules
    _customer: Adventurer
    _outbox: Outbox

    @property
    def potion_price(self) -> int:
        return self.rules.potion_price + self.rules.potion_price_a_size * self._belts_bought

    @property
    def belt_price(self) -> int:
        return self.rules.belt_price(self._belts_bought)

    @property
    def reset_price(self) -> int:
        return self.rules.reset_price_a_level * self._customer.growth.level

    @property
    def bench_seconds(self) -> int:
        """From empty to full. It follows the rest, so that falling is always the slower way."""
        return max(1, self._customer.rest_seconds * self.rules.bench_percent_of_rest // 100)

    def bench_rate(self, maximum: int) -> int:
        """Health or mana a second."""
        return -(-maximum // self.bench_seconds)

    def sit_a_second(self) -> None:
        body = self._customer.body
        body.restore(self.bench_rate(body.profile.max_health))
        body.restore_mana(self.bench_rate(body.profile.max_mana))

    def potion_refusal(self) -> Refusal | None:
        hero = self._customer.hero
        if hero.potions >= hero.belt:
            return TownRefusal.BELT_FULL
        return hero.growth.cannot_afford(self.potion_price)

    def sell_potion(self) -> None:
        self._charge(Ware.POTION, self.potion_price)
        self._customer.hero.potions += 1

    def belt_refusal(self) -> Refusal | None:
        if self._customer.hero.belt >= LARGEST_BELT:
            return TownRefusal.LARGEST_BELT
        return self._customer.growth.cannot_afford(self.belt_price)

    def sell_belt(self) -> None:
        self._charge(Ware.BELT, self.belt_price)
        self._customer.hero.belt += 1

    def reset_refusal(self) -> Refusal | None:
        hero = self._customer.hero
        if hero.attributes == hero.born_with and not hero.growth.passives:
            return TownRefusal.NOTHING_TO_RESET
        return hero.growth.cannot_afford(self.reset_price)

    def sell_reset(self) -> None:
        self._charge(Ware.RESET, self.reset_price)
        self._customer.hero.take_back_build()
        self._customer.deal_offer()

    @property
    def _belts_bought(self) -> int:
        return self._customer.hero.belt - self.rules.first_belt

    def _charge(self, ware: Ware, price: int) -> None:
        self._customer.growth.gold -= price
        self._outbox.tell(Bought(ware, price))
