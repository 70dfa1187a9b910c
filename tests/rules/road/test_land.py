"""Land, the combinations that it makes, and the card that clears a tile."""

import pytest

from tests.rules.road.trips import RULES, Trip, ring
from worldofpane.rules.battle.strikes import damage_range
from worldofpane.rules.hero.stats import FromLand, Stat
from worldofpane.rules.road.board import CannotClear
from worldofpane.rules.road.combining import Merge
from worldofpane.rules.road.commands import PlayCard
from worldofpane.rules.road.events import Cleared, Combined, LandYielded, Lapsed
from worldofpane.rules.road.tiles import Tile
from worldofpane.rules.road.world import Building

LAND = [kind for kind in RULES.cards if RULES.buildings[kind].is_land]


def off_the_road(trip):
    return {at: kind for at, kind in trip.road.board.standing.items() if kind != "hero_castle"}


def lay(trip, kinds, y=5, x=4):
    for across, kind in enumerate(kinds):
        trip.build(kind, x + across, y)


def raise_a(trip, kind, y):
    """Its last part is played at (6, y)."""
    lay(trip, RULES.combinations[kind], y)


def test_there_are_six_kinds_of_land_and_five_combinations_at_least():
    assert len(LAND) >= 6
    assert len(RULES.combinations) >= 5


@pytest.mark.parametrize("kind", LAND)
def test_land_goes_anywhere_but_on_the_road(trip, kind):
    card = trip.deal(kind)

    assert trip.refusal(PlayCard(card.id, Tile(5, 2)))
    assert not trip.refusal(PlayCard(card.id, Tile(8, 5)))


def test_groves_add_might_under_their_own_name(trip):
    trip.build("grove", 4, 5)
    trip.build("grove", 8, 5)
    sheet = trip.game.character.sheet

    assert sheet[Stat.MIGHT] == trip.body.profile.might == 102
    assert sheet.sources(Stat.MIGHT)[-1].source == FromLand("grove", 2)


def test_mountains_soften_blows_even_in_a_battle_under_way(trip):
    elan = trip.fight("elan")
    before = damage_range(trip.battle, elan, trip.body).high
    for y in (3, 5, 7):
        raise_a(trip, "mountain", y)

    assert trip.road.board.shelter_percent == 86
    assert damage_range(trip.battle, elan, trip.body).high < before


def test_meadows_heal_and_wheat_pays_as_the_lap_ends(trip):
    lay(trip, ["meadow", "meadow", "wheat_field"])
    trip.body.health = 50
    trip.skip_to_end_of_lap(1)

    assert trip.saw(LandYielded) == [LandYielded(health=2, gold=2, mended=0)]
    assert (trip.body.health, trip.run.growth.gold) == (52, 2)


def test_wheat_is_gone_after_its_last_harvest(trip):
    tile, laps = Tile(4, 5), RULES.buildings["wheat_field"].lasts
    trip.build("wheat_field", 4, 5)
    left = []
    for lap in range(1, laps + 2):
        left.append(trip.road.board.laps_left(tile))
        trip.skip_to_end_of_lap(lap)

    assert left == [*range(laps, 0, -1), None]
    assert len(trip.saw(LandYielded)) == laps
    assert trip.saw(Lapsed) == [Lapsed(Building("wheat_field", tile))]


@pytest.mark.parametrize("kind", [kind for kind in RULES.combinations if kind != "forge"])
def test_neighbours_turn_into_something_new_on_the_tile_just_played(trip, kind):
    raise_a(trip, kind, 5)

    assert off_the_road(trip) == {Tile(6, 5): kind}
    assert trip.saw(Combined) == [Combined(Merge(kind, Tile(6, 5), (Tile(5, 5), Tile(4, 5))))]
    assert trip.run.leases == []


def test_the_last_piece_may_go_in_the_middle_or_round_a_corner(trip):
    for x, y in ((4, 4), (5, 5), (5, 4)):
        trip.build("rock", x, y)

    assert off_the_road(trip) == {Tile(5, 4): "mountain"}


def test_pieces_that_touch_only_at_their_corners_stay_as_they_are(trip):
    for step in range(3):
        trip.build("rock", 4 + step, 4 + step)

    assert list(off_the_road(trip).values()) == ["rock"] * 3


def test_one_card_can_set_off_a_chain_and_the_prospect_tells_it_beforehand(trip):
    raise_a(trip, "forest", 4)
    lay(trip, ["rock", "rock"])
    prospect = trip.road.hand.foresee("rock", Tile(6, 5))
    assert trip.road.board.combining_tiles("rock")[Tile(6, 5)] == "forge"
    assert trip.road.board.combining_tiles("rock")[Tile(3, 5)] == "mountain"
    danger = trip.road.board.danger
    trip.build("rock", 6, 5)

    assert [merge.result for merge in prospect.merges] == ["mountain", "forge"]
    assert [event.merge for event in trip.saw(Combined)[-2:]] == list(prospect.merges)
    assert off_the_road(trip) == {Tile(6, 5): "forge"}
    assert trip.road.board.danger == danger + prospect.danger == 0


def test_a_forge_mends_what_is_worn_but_never_past_new(trip):
    raise_a(trip, "forest", 4)
    raise_a(trip, "mountain", 5)
    sword, helmet = trip.wear("sword"), trip.wear("helmet")
    sword.wear["sword"] = 5
    trip.skip_to_end_of_lap(1)

    assert (sword.wear, helmet.wear) == ({"sword": 4}, {})


def test_orchards_bear_potions_and_stop_forming_at_their_limit(trip):
    for y in (0, 3, 5, 7):
        raise_a(trip, "orchard", y)
    trip.skip_to_end_of_lap(4)
    assert trip.run.bag == []
    trip.skip_to_end_of_lap(5)

    assert trip.kinds_in_bag() == ["health_potion"] * 3
    assert trip.road.board.standing[Tile(6, 7)] == "pond"


def test_a_spade_clears_a_tile_and_takes_its_gifts_and_danger_along(trip):
    raise_a(trip, "forest", 5)
    prospect = trip.road.hand.foresee("spade", Tile(6, 5))
    trip.build("spade", 6, 5)

    assert (prospect.cleared, prospect.danger) == ("forest", -1)
    assert trip.saw(Cleared) == [Cleared(Building("forest", Tile(6, 5)))]
    assert (off_the_road(trip), trip.run.hand) == ({}, [])
    assert (trip.body.profile.might, trip.road.board.danger) == (100, 0)


def test_a_spade_is_no_way_out_of_the_castle_a_lair_or_the_tax_office():
    standing = [("tax_office", (5, 2)), ("rocket", (5, 1)), ("zombie_pit", (6, 1))]
    trip = Trip(ring(buildings=standing))
    spade = trip.deal("spade")
    kept = {(2, 2): "hero_castle", (5, 2): "tax_office", (5, 1): "rocket", (8, 5): None}

    for at, kind in kept.items():
        assert trip.refusal(PlayCard(spade.id, Tile(*at))) == CannotClear(kind)
        assert trip.road.hand.foresee("spade", Tile(*at)) is None
    assert trip.road.board.legal_tiles("spade") == [Tile(6, 1)]
