"""Breeding. A den is breeders that stand together, and its whole brood walks as one pack."""

from attrs import define

from worldofpane.rules.dice import Dice
from worldofpane.rules.messages import Outbox
from worldofpane.rules.road.board import Board
from worldofpane.rules.road.book import RoadRules
from worldofpane.rules.road.effects import Breeds
from worldofpane.rules.road.events import FoeAppeared, PackGathered
from worldofpane.rules.road.foes import Foes
from worldofpane.rules.road.state import Run
from worldofpane.rules.road.tiles import Tile
from worldofpane.rules.values import FoeId


@define
class Nests:
    _run: Run
    _board: Board
    _foes: Foes
    _rules: RoadRules
    _dice: Dice
    _outbox: Outbox

    def breed(self) -> None:
        """At the end of a lap, empty the nests that are due."""
        most = self._rules.dens.breeders_a_pack
        for den in self._board.dens:
            self._breed_as_one(den[:most], self._roll_for_horde(den))
            for start in range(most, len(den), most):
                self._breed_as_one(den[start : start + most], horde=[])

    def _breed_as_one(self, den: tuple[Tile, ...], horde: list[tuple[FoeId, Tile]]) -> None:
        brood = [(kind, tile) for tile in den for kind in self._brood_of(tile)]
        for kind, _ in brood:
            self._outbox.tell(FoeAppeared(kind, is_stray=False))
        if brood or horde:
            self._let_out(den, brood + horde, is_horde=bool(horde))

    def _brood_of(self, tile: Tile) -> list[FoeId]:
        brood, dice = [], self._dice
        for nest in self._rules.buildings[self._board.standing[tile]].effects_of(Breeds):
            if self._run.laps % nest.every_laps == 0 and dice.chance(nest.chance):
                brood += [nest.foe] * dice.between(nest.fewest, nest.most)
        return brood

    def _roll_for_horde(self, den: tuple[Tile, ...]) -> list[tuple[FoeId, Tile]]:
        rules = self._rules.dens
        is_early = self._run.laps < rules.first_horde_lap
        if is_early or not self._dice.chance(rules.horde_percent(len(den))):
            return []
        return [(rules.horde, den[each % len(den)]) for each in range(rules.horde_size(len(den)))]

    def _let_out(
        self, den: tuple[Tile, ...], brood: list[tuple[FoeId, Tile]], *, is_horde: bool
    ) -> None:
        doorstep = self._dice.choice(self._board.doorsteps(self._dice.choice(den)))
        pack = self._run.new_id() if len(brood) > 1 else None
        for kind, home in brood:
            foe = self._foes.add(kind, doorstep, home)
            foe.pack, foe.in_horde = pack, is_horde
        if pack and len(den) > 1:
            self._outbox.tell(PackGathered(len(brood), is_horde))
