import json

import pytest

from tests.rules.campaign.legacies import reach_the_ending, reglaze
from worldofpane.rules.dice import Dice
from worldofpane.sim import heir
from worldofpane.sim.balance import starting_again
from worldofpane.sim.playthrough import Playthrough
from worldofpane.storage.content import shipped_content
from worldofpane.storage.saves import SaveFormat, state_hash

TERMS = list(shipped_content().legacy.terms)


@pytest.mark.parametrize(("minutes", "terms"), [(None, 2), (20, 3), (60, 2), (200, 1)])
def test_a_bot_suits_its_terms_to_how_the_last_campaign_went(story, minutes, terms):
    reglaze(story, times=4, terms=TERMS[:2])
    reach_the_ending(story)
    assert heir.reglaze(story.game, minutes).terms == tuple(TERMS[:terms])


def test_a_whole_window_on_every_term_is_saved_and_resumed_at_any_moment(story):
    reglaze(story, times=10, terms=TERMS)
    game, saves = story.game, SaveFormat(story.game.content)
    game.campaign.state.legacy.lead = 10_000
    run = Playthrough(game, "attentive", Dice.seeded(1))
    for _ in range(12):
        run.play(0.41)
        loaded = saves.decode(json.loads(saves.encode(game.state, 0)), "save").game
        assert [loaded.step() for _ in range(60)] == [game.step() for _ in range(60)]
        assert state_hash(loaded.state) == state_hash(game.state)
    assert not game.campaign.rose.panes_left


@pytest.mark.slow
def test_a_second_campaign_is_quicker_and_an_unfilled_window_fails_the_report():
    career = starting_again.live(seed=1, most_hours=4.5)
    assert 0.3 < career.second_over_first < 0.9
    verdicts = {each.subject.split(" (")[0]: each.holds for each in starting_again.judged([career])}
    assert not verdicts["A full rose window"]
    assert not verdicts["Windows filled"]
