"""Who is in the ending, and what a pane can show."""

from enum import Enum, auto
from itertools import cycle, islice
from typing import NamedTuple

from PySide6.QtCore import QRectF

from worldofpane.rules.battle.book import BattleBook
from worldofpane.rules.campaign.book import Dungeon
from worldofpane.rules.game import Game
from worldofpane.rules.values import MonsterId
from worldofpane.ui.words.finale import credit
from worldofpane.ui.words.numbers import number
from worldofpane.ui.words.recruiting import shown_name

# The monsters' panes tile a picture of so many columns and rows. The hero's comes after them.
ACROSS, DOWN = 10, 6
MONSTERS = HERO = ACROSS * DOWN
_HERO_GLASS = ("#2f6fd0", "#3f8fe0", "#3a55c0")


class Mural(Enum):
    CONTRACT = auto()
    STAMPED = auto()
    MORNING = auto()


class Tile(NamedTuple):
    """One pane's share of a mural."""

    title: str
    mural: Mural
    column: int
    row: int


class Portrait(NamedTuple):
    """`bow` runs from 0, upright, to 1. Glass that `is_lit` has the sun behind it."""

    title: str
    folder: str
    key: str
    colours: tuple[str, ...]
    caption: str = ""
    bow: float = 0
    is_lit: bool = False


Face = Tile | Portrait


class Pose(NamedTuple):
    """Where a pane is, with its frame, and what it shows. One `in_front` is raised as it starts."""

    rect: QRectF
    face: Face
    in_front: bool = False


class Actor(NamedTuple):
    """Each dungeon sends a troupe, in which the boss has place 0."""

    portrait: Portrait
    billing: str
    troupe: int
    place: int


def hero_of(game: Game) -> Portrait:
    return Portrait(shown_name(game.hero.name), "heroes", f"{game.hero.look}_stand", _HERO_GLASS)


def monsters_of(game: Game) -> list[Actor]:
    """The bosses first. A troupe with too few kinds to fill its places sends some twice."""
    book, slain = game.content.battle, game.state.journal.bestiary
    dungeons = list(game.content.campaign.dungeons.values())
    troupes = [cycle(_followers(each, book)) for each in dungeons]

    def actor(kind: MonsterId, troupe: int, place: int) -> Actor:
        portrait = Portrait(book.monsters[kind].name, "monsters", kind, dungeons[troupe].colours)
        count = slain.get(kind, 0)
        billing = (f"Broken ×{number(count)}" if count else "Unhurt") if place else credit(kind)
        return Actor(portrait, billing, troupe, place)

    actors = []
    for index, troupe in enumerate(islice(cycle(range(len(dungeons))), MONSTERS)):
        place = index // len(dungeons)
        actors.append(
            actor(next(troupes[troupe]) if place else dungeons[troupe].boss, troupe, place)
        )
    return actors


def _followers(dungeon: Dungeon, book: BattleBook) -> list[MonsterId]:
    boss = book.monsters[dungeon.boss]
    traits = (trait for kind in dungeon.monsters for trait in book.monsters[kind].traits)
    splinters = (kind for trait in traits for kind in trait.leaves_behind())
    return list(dict.fromkeys((*dungeon.monsters, *boss.parts, *splinters)))
