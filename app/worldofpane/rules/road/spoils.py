"""What kills and victories pay."""

from attrs import define

from worldofpane.rules.battle.book import BattleBook
from worldofpane.rules.dice import Dice
from worldofpane.rules.messages import Outbox
from worldofpane.rules.road.book import RoadRules
from worldofpane.rules.road.events import BossSlain, Source
from worldofpane.rules.road.foes import Foes
from worldofpane.rules.road.hand import Hand
from worldofpane.rules.road.loot import Loot
from worldofpane.rules.road.state import Kill, Run
from worldofpane.rules.road.traveller import Traveller
from worldofpane.rules.values import ItemId


@define
class Spoils:
    _run: Run
    _taker: Traveller
    _hand: Hand
    _foes: Foes
    _loot: Loot
    _rules: RoadRules
    _battle_book: BattleBook
    _dice: Dice
    _outbox: Outbox

    def pay_for_battle(self, kills: list[Kill]) -> None:
        for kill in kills:
            self.pay_for_kill(kill)
        if any(self._rules.foes[kill.kind].drops for kill in kills):
            self.roll_for_rare_item()

    def pay_for_kill(self, kill: Kill) -> None:
        run, rules, kind = self._run, self._rules, kill.kind
        monster = self._battle_book.monsters[kind]
        reward = self._foes.scale.reward
        bonus = rules.spoils.finish_bonus_percent if kill.finished else 0
        run.kills += 1
        if rules.foes[kind].lair:
            run.bosses_slain.append(kind)
            self._outbox.tell(BossSlain(kind, was_backer=kind == rules.coin.backer))
        self._taker.earn(monster.gold * reward * (100 + bonus) // 100, monster.experience * reward)
        self._hand.draw()
        for item, percent in rules.foes[kind].drops.items():
            if self._dice.chance(percent):
                self._taker.take(item, Source.WON, make=self._loot.roll(item))

    def roll_for_rare_item(self) -> None:
        run, dice, mode = self._run, self._dice, self._rules.modes[self._run.mode]
        spent = self._rules.hero.ring if run.has_had_the_ring else None
        listed = [kind for kind in self._rules.rare_items_for(run.world, run.mode) if kind != spent]
        if listed and dice.chance(mode.rare_percent):
            kind = dice.choice(listed)
            twin = dice.choice(self._twins_for(kind, listed)) if mode.twins_rare_items else None
            self._taker.take(kind, Source.WON, twin, self._loot.roll(kind, twin))

    def _twins_for(self, kind: ItemId, listed: list[ItemId]) -> list[ItemId]:
        """The world's other rare items. If it has none to give, any other but the Ring."""
        rules = self._rules
        return [other for other in listed if other != kind] or [
            other
            for other, its in rules.items.items()
            if its.rare and other not in (kind, rules.hero.ring)
        ]
