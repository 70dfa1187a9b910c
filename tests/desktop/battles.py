"""Getting a real game into a battle of our choosing, and finding things on its desktop."""

from worldofpane.storage.content import shipped_content
from worldofpane.storage.library import HeroLibrary

# A loaded machine takes its time over a horde.
HORDE_PATIENCE = 120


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


def name_of(enemy):
    return shipped_content().battle.monsters[enemy.kind].name


def enemy_named(desktop, name):
    def find():
        return [each for each in desktop.windows("enemy") if each.title.startswith(name)]

    return desktop.wait_until(find, name)[0]


def overlap(one, other):
    (left, top, right, bottom), (x, y, far_x, far_y) = one.box, other.box
    return left < far_x and x < right and top < far_y and y < bottom


class SavedBattle:
    """Saves a game that is in battle, then loads and resumes it as a player would: paused."""

    def __init__(self, desktop, game):
        self._desktop = desktop
        self._library = HeroLibrary(desktop.data_dir, shipped_content())
        self._hero_id = self._library.new_id()
        self._library.save(self._hero_id, game)
        self.program = desktop.launch()
        self._press_until("c", lambda: game.hero.name in desktop.window("main").title)
        self._press_until("e", lambda: desktop.windows("enemy"))
        wait_for_enemies(desktop, len(game.battle.enemies))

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
