from copy import deepcopy

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QSpinBox

from worldofpane.rules.road.book import RoadMode
from worldofpane.rules.road.generator import generate_world
from worldofpane.ui.screens.road.preview import Preview


def test_a_shipped_world_is_described_and_started_in_the_chosen_mode(walker):
    walker.click("Ring Road")
    walker.click("Toll Lane")
    walker.click("Survival")
    assert walker.game.content.road.rules.worlds["toll_lane"].blurb in walker.words()
    assert "limits potions to 1" in walker.words()
    walker.click("Set out")
    assert (walker.run.shipped, walker.run.mode) == ("toll_lane", RoadMode.SURVIVAL)


def test_a_seed_makes_the_road_in_the_preview_and_leaves_the_dice_alone(walker):
    dice = deepcopy(walker.game.state.dice)
    walker.press("R", "G")
    first = walker.the(Preview).world
    walker.press("R")
    assert walker.the(Preview).world != first
    walker.the(QSpinBox).setValue(77)
    assert walker.game.state.dice == dice
    walker.click("Set out")
    assert walker.run.world == generate_world(walker.road.rules.generator, 77)


def test_a_file_is_previewed_with_its_warnings(walker):
    walker.open_world(walker.write_world(rare_items=["golden_banana"]))
    assert walker.the(Preview).world.name == "Little loop"
    assert "golden_banana" in walker.words()
    assert "pays nothing" in walker.words()


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ({"path": {"x": 1, "y": 1, "path": ["RIGHT"] * 4}}, "open"),
        ({"width": 201}, "201"),
        ({"goal-condition": {"goal": "fame", "quantity": 1}}, "fame"),
    ],
)
def test_a_refused_file_gives_its_cause_and_cannot_be_started(walker, fault, cause):
    walker.open_world(walker.write_world(**fault))
    assert "little_loop.json" in walker.words()
    assert cause in walker.words()
    assert not walker.button("Set out").isEnabled()
    walker.press("1", "E")
    assert walker.run.shipped == "garden_path"


def test_a_worlds_name_is_literal_everywhere(walker):
    name = "<b>R&D</b> <img src=x>"
    walker.open_world(walker.write_world(name=name, laps=1))
    for arrive in (lambda: None, lambda: walker.press("E"), lambda: walker.press("W")):
        arrive()
        naming = [label for label in walker.visible(QLabel) if name in label.text()]
        assert naming
        assert all(label.textFormat() == Qt.TextFormat.PlainText for label in naming)
        assert not any("<img" in label.toolTip() for label in naming)


def test_the_gate_stops_promising_a_first_win_once_it_is_won(walker):
    walker.press("R")
    walker.click("Toll Lane")
    assert "The first win also gives" in walker.words()

    walker.press("Esc")
    walker.game.state.road.worlds_won.append("toll_lane")
    walker.press("R")
    assert "You have won its" in walker.words()
