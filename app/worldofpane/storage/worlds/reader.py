"""Turn a world file into a World, or say what is wrong with it."""

import re
import unicodedata
from pathlib import Path

from attrs import frozen

from worldofpane.rules.road.world import CASTLE, LONGEST_NAME, Building, World
from worldofpane.storage.errors import FileProblem, printable, quoted
from worldofpane.storage.json_file import Limits, NestedTooDeep, read_json
from worldofpane.storage.worlds.entities import with_entities
from worldofpane.storage.worlds.faults import Buildings, check_size
from worldofpane.storage.worlds.goal import GOAL_DEPTH_LIMIT, read_goal
from worldofpane.storage.worlds.names import WORLD_KEYS
from worldofpane.storage.worlds.rare_items import read_rare_items
from worldofpane.storage.worlds.road import read_road
from worldofpane.storage.worlds.values import members, unlisted, whole_number

MAX_BYTES = 1024 * 1024
# The deepest goal takes two levels of JSON for each of its own, and more if it is wrapped.
MAX_DEPTH = 150
_LIMITS = Limits(size=MAX_BYTES, values=MAX_BYTES, depth=MAX_DEPTH)
_MOST_WARNINGS = 100
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")
# Unprintable, but emoji and some scripts are spelled with them.
_JOINERS = "\u200c\u200d"


@frozen
class WorldFile:
    world: World
    warnings: tuple[str, ...]


def read_world(path: Path, buildings: Buildings) -> WorldFile:
    """Raises a FileProblem that starts with the file's name."""
    data = read_world_json(path)
    words = re.sub(r"[_-]+", " ", path.stem).strip()
    try:
        return world_from_json(data, words[:1].upper() + words[1:], buildings)
    except FileProblem as problem:
        raise FileProblem(f"{printable(path.name)}: {problem}") from None


def read_world_json(path: Path) -> object:
    try:
        # People write worlds by hand, and older Windows editors save in Windows-1252.
        return read_json(path, _LIMITS, legacy_encoding="cp1252")
    except NestedTooDeep as problem:
        raise FileProblem(f"{problem} {GOAL_DEPTH_LIMIT}") from None


def world_from_json(data: object, name: str, buildings: Buildings) -> WorldFile:
    """`name` is used if the world does not give its own. Raises FileProblem."""
    source = _unwrapped(data)
    if not isinstance(source, dict):
        raise FileProblem(
            f'A world is an object with "width", "height" and "path", but this is {quoted(source)}.'
        )
    warnings: list[str] = []
    parts = members(source, WORLD_KEYS, "the world", warnings)
    width = whole_number(parts.get("width"), 'The world\'s "width"')
    height = whole_number(parts.get("height"), 'The world\'s "height"')
    check_size(width, height)
    road = read_road(parts.get("path"), width, height, warnings)
    bare = World(
        name=_tidy_name(unlisted(parts.get("name"))) or _tidy_name(name) or "Unnamed world",
        width=width,
        height=height,
        road=tuple(road),
        buildings=(Building(CASTLE, road[0]),),
        goal=read_goal(parts.get("goal-condition"), warnings),
        rare_items=read_rare_items(parts.get("rare_items"), warnings),
    )
    world = with_entities(bare, parts.get("entities"), buildings, warnings)
    return WorldFile(world, _shortened(warnings))


def looks_like_world(data: object) -> bool:
    """Whether this JSON was meant as a world, even a broken one, rather than as a save."""
    source = _unwrapped(data)
    if not isinstance(source, dict):
        return False
    keys = {WORLD_KEYS.find(key) for key in source} - {None, "name"}
    return len(keys) >= 2 or (bool(keys) and "format" not in source)


def world_facts(world_file: WorldFile) -> dict[str, object]:
    """What `worldofpane check --json` prints for a world."""
    world = world_file.world
    return {
        "kind": "world",
        "name": world.name,
        "width": world.width,
        "height": world.height,
        "road_tiles": len(world.road),
        "castle": [world.castle.x, world.castle.y],
        "buildings": [
            {"x": building.tile.x, "y": building.tile.y, "type": building.kind}
            for building in world.buildings
        ],
        "rare_items": sorted(world.rare_items),
        "goal": world.goal.as_json() if world.goal else None,
        "warnings": list(world_file.warnings),
    }


def _unwrapped(data: object) -> object:
    """The world inside `[{...}]` or `{"world": {...}}`."""
    while isinstance(data := unlisted(data), dict) and len(data) == 1:
        [(key, inner)] = data.items()
        if WORLD_KEYS.find(key) or not isinstance(unlisted(inner), dict):
            break
        data = inner
    return data


def _tidy_name(name: object) -> str:
    if not isinstance(name, str):
        return ""
    line = " ".join(_COLOUR_CODE.sub("", name).split())
    visible = "".join(letter for letter in line if letter.isprintable() or letter in _JOINERS)
    return unicodedata.normalize("NFC", visible)[:LONGEST_NAME].strip()


def _shortened(warnings: list[str]) -> tuple[str, ...]:
    distinct = tuple(dict.fromkeys(warnings))
    if len(distinct) <= _MOST_WARNINGS:
        return distinct
    return (*distinct[:_MOST_WARNINGS], f"Warnings not shown: {len(distinct) - _MOST_WARNINGS:,}.")
