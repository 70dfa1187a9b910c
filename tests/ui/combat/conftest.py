import pytest

from tests.ui.combat.arena import Arena, staged
from worldofpane.ui.motion import set_reduced_motion
from worldofpane.ui.preferences import Preferences
from worldofpane.ui.theme import apply_theme


@pytest.fixture
def fight(qtbot, qapp, tmp_path, unhurried):
    """Starts a battle against these monsters, with these settings, and waits for its windows."""
    apply_theme(qapp)
    arenas = []

    def start(*against, game=None, cap=None, **options):
        preferences = Preferences(tmp_path / f"settings-{len(arenas)}.ini")
        preferences.change(**options)
        arenas.append(arena := Arena(qtbot, preferences, game or staged(*against), cap))
        arena.wait_until(lambda: arena.openings)
        return arena

    yield start
    set_reduced_motion(False)
    for arena in arenas:
        arena.clear_away()
