import pytest
from attrs import evolve

from tests.rules.campaign.heroes import CONTENT, DUNGEONS, champion, hero_with
from tests.stories import Story
from worldofpane.rules.battle.cells import HOME, Cell
from worldofpane.rules.battle.commands import Drag
from worldofpane.rules.battle.events import BattleBegan, BattleWon
from worldofpane.rules.battle.fighter import Rank
from worldofpane.rules.battle.strikes import damage_range
from worldofpane.rules.campaign.book import Destination
from worldofpane.rules.campaign.commands import EnterDungeon, Withdraw
from worldofpane.rules.campaign.events import BossBeaten
from worldofpane.rules.hero.stats import Stat
from worldofpane.rules.values import TICKS_PER_SECOND

FINALE, CLAUSES = CONTENT.campaign.rules.finale, CONTENT.expeditions.clauses


def place(story, depth):
    return story.game.campaign.depths.place(Destination(FINALE, depth))


def under(clause, against):
    """A hero who neither falls nor kills, at a depth that has only this clause."""
    book = evolve(CONTENT.expeditions, clauses={clause: CLAUSES[clause]})
    content = evolve(CONTENT, expeditions=book)
    story = hero_with(content=content, max_health=10**6, to_hit=-99, cast_chance=-999)
    story.game.campaign.stage(Destination(FINALE, 1), against)
    return story


def test_the_top_is_the_disclaimers_and_has_no_clause():
    top = place(Story(), 0)
    assert (top.dungeon, top.scene, top.clauses) == (DUNGEONS[FINALE], FINALE, ())


def test_deeper_there_are_up_to_three_different_clauses():
    counts = [len(set(place(Story(), depth).clauses)) for depth in (1, 2, 3, 4, 5, 500)]
    assert counts == [1, 1, 2, 2, 3, 3]


def test_a_depth_is_fixed_for_a_hero_and_differs_for_another():
    def depths(story):
        return [place(story, depth) for depth in range(1, 100)]

    assert depths(Story(seed=1)) == depths(Story(seed=2)) != depths(Story(name="Osric"))


def test_every_boss_scene_and_monster_has_its_turn():
    places = [place(Story(), depth) for depth in range(1, len(DUNGEONS) + 1)]
    assert {each.scene for each in places} == DUNGEONS.keys()
    assert {each.dungeon.boss for each in places} == {each.boss for each in DUNGEONS.values()}
    everybody = {kind for each in DUNGEONS.values() for kind in each.monsters}
    assert {kind for each in places for kind in each.dungeon.monsters} == everybody


@pytest.mark.parametrize("depth", range(1, 9))
def test_the_boss_that_the_map_names_is_the_one_that_opens_the_next_depth(depth):
    story = champion()
    state = story.game.campaign.state
    state.bosses_beaten, state.open_depth = list(DUNGEONS), depth
    story.do(EnterDungeon(FINALE, depth))
    assert story.game.mode.scene == place(story, depth).scene
    story.play_until(BossBeaten)
    assert story.saw(BattleBegan)[-1].enemies[0].kind == place(story, depth).dungeon.boss
    assert state.open_depth == depth + 1


def test_a_clause_holds_only_down_there():
    story = under("no_refunds", ["rat"])
    assert story.game.character.sheet[Stat.POTION_POWER] < 100
    story.battle.enemies[0].health = 1
    story.do(Withdraw())
    story.play_until(BattleWon)
    assert story.game.character.sheet[Stat.POTION_POWER] == 100


def test_a_quirk_is_every_ordinary_enemys_but_no_bosss_and_no_hordes():
    battle = under("hazardous_goods", ["rat", "hydra"]).battle
    battle.summon("slime", by=battle.enemies[0])
    assert {each.kind for each in battle.enemies if each.quirks} == {"rat", "slime"}
    assert any(each.profile.rank is Rank.BOSS for each in battle.enemies)
    assert not any(each.quirks for each in under("hazardous_goods", ["rat"] * 30).battle.enemies)


def test_a_draught_blows_the_hero_about():
    story = under("force_majeure", ["rat"])
    story.play(5 * TICKS_PER_SECOND)
    assert story.body.cell == Cell(0, HOME.lane + 1)


def test_enemies_that_never_walk_are_moved_round_the_lanes():
    story = under("subject_to_change", ["coffin"])
    coffin = story.battle.enemies[0]
    column, lane = coffin.cell
    story.play(3 * TICKS_PER_SECOND)
    assert coffin.cell == (column, (lane + 1) % 3)


def test_packaging_gives_way_to_a_throw():
    boxed, bare = (under(clause, ["rat"]) for clause in ("excess_packaging", "force_majeure"))

    def best_blow(story):
        return damage_range(story.battle, story.body, story.battle.enemies[0]).high

    assert best_blow(boxed) < best_blow(bare)
    for story in (boxed, bare):
        story.do(Drag(story.battle.enemies[0].id, Cell(3, 0)))
    assert best_blow(boxed) == best_blow(bare)
