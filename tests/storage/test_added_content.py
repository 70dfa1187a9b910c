import json

import pytest

from tests.rules.campaign.heroes import hero_with
from tests.rules.road.trips import Trip
from tests.storage.additions import content_with, with_a_duck_pond
from tests.storage.documents import document_at, game_of
from worldofpane.rules.battle.events import Departed
from worldofpane.rules.campaign.book import Destination
from worldofpane.rules.campaign.campaign import BossesLeft, MapRefusal
from worldofpane.rules.campaign.events import BossBeaten, EndingReached
from worldofpane.rules.road.commands import LeaveShop, PlayCard
from worldofpane.rules.road.routes import Shipped
from worldofpane.rules.road.tiles import Tile
from worldofpane.sim.playthrough import play_road
from worldofpane.storage.saves import SaveFormat, state_hash

ATTIC = """
[attic]
name = "The Attic"
lore = ""
level = 99
battles = 1
monsters = ["bat"]
group_sizes = [1]
groups = [[["bat", 2, 1]]]
boss = "hydra"
accessory = "sash_weight"
horde_monster = "bat"
horde_size = 20
scale = {}
gold_a_minute = 1
experience_a_minute = 1
colours = ["#000000", "#ffffff"]
place = [10, 10]
"""


def test_a_building_and_the_enemy_that_it_breeds_play_and_save(tmp_path):
    content = with_a_duck_pond(tmp_path)
    trip, saves = Trip(content=content), SaveFormat(content)
    card = trip.run.hand[0]
    assert trip.why_not(PlayCard(card.id, Tile(5, 2))) == "A duck pond must stand beside the road."

    trip.do(PlayCard(card.id, Tile(6, 1)))
    trip.skip_to_end_of_lap(1)
    assert trip.run.has_alive("duck")
    loaded = saves.decode(json.loads(saves.encode(trip.game.state, 0)), "save").game
    assert state_hash(loaded.state) == state_hash(trip.game.state)

    trip.do(LeaveShop())
    while trip.run.has_alive("duck"):
        trip.play_until(Departed)
    assert trip.game.state.journal.bestiary["duck"] == 1


def test_a_bot_builds_what_it_has_never_heard_of(tmp_path):
    content = with_a_duck_pond(tmp_path)
    game = play_road(content, Shipped("garden_path"), "normal", "attentive", 1, 4).game

    assert len(game.road.board.tiles_of("duck_pond")) == 2
    assert game.state.journal.bestiary["duck"] > 0


@pytest.fixture
def with_an_attic(tmp_path):
    return content_with(tmp_path, dungeons=ATTIC)


def test_appending_a_dungeon_takes_away_nobodys_ending(with_an_attic):
    campaign = game_of(document_at("after_the_ending"), SaveFormat(with_an_attic)).campaign

    assert campaign.has_seen_the_ending
    assert campaign.lock(Destination("small_print", 1)) is None
    assert campaign.lock(Destination("attic")) is None
    assert campaign.lock(Destination("attic", 1)) is MapRefusal.HAS_NO_DEPTHS


def test_an_appended_dungeon_comes_before_the_finale_and_plays_no_ending(with_an_attic):
    story = hero_with(content=with_an_attic, max_health=10**6, damage=10**4, to_hit=99)
    assert story.game.campaign.lock(Destination("small_print")) == BossesLeft(8)

    story.enter_dungeon("attic")
    story.play_until(BossBeaten)

    assert not story.saw(EndingReached)
