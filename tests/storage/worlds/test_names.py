import pytest

from tests.rules.road.trips import RARE, RULES
from worldofpane.rules.road.goals import GoalKind
from worldofpane.rules.road.tiles import Direction
from worldofpane.storage.worlds.names import BUILDINGS, DIRECTIONS, GOALS, RARE_ITEMS, WORLD_KEYS

IN_THE_FORMAT = [
    *("hero_castle", "zombie_pit", "vampire_castle", "tower", "campfire", "village"),
    *("barracks", "trap", "tax_office", "crypto_mine", "rocket"),
]


def test_land_and_the_later_breeders_are_no_part_of_the_format():
    assert [kind for kind in RULES.buildings if BUILDINGS.find(kind) == kind] == IN_THE_FORMAT


@pytest.mark.parametrize(
    ("vocabulary", "kinds", "suffix"),
    [
        (BUILDINGS, IN_THE_FORMAT, "Building"),
        (BUILDINGS, IN_THE_FORMAT, "Card"),
        (RARE_ITEMS, RARE, "Item"),
        (GOALS, GoalKind, "Goal"),
    ],
)
def test_every_name_is_known_in_every_style(vocabulary, kinds, suffix):
    for kind in kinds:
        camel = kind.title().replace("_", "")
        styles = [kind, kind.upper(), kind.replace("_", "-"), f" {kind.replace('_', ' ')} ", camel]
        styles += [camel + suffix, f"org.game.{camel}{suffix}", f"src/{camel}.java"]
        assert {vocabulary.find(style) for style in styles} == {kind}


@pytest.mark.parametrize(
    ("vocabulary", "spelling", "meaning"),
    [
        (BUILDINGS, "Hero's Castle", "hero_castle"),
        (BUILDINGS, "castle", "hero_castle"),
        (BUILDINGS, "vamp", "vampire_castle"),
        (BUILDINGS, "ZombieBuilding", "zombie_pit"),
        (BUILDINGS, "barrack", "barracks"),
        (BUILDINGS, "towers", "tower"),
        (RARE_ITEMS, "Andúril, Flame of the West", "anduril_flame_of_the_west"),
        (RARE_ITEMS, "anduril_flame", "anduril_flame_of_the_west"),
        (RARE_ITEMS, "the ring", "the_one_ring"),
        (RARE_ITEMS, "StumpShield", "tree_stump"),
        (GOALS, "XP", GoalKind.EXPERIENCE),
        (GOALS, "exp", GoalKind.EXPERIENCE),
        (GOALS, "cycle", GoalKind.CYCLES),
        (GOALS, "kill_all_bosses", GoalKind.BOSSES),
        (DIRECTIONS, "u", Direction.UP),
        (DIRECTIONS, "Direction.LEFT", Direction.LEFT),
        (WORLD_KEYS, "goalConditions", "goal-condition"),
        (WORLD_KEYS, "goals", "goal-condition"),
        (WORLD_KEYS, "map_width", "width"),
    ],
)
def test_shortened_and_padded_names_are_known(vocabulary, spelling, meaning):
    assert vocabulary.find(spelling) == meaning


@pytest.mark.parametrize(
    ("vocabulary", "spellings"),
    [
        (BUILDINGS, ["hero", "strap", "ice_tower", "building", "t", "", "tower" * 99]),
        (RARE_ITEMS, ["sword", "shield", "ring_of_fire", "the", "the_sword", "string"]),
        (GOALS, ["XOR", "NOT", "goldfish", "kills", "kill_all", "goal"]),
        (DIRECTIONS, ["UP_LEFT", "northeast"]),
    ],
)
def test_a_different_thing_with_a_similar_name_is_not_guessed_at(vocabulary, spellings):
    assert [spelling for spelling in spellings if vocabulary.find(spelling)] == []
