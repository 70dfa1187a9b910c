from copy import deepcopy

import pytest
from attrs import asdict, evolve

from tests.rules.campaign.legacies import beat_the_boss_of, fill, reach_the_ending, reglaze
from tests.stories import Story
from worldofpane.rules.campaign.commands import BuyFixture, EnlargeBelt, GiveOrders
from worldofpane.rules.campaign.events import EndingReached
from worldofpane.rules.campaign.legacy.lead import LeadSalvaged
from worldofpane.rules.campaign.legacy_commands import WatchEnding
from worldofpane.rules.campaign.legacy_state import Legacy
from worldofpane.rules.campaign.orders import Orders
from worldofpane.rules.journal import Tally
from worldofpane.rules.modes import StartRun
from worldofpane.rules.reglazing import Reglaze
from worldofpane.rules.road.routes import Generated
from worldofpane.rules.soundness import Unsound
from worldofpane.storage.content import shipped_content

LEAD, TERMS = shipped_content().legacy.lead, list(shipped_content().legacy.terms)


def legacy_of(story):
    return story.game.campaign.state.legacy


def test_nobody_reglazes_before_the_ending_or_twice_for_one(story):
    assert story.why_not(Reglaze()) == "Reach this campaign's ending first."
    reglaze(story)
    assert story.why_not(Reglaze()) == "Reach this campaign's ending first."


def test_the_hero_and_the_campaign_are_as_new_but_for_what_stays(story):
    orders = Orders(drink_below=30)
    story.game.character.receive(50_000, 9_000)
    story.pick("hp_up")
    for command in (EnlargeBelt(), BuyFixture("turret"), GiveOrders(orders)):
        story.do(command)
    story.hero.gear["weapon"] = 9
    beat_the_boss_of(story, "damp_cellar")
    story.game.state.road.worlds_won.append("garden_path")
    reach_the_ending(story, depths=2)
    before = deepcopy(story.game.state)

    story.do(Reglaze())

    new, state = Story().game.state, story.game.state
    worn = evolve(new.hero, accessories=["sash_weight"], accessory="sash_weight")
    assert asdict(evolve(state.hero, body=None)) == asdict(evolve(worn, body=None))
    assert story.game.campaign.character.is_refreshed
    assert state.campaign == evolve(new.campaign, orders=orders, legacy=state.campaign.legacy)
    assert (state.road, state.journal.bestiary) == (before.road, before.journal.bestiary)
    assert state.journal.tallies == before.journal.tallies | {Tally.REGLAZINGS: 1}


def test_the_calling_may_be_chosen_afresh(story):
    reach_the_ending(story)
    assert story.why_not(Reglaze(calling="plumber")) == "There is no such calling."
    story.do(Reglaze(calling="duchess"))
    assert story.hero.look == "duchess"


def test_it_ends_an_expedition_but_waits_for_a_run_on_the_road(story):
    reach_the_ending(story)
    story.enter_dungeon(against=["rat"])
    story.do(Reglaze())
    assert story.on_map

    reach_the_ending(story)
    story.do(StartRun(Generated(1)))
    assert "Ring Road" in story.why_not(Reglaze())


@pytest.mark.parametrize("depths", [0, 1, 2])
def test_it_pays_by_how_far_the_hero_went(story, depths):
    reach_the_ending(story, depths)
    story.do(Reglaze())
    assert legacy_of(story).lead == LEAD.for_the_ending + depths * LEAD.for_each_depth


@pytest.mark.parametrize("panes", [(), ("sharp_edges", "rebate", "church_roof")])
def test_it_never_pays_for_more_than_six_panes(story, panes):
    reglaze(story, times=10, terms=TERMS)
    fill(story, *panes)
    legacy_of(story).lead = 0
    reach_the_ending(story, depths=5000)
    story.do(Reglaze())
    window, lead = story.game.campaign.rose, legacy_of(story).lead
    assert (window.panes_for(lead - 1), window.panes_for(lead)) == (5, 6)


def test_each_ending_opens_one_term_of_ten(story):
    opened = []
    for _ in range(12):
        reach_the_ending(story)
        opened.append(len(story.game.campaign.open_terms))
        if opened[-1] < len(TERMS):
            assert "not open yet" in story.why_not(Reglaze((TERMS[opened[-1]],)))
        story.do(Reglaze())
    assert opened == [*range(1, 11), 10, 10]


def test_terms_pay_at_the_end_of_the_campaign_that_is_played_on_them(story):
    reglaze(story, terms=["index_linked"] * 2)
    assert legacy_of(story) == Legacy(1, LEAD.for_the_ending, [], ["index_linked"])
    reach_the_ending(story)
    percent = 100 + shipped_content().legacy.terms["index_linked"].lead_percent
    assert story.game.campaign.lead.payout.lead == LEAD.for_the_ending * percent // 100


@pytest.mark.parametrize("term", TERMS)
def test_every_term_changes_a_battle(term):
    def sides(terms):
        reglaze(story := Story(), times=10, terms=terms)
        story.enter_dungeon(against=["rat"])
        hero, enemy = story.body.profile, story.battle.enemies[0].profile
        return story.game.character.potion_heals, hero.amendments, enemy

    assert sides([term]) != sides([])


def test_a_boss_gives_lead_once_in_each_campaign_but_the_first(story):
    beat_the_boss_of(story, "damp_cellar")
    assert not story.saw(LeadSalvaged)
    reglaze(story)
    for _ in range(2):
        beat_the_boss_of(story, "damp_cellar")
    assert story.saw(LeadSalvaged) == [LeadSalvaged(LEAD.for_each_boss)]
    assert story.game.state.journal[Tally.BOSSES] == 1


def test_the_journal_knows_on_how_many_terms_an_ending_was_reached(story):
    reglaze(story, times=3, terms=TERMS[:3])
    story.game.campaign.state.bosses_beaten += list(story.game.campaign.book.dungeons)[:-1]
    beat_the_boss_of(story, "small_print")
    story.play(10)
    assert story.saw(EndingReached) == [EndingReached(terms=3)]
    assert story.game.state.journal[Tally.TERMS_BEATEN] == 3
    assert {"fresh_putty", "signed"} <= set(story.game.state.journal.achievements)


def test_the_ending_can_be_watched_again_in_any_later_campaign(story):
    assert story.why_not(WatchEnding()) == "You have not reached the ending yet."
    reglaze(story)
    story.do(WatchEnding())
    assert story.game.campaign.state.ending_owed
    assert story.refusal(Reglaze())


@pytest.mark.parametrize(
    "legacy",
    [Legacy(0, 5), Legacy(0, 0, ["rebate"]), Legacy(1, 0, ["rebate"] * 2), Legacy(1, terms=TERMS)],
)
def test_a_legacy_that_no_play_could_leave_is_unsound(legacy):
    with pytest.raises(Unsound):
        legacy.check()
