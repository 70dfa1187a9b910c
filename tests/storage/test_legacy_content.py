import json
from pathlib import Path

import pytest

from tests.storage.additions import content_with
from tests.stories import Story
from worldofpane.storage.content import shipped_content
from worldofpane.storage.errors import FileProblem
from worldofpane.storage.saves import SaveFormat

PANE = '\n[cat_flap]\nname = "Cat Flap"\nlore = ""\n'


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ('ring = "eye"', "the ring 'eye' needs one pane, and has 2"),
        ('ring = "petals"\nafter = ["dog_flap"]', "there is no pane called 'dog_flap'"),
        ('ring = "petals"\nafter = ["cat_flap"]', "cat_flap.after: it waits for itself"),
        ('ring = "petals"\nfavours = ["purrs"]', "kind 'purrs' is not one of"),
    ],
)
def test_a_mistaken_pane_is_named(tmp_path, fields, message):
    with pytest.raises(FileProblem, match=f"panes.toml: .*{message}"):
        content_with(tmp_path, panes=PANE + fields)


def test_an_older_hero_keeps_every_achievement_and_gets_those_since_added():
    path = Path(__file__).with_name("format_1") / "after_the_ending.json"
    document, content = json.loads(path.read_bytes()), shipped_content()
    pair = next(iter(content.hero.fusions.values())).of
    document["state"]["hero"]["growth"].update(
        passives=[[each, 5] for each in pair], picks=0, offer=[]
    )
    story = Story(SaveFormat(content).decode(document, path.name).game)
    earned = story.game.state.journal.achievements
    before = document["state"]["journal"]["achievements"]
    story.play(10)
    assert earned[: len(before)] == before
    assert "fused" in earned
    assert story.game.campaign.unlocks.allows("seven")
    assert story.game.campaign.open_terms == ["index_linked"]
