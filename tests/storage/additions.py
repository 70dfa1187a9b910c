"""Content that the game does not ship, added by TOML alone."""

import shutil

from worldofpane.storage.content import load_content
from worldofpane.storage.resources import RESOURCES

DUCK = """
[duck]
name = "Duck"
lore = "Has opinions about the road."
health = 12
damage = "1d4"
verb = "Pecks"
gold = 3
experience = 5
"""
POND = """
[foes.duck]
battle_radius = 1
support_radius = 2
pace = 50

[buildings.duck_pond]
noun = "duck pond"
ground = "beside_road"
most = 2
card = { gold = 4, weight = 9000, caption = "Pond" }
effects = [
  { kind = "breeds", foe = "duck", every_laps = 1, fewest = 1, most = 1 },
  { kind = "warms", percent = 150, radius = 4, piece = "campfire" },
]
"""


def content_with(tmp_path, **additions):
    """The shipped content, with some text at the end of each file named."""
    folder = shutil.copytree(RESOURCES / "content", tmp_path / "content")
    for name, text in additions.items():
        with (folder / f"{name}.toml").open("a", encoding="utf-8") as file:
            file.write(text)
    return load_content(folder)


def with_a_duck_pond(tmp_path):
    return content_with(tmp_path, road_monsters=DUCK, road=POND)
