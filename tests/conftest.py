import gc
import os

import pytest
from hypothesis import HealthCheck, settings

pytest_plugins = ["tests.stories", "tests.ui.playing"]

DESKTOPS = ["openbox", "kwin", "gnome", "gnome-wayland", "i3", "sway"]

# These start an X server, or the whole application.
SLOW_FIXTURES = {"open_desktop", "launch"}

# Tests never open a window on the developer's own desktop; tests/desktop starts one for itself.
os.environ["QT_QPA_PLATFORM"] = "offscreen"

# The same examples on every run, and no verdict that depends on how busy the machine is.
settings.register_profile(
    "quick",
    derandomize=True,
    database=None,
    max_examples=30,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
# For hunting, with --hypothesis-profile=thorough.
settings.register_profile(
    "thorough", settings.get_profile("quick"), derandomize=False, max_examples=1000
)
settings.load_profile("quick")


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out the slow tests")
    parser.addoption(
        "--desktop",
        action="append",
        choices=DESKTOPS,
        help="run the desktop tests on this one, and not on openbox; may be given more than once",
    )


def pytest_generate_tests(metafunc):
    if "desktop_name" in metafunc.fixturenames:
        names = metafunc.config.option.desktop or DESKTOPS[:1]
        metafunc.parametrize("desktop_name", list(dict.fromkeys(names)), scope="session")


def pytest_configure(config):
    # Tests start many Pythons, and each would compile the whole game if it could keep no bytecode.
    if hasattr(config, "cache") and os.environ.pop("PYTHONDONTWRITEBYTECODE", None):
        os.environ["PYTHONPYCACHEPREFIX"] = str(config.cache.mkdir("bytecode"))


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers(config):
    """Each process would build the editions for itself."""
    return 0 if config.option.markexpr == "shipped" else None


def pytest_collection_modifyitems(config, items):
    if config.option.quick:
        config.hook.pytest_deselected(items=[each for each in items if is_slow(each)])
        items[:] = [each for each in items if not is_slow(each)]


def is_slow(test):
    return test.get_closest_marker("slow") or not SLOW_FIXTURES.isdisjoint(test.fixturenames)


def pytest_collection_finish():
    # What is alive now lasts the whole run, so the collector need not search it again and again.
    gc.freeze()
