"""A hero's name, as it is shown."""

from worldofpane.rules.hero.creation import is_blank


def shown_name(name: str) -> str:
    """An old save may hold a name that is drawn as nothing."""
    return "Nameless hero" if is_blank(name) else name
