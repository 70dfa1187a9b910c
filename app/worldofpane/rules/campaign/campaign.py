"""The mode of the world map, the town and the dungeons."""

from collections.abc import Sequence
from enum import Enum, auto

from attrs import frozen

from worldofpane.rules.battle.battle import Departure, Result
from worldofpane.rules.battle.book import BattleBook
from worldofpane.rules.battle.fighter import Side
from worldofpane.rules.battle.state import BattleState
from worldofpane.rules.battle.turns import advance
from worldofpane.rules.campaign import events
from worldofpane.rules.campaign.adventurer import Adventurer
from worldofpane.rules.campaign.book import CampaignBook, Destination, Dungeon
from worldofpane.rules.campaign.encounters import Encounter, Encounters
from worldofpane.rules.campaign.fixtures import Fixtures
from worldofpane.rules.campaign.loot import Loot
from worldofpane.rules.campaign.state import CampaignState, Expedition
from worldofpane.rules.campaign.town import Town
from worldofpane.rules.dice import DiceSet
from worldofpane.rules.hero.book import HeroBook
from worldofpane.rules.hero.hero import Hero
from worldofpane.rules.hero.mode import Mode, Setting
from worldofpane.rules.messages import Outbox, Refusal
from worldofpane.rules.values import TICKS_PER_SECOND, MonsterId


class MapRefusal(Refusal, Enum):
    IN_A_DUNGEON = auto()
    NOT_IN_A_DUNGEON = auto()
    RESTING = auto()
    NO_SUCH_DUNGEON = auto()
    HAS_NO_DEPTHS = auto()
    DEPTH_SHUT = auto()


@frozen
class BossesLeft(Refusal):
    count: int


class Campaign(Mode[Adventurer]):
    def __init__(
        self,
        state: CampaignState,
        hero: Hero,
        book: CampaignBook,
        hero_book: HeroBook,
        battle_book: BattleBook,
        dice: DiceSet,
        outbox: Outbox,
    ) -> None:
        adventurer = Adventurer(hero, state, hero_book, book.rules.town, dice.offers, outbox)
        saved = state.expedition.battle if state.expedition else None
        super().__init__(adventurer, battle_book, dice.battle, outbox, saved)
        self.state = state
        self.book = book
        self.town = Town(book.rules.town, adventurer, outbox)
        self.loot = Loot(state, book, battle_book, adventurer, dice.loot, dice.battle, outbox)
        self.fixtures = Fixtures(state, hero.growth, book.rules.fixtures, outbox)
        self._encounters = Encounters(state, book, battle_book.rules, dice.encounters, outbox)

    @property
    def setting(self) -> Setting:
        return Setting.DUNGEON if self.state.expedition else Setting.HOME

    @property
    def colours(self) -> tuple[str, ...]:
        expedition = self.state.expedition
        return (self.dungeon_of(expedition) if expedition else self.best_dungeon).colours

    @property
    def scene(self) -> str:
        expedition = self.state.expedition
        return expedition.destination.dungeon if expedition else "map"

    @property
    def horde(self) -> int:
        return self.state.expedition.horde if self.state.expedition else 0

    @property
    def has_seen_the_ending(self) -> bool:
        return self.book.rules.finale in self.state.bosses_beaten

    @property
    def best_destination(self) -> Destination:
        """The hardest whose boss is beaten, or else the first."""
        book, state = self.book, self.state
        if state.open_depth:
            return Destination(book.rules.finale, state.open_depth - 1)
        beaten = state.bosses_beaten or [next(iter(book.dungeons))]
        return Destination(max(beaten, key=lambda key: book.dungeons[key].level))

    @property
    def best_dungeon(self) -> Dungeon:
        return self.book.dungeon(self.best_destination)

    def dungeon_of(self, expedition: Expedition) -> Dungeon:
        return self.book.dungeon(expedition.destination)

    def is_at_boss(self, expedition: Expedition) -> bool:
        return expedition.stage >= self.dungeon_of(expedition).battles

    def lock(self, destination: Destination) -> Refusal | None:
        """Why a place is shut, whatever state the hero is in."""
        book, state, dungeon = self.book, self.state, destination.dungeon
        if dungeon not in book.dungeons:
            return MapRefusal.NO_SUCH_DUNGEON
        if dungeon != book.rules.finale:
            return MapRefusal.HAS_NO_DEPTHS if destination.depth else None
        left = len(book.dungeons.keys() - {dungeon, *state.bosses_beaten})
        if left and not self.has_seen_the_ending:
            return BossesLeft(left)
        return None if 0 <= destination.depth <= state.open_depth else MapRefusal.DEPTH_SHUT

    def cannot_shop(self) -> Refusal | None:
        return MapRefusal.IN_A_DUNGEON if self.state.expedition else None

    def cannot_set_out(self) -> Refusal | None:
        is_ready = self.character.hero.is_battle_ready
        return self.cannot_shop() or (None if is_ready else MapRefusal.RESTING)

    def set_out(self, destination: Destination) -> None:
        expedition = self.state.leave_for(destination)
        self._outbox.tell(events.ExpeditionBegan(destination))
        self._encounters.walk_on(expedition)

    def stage(self, destination: Destination, kinds: Sequence[MonsterId]) -> None:
        self._meet(self._encounters.staged(self.state.leave_for(destination), kinds))

    def stage_boss(self, destination: Destination) -> None:
        expedition = self.state.leave_for(destination)
        expedition.stage = self.dungeon_of(expedition).battles
        self._meet(self._encounters.next(expedition))

    def step(self, tick: int) -> None:
        expedition = self.state.expedition
        if tick % TICKS_PER_SECOND == 0:
            self.character.recover(tick)
            if expedition:
                self.character.follow_orders(expedition)
        if self.battle:
            advance(self.battle)
        elif expedition is None:
            self._step_at_home(tick)
        elif expedition.walk_ticks > 1:
            expedition.walk_ticks -= 1
        else:
            expedition.walk_ticks = 0
            self._meet(self._encounters.next(expedition))

    def _step_at_home(self, tick: int) -> None:
        state = self.state
        self.character.rest_for(1)
        if state.on_bench and tick % TICKS_PER_SECOND == 0:
            self.town.sit_a_second()
            state.on_bench = not self.character.is_refreshed
        if state.returning_to:
            self._prepare_to_go_again(state.returning_to)

    def _prepare_to_go_again(self, destination: Destination) -> None:
        """Restock, wait out any rest, sit until well, and set out."""
        while not self.town.potion_refusal():
            self.town.sell_potion()
        if self.character.hero.is_battle_ready:
            if self.character.is_refreshed:
                self.set_out(destination)
            else:
                self.state.on_bench = True

    def _meet(self, encounter: Encounter) -> None:
        self.state.battles_begun += 1
        battle = self._open_battle(encounter.battle)
        for cell, fixture in self.state.posts.items():
            battle.field.put(
                battle.queue(fixture, self.character.fixture_scale, 0, Side.HERO), cell
            )
        for kind, near in encounter.standing:
            cell = near or battle.starting_cell(kind, encounter.scale)
            battle.enlist(kind, encounter.scale, Side.ENEMY, cell)
        for kind, lane in encounter.crowd:
            battle.queue(kind, encounter.scale, lane)
        battle.begin()

    @property
    def _expedition(self) -> Expedition:
        assert self.state.expedition, "There are no battles at home."
        return self.state.expedition

    def _keep(self, state: BattleState | None) -> None:
        self._expedition.battle = state

    def _on_departure(self, departure: Departure) -> None:
        assert self.battle
        self.loot.settle(self.battle, self._expedition, departure)

    def _on_victory(self, result: Result) -> None:
        expedition, character = self._expedition, self.character
        expedition.battles_won += 1
        if expedition.horde:
            self._outbox.tell(events.HordeBeaten(expedition.horde))
        self.loot.roll_upgrade(self.dungeon_of(expedition))
        if self.is_at_boss(expedition):
            expedition.stage = 0
            self._beat_boss(expedition.destination)
        else:
            expedition.stage += 1
        is_low = character.body.is_below(self.state.orders.withdraw_below)
        if expedition.withdrawing or (is_low and not character.potions):
            self._withdraw(expedition)
        else:
            self._encounters.walk_on(expedition)

    def _beat_boss(self, destination: Destination) -> None:
        state, dungeon = self.state, destination.dungeon
        first_time = dungeon not in state.bosses_beaten
        state.falls_in_a_row = 0
        self._outbox.tell(events.BossBeaten(destination, first_time))
        if first_time:
            state.bosses_beaten.append(dungeon)
            self.character.grant_accessory(self.book.dungeons[dungeon].accessory)
        if dungeon == self.book.rules.finale:
            state.open_depth = max(state.open_depth, destination.depth + 1)
            if first_time:
                state.ending_owed = True
                self._outbox.tell(events.EndingReached())

    def _between_battles(self) -> None:
        expedition = self.state.expedition
        if expedition and expedition.withdrawing and not expedition.is_committed:
            self._withdraw(expedition)

    def _withdraw(self, expedition: Expedition) -> None:
        state = self.state
        state.expedition = None
        state.falls_in_a_row = 0
        # A player who pressed Withdraw wants to stay out.
        if state.orders.go_again and not expedition.withdrawing:
            state.returning_to = expedition.destination
        self._outbox.tell(events.Withdrew(expedition.battles_won, expedition.gold_won))

    def _on_defeat(self, result: Result) -> None:
        state, rules, expedition = self.state, self.book.rules, self._expedition
        lost = expedition.gold_won * rules.loot.forfeit_percent // 100
        self.character.growth.gold -= lost
        self.character.start_rest()
        state.expedition = None
        state.falls_in_a_row += 1
        self._outbox.tell(
            events.Fell(
                destination=expedition.destination,
                battles_won=expedition.battles_won,
                last_wound=result.last_wound,
                wounds=result.wounds,
                potions_left=self.character.potions,
                gold_lost=lost,
                rest_seconds=self.character.rest_seconds,
            )
        )
        if state.orders.go_again and not expedition.withdrawing:
            if state.falls_in_a_row < rules.encounters.most_falls_in_a_row:
                state.returning_to = expedition.destination
            else:
                self._outbox.tell(events.OrdersStopped(state.falls_in_a_row))
