"""Getting a real game into a battle of our choosing, and finding things on its desktop."""

import json
import sys
from pathlib import Path

from tests.desktop.editor import start_editor
from tests.desktop.harness import SOURCE
from tests.stories import Story
from worldofpane.rules.battle.cells import CELLS, COLUMNS, LANES, Cell
from worldofpane.storage.content import shipped_content
from worldofpane.storage.library import HeroLibrary

TOLD_GAME = [sys.executable, Path(__file__).with_name("told_game.py")]
# A loaded machine takes its time over a horde.
HORDE_PATIENCE = 120
# At least: the main window, the disclaimer, the floor, two of marks and the hero.
BESIDE_ENEMIES = 6
PIECES = {"hero", "ally", "fixture", "loot", "enemy"}
RAT, BAT, FREE = Cell(2, 0), Cell(4, 2), Cell(3, 1)
GRIP = 3
# How far the middle of each is from the disclaimer's right edge, in either of its shapes.
DISCLAIMERS_BUTTONS = {"Pause": 300, "Hide": 195, "Quit": 65}


def start_demo(desktop, enemies, *options):
    game = desktop.launch("demo", "--enemies", enemies, *options)
    wait_for_enemies(desktop, enemies)
    return game


def wait_for_enemies(desktop, count):
    def all_there():
        # Counting first spares the desktop a description of every window on every try.
        return desktop.count() >= count and len(desktop.windows("enemy")) == count

    desktop.wait_until(all_there, f"{count} enemies", HORDE_PATIENCE, interval=0.1)
    return desktop.windows("enemy")


def pieces(desktop):
    return [each for each in desktop.windows() if each.role in PIECES]


def name_of(enemy):
    return shipped_content().battle.monsters[enemy.kind].name


def enemy_named(desktop, name):
    def find():
        return [each for each in desktop.windows("enemy") if each.title.startswith(name)]

    return desktop.wait_until(find, name)[0]


def centre_of(desktop, cell):
    floor, (column, lane) = desktop.window("floor"), cell
    return floor.at(floor.width * (column + 0.5) / COLUMNS, floor.height * (lane + 0.5) / LANES)


def standing(desktop, title, cell):
    """The window with this title, once it has come to rest in the middle of that cell."""
    seen = []

    def has_arrived():
        x, y = centre_of(desktop, cell)
        here = (each for each in pieces(desktop) if each.title == title and each.viewable)
        # Its frame is centred, so its inside lies lower by half a title bar.
        near = [w for w in here if abs(w.centre[0] - x) <= 3 and 0 <= w.centre[1] - y <= 25]
        seen.append([each.box for each in near])
        return seen[-3:] == [seen[-1]] * 3 and near

    return desktop.wait_until(has_arrived, f"{title} to stand in {cell}", interval=0.1)[0]


def middle_of(box):
    left, top, right, bottom = box
    return (left + right) // 2, (top + bottom) // 2


def touch(one, other):
    (left, top, right, bottom), (x, y, far_x, far_y) = one, other
    return left < far_x and x < right and top < far_y and y < bottom


def overlap(one, other):
    return touch(one.framed_box, other.framed_box)


def start_editor_during_battle(desktop):
    start_editor(desktop)
    if not desktop.can.float_windows:
        # The editor has halved the game's tile, and the field has yet to follow.
        desktop.wait_until(lambda: not overlap(desktop.window("floor"), desktop.window("editor")))
        desktop.at_rest("floor")


def press_on_disclaimer(desktop, button):
    disclaimer = desktop.at_rest("disclaimer")
    down = max(disclaimer.height - 28, disclaimer.height // 2)
    desktop.click(disclaimer.at(disclaimer.width - DISCLAIMERS_BUTTONS[button], down))


class ToldGame:
    """The game, run so that it tells what happens inside it."""

    def __init__(self, desktop, *arguments):
        self._desktop = desktop
        self.program = desktop.launch(*arguments, command=TOLD_GAME, env={"PYTHONPATH": SOURCE})

    def told(self, word):
        """The rest of each line that the game has begun with this word."""
        lines = (line.partition(" ") for line in self.program.output.split("\n")[:-1])
        return [rest for first, _, rest in lines if first == word]

    def controls(self):
        """The boxes of the main window's buttons and menus."""
        return self._ask_where()["controls"]

    def miniature_cells(self):
        """Once they have come to rest."""
        seen = []

        def are_still():
            seen.append(self._ask_where()["cells"])
            return seen[-4:] == [seen[-1]] * 4 and seen[-1]

        return dict(zip(CELLS, self._desktop.wait_until(are_still, "the miniature"), strict=True))

    def _ask_where(self):
        answers = len(self.told("where"))
        (self._desktop.folder / "where").touch()
        return json.loads(self._desktop.wait_until(lambda: self.told("where")[answers:])[0])


class SavedBattle(ToldGame):
    """Saves a game that is in battle, then loads and resumes it as a player would: paused."""

    def __init__(self, desktop, game, *, in_windows=True):
        self._library = HeroLibrary(desktop.data_dir, shipped_content())
        self._hero_id = self._library.new_id()
        self._library.save(self._hero_id, game)
        super().__init__(desktop)
        self._press_until("c", lambda: game.hero.name in desktop.window("main").title)
        self._press_until("e", lambda: self._ask_where()["cells"])
        wait_for_enemies(desktop, len(game.battle.enemies) if in_windows else 0)

    def window_of(self, enemy):
        return standing(self._desktop, name_of(enemy), enemy.cell)

    def save(self):
        """The game as it is now. It hears things in order, so it has heard all that came before."""
        before = self._library.load(self._hero_id).saved_at
        self._press_until("ctrl+s", lambda: self._library.load(self._hero_id).saved_at > before)
        return self.on_disk()

    def on_disk(self):
        return self._library.load(self._hero_id).game

    def save_until(self, condition):
        """Press Save until the saved game shows it, and return that game."""
        self._press_until("ctrl+s", lambda: condition(self.on_disk()))
        return self.on_disk()

    def _press_until(self, key, condition):
        def press_and_look():
            self._desktop.press(key)
            return condition()

        self._desktop.wait_until(press_and_look, f"the effect of {key}", interval=0.3)


class Fight(SavedBattle):
    """Against a rat and a bat, each in a known cell."""

    def __init__(self, desktop, **options):
        story = Story()
        story.enter_dungeon(against=["rat", "bat"])
        self.rat, self.bat = story.battle.enemies
        story.battle.field.lift(self.bat)
        story.battle.field.put(self.rat, RAT)
        story.battle.field.put(self.bat, BAT)
        story.battle.grip.pips = GRIP
        super().__init__(desktop, story.game, **options)
