import os
import sys
from contextlib import ExitStack

import pytest


def lacking(reason):
    """A developer may be without X11; CI may not, or these tests would silently never run."""
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)


@pytest.fixture
def open_desktop():
    """Opens a Desktop with the given size, scale or window manager, until the test ends."""
    if sys.platform != "linux":
        lacking("The desktop tests need X11 on Linux.")
    from tests.desktop.harness import Desktop, missing_tools

    if missing := missing_tools():
        lacking(f"The desktop tests need {', '.join(missing)}.")
    with ExitStack() as opened:
        yield lambda **options: opened.enter_context(Desktop(**options))


@pytest.fixture
def desktop(open_desktop):
    return open_desktop()
