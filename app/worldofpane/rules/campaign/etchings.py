"""Offers of etchings: when one is made, what is in it, and taking or declining it."""

from collections.abc import Iterable
from enum import Enum, auto

from attrs import define, evolve

from worldofpane.rules.campaign.adventurer import Adventurer
from worldofpane.rules.campaign.book import EtchingRules
from worldofpane.rules.campaign.events import Etched, EtchingsDeclined, EtchingsOffered
from worldofpane.rules.campaign.state import CampaignState, Expedition
from worldofpane.rules.dice import Dice
from worldofpane.rules.hero.builds import MOST_OFFERS, OFFER_SIZE, Etching
from worldofpane.rules.hero.stats import GearSlot, Stat
from worldofpane.rules.messages import Outbox, Refusal
from worldofpane.rules.soundness import require
from worldofpane.rules.unlocks import Unlocks
from worldofpane.rules.values import EtchingId


class EtchingRefusal(Refusal, Enum):
    NONE_WAITING = auto()
    NOT_ON_OFFER = auto()


@define
class Etchings:
    _state: CampaignState
    rules: EtchingRules
    _wearer: Adventurer
    _unlocks: Unlocks
    _dice: Dice
    _chest_dice: Dice
    _outbox: Outbox

    @property
    def waiting(self) -> int:
        return len(self._wearer.hero.etching_offers)

    @property
    def offer(self) -> list[EtchingId]:
        """The oldest of those that wait, or nothing."""
        return next(iter(self._wearer.hero.etching_offers), [])

    @property
    def default(self) -> EtchingId | None:
        """One that needs no drags and betters what is worn. With none, the default is to sell."""
        gains = {each: self._gain(self._table[each]) for each in self.offer}
        good = [each for each in gains if gains[each] > 0 and not self._table[each].needs_drags]
        return max(good, key=gains.__getitem__, default=None)

    @property
    def decline_gold(self) -> int:
        """Before greed."""
        return self.rules.gold_a_level * self._wearer.growth.level

    @property
    def decline_pay(self) -> int:
        """With greed, and the fraction of a coin that the purse already holds."""
        purse = evolve(self._wearer.growth)
        return purse.add_gold(100 * self.decline_gold, self._wearer.sheet[Stat.GREED])

    def worn(self, slot: GearSlot) -> Etching | None:
        key = self._wearer.hero.etchings.get(slot)
        return self._table[key] if key else None

    def promise(self, expedition: Expedition) -> None:
        """The battle under way, or else the next, ends in an offer and makes no gear roll."""
        expedition.offers_etchings = True

    def look_in_a_chest(self, expedition: Expedition) -> None:
        if self._state.bosses_beaten and self._chest_dice.chance(self.rules.chest_percent):
            self.promise(expedition)

    def search_a_boss(self, expedition: Expedition) -> None:
        is_new = expedition.destination.dungeon not in self._state.bosses_beaten
        if is_new or self._dice.chance(self.rules.beaten_boss_percent):
            self.promise(expedition)

    def keep_promise(self, expedition: Expedition) -> bool:
        """After a victory. True if that made an offer."""
        is_owed, expedition.offers_etchings = expedition.offers_etchings, False
        if is_owed:
            self.deal()
        return is_owed

    def deal(self) -> None:
        """With too many waiting, the oldest is settled first."""
        if self.waiting >= MOST_OFFERS:
            if self._state.course.is_unwatched:
                # Those that the player left must be there on their return, so the new one goes.
                self._wearer.hero.etching_offers.insert(0, self._drawn())
                self._make_room()
                return
            self._make_room()
        offer = self._drawn()
        self._wearer.hero.etching_offers.append(offer)
        self._outbox.tell(EtchingsOffered(tuple(offer)))

    def reroll(self) -> None:
        """Only while an offer waits."""
        offer = self._wearer.hero.etching_offers[0] = self._drawn()
        self._outbox.tell(EtchingsOffered(tuple(offer)))

    def refusal(self, etching: EtchingId | None = None) -> Refusal | None:
        if not self.offer:
            return EtchingRefusal.NONE_WAITING
        return None if etching in (None, *self.offer) else EtchingRefusal.NOT_ON_OFFER

    def take(self, etching: EtchingId) -> None:
        hero, slot = self._wearer.hero, self._table[etching].slot
        del hero.etching_offers[0]
        self._outbox.tell(Etched(etching, hero.etchings.get(slot)))
        hero.etchings[slot] = etching

    def decline(self) -> None:
        del self._wearer.hero.etching_offers[0]
        self._outbox.tell(EtchingsDeclined(self._wearer.earn(100 * self.decline_gold).gold))

    def take_default(self) -> None:
        if self.offer:
            self._settle(self.default)

    def check(self) -> None:
        hero = self._wearer.hero
        for slot, key in hero.etchings.items():
            fits = self._table[key].slot is slot
            require(fits, "etchings", f"{key} does not go on the {slot}", hero)

    @property
    def _table(self) -> dict[EtchingId, Etching]:
        return self._wearer.book.etchings

    def _make_room(self) -> None:
        """Settle the first, but never over what is worn."""
        choice = self.default
        self._settle(choice if choice and not self.worn(self._table[choice].slot) else None)

    def _settle(self, choice: EtchingId | None) -> None:
        if choice:
            self.take(choice)
        else:
            self.decline()

    def _gain(self, etching: Etching) -> int:
        worn = self.worn(etching.slot)
        return etching.rarity.rank - (worn.rarity.rank if worn else -1)

    def _drawn(self) -> list[EtchingId]:
        """None is worn or waiting, and at least one works without drags."""
        hero, table = self._wearer.hero, self._table
        known = {*hero.etchings.values(), *(key for old in hero.etching_offers for key in old)}
        pool = [k for k in table if k not in known and self._unlocks.allows(table[k].unlocked_by)]
        offer = [self._draw(key for key in pool if not table[key].needs_drags)]
        while len(offer) < OFFER_SIZE:
            offer.append(self._draw(key for key in pool if key not in offer))
        return self._dice.shuffled(offer)

    def _draw(self, pool: Iterable[EtchingId]) -> EtchingId:
        weights = self.rules.weights_after(len(self._state.bosses_beaten))
        lots = [key for key in pool for _ in range(weights[self._table[key].rarity])]
        return self._dice.choice(lots)
