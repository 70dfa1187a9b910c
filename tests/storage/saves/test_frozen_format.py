"""The saves in format_1/ stand in for those that players have."""

import json
from pathlib import Path

import pytest

import freeze_saves
from tests.storage.documents import FROZEN, SAVES, document_of, follow, game_of, places
from tests.stories import Story
from worldofpane.rules.battle.events import Attacked
from worldofpane.rules.campaign.commands import EnterDungeon, TimeAway
from worldofpane.storage.content import shipped_content
from worldofpane.storage.saves import state_hash

NEW_NUMBER = "Saves have changed: follow 'Changing the format' in docs/saves.md."
# What loading may bring within new limits, once the content's numbers have changed.
FITTED = {"health", "mana", "rest_ticks", "belt", "experience", "reward", "stride"}


def frozen_lines(name):
    return Path(freeze_saves.FOLDER, name).read_text().splitlines()


def test_the_shape_of_a_save_changes_only_with_a_new_format_number():
    assert freeze_saves.shape() == frozen_lines("shape.txt"), NEW_NUMBER


def test_no_id_that_a_save_may_hold_has_gone():
    gone = set(frozen_lines("ids.txt")) - set(freeze_saves.ids(shipped_content()))
    assert not gone, NEW_NUMBER


def test_a_save_is_frozen_at_every_moment():
    assert FROZEN.keys() == {*freeze_saves.MOMENTS, "ring_road"}


@pytest.mark.parametrize("moment", FROZEN)
def test_a_frozen_save_loads_whole(moment):
    frozen = json.loads(FROZEN[moment].read_text())["state"]
    resaved = document_of(SAVES.read(FROZEN[moment]).game)["state"]

    assert list(places(resaved)) == list(places(frozen))
    for place in places(frozen):
        value = follow(frozen, place)
        if not isinstance(value, dict | list) and place[-1] not in FITTED:
            assert follow(resaved, place) == value, place


@pytest.mark.parametrize("moment", FROZEN)
def test_a_frozen_save_plays_on_and_saves_again(moment):
    story = Story(SAVES.read(FROZEN[moment]).game)
    story.game.apply(TimeAway(3600))
    story.game.apply(EnterDungeon("damp_cellar"))

    story.play_until(Attacked)
    story.play(300)

    assert state_hash(game_of(document_of(story.game)).state) == state_hash(story.game.state)
