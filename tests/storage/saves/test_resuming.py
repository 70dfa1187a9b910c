import json

import pytest
from attrs import evolve
from hypothesis import given
from hypothesis import strategies as st

from tests.rules import strategies
from tests.storage.documents import SAVES, document_at, document_of, game_of
from tests.stories import new_game
from worldofpane.rules.hero.stats import Stat
from worldofpane.rules.values import LARGEST
from worldofpane.sim.playthrough import play_campaign
from worldofpane.storage.content import shipped_content
from worldofpane.storage.errors import FileProblem
from worldofpane.storage.saves import MAX_BYTES, SaveFormat, state_hash

CONTENT = shipped_content()


def kinds(events):
    return [type(event) for event in events]


@pytest.mark.slow
@given(strategies.games(), strategies.scripts)
def test_saving_and_loading_at_any_tick_equals_uninterrupted_play(game, script):
    interrupted = game_of(document_of(game))
    for action in script:
        events = strategies.perform(game, action)
        assert kinds(strategies.perform(interrupted, action)) == kinds(events)
        interrupted = game_of(document_of(interrupted))

    assert state_hash(interrupted.state) == state_hash(game.state)


@pytest.mark.slow
def test_every_eventful_tick_of_a_bot_run_can_be_saved():
    hashes = {}

    def save(game, _):
        if game.state.tick not in hashes:
            loaded = game_of(document_of(game))
            hashes[game.state.tick] = (state_hash(loaded.state), state_hash(game.state))

    play_campaign(CONTENT, "attentive", seed=3, minutes=5, watcher=save)

    assert len(hashes) > 100
    assert all(loaded == played for loaded, played in hashes.values())


def test_sorting_the_keys_keeps_the_order_in_which_passives_were_picked(story):
    for passive in ("magnet", "iron", "leftovers"):
        story.pick(passive)

    loaded = game_of(json.loads(json.dumps(document_of(story.game), sort_keys=True)))

    assert list(loaded.hero.growth.passives) == ["magnet", "iron", "leftovers"]
    assert state_hash(loaded.state) == state_hash(story.game.state)


@given(st.floats(-1e18, 1e18))
def test_the_wall_clock_is_outside_the_hash_however_wrong_it_is(now):
    game = new_game()

    loaded = SAVES.decode(json.loads(SAVES.encode(game.state, now)), "hero.json")

    assert state_hash(loaded.game.state) == state_hash(game.state)
    assert 1970 <= loaded.saved_at.year <= 3000


def test_the_hash_notices_one_gold(story):
    before = state_hash(story.game.state)
    story.hero.growth.gold += 1
    assert state_hash(story.game.state) != before


def test_a_counter_stops_at_the_largest_number_a_save_holds(story):
    story.hero.growth.gold = LARGEST + 7
    assert game_of(document_of(story.game)).hero.growth.gold == LARGEST


def test_a_state_that_would_be_refused_is_never_written(story):
    story.hero.potions = story.hero.belt + 1
    with pytest.raises(FileProblem, match=r"not saved.*hero\.potions"):
        SAVES.encode(story.game.state, 0)


def test_a_state_too_large_to_load_is_never_written(story):
    story.hero.name = "x" * MAX_BYTES
    with pytest.raises(FileProblem, match=r"not saved.*bytes"):
        SAVES.encode(story.game.state, 0)


def with_town(**numbers):
    rules = CONTENT.campaign.rules
    rules = evolve(rules, town=evolve(rules.town, **numbers))
    return SaveFormat(evolve(CONTENT, campaign=evolve(CONTENT.campaign, rules=rules)))


def test_a_lowered_max_health_cuts_an_old_hero_to_fit(story):
    rules = CONTENT.hero.rules
    rules = evolve(rules, base=rules.base | {Stat.MAX_HEALTH: rules.base[Stat.MAX_HEALTH] - 9})
    retuned = SaveFormat(evolve(CONTENT, hero=evolve(CONTENT.hero, rules=rules)))

    assert game_of(document_of(story.game), retuned).hero.body.health == story.body.health - 9


def test_weakened_monsters_are_cut_to_fit_in_mid_battle():
    monsters = {kind: evolve(each, health=1) for kind, each in CONTENT.battle.monsters.items()}
    retuned = SaveFormat(evolve(CONTENT, battle=evolve(CONTENT.battle, monsters=monsters)))

    enemies = game_of(document_at("boss_battle"), retuned).battle.enemies

    assert all(0 < enemy.health <= enemy.profile.max_health for enemy in enemies)


def test_a_shortened_rest_shortens_one_under_way():
    retuned = with_town(shortest_rest_seconds=1, longest_rest_seconds=2)
    assert game_of(document_at("at_rest"), retuned).hero.rest_ticks == 20


def test_a_larger_first_belt_is_given_to_an_old_hero(story):
    assert game_of(document_of(story.game), with_town(first_belt=9)).hero.belt == 9
