from worldofpane.rules.battle.events import BattleWon
from worldofpane.rules.journal import MOST_SAMPLES, Achievement, Awards, Journal, Tally


def test_the_bestiary_and_the_tallies_follow_a_battle(story):
    journal = story.game.state.journal
    story.enter_dungeon(against=["rat", "rat"])
    assert journal.bestiary == {"rat": 0}
    story.play_until(BattleWon)
    assert journal.bestiary == {"rat": 2}
    assert [journal[each] for each in (Tally.BATTLES, Tally.KILLS, Tally.KINDS_SLAIN)] == [1, 2, 1]
    assert journal[Tally.GOLD_WON] == story.hero.growth.gold


def test_an_achievement_is_earned_once():
    journal, goals = Journal(), {"two": Achievement("Two", "", Tally.BATTLES, 2)}
    awards, earned = Awards(journal, goals), []
    for _ in range(3):
        journal.note(BattleWon(1))
        earned.append(len(awards.hand_out()))
    assert earned == [0, 1, 0]


def test_a_long_history_is_thinned_evenly():
    journal = Journal(sample_every=1)
    for tick in range(1, 1001):
        if tick % journal.sample_every == 0:
            journal.sample(tick, 1)
    assert len(journal.history) <= MOST_SAMPLES
    assert [sample.tick for sample in journal.history] == list(range(8, 1001, 8))
