"""The hero's rules, which are read first because other files name their looks."""

from pathlib import Path

from worldofpane.rules.hero.book import HeroRules
from worldofpane.storage.strict import strict_converter, structure
from worldofpane.storage.toml_file import read_toml


def load_hero_rules(folder: Path) -> HeroRules:
    path = folder / "hero.toml"
    return structure(strict_converter({}), read_toml(path), HeroRules, path.name)
