"""The mode of the world map, the town and the dungeons."""

from collections.abc import Sequence
from enum import Enum, auto

from attrs import frozen

from worldofpane.rules.battle.battle import Battle, Departure, Result
from worldofpane.rules.battle.book import BattleBook
from worldofpane.rules.battle.cells import Cell
from worldofpane.rules.battle.events import Fate
from worldofpane.rules.battle.fighter import Side
from worldofpane.rules.battle.state import BattleState
from worldofpane.rules.battle.turns import advance
from worldofpane.rules.campaign import events
from worldofpane.rules.campaign.adventurer import Adventurer
from worldofpane.rules.campaign.book import CampaignBook, Destination, Dungeon
from worldofpane.rules.campaign.depths import Depths
from worldofpane.rules.campaign.doors import Doors
from worldofpane.rules.campaign.encounters import Encounter, Encounters
from worldofpane.rules.campaign.etchings import Etchings
from worldofpane.rules.campaign.expedition_book import ExpeditionBook
from worldofpane.rules.campaign.fixtures import Fixtures
from worldofpane.rules.campaign.in_force import Twists
from worldofpane.rules.campaign.knacks import Knacks
from worldofpane.rules.campaign.legacy.book import LegacyBook, Waiver
from worldofpane.rules.campaign.legacy.lead import Lead
from worldofpane.rules.campaign.legacy.rose import RoseWindow
from worldofpane.rules.campaign.loot import Loot
from worldofpane.rules.campaign.navigator import Navigator
from worldofpane.rules.campaign.state import CampaignState, Expedition
from worldofpane.rules.campaign.steward import Steward
from worldofpane.rules.campaign.stock import Stock
from worldofpane.rules.campaign.town import Town
from worldofpane.rules.dice import DiceSet
from worldofpane.rules.hero.book import HeroBook
from worldofpane.rules.hero.hero import Hero
from worldofpane.rules.hero.mode import Mode, Setting
from worldofpane.rules.messages import Outbox, Refusal
from worldofpane.rules.unlocks import Unlocks
from worldofpane.rules.values import TICKS_PER_SECOND, FixtureId, MonsterId, TermId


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
        expeditions: ExpeditionBook,
        hero_book: HeroBook,
        battle_book: BattleBook,
        dice: DiceSet,
        outbox: Outbox,
        unlocks: Unlocks,
        legacy_book: LegacyBook,
    ) -> None:
        self.unlocks = unlocks
        self.depths = Depths(hero.name, book, expeditions)
        terms = [legacy_book.terms[key] for key in state.legacy.terms]
        self.twists = Twists(state, expeditions, self.depths, terms)
        self.rose = RoseWindow(state.legacy, legacy_book, outbox)
        self.lead = Lead(state, legacy_book, outbox)
        adventurer = Adventurer(
            hero, state, hero_book, book.rules.town, dice.offers, outbox, [self.rose, self.twists]
        )
        saved = state.expedition.battle if state.expedition else None
        super().__init__(adventurer, battle_book, dice.battle, outbox, saved)
        self.state = state
        self.book = book
        self.town = Town(book.rules.town, adventurer, outbox)
        self.loot = Loot(
            state, book, battle_book, adventurer, dice.loot, dice.battle, outbox, self.rose
        )
        self.knack = Knacks(adventurer, battle_book.rules.terms, lambda: self.battle)
        self.etchings = Etchings(
            state, book.rules.etchings, adventurer, unlocks, dice.loot, dice.battle, outbox
        )
        self.fixtures = Fixtures(state, hero.growth, book.rules.fixtures, outbox)
        navigator = Navigator(state, book, hero, self.lock, outbox)
        self.steward = Steward(
            state, book.rules.orders, adventurer, self.town, self.knack, self.etchings, navigator
        )
        self.stock = Stock(expeditions, state, adventurer, lambda: self.best_dungeon, outbox)
        self.encounters = Encounters(state, book, battle_book, self.twists, dice.encounters, outbox)
        self.doors = Doors(
            expeditions, state, adventurer, self.encounters, self.stock, unlocks, outbox
        )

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
        return self.depths.place(expedition.destination).scene if expedition else "map"

    @property
    def horde(self) -> int:
        return self.state.expedition.horde if self.state.expedition else 0

    @property
    def has_seen_the_ending(self) -> bool:
        return self.book.rules.finale in self.state.bosses_beaten

    @property
    def endings(self) -> int:
        """In this campaign and all before it."""
        return self.state.legacy.reglazings + self.has_seen_the_ending

    @property
    def open_terms(self) -> list[TermId]:
        return list(self.rose.book.terms)[: self.endings]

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
        return self.depths.place(expedition.destination).dungeon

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
        left -= self.rose.waives(Waiver.ONE_BOSS)
        if left > 0 and not self.has_seen_the_ending:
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
        self.encounters.walk_on(expedition)

    def stage(self, destination: Destination, kinds: Sequence[MonsterId]) -> None:
        self._meet(self.encounters.staged(self.state.leave_for(destination), kinds))

    def stage_boss(self, destination: Destination) -> None:
        expedition = self.state.leave_for(destination)
        expedition.stage = self.dungeon_of(expedition).battles
        self._meet(self.encounters.next(expedition))

    def take_up(self, expedition: Expedition | None) -> None:
        """Put it in the place of the one under way, at whatever point either has come to."""
        self.state.expedition = expedition
        if expedition is None:
            self.character.body.statuses.clear()
            self.character.body.cell = None
        self.battle = self._bind(expedition.battle) if expedition and expedition.battle else None

    def step(self, tick: int) -> None:
        expedition = self.state.expedition
        if tick % TICKS_PER_SECOND == 0:
            self.character.recover(tick)
            self.steward.each_second(self.battle)
        if self.battle:
            advance(self.battle)
        elif expedition is None:
            self._step_at_home(tick)
        elif expedition.walk_ticks > 1:
            expedition.walk_ticks -= 1
        else:
            expedition.walk_ticks = 0
            self._arrive(expedition, tick)

    def _arrive(self, expedition: Expedition, tick: int) -> None:
        if fork := expedition.way.fork:
            self.doors.wait(expedition, fork)
        elif self.encounters.is_at_a_fork(expedition):
            self.doors.offer(expedition, tick)
        else:
            self._meet(self.encounters.next(expedition))

    def _step_at_home(self, tick: int) -> None:
        state = self.state
        self.character.rest_for(1)
        if state.on_bench and tick % TICKS_PER_SECOND == 0:
            self.town.sit_a_second()
            state.on_bench = not self.character.is_refreshed
        if state.returning_to and self.steward.prepare_to_go_again():
            self.set_out(state.returning_to)

    def _meet(self, encounter: Encounter) -> None:
        self.state.battles_begun += 1
        battle = self._open_battle(encounter.battle)
        for cell, fixture in self.state.posts.items():
            battle.field.put(
                battle.queue(fixture, self.character.fixture_scale, 0, Side.HERO), cell
            )
        encounter.enlist_in(battle)
        for twist in self.twists.boons():
            for fixture, column, lane in twist.fixtures:
                self._lend(battle, fixture, Cell(column, lane))
        battle.begin()

    def _lend(self, battle: Battle, fixture: FixtureId, near: Cell) -> None:
        if cell := battle.field.free_near(near):
            scale = self.character.fixture_scale
            battle.field.put(battle.queue(fixture, scale, 0, Side.HERO), cell)

    @property
    def _expedition(self) -> Expedition:
        assert self.state.expedition, "There are no battles at home."
        return self.state.expedition

    def _keep(self, state: BattleState | None) -> None:
        self._expedition.battle = state

    def _on_departure(self, departure: Departure) -> None:
        assert self.battle
        self.loot.settle(self.battle, self._expedition, departure)
        if departure.fate in (Fate.OPENED, Fate.DRAWN_IN):
            self.etchings.look_in_a_chest(self._expedition)

    def _on_victory(self, result: Result) -> None:
        expedition = self._expedition
        expedition.battles_won += 1
        if any(twist.etchings for twist in self.twists.boons()):
            self.etchings.promise(expedition)
        elif self.is_at_boss(expedition):
            self.etchings.search_a_boss(expedition)
        self.stock.use_up(self.twists.supplies)
        for favour in self.rose.favours:
            favour.on_victory(self.character)
        if expedition.horde:
            self._outbox.tell(events.HordeBeaten(expedition.horde))
        if not self.etchings.keep_promise(expedition):
            self.loot.roll_upgrade(self.dungeon_of(expedition))
        if self.is_at_boss(expedition):
            expedition.stage = 0
            expedition.way.taken.clear()
            self._beat_boss(expedition.destination)
        else:
            expedition.stage += 1
        bound_for = self.steward.after_a_victory(expedition, is_at_boss=self.is_at_boss(expedition))
        if expedition.withdrawing or bound_for:
            self._withdraw(expedition, bound_for)
        else:
            self.encounters.walk_on(expedition)

    def _beat_boss(self, destination: Destination) -> None:
        state, dungeon = self.state, destination.dungeon
        first_time = dungeon not in state.bosses_beaten
        self._outbox.tell(events.BossBeaten(destination, first_time))
        for favour in self.rose.favours:
            favour.on_boss(self.character, first_time)
        if first_time:
            state.bosses_beaten.append(dungeon)
            self.lead.salvage()
            self.character.grant_accessory(self.book.dungeons[dungeon].accessory)
        if dungeon == self.book.rules.finale:
            state.open_depth = max(state.open_depth, destination.depth + 1)
            if first_time:
                state.ending_owed = True
                self._outbox.tell(events.EndingReached(len(state.legacy.terms)))

    def _between_battles(self) -> None:
        expedition = self.state.expedition
        if expedition and expedition.withdrawing and not expedition.is_committed:
            self._withdraw(expedition)

    def _withdraw(self, expedition: Expedition, bound_for: Destination | None = None) -> None:
        state = self.state
        state.expedition = None
        # A player who pressed Withdraw wants to stay out.
        if state.orders.go_again and not expedition.withdrawing:
            state.returning_to = bound_for
        self._outbox.tell(events.Withdrew(expedition.battles_won, expedition.gold_won))

    def _on_defeat(self, result: Result) -> None:
        state, expedition = self.state, self._expedition
        lost = expedition.gold_won * self.loot.forfeit_percent // 100
        self.character.growth.gold -= lost
        self.character.start_rest()
        state.expedition = None
        self._outbox.tell(
            events.Fell(
                destination=expedition.destination,
                battles_won=expedition.battles_won,
                last_wound=result.last_wound,
                wounds=result.wounds,
                in_overtime=result.overtime > 0,
                potions_left=self.character.potions,
                gold_lost=lost,
                rest_seconds=self.character.rest_seconds,
            )
        )
        self.steward.after_a_fall(expedition)
