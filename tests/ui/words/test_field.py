"""What the panes, the log and a screen reader say of the field."""

import pytest

from tests.rules.campaign.heroes import DUNGEONS, meet_boss, punchbag
from tests.ui.staging import arrange, chest_at
from worldofpane.rules.battle.cells import CELLS, HOME, Cell, Mark, Shape
from worldofpane.rules.battle.commands import Drag
from worldofpane.rules.battle.events import Hurt, PhaseBegan
from worldofpane.rules.battle.gestures import Gesture
from worldofpane.rules.battle.preview import preview_without_spoilers
from worldofpane.rules.battle.turns import intent_of
from worldofpane.storage.content import shipped_content
from worldofpane.ui.words import intents
from worldofpane.ui.words.field import (
    cell_name,
    drag_tip,
    grip_line,
    mark_line,
    piece_captions,
    preview_summary,
    preview_wordings,
)
from worldofpane.ui.words.narration import narrate


def said(battle, piece, to):
    outcome = preview_without_spoilers(Drag(piece.id, Cell(*to)).gesture(battle))
    return tuple(f(outcome, piece.who, battle.book) for f in (preview_wordings, preview_summary))


def test_no_two_cells_share_a_name():
    assert len(set(map(cell_name, CELLS))) == len(CELLS)
    assert cell_name(HOME) == "middle lane, column 1"


@pytest.mark.parametrize(
    ("shape", "turns", "line"),
    [
        (Shape.LANE, 3, "the middle lane in 3 rounds"),
        (Shape.COLUMN, 1, "column 1 this round"),
        (Shape.BLOCK, 2, "columns 1 and 2 of the middle and bottom lanes in 2 rounds"),
    ],
)
def test_a_mark_says_where_and_when(shape, turns, line):
    assert mark_line(Mark(shape, HOME, turns)) == f"A blow lands on {line}."


def test_a_slam_promises_the_damage_that_it_then_deals(story):
    one, _ = arrange(story.game, ("putty_golem", 2, 1), ("putty_golem", 3, 1))
    wordings, summary = said(story.battle, one, (3, 1))

    events = story.game.apply(Drag(one.id, Cell(3, 1)))
    first, second = (event.amount for event in events if isinstance(event, Hurt))

    assert wordings == (f"Slam · {first} each", f"Slam · {first + second}", "Slam!")
    assert f"Putty Golem takes {first}. Putty Golem takes {second}." in summary


def test_a_bowl_counts_its_pins(story):
    ball, *_ = arrange(story.game, *(("putty_golem", column, 1) for column in range(1, 5)))
    assert "Bowl · 3 hit" in said(story.battle, ball, (5, 1))[0]


def test_a_dodge_says_whether_it_gets_clear(story):
    (owl,) = arrange(story.game, ("owl", 4, 1))
    owl.mark = Mark(Shape.BLOCK, HOME, 2)
    assert piece_captions(story.battle, story.body)[-1].startswith("Dodge in ")
    assert said(story.battle, story.body, (0, 0))[0][0] == "Dodge · then a riposte"
    wordings, summary = said(story.battle, story.body, (0, 2))
    assert wordings[0] == "Dodge · into danger"
    assert "under a mark" in summary


def test_nothing_that_is_said_of_a_drop_gives_a_mimic_away(story):
    (owl,) = arrange(story.game, ("owl", 4, 1))
    chest, mimic = chest_at(story.game, 5, 0), chest_at(story.game, 5, 2, "suspicious_chest")
    assert said(story.battle, chest, HOME) == said(story.battle, mimic, HOME)
    assert drag_tip(story.battle, chest) == drag_tip(story.battle, mimic)
    assert drag_tip(story.battle, owl).endswith("for 1 grip.")


def test_the_grip_line_counts_down_to_the_next_pip(story):
    arrange(story.game, ("rat", 2, 1))
    battle = story.battle
    assert grip_line(battle) == "full"
    battle.grip.pips, battle.grip.rested = 1, battle.book.rules.terms["grip_rounds"] - 1
    assert grip_line(battle) == "next in a round"


@pytest.mark.parametrize("dungeon", DUNGEONS)
def test_all_that_happens_in_a_boss_fight_has_words(dungeon):
    story = punchbag()
    boss = meet_boss(story, dungeon)
    game, battle, lines = story.game, story.battle, []
    monster = battle.book.monsters[boss.kind]
    for round_ in range(40):
        battle.grip.pips, battle.state.target = 3, boss.id
        boss.health = max(1, boss.profile.max_health * max(30, 100 - 4 * round_) // 100)
        drags = [Drag(each.id, cell) for each in battle.field.enemies for cell in CELLS]
        drags = [drag for drag in drags if isinstance(drag.gesture(battle), Gesture)]
        events = []
        if drags:
            drag = drags[round_ * 7 % len(drags)]
            lines += said(battle, battle.piece(drag.piece), drag.to)[0]
            events += game.apply(drag)
        events += [event for _ in range(10) for event in game.step()]
        lines += [line.text for event in events if (line := narrate(event, game))]
        if game.battle is not battle:
            break
        for enemy in battle.enemies:
            lines += intents.wordings(intent_of(battle, enemy), battle.book.monsters[enemy.kind])
    assert not [line for line in lines if not line or "{" in line or "None" in line]
    assert narrate(PhaseBegan(boss.who, 1), game).text in lines
    assert f"{monster.name}: {monster.phases[0].cry}" in lines


def test_a_hero_with_no_clear_lane_is_not_told_to_dodge(story):
    (owl,) = arrange(story.game, ("owl", 4, 1))
    owl.mark = Mark(Shape.COLUMN, HOME, 2)
    assert piece_captions(story.battle, story.body)[0] == "Hit in 2! Shove its maker"


def test_a_wind_up_that_only_a_quirk_gives_has_a_name():
    book = shipped_content().battle
    rat, pointed = book.monsters["rat"], book.quirks["pointed"]
    assert intents.wound_up_spell(rat, pointed.traits) == pointed.traits[0].spell
    assert intents.wound_up_spell(rat)
