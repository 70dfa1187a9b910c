import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.storage.documents import SAVES, document_at, document_of, edit, game_of
from tests.stories import new_game
from worldofpane.rules.modes import StartRun
from worldofpane.rules.road.book import RoadMode
from worldofpane.rules.road.commands import GiveUp
from worldofpane.rules.road.goals import DEEPEST_GOAL
from worldofpane.rules.road.routes import Generated, OwnFile, Shipped
from worldofpane.sim.habits import Attention, Habits
from worldofpane.sim.road.bot import RoadBot
from worldofpane.storage.content import shipped_content
from worldofpane.storage.errors import FileProblem
from worldofpane.storage.saves import state_hash
from worldofpane.storage.worlds import world_from_json

ROUTES = st.builds(Shipped, st.sampled_from(list(shipped_content().road.worlds))) | st.builds(
    Generated, st.integers(0, 99)
)
OFF_THE_BOARD = {"x": -1, "y": 0}
SWORD = {
    "id": 0,
    "kind": "sword",
    "twin": None,
    "wear": [],
    "serving": [],
    "grade": 0,
    "etching": None,
}


@pytest.mark.slow
@settings(max_examples=settings().max_examples // 3)
@given(ROUTES, st.sampled_from(RoadMode), st.integers(0, 99), st.integers(23, 97))
def test_saving_and_loading_on_the_road_equals_uninterrupted_play(route, mode, seed, every):
    game = new_game(seed)
    game.apply(StartRun(route, mode))
    player = RoadBot(game, Attention.ATTENTIVE, Habits(), list(game.content.hero.passives))
    interrupted = game_of(document_of(game))

    for tick in range(2000):
        if tick % 10 == 0 and (command := player.next_command(game.road)):
            game.apply(command)
            interrupted.apply(command)
        game.step()
        interrupted.step()
        if tick % every == 0:
            interrupted = game_of(document_of(interrupted))

    assert state_hash(interrupted.state) == state_hash(game.state)


def test_a_run_is_saved_on_its_closing_screen(story):
    story.do(StartRun(Generated(1)))
    story.do(GiveUp())

    assert game_of(document_of(story.game)).road.run.ending == story.game.road.run.ending


def test_a_run_with_the_deepest_goal_is_saved_with_its_world(story, tmp_path):
    goal = {"goal": "cycles", "quantity": 10**18}
    for level in range(DEEPEST_GOAL):
        goal = {"goal": ("AND", "OR")[level % 2], "subgoals": [goal, {"goal": "bosses"}]}
    path = {"x": 0, "y": 0, "path": ["RIGHT", "DOWN", "LEFT", "UP"]}
    source = {"width": 3, "height": 3, "path": path, "goal-condition": goal}
    world = world_from_json(source, "Deep", shipped_content().road.rules.buildings).world
    story.do(StartRun(OwnFile(world)))

    (tmp_path / "hero.json").write_bytes(SAVES.encode(story.game.state, 0))

    assert world.goal.nesting == DEEPEST_GOAL
    assert SAVES.read(tmp_path / "hero.json").game.road.world == world


@pytest.mark.parametrize(
    ("field", "value", "message"),
    [
        ("mode", "easy", "mode: expected one of normal, berserker"),
        ("shipped", "atlantis", "shipped: there is no world called 'atlantis'"),
        ("shipped", None, "shipped: the origin is shipped"),
        ("laps", 10**12, "laps: 1000000000000 is not between 0 and 1,000,000"),
        ("stride", 999, "stride: 999 is more than a whole step"),
        ("body.health", 99_999, "body.health: 99,999 is more than the maximum"),
        ("body.health", 0, "body.health: it is 0 but the run is not over"),
        ("growth.experience", 10**15, "growth.experience: "),
        ("world.width", "9", "world.width: expected a whole number"),
        ("world.road", lambda road: road[:-1], "world.road: it is open"),
        ("hero.at", 99_999, ": walker 0 is beyond the road"),
        ("buildings", lambda built: built[1:], "buildings: the castle is not"),
        ("buildings.1.tile", OFF_THE_BOARD, "buildings[1]: its tile is off the board"),
        ("pickups.0.tile", OFF_THE_BOARD, "pickups[0].tile: it is off the board"),
        ("hand", [{"id": 0, "kind": "rocket"}], "hand[0].kind: there is no such card"),
        ("bag", [SWORD, SWORD], "bag[1].id: it is used twice"),
        ("bag", [SWORD | {"twin": "stake"}], "bag[0].twin: twins are two rare items"),
        ("bag", [SWORD | {"grade": 99}], "bag[0].grade: there is none such"),
        ("bag", [SWORD | {"kind": "doggie_coin", "etching": "echo"}], "bag[0].etching: only"),
        ("leases", [{"tile": OFF_THE_BOARD, "laps": 1}], "leases[0].tile: nothing there"),
        ("next_id", 1, ".id: it is not below next_id"),
        ("bosses_slain", ["elan", "elan"], 'bosses_slain: "elan" is listed twice'),
        ("soldiers.0.fighter", 999, "soldiers[0].fighter: no fighter has that id"),
        ("shop", {"bought": []}, "battle: the shop is open"),
        ("battle", None, "unpaid: there is no battle"),
        ("battle.enemies.0.kind", None, "battle.enemies[0].kind: a monster needs a kind"),
    ],
)
def test_an_impossible_run_is_refused_by_name(field, value, message):
    with pytest.raises(FileProblem, match=r"state\.road\.run") as caught:
        game_of(edit(document_at("ring_road"), f"road.run.{field}", value))

    assert message in str(caught.value)


def test_a_hero_cannot_be_on_the_road_and_the_bench_at_once():
    with pytest.raises(FileProblem, match=r"road\.run: the hero is busy"):
        game_of(edit(document_at("ring_road"), "campaign.on_bench", True))
