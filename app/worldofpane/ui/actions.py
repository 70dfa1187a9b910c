"""The one table of keys: everything that a key can do, by name. It needs neither Qt nor the rules.

Buttons, menus and key handlers are given an action, and sentences ask it for its `label`.
"""

import sys
from collections import defaultdict
from enum import Enum, Flag, StrEnum, auto, unique
from itertools import combinations
from typing import NamedTuple


class Place(Flag):
    """Where the keyboard can be. Two actions may share a key only if they share no place."""

    TITLE = auto()
    LOAD = auto()
    NEW_HERO = auto()
    DRILL = auto()
    MAP = auto()
    TOWN = auto()
    FIXTURES = auto()
    WARDROBE = auto()
    DUNGEON = auto()
    ENDING = auto()
    RUN_SETUP = auto()
    DECK = auto()
    WALK = auto()
    SHOP = auto()
    RUN_END = auto()
    STATS = auto()
    BUILD = auto()
    ORDERS = auto()
    JOURNAL = auto()
    AWAY = auto()
    SILL = auto()
    ROSE = auto()
    REGLAZING = auto()
    # Each dialog is a window of its own, out of reach of the main window's keys.
    QUESTION = auto()
    UNSAVED = auto()
    CRASH = auto()
    SETTINGS = auto()
    KEYS = auto()


_PAGES = Place.STATS | Place.BUILD | Place.ORDERS | Place.JOURNAL | Place.ROSE | Place.REGLAZING
_HOME = Place.MAP | Place.TOWN
_BATTLE = Place.DUNGEON | Place.WALK
_RUN = Place.WALK | Place.SHOP | Place.RUN_END
_ERRANDS = Place.FIXTURES | Place.WARDROBE | Place.RUN_SETUP | Place.DECK
_PLAY = _HOME | _RUN | _PAGES | _ERRANDS | Place.DUNGEON | Place.ENDING
_MAIN = _PLAY | Place.AWAY | Place.SILL | Place.TITLE | Place.LOAD | Place.NEW_HERO | Place.DRILL
_ALL = ~Place(0)
_REGIONS = {
    "Anywhere": _MAIN,
    "In play": _PLAY,
    "In battle": _BATTLE,
    "On the Ring Road": Place.WALK,
}

_IS_MAC = sys.platform == "darwin"
# On macOS Qt's Ctrl is Command, with which H and M hide and minimise. Its Meta is Control.
_CONTROL = "Meta" if _IS_MAC else "Ctrl"


class Topic(StrEnum):
    """The sections of the page of keys."""

    PLAY = "In play"
    MAP = "On the map and in town"
    BATTLE = "In battle"
    ROAD = "On the Ring Road"
    ANYWHERE = "Anywhere"
    HEROES = "Heroes"


def _digits(count: int, held: str = "") -> str:
    return " ".join(f"{held}{digit}" for digit in range(1, count + 1))


@unique
class Action(Enum):
    """Its default keys as Qt writes them, what it does, where, and its section on the page of keys.

    Several keys, parted by spaces, make a series: one for each thing in a row. See `nth`.
    """

    PAUSE = "P", "Pause", _PLAY | Place.SILL, Topic.PLAY
    SPEED = "S", "Speed: 1×, 2× or 4×", _PLAY, Topic.PLAY
    LEVEL_UP = "L", "Level up, or see etchings", _PLAY | Place.SILL, Topic.PLAY
    PICK_PASSIVE = "Z X C", "Pick a passive or an etching", _PLAY, Topic.PLAY
    SPEND_POINT = "V B N", "Spend a stat point", _PLAY, Topic.PLAY
    REROLL = "Ctrl+R", "Reroll the cards on offer", _PLAY, Topic.PLAY
    STATS = "I", "Stats", _PLAY, Topic.PLAY
    ORDERS = "O", "Standing orders", _PLAY, Topic.PLAY
    JOURNAL = "J", "Journal", _PLAY, Topic.PLAY
    JOURNAL_TAB = _digits(3), "Turn the journal's pages", Place.JOURNAL, Topic.PLAY
    BUILD = "F3", "Your calling, etchings and fusions", _PLAY, Topic.PLAY
    ROSE_WINDOW = "F2", "The rose window", _PLAY, Topic.PLAY
    BACK = "Esc", "Back", _ALL, Topic.PLAY

    CHOOSE_DUNGEON = _digits(8), "Choose a dungeon", Place.MAP, Topic.MAP
    ENTER_DUNGEON = "E", "Enter the dungeon, or resume", Place.MAP, Topic.MAP
    DEPTH_STEP = "- +", "One depth up or down", Place.MAP, Topic.MAP
    DEPTH_LEAP = "PgUp PgDown", "Ten depths", Place.MAP, Topic.MAP
    DEPTH_END = "Home End", "The top, or the deepest", Place.MAP, Topic.MAP
    TOWN = "T", "Town", Place.MAP, Topic.MAP
    TOWN_WARE = _digits(4), "Choose a ware in town", Place.TOWN, Topic.MAP
    BUY_REROLL = "5", "Buy a reroll in town", Place.TOWN, Topic.MAP
    BUY_STOCK = "6 7 8", "Buy from the changing stock", Place.TOWN, Topic.MAP
    FIXTURES = "F", "Fixtures, in town", Place.TOWN, Topic.MAP
    RING_ROAD = "R", "The Ring Road", Place.MAP, Topic.MAP
    ACCESSORIES = "A", "Accessories", _HOME, Topic.MAP

    MAGIC = "M", "Offensive or healing magic", _BATTLE, Topic.BATTLE
    DRINK = "H", "Drink a potion", _BATTLE | _HOME | Place.SHOP, Topic.BATTLE
    WITHDRAW = "W", "Withdraw, or take it back", Place.DUNGEON, Topic.BATTLE
    KNACK = "Q", "Aim your knack, and fire it", Place.DUNGEON, Topic.BATTLE
    TARGET = "T", "Next target", _BATTLE, Topic.BATTLE
    LIFT = "K", "Lift the target, or drop it", _BATTLE, Topic.BATTLE
    LIFT_HERO = "Y", "Lift the hero, then each fixture and chest", _BATTLE, Topic.BATTLE
    MOVE = (
        "Up Right Down Left",
        "Carry it, or cross the board",
        _BATTLE | Place.TOWN | Place.ROSE,
        Topic.BATTLE,
    )
    OPEN_CHEST = "D", "Open a chest", Place.DUNGEON, Topic.BATTLE
    TAKE_DOOR = _digits(3), "Go through a door", Place.DUNGEON, Topic.BATTLE
    REROLL_DOORS = "4", "Reroll the doors", Place.DUNGEON, Topic.BATTLE
    FINISH = "F", "Finish a cracked enemy", _BATTLE, Topic.BATTLE
    FOLD = "G", "Fold or unfold the target", _BATTLE, Topic.BATTLE

    TAKE_CARD = _digits(8), "Pick up a card", Place.WALK, Topic.ROAD
    BUY = _digits(8), "Buy in the shop", Place.SHOP, Topic.ROAD
    SELL_TOP_ROW = _digits(8, "Ctrl+"), "Sell from the top row", Place.SHOP, Topic.ROAD
    SELL_LOW_ROW = _digits(8, "Alt+"), "Sell from the other", Place.SHOP, Topic.ROAD
    CONFIRM = "Return", "Build, pick up, wear or sell", _ALL, Topic.ROAD
    NEXT_GEAR = "Q", "Pick up the next gear to wear", _RUN | _PAGES | Place.MAP, Topic.ROAD
    GRAB_LOOT = "D", "Grab loot", Place.WALK, Topic.ROAD
    ZOOM = "A", "Zoom in or out", Place.WALK, Topic.ROAD
    SHOW_LOG = "R", "Show or hide the log", Place.WALK, Topic.ROAD
    LEAVE_SHOP = "E", "Leave the shop", Place.SHOP, Topic.ROAD
    END_AT_CASTLE = "W", "Withdraw at the castle", Place.WALK | Place.SHOP, Topic.ROAD
    GIVE_UP = "U", "Give up", Place.WALK | Place.QUESTION, Topic.ROAD

    NEXT_CONTROL = "Tab", "Next control", _ALL, Topic.ANYWHERE
    PRESS = "Space", "Press the focused control", _ALL, Topic.ANYWHERE
    PAUSE_ANYWHERE = "Ctrl+P", "Pause", _ALL, Topic.ANYWHERE
    HIDE_MONSTERS = f"{_CONTROL}+H", "Hide or show monsters", _ALL, Topic.ANYWHERE
    MUTE = f"{_CONTROL}+M", "Mute", _ALL, Topic.ANYWHERE
    SILL = "Ctrl+B", "Shrink to the sill, or come back", _MAIN, Topic.ANYWHERE
    DISMISS = "Ctrl+K", "Dismiss a message", _MAIN, Topic.ANYWHERE
    SETTINGS = "Ctrl+,", "Settings", _MAIN, Topic.ANYWHERE
    HELP = "F1", "Help", _MAIN, Topic.ANYWHERE

    SAVE = "Ctrl+S", "Save", _MAIN, Topic.HEROES
    NEW_HERO = "Ctrl+N", "New hero", _MAIN, Topic.HEROES
    LOAD_HERO = "Ctrl+O", "Load a hero", _MAIN, Topic.HEROES
    IMPORT_HERO = "Ctrl+I", "Import a hero", _MAIN, Topic.HEROES
    EXPORT_HERO = "Ctrl+E", "Export this hero", _MAIN, Topic.HEROES
    TO_TITLE = "Ctrl+W", "Save and go to the title", _MAIN, Topic.HEROES
    QUIT = "Ctrl+Q", "Save and quit", _ALL, Topic.HEROES

    # The rest each belong to one screen or message, and are shown there alone.

    OPEN_MENU = "Alt+G Alt+V Alt+S Alt+H", "Open a menu", _MAIN
    SEE_SECOND_COPY = "Ctrl+G", "See a hero's second copy", _MAIN

    TITLE_CONTINUE = "C", "Continue", Place.TITLE
    TITLE_NEW = "N", "New hero", Place.TITLE | Place.LOAD
    TITLE_LOAD = "L", "Load", Place.TITLE
    TITLE_DRILL = "D", "Horde drill", Place.TITLE
    TITLE_SETTINGS = "S", "Settings", Place.TITLE
    TITLE_QUIT = "Q", "Quit", Place.TITLE | Place.CRASH

    PLAY_LISTED = _digits(9), "Play or restore a listed hero", Place.LOAD
    EXPORT_LISTED = _digits(9, "Alt+"), "Export a listed hero", Place.LOAD
    DELETE_LISTED = _digits(9, "Ctrl+"), "Delete a listed hero", Place.LOAD
    TURN_LIST = "PgUp PgDown", "Newer or older heroes", Place.LOAD
    IMPORT_TO_LIST = "I", "Import a hero", Place.LOAD
    UNDO_DELETE = "Ctrl+Z", "Bring back a deleted hero", Place.LOAD

    # Letters and digits belong to the name.
    SURPRISE_ME = "Ctrl+R", "A random hero", Place.NEW_HERO
    CHOOSE_LOOK = _digits(9, "Alt+"), "Choose a calling", Place.NEW_HERO
    LOWER_STAT = "F2 F4 F6", "Take a point from a stat", Place.NEW_HERO
    RAISE_STAT = "F3 F5 F7", "Give a point to a stat", Place.NEW_HERO

    DRILL_SIZE = _digits(5), "Choose a drill's size", Place.DRILL
    LEAVE_DRILL = "Ctrl+D", "Leave the drill", _PLAY

    STAY_HOME = "W", "Call off a return to the dungeon", Place.MAP
    BUY_FIXTURE = _digits(3), "Buy a fixture", Place.FIXTURES
    TAKE_FIXTURE = "4 5 6", "Take a fixture from the shelf", Place.FIXTURES
    SHELVE_FIXTURE = "Del", "Put a fixture on the shelf", Place.FIXTURES
    WEAR = f"{_digits(9)} 0 - =", "Wear an accessory, or take it off", Place.WARDROBE
    CHANGE_CALLING = _digits(4), "Consider another calling", Place.BUILD
    CONFIRM_CALLING = "Y", "Change calling", Place.BUILD
    SENSIBLE_ORDERS = "1", "Use sensible orders", Place.ORDERS
    CLEAR_ORDERS = "2", "Clear all orders", Place.ORDERS
    GO_AGAIN = "Alt+R", "Restock, rest and go again", Place.ORDERS
    WATCH_ENDING = "E", "Watch the ending again", Place.JOURNAL
    FILL_PANE = "F", "Fill a pane of the rose window", Place.ROSE
    REGLAZE = "R", "Reglaze", Place.ROSE | Place.REGLAZING
    UNDO_REGLAZING = "Ctrl+Z", "Undo a reglazing", Place.ROSE
    SIGN_TERM = f"{_digits(9)} 0", "Sign a term, or strike it out", Place.REGLAZING
    NEXT_CALLING = _digits(4, "Alt+"), "Choose the next campaign's calling", Place.REGLAZING
    PRESS_ON = "Alt+P", "Press on to harder dungeons", Place.ORDERS
    STOP_CATCHING_UP = "X", "Stop catching up", Place.AWAY
    GO_ON = "E", "Go on from an ending or a report", Place.AWAY | Place.ENDING | Place.RUN_END

    CHOOSE_WORLD = _digits(6), "Choose a world", Place.RUN_SETUP
    CHOOSE_MODE = "7 8 9 0", "Choose a mode", Place.RUN_SETUP
    GENERATE_ROAD = "G", "A generated road", Place.RUN_SETUP
    REROLL_ROAD = "R", "Another generated road", Place.RUN_SETUP
    OPEN_WORLD = "F", "Open a world file", Place.RUN_SETUP
    OPEN_DECK = "D", "Choose the deck", Place.RUN_SETUP
    DECK_TOP_ROW = _digits(7), "A card of the top row, in or out", Place.DECK
    DECK_MIDDLE_ROW = _digits(7, "Ctrl+"), "A card of the middle row, in or out", Place.DECK
    DECK_LOW_ROW = _digits(7, "Alt+"), "A card of the low row, in or out", Place.DECK
    FLIP_ROAD_ORDER = "Alt+W Alt+E", "Turn an order for the road on or off", Place.ORDERS
    START_RUN = "E", "Start the run", Place.RUN_SETUP

    AGREE = "Y", "Go ahead with a purchase or a reglazing", Place.QUESTION
    AGREE_TO_DELETE = "D", "Go ahead with deleting a hero", Place.QUESTION
    SAVE_ELSEWHERE = "E", "Save elsewhere", Place.UNSAVED
    SAVE_AGAIN = "T", "Try to save again", Place.UNSAVED
    LEAVE_UNSAVED = "U", "Leave unsaved", Place.UNSAVED
    LEAVE_CRASH = "T", "Back to the title after a bug", Place.CRASH
    RESTORE_DEFAULTS = "Alt+D", "Restore the default settings", Place.SETTINGS
    FLIP_SETTING = "Alt+M Alt+R Alt+S Alt+P Alt+F Alt+N", "Turn a setting on or off", Place.SETTINGS

    OPEN_KEYS = "Alt+K", "Change the keys", Place.SETTINGS
    CHANGE_KEY = "F2", "Change the chosen key", Place.KEYS
    DEFAULT_KEY = "Alt+D", "Give the chosen key its default", Place.KEYS
    RESET_KEYS = "Alt+R", "Reset all keys", Place.KEYS

    def __init__(self, keys: str, meaning: str, places: Place, topic: Topic | None = None) -> None:
        self.default_keys = tuple(keys.split())
        self.meaning, self.places, self.topic = meaning, places, topic

    @property
    def keys(self) -> tuple[str, ...]:
        return KEYMAP[self]

    @property
    def key(self) -> str:
        return self.keys[0]

    @property
    def label(self) -> str:
        """Its key or keys, for a sentence: "H", "Enter", "Z, X, C" or "Ctrl+1–8"."""
        first, count = self.key, len(self.keys)
        if count > 2 and " ".join(self.keys) == _digits(count, first[:-1]):
            label = f"{first}–{count}"
        else:
            label = _SPOKEN.get(" ".join(self.keys), ", ".join(self.keys))
        return label.replace("Ctrl+", "⌘").replace("Meta+", "⌃") if _IS_MAC else label

    @property
    def where(self) -> str:
        for name, region in _REGIONS.items():
            if region in self.places:
                return name
        return ", ".join(str(each.name) for each in self.places).replace("_", " ").capitalize()

    def nth(self, place: int) -> "Nth":
        return Nth(self, place)


class Nth(NamedTuple):
    """One of a series, counted from 0. Things past the end of the series have no key."""

    action: Action
    place: int

    @property
    def key(self) -> str:
        keys = self.action.keys
        return keys[self.place] if self.place < len(keys) else ""

    @property
    def name(self) -> str:
        """As it is stored. The first has no number, so that an action can grow into a series."""
        name = self.action.name.lower()
        return f"{name}_{self.place + 1}" if self.place else name

    @property
    def default_key(self) -> str:
        return self.action.default_keys[self.place]

    @property
    def meaning(self) -> str:
        action = self.action
        if len(action.keys) == 1:
            return action.meaning
        which = self.default_key.lower() if action is Action.MOVE else self.place + 1
        return f"{action.meaning}: {which}"


# Whatever has one key.
Keyed = Action | Nth

_SPOKEN = {"Return": "Enter", "Up Right Down Left": "Arrows"}

# Qt's own controls answer to these whatever the table says, so a new key is a second one.
ALSO_BUILT_IN = frozenset({Action.NEXT_CONTROL, Action.PRESS, Action.CONFIRM, Action.OPEN_MENU})

# The keys in force. After a change, `shortcuts.announce_new_keys` brings all on show up to date.
KEYMAP = {action: action.default_keys for action in Action}


def every_binding() -> list[Nth]:
    return [action.nth(place) for action in Action for place in range(len(action.keys))]


def clashes() -> list[tuple[str, Nth, Nth]]:
    """Each key that two would both answer to in some place, with those two."""
    claims = defaultdict(list)
    for binding in every_binding():
        claims[binding.key].append(binding)
        if binding.action in ALSO_BUILT_IN and binding.key != binding.default_key:
            claims[binding.default_key].append(binding)
    return [
        (key, one, other)
        for key, claimants in claims.items()
        for one, other in combinations(claimants, 2)
        if one.action.places & other.action.places
    ]
