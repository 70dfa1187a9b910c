import os
import sys
from contextlib import ExitStack

import pytest


def lacking(reason):
    """A developer may be without X11; CI may not, or these tests would silently never run."""
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)


class Sessions(ExitStack):
    """Keeps the latest desktop running for the next test, since some take long to start."""

    latest = None

    def get(self, name, size):
        from tests.desktop.sessions import Session

        if not (self.latest and (self.latest.name, self.latest.size) == (name, size)):
            self.end()
            self.latest = self.enter_context(Session(name, size))
        return self.latest

    def end(self):
        self.latest = None
        self.close()


@pytest.fixture(scope="package")
def sessions():
    with Sessions() as running:
        yield running


@pytest.fixture
def open_desktop(request, desktop_name, sessions):
    """Opens an empty Desktop with the given size and scale, until the test ends."""
    if sys.platform != "linux":
        lacking("The desktop tests need X11 on Linux.")
    from tests.desktop.harness import USUAL_SIZE, Desktop
    from tests.desktop.sessions import missing_tools

    if missing := missing_tools(desktop_name):
        lacking(f"The tests on {desktop_name} need {', '.join(missing)}.")
    failures = request.session.testsfailed
    with ExitStack() as opened:

        def open_one(size=USUAL_SIZE, scale=1):
            session = sessions.get(desktop_name, size)
            for needed in request.node.iter_markers("needs"):
                ability, instead = needed.args
                if not getattr(session.can, ability):
                    lacking(f"{desktop_name} does not {ability.replace('_', ' ')}: {instead}")
            return opened.enter_context(Desktop(size, scale, session))

        yield open_one
    # A test that failed may have left the desktop in any state.
    if request.session.testsfailed > failures:
        sessions.end()


@pytest.fixture
def desktop(open_desktop):
    return open_desktop()
