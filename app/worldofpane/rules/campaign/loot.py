"""What kills and victories pay."""

from attrs import define

from worldofpane.rules.battle.battle import Departure
from worldofpane.rules.battle.book import BattleBook
from worldofpane.rules.battle.events import Fate
from worldofpane.rules.battle.fighter import Fighter, Status
from worldofpane.rules.campaign.adventurer import Adventurer
from worldofpane.rules.campaign.book import MILLION, CampaignBook, Dungeon
from worldofpane.rules.campaign.events import CoinCollected, Robbed
from worldofpane.rules.campaign.state import FURTHEST_COIN, NEAREST_COIN, Coin, Expedition
from worldofpane.rules.dice import Dice
from worldofpane.rules.hero.stats import GearSlot, Stat
from worldofpane.rules.messages import Outbox
from worldofpane.rules.values import TICKS_PER_SECOND

_MOST_COINS_A_KILL = 130


@define
class Loot:
    _book: CampaignBook
    _battle_book: BattleBook
    _taker: Adventurer
    _gear_dice: Dice
    _coin_dice: Dice
    _outbox: Outbox

    @property
    def pickup_distance(self) -> int:
        return self._book.rules.loot.pickup_distance * self._taker.sheet[Stat.PICKUP_RANGE] // 100

    def upgrade_odds(self, dungeon: Dungeon) -> dict[GearSlot, int]:
        """Each slot's chance of an upgrade after one battle, per million."""
        rules, gear = self._book.rules.loot, self._taker.hero.gear
        return {slot: rules.upgrade_odds(dungeon.level - gear[slot]) for slot in GearSlot}

    def experience_percent(self, dungeon: Dungeon) -> int:
        return self._book.rules.loot.experience_percent(self._taker.growth.level - dungeon.level)

    def roll_upgrade(self, dungeon: Dungeon) -> None:
        """One roll for all three slots, so a battle never upgrades two."""
        roll = self._gear_dice.below(MILLION)
        for slot, odds in self.upgrade_odds(dungeon).items():
            if roll < odds:
                self._taker.upgrade(slot)
                return
            roll -= odds

    def settle(self, expedition: Expedition, departure: Departure) -> None:
        fighter, rules = departure.fighter, self._book.rules.loot
        if departure.fate is Fate.FLED or fighter.kind is None:
            self._lose_loot(expedition, fighter)
            return
        monster = self._battle_book.monsters[fighter.kind]
        dungeon, reward = self._book.dungeon(expedition.destination), fighter.scale.reward
        gold = monster.gold * reward
        if departure.fate is Fate.FINISHED:
            gold += gold * rules.finish_bonus_percent // 100
        self._taker.earn(
            gold, monster.experience * reward * self.experience_percent(dungeon) // 100
        )
        # One of a horde is worth a fraction of a monster, and scatters that fraction of the coins.
        scatter = rules.coins_a_kill_percent * reward // max(1, dungeon.scale.reward)
        for _ in range(min(_MOST_COINS_A_KILL, self._coin_dice.scale(1, scatter))):
            self._drop_coin(expedition)

    def collect(self, expedition: Expedition, coin: Coin, *, by_hand: bool) -> None:
        reward = self._book.dungeon(expedition.destination).scale.reward
        gold = self._taker.earn(self._book.rules.loot.coin_gold * reward).gold
        self._outbox.tell(CoinCollected(coin.distance, coin.lane, gold, by_hand))

    def _drop_coin(self, expedition: Expedition) -> None:
        dice, rules = self._coin_dice, self._book.rules.loot
        distance, lane = dice.between(NEAREST_COIN, FURTHEST_COIN), dice.between(0, 100)
        coin = Coin(expedition.next_coin, distance, lane, rules.coin_seconds * TICKS_PER_SECOND)
        expedition.next_coin += 1
        if distance <= self.pickup_distance:
            self.collect(expedition, coin, by_hand=False)
        elif len(expedition.coins) < rules.most_coins:
            expedition.coins.append(coin)

    def _lose_loot(self, expedition: Expedition, thief: Fighter) -> None:
        if lost := min(thief.statuses.get(Status.LOOT, 0), expedition.gold_won):
            expedition.gold_won -= lost
            self._taker.growth.gold -= lost
            self._outbox.tell(Robbed(thief.who, lost))
