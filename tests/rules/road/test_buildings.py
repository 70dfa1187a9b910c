import pytest

from tests.rules.road.trips import RULES, Trip, calm, ring
from worldofpane.rules.battle.events import Attacked
from worldofpane.rules.battle.strikes import damage_range
from worldofpane.rules.journal import Tally
from worldofpane.rules.road.commands import PlayCard
from worldofpane.rules.road.events import CardCashed, CardPushedOut, TaxPaid, TrapSprung
from worldofpane.rules.road.tiles import Tile

ON, BESIDE, CORNER, FAR = Tile(5, 2), Tile(5, 1), Tile(1, 1), Tile(8, 5)


@pytest.mark.parametrize(
    ("kind", "allowed"),
    [
        ("zombie_pit", [BESIDE]),
        ("vampire_castle", [BESIDE]),
        ("tower", [BESIDE]),
        ("campfire", [BESIDE, CORNER, FAR]),
        ("village", [ON]),
        ("barracks", [ON]),
        ("trap", [ON]),
    ],
)
def test_each_card_has_its_ground_and_the_lit_tiles_are_the_legal_ones(trip, kind, allowed):
    card = trip.deal(kind)
    board = [Tile(x, y) for x in range(-1, 18) for y in range(-1, 12)]
    legal = {tile for tile in board if not trip.refusal(PlayCard(card.id, tile))}

    assert [tile for tile in (ON, BESIDE, CORNER, FAR) if tile in legal] == allowed
    assert set(trip.road.board.legal_tiles(card.kind)) == legal


def test_the_seven_buildings_have_cards_and_the_tax_office_has_none():
    seven = {"zombie_pit", "vampire_castle", "tower", "campfire", "village", "barracks", "trap"}

    assert seven <= RULES.cards.keys()
    assert "tax_office" not in RULES.cards


def test_buildings_cannot_go_on_top_of_one_another(trip):
    trip.build("village", 5, 2)
    trap = trip.deal("trap")

    assert trip.why_not(PlayCard(trap.id, ON)) == "That tile is taken by the village."
    assert "Hero's Castle" in trip.why_not(PlayCard(trap.id, trip.road.world.castle))


def test_a_card_needs_a_tile_and_is_played_once(trip):
    card = trip.deal("tower")
    assert trip.why_not(PlayCard(card.id)) == "Choose a tile beside the road."

    trip.do(PlayCard(card.id, BESIDE))
    assert trip.why_not(PlayCard(card.id, Tile(6, 1))) == "That card is no longer in your hand."


@pytest.mark.parametrize(
    ("kind", "y", "most"), [("barracks", 2, 2), ("campfire", 1, 2), ("tower", 1, 3), ("trap", 2, 3)]
)
def test_at_its_limit_a_card_turns_into_its_value_when_played_or_won(trip, kind, y, most):
    trip.pick("amulet_coin")
    spare, value = trip.deal(kind), RULES.cards[kind].gold
    for x in range(most):
        trip.build(kind, 4 + x, y)
    assert trip.road.board.legal_tiles(spare.kind) == []

    trip.do(PlayCard(spare.id, Tile(10, y)))
    trip.deal(kind)
    assert trip.saw(CardCashed) == [CardCashed(kind, value)] * 2
    assert (trip.run.growth.gold, trip.run.hand) == (2 * value, [])
    assert len(trip.road.board.tiles_of(kind)) == most


def test_a_ninth_card_pushes_out_the_oldest_for_gold_and_experience_but_never_an_item(trip):
    oldest, *rest = [trip.deal("village") for _ in range(9)]
    [pushed] = trip.saw(CardPushedOut)

    assert (pushed.card, trip.run.hand) == (oldest, rest)
    assert trip.run.growth.gold == pushed.gold > 0
    assert trip.run.experience == pushed.experience > 0
    assert trip.run.bag == []


def test_a_tower_shoots_each_round_but_only_at_enemies_in_the_battle_and_in_range(trip):
    trip.build("tower", 10, 1)
    trip.build("tower", 10, 9)
    trip.run.hero.at = 5
    in_range = trip.put("vampire", 7)
    trip.put("zombie", 9)
    trip.fight("doggie")
    [tower] = trip.battle.state.allies
    trip.endure(lambda: trip.battle.state.round > 20)
    shots = [each for each in trip.saw(Attacked) if each.attacker == tower.who]

    assert [shot.victim.id for shot in shots] == [in_range.fighter] * 20
    assert not any(each.victim == tower.who for each in trip.saw(Attacked))


def test_a_tower_built_during_a_battle_joins_it(trip):
    trip.fight("doggie")
    trip.build("tower", 3, 1)
    trip.build("tower", 4, 1)

    assert [ally.kind for ally in trip.battle.state.allies] == ["tower", "tower"]


def test_a_campfire_doubles_the_heros_damage_in_its_radius_without_stacking(trip):
    doggie = trip.fight("doggie")
    usual = damage_range(trip.battle, trip.body, doggie).high
    highs = []
    for x, y in ((0, 0), (2, 0)):
        trip.build("campfire", x, y)
        highs.append(damage_range(trip.battle, trip.body, doggie).high)
    two = Trip(ring(buildings=[("campfire", (2, 1)), ("campfire", (1, 2))]))
    doggie = two.fight("doggie")

    assert highs == [usual, 2 * usual]
    assert damage_range(two.battle, two.body, doggie).high == 2 * usual


def test_a_village_heals_the_passing_hero_but_not_past_100(trip):
    trip.build("village", 3, 2)
    trip.build("village", 4, 2)
    trip.build("village", 5, 2)
    heals = trip.road.character.healing(RULES.buildings["village"].effects[0].health)
    trip.body.health = 99 - heals
    trip.walk(1)
    assert trip.body.health == 99

    trip.walk(2)
    assert trip.body.health == 100


def test_barracks_add_a_soldier_at_each_pass_up_to_four_who_walk_in_file(trip):
    trip.build("barracks", 3, 2)
    trip.build("barracks", 8, 2)
    counts = []
    for _ in range(3):
        trip.finish_lap()
        counts.append(len(trip.run.soldiers))

    assert counts == [2, 4, 4]
    assert [soldier.at for soldier in trip.run.soldiers] == [35, 34, 33, 32]


def snare(kind):
    trip = Trip(ring(190), content=calm(roaming=True))
    trip.build("trap", 101, 2)
    trip.build("trap", 103, 2)
    foe = trip.put(kind, 100)
    foe.wounds = 2
    return trip, foe, trip.play_until(TrapSprung)


def test_a_trap_hurts_the_enemy_that_steps_on_it_and_is_gone():
    trip, vampire, sprung = snare("vampire")
    assert (sprung.damage, sprung.killed) == (
        trip.road.foes.trap_damage(*RULES.buildings["trap"].effects),
        False,
    )
    assert sprung.tile not in trip.road.board.standing
    assert len(trip.run.buildings) == 2

    vampire.at = trip.run.hero.at
    assert trip.fight().missing_health == 2 + sprung.damage


def test_a_kill_by_a_trap_pays_as_usual():
    trip, _, sprung = snare("slug")

    assert sprung.killed
    assert (trip.run.foes, len(trip.run.hand)) == ([], 1)
    assert trip.run.growth.gold > 0
    assert trip.game.state.journal[Tally.KILLS] == 1


def test_a_trap_ignores_the_hero(trip):
    trip.build("trap", 3, 2)
    trip.walk(2)

    assert trip.body.health == 100
    assert trip.road.board.standing[Tile(3, 2)] == "trap"


def test_the_tax_office_takes_a_tenth_of_the_purse_at_each_pass():
    trip = Trip(ring(buildings=[("tax_office", (5, 2))]))
    trip.finish_lap()
    trip.run.growth.gold = 1000
    trip.finish_lap()
    trip.finish_lap()

    assert trip.saw(TaxPaid) == [TaxPaid(ON, 100), TaxPaid(ON, 90)]
    assert trip.run.growth.gold == 810
