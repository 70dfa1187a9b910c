import json

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.rules.road.trips import Trip
from worldofpane.rules.road.events import Source
from worldofpane.rules.road.state import PLAIN
from worldofpane.rules.road.tiles import Tile
from worldofpane.rules.road.world import Building
from worldofpane.ui.panels.kit import Kit
from worldofpane.ui.screens.road.board.board import Board
from worldofpane.ui.screens.road.hand import Hand
from worldofpane.ui.screens.road.run_setup import RunSetupScreen


class Walker:
    """A player with a new hero, and short words for what they do on the road."""

    def __init__(self, player, folder):
        self.player, self._folder = player, folder

    def __getattr__(self, name):
        return getattr(self.player, name)

    def the(self, kind):
        (found,) = self.visible(kind)
        return found

    road = property(lambda self: self.game.road)
    run = property(lambda self: self.game.road.run)
    board = property(lambda self: self.the(Board))
    hand = property(lambda self: self.the(Hand))
    kit = property(lambda self: self.the(Kit))

    def write_world(self, size=(8, 6), loop=(5, 3), laps=3, **more):
        """A rectangular road, one tile in from the corner if there is room."""
        across, down = loop
        steps = ["RIGHT"] * across + ["DOWN"] * down + ["LEFT"] * across + ["UP"] * down
        start = dict.fromkeys("xy", int(size[0] > across + 1))
        world = {
            "width": size[0],
            "height": size[1],
            "path": start | {"path": steps},
            "entities": [start | {"type": "hero_castle"}],
            "goal-condition": {"goal": "cycles", "quantity": laps},
        }
        path = self._folder / "little_loop.json"
        path.write_text(json.dumps(world | more), encoding="utf-8")
        return path

    def open_world(self, path):
        if not self.visible(RunSetupScreen):
            self.press("R")
        self.press("F")
        dialog = self.dialog
        dialog.setFocus()
        dialog.selectFile(str(path))
        dialog.accept()
        self.settle()

    def set_out(self, **world):
        self.open_world(self.write_world(**world))
        self.press("E")
        self.clear_the_way()

    def clear_the_way(self):
        """Without the opening hand and the first slugs, so that a story has only its own."""
        self.run.hand.clear()
        self.run.foes.clear()
        self.session.changed.emit()

    def build(self, kind, x, y):
        self.road.board.add(Building(kind, Tile(x, y)))
        self.session.changed.emit()

    def meet(self, kind):
        self.road.foes.add(kind, self.run.hero.at + 2)
        self.wait_until(lambda: self.game.battle)
        self.settle()

    def deal(self, kind):
        self.road.hand.gain(kind)
        self.session.changed.emit()
        self.wait(0.1)

    def give(self, kind, twin=None, make=PLAIN):
        self.road.character.take(kind, Source.WON, twin, make)
        item = self.run.bag[-1]
        self.wait(0.1)
        return item

    def tap(self, widget):
        QTest.mouseClick(widget, Qt.MouseButton.LeftButton)
        self.settle()

    def tap_tile(self, tile):
        board = self.board
        QTest.mouseClick(board, Qt.MouseButton.LeftButton, pos=board.grid.rect(tile).center())
        self.settle()

    def pocket_of(self, item):
        return self.kit.pockets[self.run.bag.index(item)]


@pytest.fixture
def trip():
    return Trip()


@pytest.fixture
def walker(player, tmp_path):
    player.make_hero()
    return Walker(player, tmp_path)
