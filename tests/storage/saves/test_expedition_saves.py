import json

import pytest

from tests.rules.campaign.forks import to_a_fork
from tests.rules.campaign.heroes import CONTENT, DUNGEONS, hero_with
from worldofpane.rules.battle.events import BattleWon
from worldofpane.rules.campaign.expedition_commands import ShutDoor
from worldofpane.storage.errors import FileProblem
from worldofpane.storage.saves import SaveFormat, state_hash

# Prime, so that the saves fall on every beat of a round.
TICKS_BETWEEN_SAVES = 37


def at_a_deep_fork(door, depth):
    story = hero_with(max_health=5000, damage=150, to_hit=20)
    state = story.game.campaign.state
    state.bosses_beaten, state.open_depth = list(DUNGEONS), depth
    story.hero.growth.gold = 10**5
    others = [each for each in ("tea_room", "workshop", "hoard") if each != door][:2]
    to_a_fork(story, door, *others, dungeon="small_print", depth=depth)
    return story, others


def document(game):
    return json.loads(SaveFormat(game.content).encode(game.state, 0))


@pytest.mark.parametrize(("depth", "door"), list(enumerate(CONTENT.expeditions.doors, 1)))
def test_a_save_at_a_fork_or_behind_any_door_plays_on_alike(depth, door):
    story, others = at_a_deep_fork(door, 0 if door == "horde" else depth)
    game, saves = story.game, SaveFormat(story.game.content)
    commands = list(map(ShutDoor, others))
    for _ in range(8):
        twin = saves.decode(document(game), "save").game
        for each in (game, twin):
            if commands:
                each.apply(commands[0])
        commands = commands[1:]
        story.play(20 if commands else TICKS_BETWEEN_SAVES)
        while twin.state.tick < game.state.tick:
            twin.step()
        assert state_hash(twin.state) == state_hash(game.state)
    assert story.in_battle or story.saw(BattleWon)


@pytest.mark.parametrize(
    ("edit", "fault"),
    [
        (lambda way: way["fork"].update(shut=["elite", "tea_room"]), "nothing to choose between"),
        (lambda way: way["fork"].update(shut=["horde"]), "shut: no such door"),
        (lambda way: way["fork"]["doorways"][0].update(door="cat_flap"), "no door called"),
        (lambda way: way["fork"]["doorways"][0].update(quirk="shy"), "no quirk called"),
        (lambda way: way["taken"].append([9, way["fork"]["doorways"][0]]), "the stages passed"),
    ],
)
def test_a_fork_that_no_play_could_reach_is_refused(edit, fault):
    game = at_a_deep_fork("elite", 1)[0].game
    saved = document(game)
    edit(saved["state"]["campaign"]["expedition"]["way"])
    with pytest.raises(FileProblem, match=fault):
        SaveFormat(game.content).decode(saved, "save")
