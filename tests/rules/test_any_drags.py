"""Whatever is dragged wherever, in any battle of the dungeons."""

import json

import pytest

from tests.rules.campaign.heroes import DUNGEONS, hero_with, meet_boss
from tests.rules.strategies import allowed_drags
from worldofpane.rules.battle.cells import CELLS
from worldofpane.rules.battle.events import Departed, Hurt, TrickPlayed
from worldofpane.rules.battle.fighter import Side
from worldofpane.rules.battle.preview import preview
from worldofpane.rules.campaign.commands import BuyFixture
from worldofpane.rules.dice import Dice
from worldofpane.storage.saves import SaveFormat, state_hash

MOST_ROUNDS = 400
BATTLES = [(key, kind) for key in DUNGEONS for kind in ("group", "boss", "horde")]


def begin(key, kind):
    dungeon = DUNGEONS[key]
    story = hero_with(dungeon.level, max_health=20_000, damage=dungeon.level, to_hit=dungeon.level)
    story.hero.growth.gold, story.game.campaign.state.bosses_beaten = 10**5, list(DUNGEONS)
    for fixture in ("turret", "brazier", "sash_trap"):
        story.do(BuyFixture(fixture))
    if kind == "boss":
        meet_boss(story, key)
    else:
        story.enter_dungeon(key, against=dungeon.monsters * (2 if kind == "group" else 8))
    return story


def drags_at_random(story):
    """One a round, with grip to spare, until the battle is over."""
    battle, whim = story.battle, Dice.seeded(story.game.state.dice.battle.state)
    for _ in range(MOST_ROUNDS):
        if story.battle is not battle:
            return
        battle.grip.pips = 3
        yield whim.choice(allowed_drags(battle))
        story.play(whim.between(7, 13))
    raise AssertionError("The battle never ended")


def reloaded(game, saves):
    return saves.decode(json.loads(saves.encode(game.state, 0)), "save").game


def assert_that_no_cell_is_shared(battle):
    pieces = (battle.hero, *battle.state.pieces)
    owners = [(cell, piece) for piece in pieces for cell in piece.cells]
    assert len(dict(owners)) == len(owners)
    assert dict(owners) == {cell: battle.field.at(cell) for cell in CELLS if battle.field.at(cell)}
    assert battle.hero.cell.column == 0


@pytest.mark.parametrize(("dungeon", "kind"), BATTLES)
def test_every_preview_comes_true_no_cell_is_shared_and_the_battle_ends(dungeon, kind):
    story = begin(dungeon, kind)
    battle = story.battle
    for drag in drags_at_random(story):
        assert_that_no_cell_is_shared(battle)
        piece, shown = battle.piece(drag.piece), preview(drag.gesture(battle))

        events = story.do(drag)

        damage = {}
        for blow in (each for each in events if isinstance(each, Hurt)):
            damage[blow.victim] = damage.get(blow.victim, 0) + blow.amount
        assert shown.damage == damage
        assert shown.tricks == tuple(each.trick for each in events if isinstance(each, TrickPlayed))
        assert shown.cost == 3 - battle.grip.pips
        gone = tuple(each.fighter for each in events if isinstance(each, Departed))
        assert shown.gone == gone[: len(shown.gone)]
        # A won battle's chests go too.
        assert all(each.side is Side.NOBODY for each in gone[len(shown.gone) :])
        if story.battle:
            assert (shown.lands, shown.hero_cell) == (piece.cell, battle.hero.cell)
            assert set(shown.marks) == {each.mark for each in battle.enemies if each.mark}
            assert_that_no_cell_is_shared(battle)


@pytest.mark.slow
@pytest.mark.parametrize("dungeon", DUNGEONS)
def test_a_preview_changes_nothing_and_a_boss_saved_after_any_drag_plays_on_alike(dungeon):
    story = begin(dungeon, "boss")
    saves = SaveFormat(story.game.content)
    resumed = reloaded(story.game, saves)
    for drag in drags_at_random(story):
        while resumed.state.tick < story.game.state.tick:
            resumed.step()
        resumed.hero.grip.pips = 3
        preview(drag.gesture(story.battle))
        assert story.do(drag) == resumed.apply(drag)
        resumed = reloaded(resumed, saves)
        assert state_hash(resumed.state) == state_hash(story.game.state)
