import json
import re
from copy import deepcopy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.rules import strategies
from tests.storage.documents import (
    FROZEN,
    SAVES,
    document_at,
    document_of,
    edit,
    follow,
    game_of,
    places,
)
from tests.stories import Story
from worldofpane.rules.modes import DismissRun
from worldofpane.rules.road.commands import GiveUp, LeaveShop, WithdrawAtCastle
from worldofpane.rules.values import LARGEST
from worldofpane.storage.errors import FileProblem
from worldofpane.storage.saves import FORMAT, MAX_BYTES, MAX_DEPTH, NewerSave, state_hash

BATTLE = "campaign.expedition.battle"


def in_battle():
    story = Story()
    story.enter_dungeon(against=["slime", "slime"])
    return document_of(story.game)


def refusal(document):
    with pytest.raises(FileProblem) as caught:
        game_of(document)
    return str(caught.value)


@pytest.mark.parametrize(
    ("field", "value", "message"),
    [
        ("hero.growth.gold", "12", "hero.growth.gold: expected a whole number, found '12'"),
        ("hero.growth.gold", 2.9, "hero.growth.gold: expected a whole number"),
        ("hero.growth.gold", True, "hero.growth.gold: expected a whole number"),
        ("hero.growth.gold", -1, "hero.growth.gold: -1 is not between 0 and"),
        ("hero.name", None, "hero.name: expected text, found nothing"),
        ("campaign.on_bench", "false", "campaign.on_bench: expected true or false"),
        ("hero.accessories", "squeegee", "hero.accessories: expected a list"),
        ("hero.gear", {"weapon": 1}, "hero.gear: expected a list"),
        ("hero.gear", ["weapon"], "hero.gear: expected [key, value] pairs"),
        ("hero.gear.0.1", 0, "hero.gear.weapon: 0 is not between 1 and"),
        ("hero.gear.1.0", "weapon", 'hero.gear: "weapon" is listed twice'),
        ("hero.stance", "sneaky", "hero.stance: expected one of offensive, healing"),
        ("hero.look", "clown", "hero.look: there is no look called 'clown'"),
        ("hero.growth.passives", [["luck", 1]], "passives: there is no passive called 'luck'"),
        (f"{BATTLE}.enemies.1.kind", "yeti", "enemies[1].kind: there is no monster called 'yeti'"),
        ("hero.growth", lambda growth: growth | {"karma": 1}, "growth: unknown field 'karma'"),
    ],
)
def test_wrong_types_and_unknown_ids_are_refused_by_name(field, value, message):
    assert message in refusal(edit(in_battle(), field, value))


@pytest.mark.parametrize(
    ("field", "value", "message"),
    [
        ("hero.body.health", lambda full: full + 1, "hero.body.health: "),
        ("hero.body.mana", 9999, "hero.body.mana: 9,999 is more than the maximum"),
        ("hero.body.health", 0, "hero.body.health: it is 0 with no rest running"),
        ("hero.rest_ticks", 5, "hero.rest_ticks: only the fallen rest"),
        ("hero.body.kind", "slime", "hero.body.kind: "),
        ("hero.body.statuses", [["entranced", 1]], "hero.body.statuses: "),
        ("hero.potions", 99, "hero.potions: 99 is more than the belt holds"),
        ("hero.gear", lambda gear: gear[1:], 'hero.gear: "weapon" is missing'),
        ("hero.attributes", lambda stats: stats[:2], 'hero.attributes: "heart" is missing'),
        ("hero.born_with.0.1", 99, "hero.born_with.muscle: 99 is more than the hero has now"),
        ("hero.name", "", "hero.name: it is blank"),
        ("hero.name", "x" * 41, "hero.name: it is too long"),
        ("hero.name", "two\nlines", "hero.name: it is unprintable"),
        ("hero.name", "Bob\n", "hero.name: it starts or ends with a space"),
        ("hero.accessory", "squeegee", "hero.accessory: it was never found"),
        ("hero.growth.offer", ["iron"], "hero.growth.offer: there is no pick"),
        ("hero.growth.picks", 1, "hero.growth.picks: there is nothing on offer"),
        ("campaign.bosses_beaten", ["damp_cellar"] * 2, '"damp_cellar" is listed twice'),
        ("campaign.expedition.gold_won", 5, "gold_won: 5 is more than the hero's gold, 0"),
        (f"{BATTLE}.enemies.1.cell", [2, 1], "enemies[1].cell: it is taken, or off the field"),
        (f"{BATTLE}.enemies.1.cell", [6, 1], "enemies[1].cell"),
        (f"{BATTLE}.enemies.1.cell", [0, 1], "the hero has a cell of their own"),
        (f"{BATTLE}.enemies.1.span", [5, 3], "enemies[1].cell: it is taken, or off the field"),
        ("hero.body.cell", [3, 0], "body.cell: it is not in the first column"),
        ("hero.body.cell", None, "the hero has a cell of their own"),
        ("campaign.posts", [[[3, 1], "turret"]], "campaign.posts"),
        ("campaign.expedition.destination.depth", 1, "destination.depth: "),
        (f"{BATTLE}.enemies", [], "enemies: a battle has at least one enemy"),
        (f"{BATTLE}.enemies.1.id", 1, "enemies[1].id: another fighter has the same id"),
        (f"{BATTLE}.enemies.1.kind", None, "enemies[1].kind: a monster needs a kind"),
        (f"{BATTLE}.enemies.1.side", "hero", "enemies[1].side: "),
        (f"{BATTLE}.enemies.1.health", 0, "enemies[1].health: "),
        (f"{BATTLE}.enemies.1.health", 9999, "enemies[1].health: 9,999 is more than the maximum"),
        (f"{BATTLE}.target", 77, "target: no enemy has that id"),
    ],
)
def test_impossible_values_are_refused_by_name(field, value, message):
    assert message in refusal(edit(in_battle(), field, value))


@pytest.mark.parametrize(
    "field",
    [
        "hero.growth.level",
        "hero.growth.experience",
        "hero.belt",
        "hero.gear.0.1",
        "hero.attributes.0.1",
        "campaign.open_depth",
        "campaign.expedition.walk_ticks",
        f"{BATTLE}.opening",
        f"{BATTLE}.enemies.0.scale.reward",
    ],
)
def test_numbers_that_would_hang_the_game_are_refused(field):
    assert re.search(
        f"{LARGEST:,} is more than|{LARGEST} is not between",
        refusal(edit(in_battle(), field, LARGEST)),
    )


def test_an_enemy_in_the_crowd_cannot_be_large():
    in_the_crowd = edit(in_battle(), f"{BATTLE}.enemies.1.cell", None)
    assert "enemies[1].span" in refusal(edit(in_the_crowd, f"{BATTLE}.enemies.1.span", [2, 2]))


def test_a_rest_longer_than_the_longest_is_refused():
    message = refusal(edit(document_at("at_rest"), "hero.rest_ticks", 100_000))
    assert "hero.rest_ticks: 100,000 is more than the longest rest" in message


@pytest.mark.parametrize("moment", ["boss_battle", "ring_road"])
def test_no_missing_field_is_filled_in_with_a_default(moment):
    document = document_at(moment)
    fields = {place[-2:]: place for place in places(document) if isinstance(place[-1], str)}
    for *trail, name in fields.values():
        parent = follow(document, trail)
        value = parent.pop(name)
        assert name in refusal(document)
        parent[name] = value


def test_a_newer_format_is_explained_whatever_it_holds():
    with pytest.raises(NewerSave, match=rf"newer version.*format {FORMAT + 1}.*Update the game"):
        game_of({"format": FORMAT + 1, "anything": []})


@pytest.mark.parametrize("number", [0, "1", 1.0, True, None])
def test_a_format_that_is_no_format_number_is_refused(number):
    assert f"format: expected 1 to {FORMAT}, found" in refusal(in_battle() | {"format": number})


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[1, 2]", "not a World of Pane save"),
        (" " * (MAX_BYTES + 1), "the limit is 32 MB"),
        ("[" * 100_000, f"nested over {MAX_DEPTH} levels"),
    ],
    ids=["foreign", "large", "deep"],
)
def test_foreign_large_and_deep_files_are_refused(tmp_path, text, message):
    (tmp_path / "a.json").write_text(text)
    with pytest.raises(FileProblem, match=message):
        SAVES.read(tmp_path / "a.json")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_save_rewritten_by_an_editor_reads_the_same(tmp_path, encoding):
    document = edit(document_at("mid_horde"), "hero.name", "Zoë 🐌")
    text = json.dumps(document, indent="\t", sort_keys=True, ensure_ascii=False)
    (tmp_path / "a.json").write_text(text, encoding, newline="\r\n")

    loaded = SAVES.read(tmp_path / "a.json").game

    assert state_hash(loaded.state) == state_hash(game_of(document).state)


ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=4,
)
ROAD_COMMANDS = st.sampled_from([LeaveShop(), GiveUp(), DismissRun(), WithdrawAtCastle()])
NUMBERS = st.integers(0, 12) | st.sampled_from([99, 900, 50_000, 10**9, LARGEST])


@st.composite
def mutated_saves(draw):
    document = document_at(draw(st.sampled_from(sorted(FROZEN))))
    if draw(st.booleans()):
        document["tuning"] = "another"
    for _ in range(draw(st.integers(1, 3))):
        # By field first, or the members of one long list would be nearly every choice.
        fields = {}
        for place in places(document["state"], ("state",)):
            fields.setdefault(re.sub(r"\d+", "", str(place)), []).append(place)
        alike = fields[draw(st.sampled_from(sorted(fields)))]
        *trail, key = draw(st.sampled_from(alike))
        parent = follow(document, trail)
        match draw(st.sampled_from(["number"] * 4 + ["swap", "swap", "drop", "repeat", "junk"])):
            case "number" if type(parent[key]) is int:
                parent[key] = draw(NUMBERS)
            case "number" if type(parent[key]) is bool:
                parent[key] = not parent[key]
            case "drop":
                del parent[key]
            case "repeat" if isinstance(parent, list):
                parent.append(deepcopy(parent[key]))
            case "junk":
                parent[key] = draw(ANY_JSON)
            case _:
                parent[key] = deepcopy(follow(document, draw(st.sampled_from(alike))))
    return document


@pytest.mark.slow
@settings(max_examples=10 * settings().max_examples)
@given(
    mutated_saves(), st.lists(strategies.commands | strategies.aimed | ROAD_COMMANDS, max_size=4)
)
def test_a_mutated_save_is_refused_clearly_or_plays_on(document, commands):
    try:
        game = game_of(document)
    except FileProblem as problem:
        message = str(problem)
    else:
        for action in (30, *commands, 100):
            strategies.perform(game, action)
        assert state_hash(game_of(document_of(game)).state) == state_hash(game.state)
        return
    assert re.fullmatch(r"hero\.json: state\b.*: .+", message)
