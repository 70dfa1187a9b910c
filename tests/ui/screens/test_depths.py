import pytest
from PySide6.QtWidgets import QSlider


@pytest.fixture
def delver(player):
    player.make_hero()
    state = player.game.state.campaign
    state.bosses_beaten, state.open_depth = list(player.game.content.campaign.dungeons), 48
    player.wait(0.1)
    player.press("8")
    return player


def test_the_deepest_open_depth_is_offered_and_follows_the_hero_down(delver):
    assert "depth 48" in delver.words()
    delver.game.state.campaign.open_depth = 49
    delver.wait(0.1)
    delver.press("E")
    assert delver.game.state.campaign.expedition.destination.depth == 49


def test_a_chosen_depth_outlasts_a_look_at_another_dungeon(delver):
    delver.press("-", "1")
    assert "depth" not in delver.words()
    delver.press("8")
    assert "depth 47" in delver.words()


@pytest.mark.parametrize(
    ("keys", "depth"), [("Home", 0), ("Home End +", 48), ("PgUp PgUp -", 27), ("Home PgDown +", 11)]
)
def test_any_depth_is_a_few_keys_away(delver, keys, depth):
    delver.press(*keys.split(), "E")
    assert delver.game.state.campaign.expedition.destination.depth == depth


def test_any_depth_is_one_drag_away(delver):
    (slider,) = delver.visible(QSlider)
    slider.setSliderPosition(20)
    assert "depth 20" in delver.words()
