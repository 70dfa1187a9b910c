"""Who turns up for the next battle."""

from collections.abc import Sequence
from functools import reduce
from itertools import cycle

from attrs import define, evolve, frozen

from worldofpane.rules.battle.battle import Battle
from worldofpane.rules.battle.book import BattleBook
from worldofpane.rules.battle.cells import CELLS
from worldofpane.rules.battle.fighter import Scale
from worldofpane.rules.battle.state import BattleState
from worldofpane.rules.campaign.book import CampaignBook, Dungeon
from worldofpane.rules.campaign.events import HordeAnnounced
from worldofpane.rules.campaign.in_force import Twists
from worldofpane.rules.campaign.lineups import BOSS_CELL, Entrant, Lineup, Venue, placed
from worldofpane.rules.campaign.state import CampaignState, Expedition
from worldofpane.rules.campaign.way import Doorway
from worldofpane.rules.dice import Dice
from worldofpane.rules.messages import Outbox
from worldofpane.rules.values import TICKS_PER_SECOND, MonsterId

_VANGUARD = tuple(cell for cell in CELLS if cell.column >= 3)


@frozen
class Encounter:
    """An empty battle, and who is to be enlisted in it."""

    battle: BattleState
    scale: Scale
    standing: Sequence[Entrant]
    # Each with the lane that it queues behind.
    crowd: Sequence[tuple[MonsterId, int]] = ()

    def enlist_in(self, battle: Battle) -> None:
        for each in self.standing:
            scale = self.scale.times(each.scale)
            cell = each.cell or battle.starting_cell(each.kind, scale)
            fighter = battle.enlist(each.kind, scale, each.side, cell)
            if each.quirk:
                fighter.quirks = (each.quirk, *(q for q in fighter.quirks if q != each.quirk))
                battle.dress(fighter)
        for kind, lane in self.crowd:
            battle.queue(kind, self.scale, lane)


@define
class Encounters:
    _state: CampaignState
    _book: CampaignBook
    _battles: BattleBook
    _twists: Twists
    _dice: Dice
    _outbox: Outbox

    def venue(self, expedition: Expedition) -> Venue:
        beaten = tuple(self._state.bosses_beaten)
        return Venue(
            self._dungeon(expedition), self._book, self._battles.monsters, beaten, self._dice
        )

    def fork_stages(self, expedition: Expedition) -> list[int]:
        """Doors come before the battles of these stages, once the hero is no longer new."""
        rules, battles = self._twists.book.rules.doors, self._dungeon(expedition).battles
        begun_at_the_entrance = (
            self._state.battles_begun - expedition.stage - bool(expedition.battle)
        )
        stages = {battles * (index + 1) // (rules.forks + 1) for index in range(rules.forks)}
        return sorted(s for s in stages if s and begun_at_the_entrance + s >= rules.after_battles)

    def is_at_a_fork(self, expedition: Expedition) -> bool:
        if expedition.horde or expedition.stage in expedition.way.taken:
            return False
        return expedition.stage in self.fork_stages(expedition)

    def walk_on(self, expedition: Expedition) -> None:
        """Set off towards the next battle, and give warning if it is a horde."""
        rules = self._book.rules.encounters
        expedition.walk_ticks = rules.walk_ticks
        expedition.horde = 0
        if expedition.has_just_beaten_the_boss:
            expedition.walk_ticks = rules.victory_seconds * TICKS_PER_SECOND
        elif size := self._horde_ahead(expedition):
            expedition.horde = size
            expedition.walk_ticks = rules.horde_warning_seconds * TICKS_PER_SECOND
            self._outbox.tell(HordeAnnounced(size, rules.horde_warning_seconds))

    def next(self, expedition: Expedition) -> Encounter:
        dungeon = self._dungeon(expedition)
        if expedition.horde:
            return self._horde(dungeon, [dungeon.horde_monster] * expedition.horde)
        if expedition.stage >= dungeon.battles:
            return self._encounter(dungeon, [Entrant(dungeon.boss, BOSS_CELL)], has_a_boss=True)
        venue = self.venue(expedition)
        if billed := self._lineup(expedition):
            lineup, doorway = billed
            entrants = lineup.entrants(doorway, venue)
            return self._encounter(dungeon, entrants, has_a_boss=lineup.has_a_boss)
        return self._encounter(dungeon, venue.as_a_group(self._locals(venue)))

    def staged(self, expedition: Expedition, kinds: Sequence[MonsterId]) -> Encounter:
        venue = self.venue(expedition)
        if len(kinds) < self._book.rules.encounters.first_horde_size:
            return self._encounter(venue.dungeon, venue.as_a_group(list(map(Entrant, kinds))))
        expedition.horde = len(kinds)
        return self._horde(venue.dungeon, kinds)

    def _dungeon(self, expedition: Expedition) -> Dungeon:
        return self._twists.depths.place(expedition.destination).dungeon

    def _lineup(self, expedition: Expedition) -> tuple[Lineup, Doorway] | None:
        for doorway in reversed(self._twists.doorways(expedition)):
            if lineup := self._twists.book.doors[doorway.door].lineup:
                return lineup, doorway
        return None

    def _horde_ahead(self, expedition: Expedition) -> int:
        """None comes by chance where a door has promised something else."""
        dungeon, doors = self._dungeon(expedition), self._twists.book.doors
        if expedition.stage >= dungeon.battles or self.is_at_a_fork(expedition):
            return 0
        if billed := self._lineup(expedition):
            return billed[0].horde_size(dungeon)
        if any(doors[each.door].quirk for each in self._twists.doorways(expedition)):
            return 0
        rules, state = self._book.rules.encounters, self._state
        if state.has_met_a_horde:
            return dungeon.horde_size if self._dice.below(rules.horde_one_in) == 0 else 0
        is_due = state.battles_begun >= rules.first_horde_after_battles
        return rules.first_horde_size if is_due else 0

    def _locals(self, venue: Venue) -> list[Entrant]:
        rules, dungeon = self._book.rules.encounters, venue.dungeon
        if (lesson := self._state.battles_begun) < min(rules.lessons, len(dungeon.groups)):
            pupils = placed(dungeon.groups[lesson])
            return [evolve(each, scale=rules.lesson_scale) for each in pupils]
        if self._dice.chance(rules.set_piece_percent):
            return venue.set_piece(dungeon)
        return [Entrant(venue.anybody()) for _ in range(self._dice.choice(dungeon.group_sizes))]

    def _scale(self, dungeon: Dungeon) -> Scale:
        return reduce(Scale.times, (each.enemies for each in self._twists.boons()), dungeon.scale)

    def _encounter(
        self, dungeon: Dungeon, entrants: Sequence[Entrant], *, has_a_boss: bool = False
    ) -> Encounter:
        rules = self._battles.rules
        quirks = tuple(dict.fromkeys(each.quirk for each in self._twists.boons() if each.quirk))
        battle = BattleState(rules.front, rules.patience, quirks=quirks)
        if has_a_boss:
            battle.patience = rules.boss_patience
            battle.opening = rules.boss_opening_seconds * TICKS_PER_SECOND
        return Encounter(battle, self._scale(dungeon), entrants)

    def _horde(self, dungeon: Dungeon, kinds: Sequence[MonsterId]) -> Encounter:
        """However many they are, they share one horde's health and reward."""
        rules = self._book.rules.encounters
        self._state.has_met_a_horde = True
        shares = self._dice.choice(rules.formations)
        turns = cycle([lane for lane, share in enumerate(shares) for _ in range(share)])
        whole = self._scale(dungeon).times(rules.horde_scale)
        whole = whole.times(Scale(damage=dungeon.horde_percent))
        battle = BattleState(self._battles.rules.front, self._battles.rules.horde_patience)
        standing = list(map(Entrant, kinds, _VANGUARD))
        crowd = list(zip(kinds[len(standing) :], turns, strict=False))
        return Encounter(battle, whole.shared_by(len(kinds)), standing, crowd)
