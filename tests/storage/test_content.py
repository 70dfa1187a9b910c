import re
import shutil

import pytest

from tests.rules.campaign.forks import go_through
from tests.rules.campaign.heroes import hero_with
from tests.storage.additions import DUCK, POND
from tests.stories import Story
from worldofpane.rules.battle.events import BattleWon, Reacted
from worldofpane.rules.battle.feat import Feat
from worldofpane.rules.battle.magic import Stance
from worldofpane.rules.campaign.book import Destination
from worldofpane.rules.campaign.build_commands import TakeEtching, UseKnack
from worldofpane.rules.campaign.commands import Wear
from worldofpane.rules.campaign.events import Fell
from worldofpane.storage.content import behaviours, load_content, shipped_content
from worldofpane.storage.errors import FileProblem
from worldofpane.storage.resources import RESOURCES

CONTENT = shipped_content()
MANUAL = (RESOURCES.parent / "docs" / "content.md").read_text("utf-8")
MOTH = '\n[moth]\nname = "Moth"\nlore = ""\nhealth = 5\n'


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(RESOURCES / "content", tmp_path / "content")


def append(path, text):
    path.write_text(path.read_text("utf-8") + text, "utf-8")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("gold = -1", "moth.gold: -1 is not between"),
        ("helth = 1", "moth: unknown field 'helth'"),
        ('damage = "d6"', "moth.damage: expected dice"),
        ('parts = ["dodo"]', "moth.parts[0]: there is no monster called 'dodo'"),
        ('parts = ["moth"]', "moth.parts: it cannot be part of itself"),
        ('traits = [{kind = "flies"}]', "moth.traits[0]: kind 'flies' is not one of"),
        ('traits = [{kind = "thorns"}]', "moth.traits[0].percent: this field is missing"),
        ('traits = [{kind = "splits", into = "moth", count = 2}]', "moth.traits: it cannot split"),
        ('traits = [{kind = "inflicts", status = "loot", rounds = 1}]', "moth.traits[0]: status"),
    ],
)
def test_a_mistaken_monster_is_named_by_file_entry_and_field(folder, line, message):
    append(folder / "monsters.toml", MOTH + line)
    with pytest.raises(FileProblem, match=re.escape(f"monsters.toml: {message}")):
        load_content(folder)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "pattern", "replacement", "message"),
    [
        ("hero", r"first_names = \[.*?\]", "first_names = []", "creation: .*first_names"),
        ("hero", r"\nheart = \[.*?\n\]", "", "attributes.heart: this field is missing"),
        ("hero", r"\npoints = \d+", "\npoints = 1", "creation: points must be"),
        ("campaign", r'"small_print"', '"attic"', "finale: there is no dungeon called 'attic'"),
        ("road", r"\[items.stake\].*?\n\n", "", "there is no item called 'stake'"),
        ("road", r'"heals"', '"tickles"', r"village.effects\[0\]: kind 'tickles' is not one of"),
        ("road", r"\[foes.slug\]", "[foes.snail]", "there is no foe called 'snail'"),
        ("road", r'"rock", "rock", "rock"', '"rock"', "mountain: made_of needs two or more"),
        ("road", r'"rock", "rock", "rock"', '"rock", "trap"', "mountain.made_of: each must share"),
        ("road", r'"built"', '"off_road"', "spade: the effect clears and the ground built"),
        ("dungeons", r'\["#\w+"', '["green"', "damp_cellar: colours are written"),
        ("campaign", r"best_odds = \d+", "best_odds = 1", "loot: best_odds"),
        ("passives", r"5, 10, 15, ", "", "hp_up: totals.max_health needs 5"),
        ("accessories", r'"rerolls".*?}', '"steals", gold=1}', "monster's move"),
        ("callings", r"\[sweep\]", "[swept]", "sweep: this look of hero.toml has no calling"),
        ("etchings", r'"hurts"', '"sings"', r"follow_through.traits\[0\].then\[0\]: kind 'sings'"),
        ("etchings", r'"hit",', '"hit", every = 2,', "every counts turns"),
        ("fusions", r'"leftovers"', '"hp_up"', "full_english: of needs two different passives"),
        ("spells", r"\[splinter\]", "[splinter", r"line \d"),
    ],
)
def test_a_mistake_that_would_crash_play_is_caught(folder, name, pattern, replacement, message):
    path = folder / f"{name}.toml"
    text = re.sub(pattern, replacement, path.read_text("utf-8"), count=1, flags=re.DOTALL)
    path.write_text(text, "utf-8")
    with pytest.raises(FileProblem, match=f"^{name}.toml: .*{message}"):
        load_content(folder)


def test_content_without_a_dungeon_is_caught(folder):
    (folder / "dungeons.toml").write_text("")
    with pytest.raises(FileProblem, match="there is no dungeon called 'small_print'"):
        load_content(folder)


def test_a_new_monster_is_not_silently_replaced_by_the_roads_of_the_same_id(folder):
    append(folder / "monsters.toml", MOTH.replace("[moth]", "[zombie]"))
    with pytest.raises(FileProblem, match=r"^monsters.toml: zombie: road_monsters.toml has"):
        load_content(folder)


def kinds_listed_under(heading):
    section = MANUAL.partition(f"## {heading}\n")[2].partition("\n## ")[0]
    return sorted(re.findall(r"^\| `(\w+)` \|", section, flags=re.MULTILINE))


def kinds_known(folder):
    """As listed by the complaint about an unknown one."""
    with pytest.raises(FileProblem) as problem:
        load_content(folder)
    return sorted(str(problem.value).partition("is not one of ")[2].split(", "))


def test_the_manual_lists_every_kind_of_trait(folder):
    append(folder / "monsters.toml", MOTH + 'traits = [{kind = "flies"}]')
    assert kinds_listed_under("Traits") == kinds_known(folder)


def test_the_manual_lists_every_effect_of_a_building(folder):
    append(folder / "road_monsters.toml", DUCK)
    append(folder / "road.toml", POND.replace('"warms"', '"quacks"'))
    assert kinds_listed_under("A building") == kinds_known(folder)


def test_the_manual_lists_every_kind_of_feat():
    assert kinds_listed_under("Feats") == sorted(behaviours(Feat))


def add_the_manuals_examples(folder):
    examples = re.findall(r"```toml(.*?)```", MANUAL, flags=re.DOTALL)
    files = (
        "monsters",
        "passives",
        "accessories",
        "etchings",
        "fusions",
        "callings",
        "panes",
        "terms",
        "doors",
        "clauses",
        "wares",
        *["road"] * 5,
    )
    for name, example in zip(files, examples, strict=True):
        append(folder / f"{name}.toml", example)
    append(folder / "road_monsters.toml", DUCK)
    hero = folder / "hero.toml"
    hero.write_text(hero.read_text("utf-8").replace("looks = {", 'looks = { plumber = "Plumber",'))
    return load_content(folder)


def test_the_manuals_calling_etching_and_fusion_play(folder):
    story = Story(content=add_the_manuals_examples(folder))
    story.hero.look, story.hero.growth.level = "plumber", 4
    story.hero.etching_offers = [["draught", "echo"]]
    story.do(TakeEtching("draught"))
    story.pick("iron", 5)
    story.pick("shutters", 5)

    story.enter_dungeon("showroom", against=["rat"])
    [rat] = story.battle.enemies
    assert rat.cell.column == rat.profile.gait.starting_column + 2
    story.do(UseKnack())
    assert rat.is_dazed
    story.play_until(BattleWon, Fell)

    answered = {story.game.content.boons[each.boon].name for each in story.saw(Reacted)}
    assert answered == {"Terrible Draught", "Iron Curtain"}


def test_the_manuals_examples_load_and_play(folder):
    story = Story(content=add_the_manuals_examples(folder))
    road = story.game.content.road.rules
    assert "duck" in road.foes
    assert "duck_pond" in road.buildings
    assert "rolling_pin" in road.items
    assert "hedge" in road.cards
    assert road.combinations["maze"] == ("hedge", "hedge", "meadow")
    story.pick("shutters")
    story.hero.accessories.append("cactus_pin")
    story.do(Wear("cactus_pin"))
    story.enter_dungeon(against=["moth"])
    story.play_until(BattleWon)
    assert story.game.state.journal.bestiary == {"moth": 1}

    story = hero_with(content=story.game.content, max_health=10**6)
    story.game.campaign.state.supplies["draught_excluder"] = 1
    depths = (Destination("small_print", depth) for depth in range(1, 99))
    wet = next(
        each for each in depths if "wet_floor" in story.game.campaign.depths.place(each).clauses
    )
    battle = go_through(story, "linen_cupboard", dungeon=wet.dungeon, depth=wet.depth)
    assert ["flighty" in enemy.quirks for enemy in battle.enemies] == [True, True]
    names = {each.name for each in story.game.campaign.twists.boons()}
    assert names >= {"Wet Floor", "The Linen Cupboard", "Draught Excluder"}


def test_the_guide_to_expeditions_names_every_door_clause_and_ware():
    guide, book = (
        (RESOURCES.parent / "docs" / "expeditions.md").read_text("utf-8"),
        CONTENT.expeditions,
    )
    twists = (*book.doors.values(), *book.clauses.values(), *book.wares.values())
    assert [each.name for each in twists if f"| {each.name}" not in guide] == []


@pytest.mark.parametrize(
    ("pictures", "ids"),
    [
        ("items", CONTENT.hero.passives),
        ("accessories", CONTENT.hero.accessories),
        ("knacks", CONTENT.hero.callings),
        ("etchings", CONTENT.hero.etchings),
        ("fusions", CONTENT.hero.fusions),
        ("doors", CONTENT.expeditions.doors),
        ("clauses", CONTENT.expeditions.clauses),
        ("wares", [*CONTENT.expeditions.wares, "reroll"]),
        ("spells", CONTENT.hero.spells),
        ("places", CONTENT.campaign.dungeons),
        ("scenes", CONTENT.campaign.dungeons),
        ("heroes", [f"{look}_stand" for look in CONTENT.hero.rules.creation.looks]),
        ("gear", [f"{slot}_{line.pictures}" for slot, line in CONTENT.hero.rules.gear.items()]),
    ],
)
def test_every_id_has_its_picture(pictures, ids):
    assert set(ids) <= {path.stem for path in (RESOURCES / "assets" / pictures).glob("*.png")}


def test_every_piece_has_its_picture():
    pictures = (it.picture or f"monsters/{kind}" for kind, it in CONTENT.battle.monsters.items())
    assert [each for each in pictures if not (RESOURCES / "assets" / f"{each}.png").exists()] == []


def test_there_is_enough_for_an_evening():
    dungeons, hero = CONTENT.campaign.dungeons.values(), CONTENT.hero
    ordinary = {kind for dungeon in dungeons for kind in dungeon.monsters}
    assert len(ordinary) >= 24
    assert len({t.kind for kind in ordinary for t in CONTENT.battle.monsters[kind].traits}) >= 8
    assert len({dungeon.accessory for dungeon in dungeons}) == 8
    assert len(hero.passives) >= 12
    assert len(CONTENT.achievements) >= 20
    assert all(sum(s.stance is stance for s in hero.spells.values()) >= 3 for stance in Stance)


def test_every_dungeon_brings_in_a_way_of_moving_and_poses_problems_with_its_own_monsters():
    known = set()
    for dungeon in CONTENT.campaign.dungeons.values():
        gaits = {CONTENT.battle.monsters[kind].gait.kind for kind in dungeon.monsters}
        assert gaits - known, dungeon.name
        known |= gaits
        assert {kind for group in dungeon.groups for kind, *_ in group} == set(dungeon.monsters)
