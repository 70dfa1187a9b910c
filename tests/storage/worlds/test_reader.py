import contextlib
import copy
import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.rules.road.trips import RULES
from worldofpane.rules.road.tiles import Tile
from worldofpane.storage.errors import FileProblem
from worldofpane.storage.worlds import looks_like_world, read_world, world_facts, world_from_json

STEPS = ["RIGHT", "RIGHT", "DOWN", "DOWN", "LEFT", "LEFT", "UP", "UP"]
CASTLE = {"x": 1, "y": 0, "type": "hero_castle"}
GOLD, BOSSES = {"goal": "gold", "quantity": 1500}, {"goal": "bosses"}
TIDY = {
    "width": 6,
    "height": 4,
    "path": {"type": "path_tile", "x": 1, "y": 0, "path": STEPS},
    "entities": [CASTLE],
    "rare_items": ["the_one_ring", "tree_stump"],
    "goal-condition": {"goal": "OR", "subgoals": [GOLD, BOSSES]},
}


def load(changes=None):
    return world_from_json(TIDY | (changes or {}), "Tidy", RULES.buildings)


def steps(walk):
    return {"path": {"x": 1, "y": 0, "path": walk}}


def goal(condition):
    return {"goal-condition": condition}


def entity(kind, x, y):
    return {"type": kind, "x": x, "y": y}


def nested(depth):
    return {"goal": "AND", "subgoals": [nested(depth - 1)]} if depth else BOSSES


def test_the_facts_of_a_tidy_world():
    assert world_facts(load()) == {
        "kind": "world",
        "name": "Tidy",
        "width": 6,
        "height": 4,
        "road_tiles": 8,
        "castle": [1, 0],
        "buildings": [CASTLE],
        "rare_items": ["the_one_ring", "tree_stump"],
        "goal": TIDY["goal-condition"],
        "warnings": [],
    }


@pytest.mark.parametrize(
    "oddity",
    [
        {"width": " 6 ", "height": 4.0},
        {"width": [6], "height": {"value": "4.0"}},
        {"path": [{"StartX": "1", "startY": 0, "Steps": [step.lower() for step in STEPS]}]},
        steps("R R, D D, L L, U U"),
        steps([{"direction": step} for step in STEPS]),
        {"entities": CASTLE},
        {"entities": {"list": [[CASTLE]]}},
        {"entities": [{"X": "1", "Y": "0", "Type": {"class": "game.HerosCastleBuilding"}}]},
        {"rare_items": [["ring"], {"type": "rare", "name": "Stump"}, "OneRing"]},
        {"rare_items": [{"ring": 1}, {"prize": "stump"}]},
        {"rare_items": "ring, stump"},
        {"rare_items": {"ring": True, "anduril": False, "stump": True}},
        goal([TIDY["goal-condition"]]),
        goal({"goal": TIDY["goal-condition"]}),
        goal({"or": [{"gold": "1,500"}, "boss"]}),
        goal({"Type": ["or"], "SubGoals": [[GOLD], {"goal": "Boss", "quantity": "many"}]}),
    ],
    ids=json.dumps,
)
def test_an_untidy_world_reads_like_the_tidy_one(oddity):
    assert load(oddity) == load()


@pytest.mark.parametrize(
    "data",
    [[TIDY], {"world": TIDY}, {key.upper().replace("_", ""): TIDY[key] for key in TIDY}],
    ids=["in a list", "in an object", "in capitals"],
)
def test_the_whole_world_may_be_wrapped_or_shouted(data):
    assert looks_like_world(data)
    assert world_from_json(data, "Tidy", RULES.buildings) == load()


def test_the_road_is_walked_in_the_files_order_from_wherever_the_castle_is():
    anticlockwise = steps(["DOWN", "DOWN", "RIGHT", "RIGHT", "UP", "UP", "LEFT", "LEFT"])
    world = load(anticlockwise | {"entities": [entity("castle", 3, 2)]}).world
    assert world.road[:3] == (Tile(3, 2), Tile(3, 1), Tile(3, 0))


def test_the_smallest_road_has_four_tiles_side_by_side():
    assert len(load(steps("R D L U")).world.road) == 4


@pytest.mark.parametrize("entities", [None, [], [entity("hero_castle", 5, 3)]])
def test_without_a_castle_on_the_road_the_first_tile_gets_one(entities):
    loaded = load({"entities": entities})
    assert loaded.world == load().world
    assert "first tile, (1, 0)" in loaded.warnings[-1]


@pytest.mark.parametrize("nothing", [None, {}, [], ""])
def test_no_goal_means_an_endless_run(nothing):
    assert load(goal(nothing)).world.goal is None


def test_a_list_of_goals_needs_them_all_and_says_so():
    loaded = load(goal([GOLD, BOSSES]))
    assert loaded.world.goal.as_json() == {"goal": "AND", "subgoals": [GOLD, BOSSES]}
    assert "all of them" in loaded.warnings[0]


def test_a_lone_subgoal_needs_no_list():
    loaded = load(goal({"AND": {"OR": [GOLD, BOSSES]}}))
    assert loaded.world.goal.subgoals == (load().world.goal,)


@pytest.mark.parametrize(
    ("oddity", "warning"),
    [
        ({"weather": "rain"}, 'unknown key "weather" in the world'),
        ({"Goals": GOLD}, '"Goals" in the world: "goal-condition" is used instead'),
        ({"rare_items": ["ring", "laser", "stump"]}, 'rare item "laser"'),
        ({"rare_items": ["ring", {"a": 1, "b": 2}, "stump"]}, "rare item an object"),
        ({"entities": [CASTLE, entity("dragon", 2, 0)]}, '"dragon" is not a known building'),
        ({"entities": [CASTLE, entity("tower", 2, 0)]}, '"tower" at (2, 0). A tower must stand'),
        ({"entities": [CASTLE, entity("campfire", 9, 9)]}, "off the board"),
        ({"entities": [entity("trap", 1, 0), CASTLE]}, "taken by the Hero's Castle"),
        ({"entities": [CASTLE, entity("castle", 2, 0)]}, "limit of 1"),
        ({"entities": [CASTLE, entity("trap", "left", 0)]}, '"x" of "trap" must be a whole'),
        ({"entities": [CASTLE, {"x": 1}]}, 'entity 2. It has no "type"'),
        ({"entities": [CASTLE, "trap"]}, 'It is "trap", not an object'),
        (goal({"OR": [GOLD | {"subgoals": [GOLD]}, BOSSES]}), '"subgoals" of subgoal 1'),
    ],
)
def test_what_cannot_be_used_is_skipped_with_a_warning_that_names_it(oddity, warning):
    loaded = load(oddity)

    assert loaded.world == load().world
    assert len(loaded.warnings) == 1
    assert warning in loaded.warnings[0]


def test_buildings_over_their_limit_give_way_to_those_listed_first():
    loaded = load({"entities": [CASTLE, *(entity("barracks", x, 2) for x in (1, 2, 3))]})

    assert [building.tile.x for building in loaded.world.buildings[1:]] == [1, 2]
    assert '"barracks" at (3, 2)' in loaded.warnings[0]


def test_a_flood_of_warnings_is_cut_short():
    warnings = load({f"key{number}" + "x" * 999: 0 for number in range(130)}).warnings

    assert warnings[100:] == ("Warnings not shown: 30.",)
    assert max(map(len, warnings)) < 120


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ({"width": None}, '"width" is missing'),
        ({"width": True}, "whole number"),
        ({"width": 6.5}, "but is 6.5"),
        ({"height": 201}, "height is 201; it must be 2 to 200"),
        ({"path": STEPS}, 'needs a "path"'),
        (steps([]), "too short"),
        (steps("R L"), "too short"),
        (steps(STEPS[:5]), "open: it ends at (2, 2), not at its start, (1, 0)"),
        (steps(STEPS[:-1]), "open: it ends at (1, 1), one step short"),
        (steps("R R D L U L"), "crosses itself at step 5, on (2, 0)"),
        (steps(STEPS * 2), "crosses itself at step 8"),
        (steps("R U L D"), "leaves the 6 by 4 grid at step 2, on (2, -1)"),
        ({"path": {"x": -1, "y": 0, "path": STEPS}}, "grid at its start, (-1, 0)"),
        (steps(["UP", "SIDEWAYS"]), 'Step 2 of the path is "SIDEWAYS"'),
        (goal({"goal": "fame", "quantity": 1}), 'The goal is of an unknown kind, "fame"'),
        (goal({"AND": [GOLD, {"OR": [{"fame": 1}, GOLD]}]}), "Subgoal 2.1 is of an unknown kind"),
        (goal({"quantity": 1, "subgoals": []}), "has no kind"),
        (goal({"goal": "gold"}), '"quantity" of the goal (gold) is missing'),
        (goal({"gold": "1.000"}), "whole number"),
        (goal({"gold": -5}), "must be 0 to"),
        (goal({"goal": "AND", "subgoals": []}), "at least one subgoal"),
        (goal(nested(33)), "at most 32 deep"),
    ],
)
def test_a_broken_world_is_refused_with_the_place_and_the_cause(fault, cause):
    with pytest.raises(FileProblem, match=re.escape(cause)):
        load(fault)


@pytest.mark.parametrize(
    ("data", "is_world"),
    [
        ({"path": {}}, True),
        (TIDY | {"format": 1}, True),
        ({"format": 1, "name": "Ada", "road": None}, False),
        ({"name": "Ada"}, False),
        ([1, 2], False),
    ],
)
def test_even_a_broken_world_is_told_from_a_save(data, is_world):
    assert looks_like_world(data) is is_world


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_reads_alike_in_any_editors_encoding(tmp_path, encoding):
    path = tmp_path / "mine.json"
    text = json.dumps(TIDY | {"name": " Café\nLoop"}, ensure_ascii=False, indent=1)
    path.write_text(text, encoding, newline="\r\n")
    assert read_world(path, RULES.buildings) == load({"name": "Café Loop"})


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("Cafe\u0301", "Café"),
        ("\x1b[32mMoor\x1b[0m\0", "Moor"),
        ("Lab 👩\u200d🔬", "Lab 👩\u200d🔬"),
        ("o" * 99, "o" * 60),
        (" \t", "Tidy"),
    ],
)
def test_a_name_keeps_what_can_be_shown(typed, shown):
    assert load({"name": typed}).world.name == shown


def test_a_nameless_world_is_named_after_its_file(tmp_path):
    path = tmp_path / "long_way-round.json"
    path.write_text(json.dumps(TIDY | goal(nested(32))))
    assert read_world(path, RULES.buildings).world.name == "Long way round"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (json.dumps(TIDY) + " " * 2**20, "limit is 1 MB"),
        ('{"goal-condition":' + '{"goal":"AND","subgoals":[' * 9000, "at most 32 deep"),
        ("[1, 2]", "this is a list"),
    ],
    ids=["too large", "too deep", "not an object"],
)
def test_a_refusal_names_the_file(tmp_path, text, cause):
    path = tmp_path / "mine.json"
    path.write_text(text)
    with pytest.raises(FileProblem, match=rf"^mine\.json: .*{cause}"):
        read_world(path, RULES.buildings)


WORDS = st.sampled_from([*TIDY, *CASTLE, *GOLD, "subgoals", "AND", "gold", "UP", "tower", "ring"])
TEXT = WORDS | st.text(max_size=5)
ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 6) | st.integers() | st.floats() | TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=3),
    max_leaves=6,
)
FUZZ = settings(max_examples=300, derandomize=True, deadline=None, database=None)


def places_in(data):
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(len(data)):
            yield data, key
            yield from places_in(data[key])


@pytest.mark.slow
@FUZZ
@given(st.data(), st.lists(ANY_JSON, min_size=1, max_size=2))
def test_any_value_anywhere_gives_a_world_or_a_refusal(choices, values):
    root = [copy.deepcopy(TIDY)]
    for value in values:
        places = list(places_in(root))
        holder, key = places[choices.draw(st.integers(0, len(places) - 1))]
        holder[key] = value

    with contextlib.suppress(FileProblem):
        facts = world_facts(world_from_json(root[0], "", RULES.buildings))
        assert looks_like_world(root[0])
        assert facts["road_tiles"] >= 4


@FUZZ
@given(st.integers(0, 400), st.integers(0, 6), st.binary(max_size=4))
def test_any_damage_to_the_bytes_gives_a_world_or_a_refusal(tmp_path_factory, at, lost, noise):
    raw = json.dumps(TIDY).encode()
    path = tmp_path_factory.getbasetemp() / "damaged_world.json"
    path.write_bytes(raw[:at] + noise + raw[at + lost :])

    with contextlib.suppress(FileProblem):
        assert all(warning.isprintable() for warning in read_world(path, RULES.buildings).warnings)
