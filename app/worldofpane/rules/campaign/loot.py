"""What kills and victories pay."""

from attrs import define

from worldofpane.rules.battle.battle import Battle, Departure
from worldofpane.rules.battle.book import BattleBook, Monster
from worldofpane.rules.battle.cells import COLUMNS, LAST_COLUMN, Cell
from worldofpane.rules.battle.events import Fate, Summoned
from worldofpane.rules.battle.fighter import Fighter, Side, Status
from worldofpane.rules.campaign.adventurer import Adventurer
from worldofpane.rules.campaign.book import MILLION, CampaignBook, Dungeon
from worldofpane.rules.campaign.events import ChestPaid, Robbed
from worldofpane.rules.campaign.legacy.book import Waiver
from worldofpane.rules.campaign.legacy.rose import RoseWindow
from worldofpane.rules.campaign.state import CampaignState, Expedition
from worldofpane.rules.dice import Dice
from worldofpane.rules.hero.stats import GearSlot
from worldofpane.rules.messages import Outbox


@define
class Loot:
    _state: CampaignState
    _book: CampaignBook
    _battle_book: BattleBook
    _taker: Adventurer
    _gear_dice: Dice
    _chest_dice: Dice
    _outbox: Outbox
    _rose: RoseWindow

    def upgrade_odds(self, dungeon: Dungeon) -> dict[GearSlot, int]:
        """Each slot's chance of an upgrade after one battle, per million."""
        rules, gear = self._book.rules.loot, self._taker.hero.gear
        return {slot: rules.upgrade_odds(dungeon.level - gear[slot]) for slot in GearSlot}

    @property
    def forfeit_percent(self) -> int:
        """The share of an expedition's gold that a fall costs."""
        return 0 if self._rose.waives(Waiver.FORFEIT) else self._book.rules.loot.forfeit_percent

    def experience_percent(self, dungeon: Dungeon) -> int:
        if self._rose.waives(Waiver.OUTGROWING):
            return 100
        return self._book.rules.loot.experience_percent(self._taker.growth.level - dungeon.level)

    def roll_upgrade(self, dungeon: Dungeon) -> None:
        """One roll for all three slots, so a battle never upgrades two."""
        roll = self._gear_dice.below(MILLION)
        for slot, odds in self.upgrade_odds(dungeon).items():
            if roll < odds:
                self._taker.upgrade(slot)
                return
            roll -= odds

    def settle(self, battle: Battle, expedition: Expedition, departure: Departure) -> None:
        fighter, fate = departure.fighter, departure.fate
        if fate is Fate.FLED:
            self._lose_loot(expedition, fighter)
        elif fighter.side is Side.NOBODY:
            self._empty_chest(fighter, fate)
        elif fighter.side is Side.ENEMY or Status.ENTRANCED in fighter.statuses:
            self._pay_for_kill(expedition, fighter, fate)
            # Closing a window never opens another, so a finishing blow leaves no chest.
            if departure.cell and fate is Fate.SLAIN and not battle.over:
                self._roll_for_chest(battle, expedition, fighter, departure.cell)

    def _worth(self, fighter: Fighter) -> Monster:
        assert fighter.kind
        return self._battle_book.monsters[fighter.kind]

    def _pay_for_kill(self, expedition: Expedition, enemy: Fighter, fate: Fate) -> None:
        monster, reward = self._worth(enemy), enemy.scale.reward
        gold = monster.gold * reward
        if fate is Fate.FINISHED:
            gold += gold * self._book.rules.loot.finish_bonus_percent // 100
        learning = self.experience_percent(self._book.dungeon(expedition.destination))
        self._taker.earn(gold, monster.experience * reward * learning // 100)

    def _roll_for_chest(
        self, battle: Battle, expedition: Expedition, enemy: Fighter, cell: Cell
    ) -> None:
        """It skids to the far side of where its owner fell."""
        rules, dice = self._book.rules.loot, self._chest_dice
        scale = self._book.dungeon(expedition.destination).scale
        # One of a horde is worth a fraction of a monster, and has that fraction of the chance.
        chance = rules.chest_percent * min(enemy.scale.reward, scale.reward) // max(1, scale.reward)
        if len(battle.state.chests) >= rules.most_chests or not dice.chance(chance):
            return
        is_wary = self._state.battles_begun > rules.mimics_after_battles
        kind = rules.mimic if is_wary and dice.chance(rules.mimic_percent) else rules.chest
        near = Cell(dice.between(max(2, cell.column), LAST_COLUMN), cell.lane)
        if battle.field.free_near(near, range(1, COLUMNS)):
            battle.tell(Summoned(battle.enlist(kind, scale, Side.NOBODY, near).who, enemy.who))

    def _empty_chest(self, chest: Fighter, fate: Fate) -> None:
        percent = self._book.rules.loot.left_chest_percent if fate is Fate.LEFT else 100
        if hundredths := self._worth(chest).gold * chest.scale.reward * percent // 100:
            gold = self._taker.earn(hundredths).gold
            self._outbox.tell(ChestPaid(gold, by_hand=fate is Fate.OPENED))

    def _lose_loot(self, expedition: Expedition, thief: Fighter) -> None:
        if lost := min(thief.statuses.get(Status.LOOT, 0), expedition.gold_won):
            expedition.gold_won -= lost
            self._taker.growth.gold -= lost
            self._outbox.tell(Robbed(thief.who, lost))
