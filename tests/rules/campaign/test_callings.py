import pytest

from tests.rules.campaign.builds import BOOK, built, facing
from tests.rules.campaign.heroes import CONTENT
from tests.rules.road.trips import Trip
from tests.stories import Story
from worldofpane.rules.battle.cells import Cell, Mark, Shape
from worldofpane.rules.battle.commands import Drag
from worldofpane.rules.battle.events import Attacked, Hurt, Reacted, SpellCast
from worldofpane.rules.campaign import events
from worldofpane.rules.campaign.build_commands import ChangeCalling, UseKnack
from worldofpane.rules.modes import ModeRefusal


def allies(story):
    return [ally.kind for ally in story.battle.state.allies]


def hurt_in(happenings):
    return {each.victim.id for each in happenings if isinstance(each, Hurt)}


@pytest.mark.parametrize("calling", BOOK.callings)
def test_a_first_fight_has_nothing_of_the_calling_in_it(calling):
    story = built(calling, level=1, dungeon="damp_cellar")
    story.enter_dungeon(against=["rat"])
    assert (allies(story), story.saw(Reacted)) == ([], [])
    assert story.why_not(UseKnack()) == "You learn your knack at level 4."


def test_the_standing_rule_and_then_the_knack_come_with_levels():
    story = Story()
    story.game.character.receive(0, 10**4)
    story.play(1)
    news = [e for e in story.events if isinstance(e, events.CallingAwoke | events.KnackLearnt)]
    assert news == [events.CallingAwoke("glazier"), events.KnackLearnt("glazier")]


def test_a_glazier_leaves_putty_where_a_shoved_enemy_must_walk_back():
    story = built("glazier")
    [skeleton] = facing(story, (1, 1))
    story.do(Drag(skeleton.id, Cell(3, 1)))
    assert story.battle.field.at(Cell(2, 1)).kind == "wet_putty"


def test_a_scaffold_lands_on_its_neighbours_and_stays_to_shoot():
    story = built("glazier")
    one, other, _ = facing(story, (4, 0), (4, 2), (1, 1))
    assert story.why_not(UseKnack(Cell(4, 0))) == "Aim at a free cell."

    assert hurt_in(story.do(UseKnack(Cell(5, 1)))) == {one.id, other.id}

    story.play(20)
    assert "scaffold" in {roll.attacker.kind for roll in story.saw(Attacked)}


def test_one_key_wipes_the_fullest_lane_clean_of_marks_and_pushes_it_back():
    story = built("sweep")
    alone, front, back = facing(story, (1, 1), (1, 2), (2, 2))
    back.mark = Mark(Shape.COLUMN, Cell(0, 1), 2)
    assert story.why_not(UseKnack(Cell(3, 0))) == "That lane is clean already."

    assert hurt_in(story.do(UseKnack())) == {front.id, back.id}

    assert (alone.cell, front.cell, back.cell, back.mark) == ((1, 1), (4, 2), (5, 2), None)


def test_a_scholar_cites_a_burst_on_an_enemy_for_no_mana():
    story = built("scholar")
    _, far, beside = facing(story, (1, 1), (5, 0), (5, 1))
    story.body.mana = 0
    assert hurt_in(story.do(UseKnack(far.cell))) == {far.id, beside.id}


def test_a_badly_hurt_scholar_turns_the_knack_on_themselves():
    story = built("scholar")
    facing(story, (1, 1))
    story.body.health = 10
    story.do(UseKnack())
    assert story.saw(SpellCast) == [SpellCast("putty")]
    assert story.body.health > 10


def test_a_duchess_arrives_with_a_footman_and_rings_for_the_butler():
    story = built("duchess")
    story.enter_dungeon("showroom", against=["skeleton"] * 2)
    assert allies(story) == ["footman"]
    unwelcome = story.battle.enemies[1]

    story.do(UseKnack(unwelcome.cell))

    blows = [(roll.attacker.kind, roll.victim.id) for roll in story.saw(Attacked)]
    assert blows == [("footman", unwelcome.id), ("butler", unwelcome.id)]


def test_a_knack_comes_back_after_so_many_rounds_of_battle():
    story = built("sweep", level=30)
    [skeleton] = facing(story, (3, 1), dungeon="hall_of_mirrors")
    skeleton.health, knack = 10**6, story.game.campaign.knack
    story.do(UseKnack())
    assert story.why_not(UseKnack()) == f"Ready in {knack.rounds} rounds of battle."

    story.play(story.battle.state.opening + 10 * knack.rounds - 1)
    assert not knack.is_ready
    story.play(1)
    assert knack.is_worthwhile()


def test_a_battle_that_is_all_but_over_is_not_worth_a_knack():
    story = built("sweep")
    [skeleton] = facing(story, (3, 1))
    story.play(story.battle.state.opening)
    assert story.game.campaign.knack.is_worthwhile()
    skeleton.health = 1
    assert not story.game.campaign.knack.is_worthwhile()


@pytest.mark.parametrize("at", [Cell(-1, 0), Cell(6, 1), Cell(2, 3)])
def test_a_knack_cannot_be_aimed_off_the_field(at):
    story = built("sweep")
    facing(story, (3, 1))
    assert story.why_not(UseKnack(at)) == "That is off the field."
    assert story.game.campaign.knack.preview(at) is None


def test_the_road_knows_nothing_of_callings_or_etchings():
    trip = Trip()
    trip.game.hero.growth.level, trip.game.hero.etchings = 20, {"armor": "doormat"}
    trip.fight("slug")
    assert trip.game.battle.state.allies == []
    assert trip.game.refusal(UseKnack()) is ModeRefusal.ON_THE_ROAD


def test_only_a_hero_from_before_callings_may_change_and_only_once():
    story = Story(content=CONTENT)
    assert story.why_not(ChangeCalling("duchess")) == "Your calling is settled."
    story.hero.may_change_calling = True
    assert story.why_not(ChangeCalling("glazier")) == "That is your calling already."
    assert story.why_not(ChangeCalling("plumber")) == "There is no such calling."

    story.do(ChangeCalling("duchess"))

    assert (story.hero.look, story.game.campaign.knack.knack.name) == (
        "duchess",
        "Ring for Service",
    )
    assert story.why_not(ChangeCalling("scholar")) == "Your calling is settled."
