"""The one content file that making a hero needs, which loads without the rest of the game."""

from functools import cache
from pathlib import Path

from worldofpane.rules.hero.book import HeroRules
from worldofpane.storage.resources import RESOURCES
from worldofpane.storage.strict import strict_converter, structure
from worldofpane.storage.toml_file import read_toml


@cache
def shipped_hero_rules() -> HeroRules:
    return load_hero_rules(RESOURCES / "content")


def load_hero_rules(folder: Path) -> HeroRules:
    path = folder / "hero.toml"
    return structure(strict_converter({}), read_toml(path), HeroRules, path.name)
