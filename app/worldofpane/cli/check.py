"""`worldofpane check`: what a save or a world file holds."""

from pathlib import Path

from worldofpane.rules.content import Content
from worldofpane.rules.road.goals import Progress
from worldofpane.rules.road.world import World
from worldofpane.storage import saves
from worldofpane.storage.content import shipped_content
from worldofpane.storage.errors import FileProblem, printable
from worldofpane.storage.json_file import mentions_key
from worldofpane.storage.plain_file import TooLarge
from worldofpane.storage.worlds import looks_like_world, read_world, world_facts
from worldofpane.storage.worlds.reader import read_world_json
from worldofpane.ui.words import names


def check(path: Path, *, as_json: bool) -> dict[str, object]:
    content = shipped_content()
    if not _is_world(path):
        return saves.save_facts(saves.SaveFormat(content).read(path))
    file = read_world(path, content.road.rules.buildings)
    return world_facts(file) if as_json else world_facts(file) | _in_words(file.world, content)


def _in_words(world: World, content: Content) -> dict[str, object]:
    goal = world.goal.checklist(Progress()) if world.goal else ()
    return {
        "castle": str(world.castle),
        "buildings": [f"{building.kind} at {building.tile}" for building in world.buildings],
        "goal": ["  " * line.depth + names.goal(content, line.goal) for line in goal],
    }


def _is_world(path: Path) -> bool:
    """Only a first look, as lenient as either reader. The right one then reads the file itself."""
    try:
        data = read_world_json(path)
    except TooLarge:
        # Only a save may be this large, and an oversized world is refused without being parsed.
        return not mentions_key(path, "saved_at", max_bytes=saves.MAX_BYTES)
    if looks_like_world(data):
        return True
    if isinstance(data, dict) and data.keys() & {"format", "state"}:
        return False
    raise FileProblem(
        f'{printable(path.name)}: This is neither a save, which has a "format", '
        'nor a world, which has a "width", a "height" and a "path".'
    )
