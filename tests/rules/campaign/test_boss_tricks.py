"""Each boss's trick, and the gesture that answers it."""

import pytest

from tests.rules.campaign.heroes import CONTENT, DUNGEONS, meet_boss, punchbag
from worldofpane.rules.battle.cells import Cell, Span
from worldofpane.rules.battle.commands import Drag, Target
from worldofpane.rules.battle.events import Hurt, Marked, PhaseBegan, Trick, TrickPlayed
from worldofpane.rules.battle.fighter import Blow, Harm, Status
from worldofpane.rules.battle.gestures import DragRefusal
from worldofpane.rules.battle.strikes import hurt, shelter_of
from worldofpane.rules.battle.trait import Term
from worldofpane.rules.battle.traits.bosses import Breaks, FearsTheSun, Knots, Swells


class Duel:
    def __init__(self, dungeon):
        self.story = punchbag()
        self.boss = meet_boss(self.story, dungeon)
        self.battle = self.story.battle

    def until(self, trick):
        while self.story.play_until(TrickPlayed, most_ticks=600).trick is not trick:
            pass

    def wear_down_to(self, percent):
        amount = self.boss.health - self.boss.share(percent)
        hurt(self.battle, Blow(self.boss, self.battle.hero, amount, Harm.SPILL))
        self.story.play(1)

    def drag(self, piece, cell):
        """Returns the health that this cost the boss."""
        self.battle.grip.pips, before = 3, self.boss.health
        self.story.do(Drag(piece.id, Cell(*cell)))
        return before - self.boss.health

    def breaks_over_the_boss(self, part):
        share = part.profile.trait(Breaks).percent * part.span.columns
        return self.drag(part, self.boss.cell) == self.boss.share(share) and not part.alive


@pytest.mark.parametrize("dungeon", DUNGEONS)
def test_each_boss_has_an_entrance_advice_and_later_phases_that_change_the_fight(dungeon):
    duel = Duel(dungeon)
    monster = CONTENT.battle.monsters[duel.boss.kind]
    assert all((monster.cry, monster.advice, monster.phases))
    for number, phase in enumerate(monster.phases, 1):
        before = (duel.boss.profile.traits, len(duel.battle.enemies))
        duel.wear_down_to(phase.below - 1)
        assert duel.story.saw(PhaseBegan)[-1] == PhaseBegan(duel.boss.who, number)
        assert (duel.boss.profile.traits, len(duel.battle.enemies)) != before


def test_a_slain_head_sprouts_into_new_cells_but_two_knotted_do_not():
    duel = Duel("damp_cellar")
    head = duel.battle.kin("hydra_head")[0]
    hurt(duel.battle, Blow(head, None, head.health, Harm.SPILL))
    one, other, third = duel.battle.kin("hydra_head")
    assert len({one.cell, other.cell, third.cell}) == 3

    assert duel.drag(one, other.cell) == duel.boss.share(one.profile.trait(Knots).percent)
    assert duel.battle.kin("hydra_head") == [third]


def test_the_count_hides_among_coffins_that_change_places_and_burns_in_the_sun():
    duel = Duel("leaky_crypt")
    count, sun = duel.boss, duel.boss.profile.trait(FearsTheSun)
    duel.until(Trick.HIDE)
    cells = {count.cell}
    while Status.HIDDEN in count.statuses and len(cells) < 2:
        assert count.guise == "coffin"
        duel.story.play(1)
        cells.add(count.cell)

    assert duel.drag(count, (count.cell.column, sun.lane)) == count.share(sun.percent)
    assert count.guise == "count_sashula"


def test_an_empty_coffin_crumbles_in_the_sun_and_the_count_in_the_open_does_not_mind_it():
    duel = Duel("leaky_crypt")
    coffin, lane = duel.battle.kin("coffin")[0], duel.boss.profile.trait(FearsTheSun).lane
    assert duel.drag(coffin, (coffin.cell.column, lane)) == duel.drag(duel.boss, (5, lane)) == 0
    assert not coffin.alive


def test_the_knights_shield_crawls_back_in_front_of_him_and_breaks_over_him():
    duel = Duel("showroom")
    [shield] = duel.battle.kin("knight_shield")
    duel.drag(shield, (2, 0))
    assert shelter_of(duel.battle, duel.boss) == 100
    duel.story.play(duel.battle.state.opening + 10)
    assert shelter_of(duel.battle, duel.boss) < 100
    assert duel.breaks_over_the_boss(shield)


def test_the_knight_charges_the_lane_that_the_hero_has_left():
    duel = Duel("showroom")
    assert duel.story.play_until(Marked).fighter == duel.boss.who
    duel.drag(duel.battle.hero, (0, 0))
    duel.until(Trick.UNLEASH)
    assert [
        each for each in duel.story.saw(Hurt) if each.victim.is_hero and each.harm == "spell"
    ] == []
    assert duel.boss.cell == (1, 1)


def test_the_progress_bar_grows_towards_the_hero_and_is_worse_for_the_wizard_the_longer_it_is():
    duel = Duel("library")
    [bar] = duel.battle.kin("progress_bar")
    duel.story.play(duel.battle.state.opening + 30)
    assert (bar.cell.column, bar.span) == (2, Span(4, 1))
    assert duel.breaks_over_the_boss(bar)


def test_a_progress_bar_that_arrives_strikes_the_hero():
    duel = Duel("library")
    duel.until(Trick.UNLEASH)
    assert "progress_bar" in [each.source.kind for each in duel.story.saw(Hurt) if each.source]


def test_the_marrow_swells_twice_and_each_pull_prunes_it_a_size():
    duel = Duel("hothouse")
    marrow = duel.boss
    for side in (2, 3):
        duel.until(Trick.SWELL)
        assert len(marrow.cells) == side**2
    assert duel.drag(marrow, (5, 2)) == marrow.share(marrow.profile.trait(Swells).pruning_percent)
    assert marrow.span == Span(2, 2)


def test_a_can_that_is_kept_away_waters_nothing():
    duel = Duel("hothouse")
    for can, lane in zip(duel.battle.kin("watering_can"), (0, 2), strict=True):
        duel.drag(can, (1, lane))
    duel.story.play(duel.battle.state.opening + 20)
    assert Status.GROWTH not in duel.boss.statuses


def test_a_crucible_marks_cells_and_can_be_dropped_on_the_kiln():
    duel = Duel("glassworks")
    marked = duel.story.play_until(Marked)
    assert duel.battle.hero.cell in marked.mark.cells
    assert duel.breaks_over_the_boss(duel.battle.piece(marked.fighter.id))


def test_the_queen_shuffles_with_her_doubles_and_the_heros_aim_stays_on_the_cell():
    duel = Duel("hall_of_mirrors")
    queen = duel.boss
    assert {(each.guise, duel.battle.book.weight_of(each)) for each in duel.battle.enemies} == {
        ("mirror_queen", 1)
    }
    duel.story.do(Target(queen.id))
    while Trick.MISDIRECT not in [each.trick for each in duel.story.saw(TrickPlayed)]:
        was_at = queen.cell
        duel.story.play(1)
    aimed_at = duel.battle.piece(duel.battle.state.target)
    assert (aimed_at.kind, aimed_at.cell) == ("reflection", was_at)
    assert duel.breaks_over_the_boss(aimed_at)


@pytest.mark.parametrize(
    ("dungeon", "kind"), [("leaky_crypt", "lodger"), ("small_print", "footnote")]
)
def test_a_boss_calls_up_small_fry_that_flit_about_and_are_left_for_the_player(dungeon, kind):
    duel = Duel(dungeon)
    duel.until(Trick.CALL_UP)
    [fry], cells = duel.battle.kin(kind), set()
    for _ in range(50):
        duel.story.play(1)
        cells.add(fry.cell)
        assert duel.battle.victim_for(duel.battle.hero) is not fry
    assert len(cells) > 1
    assert fry.profile.trait(Breaks).on == duel.boss.kind


def test_the_disclaimer_grows_through_three_phases_whose_clauses_rewrite_the_field():
    duel = Duel("small_print")

    def rewritten():
        terms = CONTENT.battle.rules.terms
        return {term for term in Term if duel.battle.term(term) != terms[term]}

    assert rewritten() == {Term.RECOIL_PERCENT, Term.REACH}
    assert duel.breaks_over_the_boss(duel.battle.kin("clause_liability")[0])
    assert rewritten() == {Term.REACH}
    duel.wear_down_to(60)
    assert rewritten() == {Term.REACH, Term.MARK_TURNS, Term.GRIP_ROUNDS}
    assert duel.story.refusal(Drag(duel.boss.id, Cell(2, 1))) is DragRefusal.TOO_BIG
    duel.wear_down_to(30)
    assert (duel.boss.phase, len(duel.boss.cells)) == (2, 6)
