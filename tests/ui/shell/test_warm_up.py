from pkgutil import walk_packages

import worldofpane
from worldofpane.ui.shell.warm_up import FOR_A_HERO, FOR_PLAY


def test_every_module_loaded_by_name_is_found_by_walking_the_package():
    """That is how the bundle finds them, since PyInstaller cannot follow a name in a string."""
    found = {module.name for module in walk_packages(worldofpane.__path__, "worldofpane.")}
    assert {f"worldofpane.{name}" for name in (*FOR_A_HERO, *FOR_PLAY)} - found == set()
