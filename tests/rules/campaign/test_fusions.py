import pytest

from tests.rules.campaign.builds import BOOK
from tests.stories import Story
from worldofpane.rules.campaign import prospects
from worldofpane.rules.campaign.commands import ResetBuild
from worldofpane.rules.campaign.events import Fused
from worldofpane.rules.campaign.prospects import Lead
from worldofpane.rules.hero.stats import Stat

REQUIRED = {"hp_up", "leftovers", "iron", "muscle_band", "amulet_coin", "magnet", "lucky_egg"}


def test_there_are_at_least_eight_and_every_required_passive_is_in_one():
    assert len(BOOK.fusions) >= 8
    assert {passive for each in BOOK.fusions.values() for passive in each.of} >= REQUIRED


@pytest.mark.parametrize("fusion", BOOK.fusions)
def test_the_tenth_pick_makes_the_fusion_and_the_passives_keep_their_own_numbers(fusion):
    story, (one, other) = Story(), BOOK.fusions[fusion].of
    character = story.game.character
    expected = {stat: character.sheet[stat] for stat in Stat}
    for passive in (one, other):
        for stat, totals in BOOK.passives[passive].totals.items():
            expected[stat] += totals[-1]
    story.pick(one, 5)
    story.pick(other, 4)
    assert character.fusions == []
    assert prospects.picks_to_fuse(story.game.campaign, fusion) == 1

    story.pick(other)

    assert story.saw(Fused) == [Fused(fusion)]
    assert set(BOOK.fusions[fusion].credited_traits) <= set(story.body.profile.traits[:-1])
    assert {stat: character.sheet[stat] for stat in Stat} == expected


def test_a_pick_says_what_it_leads_to_the_nearest_first(story):
    story.pick("magnet", 3)
    assert prospects.leads_to(story.game.campaign, "iron") == [
        Lead("lodestone", "magnet", picks_left=6),
        Lead("iron_maiden", "pigeon_spikes", picks_left=9),
    ]


def test_a_fusion_that_there_is_no_room_for_is_not_promised(story):
    for passive in ("magnet", "hp_up", "prism", "lucky_egg", "leftovers"):
        story.pick(passive)
    [lead] = prospects.leads_to(story.game.campaign, "iron")
    assert lead.fusion == "lodestone"


def test_a_reset_takes_the_fusion_back_with_its_passives(story):
    story.pick("iron", 5)
    story.pick("magnet", 5)
    story.hero.growth.gold = 10**4
    story.do(ResetBuild())
    assert story.game.character.fusions == []
