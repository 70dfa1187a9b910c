"""The saves in the format_* folders stand in for those that players have."""

import json
import re
from collections import Counter
from copy import deepcopy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import freeze_saves
from tests.rules.strategies import allowed_drags
from tests.storage.documents import FROZEN, SAVES, document_of, edit, follow, game_of, places
from tests.stories import Story
from worldofpane.rules.battle.events import Attacked, BattleWon
from worldofpane.rules.campaign.commands import EnterDungeon, Withdraw
from worldofpane.rules.campaign.events import Fell
from worldofpane.rules.modes import DismissRun, TimeAway
from worldofpane.rules.road.commands import LeaveShop
from worldofpane.rules.road.events import RunEnded
from worldofpane.storage.content import shipped_content
from worldofpane.storage.errors import FileProblem
from worldofpane.storage.saves import FORMAT, save_facts, state_hash
from worldofpane.ui.actions import every_binding
from worldofpane.ui.words import names
from worldofpane.ui.words.reports import why_the_run_ended

CONTENT = shipped_content()
FORMAT_1 = FROZEN["at_rest"].parent
FORMAT_2 = FORMAT_1.with_name("format_2")
MOMENTS = [*freeze_saves.MOMENTS, "ring_road", "away"]
NEW_NUMBER = "Saves have changed: follow 'Changing the format' in docs/saves.md."
# What loading may bring within new limits, once the content's numbers have changed.
FITTED = {"health", "mana", "rest_ticks", "belt", "experience", "reward", "stride"}
# What format 1 held in another shape. Each has a test of its own here.
RESHAPED = [
    ("dice",),
    ("campaign", "falls_in_a_row"),
    ("campaign", "expedition", "coins"),
    ("campaign", "expedition", "next_coin"),
    ("campaign", "expedition", "wounds"),
    ("campaign", "expedition", "last_wound"),
    ("campaign", "expedition", "battle", "departures"),
    ("road", "run", "battle", "departures"),
    ("road", "run", "ending", "reason"),
]


def as_released(moment):
    return json.loads(FROZEN[moment].read_text())


def without_coins_or_wind_ups(document):
    if expedition := document["state"]["campaign"]["expedition"]:
        expedition["coins"] = []
        for enemy in (expedition["battle"] or {}).get("enemies", ()):
            enemy["statuses"] = [each for each in enemy["statuses"] if each[0] != "charge"]
    return document


def lines_of(path):
    return path.read_text().splitlines()


def test_the_shape_of_a_save_changes_only_with_a_new_format_number():
    assert freeze_saves.shape() == lines_of(freeze_saves.FOLDER / "shape.txt"), NEW_NUMBER


@pytest.mark.parametrize("folder", [FORMAT_1, FORMAT_2])
def test_no_id_that_a_save_may_hold_has_gone(folder):
    gone = set(lines_of(folder / "ids.txt")) - set(freeze_saves.ids(CONTENT))
    assert not gone, NEW_NUMBER


@pytest.mark.parametrize(
    ("field", "table"), [("bag[]", "items"), ("buildings[]", "buildings"), ("foes[]", "foes")]
)
def test_no_kind_that_format_1_listed_in_its_shape_has_gone(field, table):
    start = f"save.state.road.run.{field}.kind: one of "
    [line] = (each for each in lines_of(FORMAT_1 / "shape.txt") if each.startswith(start))
    assert set(line.removeprefix(start).split(", ")) <= getattr(CONTENT.road.rules, table).keys()


@pytest.mark.slow
def test_freezing_writes_a_save_that_loads_for_every_moment_and_the_shape(tmp_path):
    freeze_saves.freeze(tmp_path)

    formats = {path.stem: SAVES.read(path).format for path in tmp_path.glob("*.json")}
    assert formats == dict.fromkeys(MOMENTS, FORMAT)
    assert "save.state.hero.potions: 0 to 1000000000000000" in lines_of(tmp_path / "shape.txt")
    assert "ItemId sword" in lines_of(tmp_path / "ids.txt")


def test_no_name_that_a_players_keys_may_be_stored_under_has_gone():
    assert set(lines_of(FORMAT_2 / "keys.txt")) <= {each.name for each in every_binding()}


@pytest.mark.parametrize("moment", MOMENTS)
def test_a_save_of_format_2_loads_whole_and_plays_on(moment):
    path = FORMAT_2 / f"{moment}.json"
    frozen, story = json.loads(path.read_text())["state"], Story(SAVES.read(path).game)
    resaved = document_of(story.game)["state"]
    for place in places(frozen):
        if not isinstance(value := follow(frozen, place), dict | list) and place[-1] not in FITTED:
            assert follow(resaved, place) == value, place

    for command in (TimeAway(3600), EnterDungeon("damp_cellar")):
        story.game.apply(command)
    story.play_until(Attacked)
    story.play(60)
    assert state_hash(game_of(document_of(story.game)).state) == state_hash(story.game.state)


@pytest.mark.parametrize("moment", FROZEN)
def test_a_frozen_save_loads_whole(moment):
    document = without_coins_or_wind_ups(as_released(moment))
    frozen, loaded = document["state"], SAVES.decode(document, "hero.json")
    resaved = document_of(loaded.game)["state"]

    assert save_facts(loaded)["format"] == 1
    for place in places(frozen):
        if any(place[: len(trail)] == trail for trail in RESHAPED):
            continue
        value = follow(frozen, place)
        if isinstance(value, list):
            assert len(follow(resaved, place)) == len(value), place
        elif not isinstance(value, dict) and place[-1] not in FITTED:
            assert follow(resaved, place) == value, place


@pytest.mark.parametrize("moment", FROZEN)
def test_a_frozen_save_plays_on_and_saves_again(moment):
    story = Story(SAVES.read(FROZEN[moment]).game)
    for command in (DismissRun(), LeaveShop(), TimeAway(3600), EnterDungeon("damp_cellar")):
        story.game.apply(command)

    story.play_until(Attacked)
    story.play(300)

    assert state_hash(game_of(document_of(story.game)).state) == state_hash(story.game.state)


@pytest.mark.parametrize("moment", ["about_to_fall", "poisoned", "boss_battle"])
def test_wounds_saved_by_name_are_in_the_report_of_a_fall(moment):
    saved = as_released(moment)["state"]["campaign"]["expedition"]
    story = Story(SAVES.read(FROZEN[moment]).game)
    story.body.health = 0
    story.do(Withdraw())

    [report] = story.saw(Fell)

    wounds = Counter()
    for wound in report.wounds:
        wounds[names.cause(CONTENT, wound.cause)] += wound.amount
    assert wounds == dict(saved["wounds"])
    last = report.last_wound
    assert ([names.cause(CONTENT, last.cause), last.amount] if last else None) == (
        saved["last_wound"] if wounds else None
    )


@pytest.mark.parametrize("moment", ["road_fell", "road_gave_up", "road_withdrew", "road_won"])
def test_a_closing_screen_says_what_it_said_when_it_was_saved(moment):
    said = as_released(moment)["state"]["road"]["run"]["ending"]["reason"]
    road = SAVES.read(FROZEN[moment]).game.road

    assert why_the_run_ended(road, road.run.ending, CONTENT) == said


def test_the_one_stream_of_format_1_goes_on_in_battle_and_the_others_start_elsewhere():
    dice = SAVES.read(FROZEN["boss_battle"]).game.state.dice

    assert dice.battle.state == as_released("boss_battle")["state"]["dice"]["state"]
    assert len({dice.battle.state, dice.encounters.state, dice.loot.state, dice.offers.state}) == 4


@pytest.mark.parametrize("moment", ["boss_battle", "mid_horde", "poisoned", "ring_road"])
def test_a_battle_saved_before_the_field_gets_cells_and_is_fought_to_its_end(moment):
    story = Story(SAVES.read(FROZEN[moment]).game)
    battle = story.battle
    cells = [piece.cell for piece in (battle.hero, *battle.state.pieces) if piece.cell]

    assert len(cells) == len(set(cells))
    assert len(battle.field.enemies) == min(12, len(battle.enemies))
    assert allowed_drags(battle)
    story.play_until(BattleWon, Fell, RunEnded)


def test_stray_coins_are_paid_out():
    document = as_released("mid_horde")
    coin = {"id": 1, "distance": 90, "ticks_left": 50}
    without = game_of(edit(document, "campaign.expedition.coins", []))
    paid = game_of(edit(document, "campaign.expedition.coins", [coin] * 10))

    gain = paid.hero.growth.gold - without.hero.growth.gold
    assert gain >= 10
    assert paid.campaign.state.expedition.gold_won == (
        without.campaign.state.expedition.gold_won + gain
    )


def test_a_wind_up_saved_before_the_field_starts_again():
    field = "campaign.expedition.battle.enemies.0.statuses"
    enemy = game_of(edit(as_released("poisoned"), field, [["charge", 2]])).battle.enemies[0]
    assert (enemy.statuses, enemy.mark) == ({}, None)


def test_an_ending_seen_in_format_1_is_not_played_again():
    campaign = SAVES.read(FROZEN["after_the_ending"]).game.campaign
    assert (campaign.has_seen_the_ending, campaign.state.ending_owed) == (True, False)


def test_reading_an_older_document_leaves_it_as_it_was():
    document = as_released("poisoned")
    game_of(document)
    assert document == as_released("poisoned")


@pytest.mark.parametrize(
    ("moment", "field", "value", "message"),
    [
        ("poisoned", "campaign", [], "state.campaign: expected a table"),
        ("poisoned", "campaign.expedition", 5, "campaign.expedition: expected a table"),
        ("poisoned", "campaign.expedition.battle", "x", "expedition.battle: expected a table"),
        ("poisoned", "campaign.expedition.wounds.0.1", -5, "battle.wounds.*-5 is not between"),
        ("poisoned", "campaign.expedition.wounds", None, "wounds: expected a list"),
        ("poisoned", "campaign.expedition.wounds.0", "Wasp", "wounds: expected .key, value. pairs"),
        ("poisoned", "campaign.expedition.last_wound", 7, "last_wound: expected a table"),
        ("road_fell", "road.run.ending", [], "run.ending: expected a table"),
        ("road_fell", "road.run.ending.outcome", "drew", "ending.outcome: expected one of"),
    ],
)
def test_damage_where_the_format_has_changed_is_named(moment, field, value, message):
    with pytest.raises(FileProblem, match=message):
        game_of(edit(as_released(moment), field, value))


JUNK = [None, True, -1, 10**30, 1.5, "", "x", [], [[]], [["Slime", -1]], ["x", 1], {}, {"a": 1}]


@pytest.mark.slow
@settings(max_examples=10 * settings().max_examples)
@given(st.sampled_from(sorted(FROZEN)), st.data(), st.sampled_from([..., *JUNK]))
def test_a_damaged_format_1_save_is_refused_clearly_or_plays_on(moment, data, junk):
    document = as_released(moment)
    # The migration reads no deeper than this.
    shallow = [place for place in places(document) if len(place) <= 6 and "history" not in place]
    by_field = {re.sub(r"\d+", "", str(place)): place for place in shallow}
    *trail, key = by_field[data.draw(st.sampled_from(sorted(by_field)))]
    if junk is ...:
        del follow(document, trail)[key]
    else:
        follow(document, trail)[key] = deepcopy(junk)

    try:
        story = Story(game_of(document))
    except FileProblem as problem:
        message = str(problem)
    else:
        story.play(20)
        assert document_of(story.game)["format"] == FORMAT
        return
    assert re.fullmatch(r"hero\.json: .+", message)
