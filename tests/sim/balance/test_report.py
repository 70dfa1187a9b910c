from itertools import islice
from statistics import median

import pytest

from worldofpane.rules.battle.magic import Stance
from worldofpane.rules.campaign.commands import EnterDungeon
from worldofpane.rules.journal import Tally
from worldofpane.sim.balance import bosses, gestures, pacing
from worldofpane.sim.balance.__main__ import main
from worldofpane.sim.balance.finding import at_least, within
from worldofpane.sim.balance.record import Kind, Record
from worldofpane.sim.balance.runs import play_all
from worldofpane.sim.balance.veteran import keep_stance, veterans
from worldofpane.sim.habits import Attention
from worldofpane.sim.playthrough import MILESTONES, play_campaign
from worldofpane.storage.content import shipped_content


def test_a_line_shows_its_figure_its_target_and_whether_it_holds():
    assert str(within("Tea", 3.456, 2, 4, " min")) == "holds  Tea: 3.46 min (target: 2 to 4 min)"
    assert str(at_least("Biscuits", 1, 2)) == "FAILS  Biscuits: 1 (target: at least 2)"


@pytest.mark.parametrize("seeds", ["0", "-3", "many"])
def test_a_bad_count_is_refused_by_name(seeds, capsys):
    with pytest.raises(SystemExit) as stop:
        main(["--seeds", seeds])
    assert stop.value.code == 2
    assert f"--seeds: expected a whole number from 1 up, found '{seeds}'" in capsys.readouterr().err


def test_the_record_agrees_with_the_journal():
    record = Record()
    journal = play_campaign(shipped_content(), "idle", 1, 20, watcher=record).game.state.journal
    assert sum(len(record.won(kind)) for kind in Kind) == journal[Tally.BATTLES]
    assert len(record.won(Kind.HORDE)) == journal[Tally.HORDES]
    assert record.falls == journal[Tally.FALLS]


def test_a_campaign_that_never_ends_fails_its_lines_and_breaks_nothing():
    runs = play_all(map, [1], most_minutes=0.5)
    found = (*pacing.table(runs, runs), *pacing.places(shipped_content(), runs, runs))
    findings = {each.subject: each for each in found}
    assert findings.keys() >= set(MILESTONES)
    assert findings["first_kill"].holds
    assert not findings["ending"].holds
    assert not findings["small_print: reached"].holds


@pytest.mark.slow
def test_there_is_a_rested_veteran_for_every_boss():
    found = veterans(Attention.ATTENTIVE, 1)
    assert [veteran.dungeon for veteran in found] == list(shipped_content().campaign.dungeons)
    assert all(veteran.load().campaign.character.is_refreshed for veteran in found)

    stroll = found[-1].attempt(
        EnterDungeon("damp_cellar"), 3, lambda game: keep_stance(Stance.HEALING, game)
    )
    assert (stroll.tries, stroll.percent) == (3, 100)


@pytest.mark.parametrize(
    "dungeon", shipped_content().campaign.dungeons.values(), ids=lambda d: d.boss
)
def test_a_boss_keeps_the_field_busy_and_falls_to_a_stronger_hero_who_never_drags(dungeon):
    strong = bosses.Contender(dungeon.level + 8)
    duels = [bosses.fight(dungeon.boss, strong, Attention.CLICKER, seed) for seed in range(5)]
    assert sum(duel.won for duel in duels) >= 3
    assert median(duel.lull for duel in duels) <= bosses.LONGEST_LULL_SECONDS


@pytest.mark.slow
def test_the_report_finds_even_odds_against_a_boss_and_what_dragging_adds():
    lead, lull = islice(bosses.findings(shipped_content(), map, range(1, 5)), 2)
    assert lead.subject.startswith("hydra: what dragging adds")
    assert lead.holds
    assert lull.subject == "hydra: a fight's longest lull"


@pytest.mark.slow
def test_a_campaign_takes_the_clicker_longer():
    clicker = next(gestures.findings(map, play_all(map, [1])))
    assert clicker.subject.startswith("The clicker")
    assert clicker.holds
