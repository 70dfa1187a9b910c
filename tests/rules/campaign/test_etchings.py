from collections import Counter

import pytest
from attrs import evolve

from tests.rules.campaign.builds import BOOK, built
from tests.rules.campaign.heroes import CONTENT, champion, hero_with, meet_boss
from tests.storage.documents import document_of, game_of
from worldofpane.rules.battle.events import BattleWon
from worldofpane.rules.battle.fighter import Side
from worldofpane.rules.battle.trait import Term
from worldofpane.rules.campaign import events, prospects
from worldofpane.rules.campaign.build_commands import DeclineEtchings, TakeEtching
from worldofpane.rules.hero.builds import MOST_OFFERS, Rarity
from worldofpane.rules.hero.stats import GearSlot, Stat
from worldofpane.storage.errors import FileProblem
from worldofpane.ui.words.sheet import boon_lines, sources

ETCHINGS = BOOK.etchings


def offered(story, *offers):
    story.hero.etching_offers = [list(offer) for offer in offers]
    return story.game.campaign.etchings


def many_offers(story, count=300):
    etchings = story.game.campaign.etchings
    etchings.deal()
    for _ in range(count):
        etchings.reroll()
        yield etchings.offer


def test_there_are_at_least_24_from_the_start_with_every_rarity_for_every_piece():
    open_to_all = [each for each in ETCHINGS.values() if not each.unlocked_by]
    assert len(open_to_all) >= 24
    kinds = {(each.slot, each.rarity) for each in open_to_all}
    assert len(kinds) == len(GearSlot) * len(Rarity)


def test_a_new_boss_offers_two_and_the_hero_walks_on_while_they_wait():
    story = champion()
    meet_boss(story, "damp_cellar")
    offer = story.play_until(events.EtchingsOffered)
    story.play_until(BattleWon)
    assert len(set(offer.etchings)) == 2
    assert story.game.campaign.etchings.offer == list(offer.etchings)


def test_a_battle_that_offers_etchings_makes_no_gear_roll(monkeypatch):
    story, rolls = champion(), []
    monkeypatch.setattr(type(story.game.campaign.loot), "roll_upgrade", lambda *_: rolls.append(1))
    story.enter_dungeon()
    story.game.campaign.etchings.promise(story.game.campaign.state.expedition)
    story.play_until(BattleWon)
    assert (len(story.saw(events.EtchingsOffered)), len(rolls)) == (1, 0)
    story.play_until(BattleWon)
    assert (len(story.saw(events.EtchingsOffered)), len(rolls)) == (1, 1)


@pytest.mark.parametrize(("bosses", "offers"), [([], 0), (["damp_cellar"], 1)])
def test_a_chest_can_hold_etchings_once_a_boss_is_beaten(bosses, offers):
    rules = CONTENT.campaign.rules
    rules = evolve(rules, etchings=evolve(rules.etchings, chest_percent=100))
    content = evolve(CONTENT, campaign=evolve(CONTENT.campaign, rules=rules))
    story = hero_with(content=content, damage=999, to_hit=99, pickup_range=999)
    story.game.campaign.state.bosses_beaten = bosses
    story.enter_dungeon(against=["rat"])
    story.battle.enlist("chest", story.battle.enemies[0].scale, Side.NOBODY)
    story.play_until(BattleWon)
    assert len(story.saw(events.EtchingsOffered)) == offers


def test_every_offer_has_one_that_needs_no_drags_and_none_that_is_worn_or_locked():
    story = built("sweep", "domino", "doormat")
    seen = set()
    for offer in many_offers(story, 1000):
        assert not all(ETCHINGS[each].needs_drags for each in offer)
        seen.update(offer)
    locked = {key for key, each in ETCHINGS.items() if each.unlocked_by}
    assert ETCHINGS.keys() - seen == {"domino", "doormat", *locked}


def test_offers_grow_rarer_with_each_boss_beaten():
    def fabled(dungeon):
        offers = many_offers(built("sweep", dungeon=dungeon))
        return Counter(ETCHINGS[each].rarity for offer in offers for each in offer)[Rarity.FABLED]

    assert fabled("leaky_crypt") < fabled("hothouse") < fabled("small_print")


def test_taking_one_replaces_what_was_on_that_piece_and_brings_up_the_next_offer():
    story = built("sweep", "hairline", "doormat")
    etchings = offered(story, ["domino", "echo"], ["heckler", "dazzle"])
    assert story.why_not(TakeEtching("heckler")) == "That etching is not on offer."

    story.do(TakeEtching("domino"))

    assert story.saw(events.Etched) == [events.Etched("domino", replaced="hairline")]
    assert set(story.hero.etchings.values()) == {"domino", "doormat"}
    assert etchings.offer == ["heckler", "dazzle"]


def test_declining_keeps_what_is_worn_and_pays_what_it_said():
    story = built("sweep", "hairline")
    price = offered(story, ["domino", "echo"]).decline_gold
    story.do(DeclineEtchings())
    assert (story.hero.growth.gold, story.hero.etchings) == (price, {"weapon": "hairline"})
    assert story.why_not(DeclineEtchings()).startswith("No etchings are on offer.")


@pytest.mark.parametrize(
    ("offer", "default"),
    [
        (["follow_through", "doormat"], "doormat"),
        (["domino", "counterweight"], "domino"),
        (["second_coat", "defenestration"], None),
    ],
)
def test_the_default_needs_no_drags_and_is_rarer_than_what_is_worn(offer, default):
    assert offered(built("sweep", "hairline"), offer).default == default


def test_offers_left_waiting_fill_bare_pieces_but_never_replace_a_choice():
    story = built("sweep", "follow_through")
    for _ in range(40):
        story.game.campaign.etchings.deal()
    assert story.game.campaign.etchings.waiting == MOST_OFFERS
    assert story.hero.etchings.keys() == set(GearSlot)
    assert story.hero.etchings["weapon"] == "follow_through"


def test_a_card_shows_before_and_after_and_taking_it_makes_them_true():
    story = built("glazier", "egg_timer")
    campaign, before = story.game.campaign, document_of(story.game)
    prospect = prospects.of_etching(campaign, "encore")
    assert document_of(story.game) == before
    assert (prospect.gained, prospect.lost) == ((ETCHINGS["encore"],), (ETCHINGS["egg_timer"],))
    rounds = campaign.knack.rounds

    offered(story, ["encore", "domino"])
    story.do(TakeEtching("encore"))

    assert prospect.terms[Term.KNACK_ROUNDS] == (rounds, campaign.knack.rounds)
    assert rounds < campaign.knack.rounds


def test_a_bonus_names_its_etching_in_the_tooltip():
    sheet = built("sweep", "glass_harmonica").game.character.sheet
    assert "Glass Harmonica: +2" in sources(sheet, Stat.CRITICAL_RANGE, CONTENT)


def test_a_description_follows_the_numbers_of_the_rule():
    [trait] = ETCHINGS["hairline"].traits
    stronger = evolve(trait, then=(evolve(trait.then[0], percent=987),))
    assert "987%" in boon_lines(evolve(ETCHINGS["hairline"], traits=(stronger,)), CONTENT)[0]


@pytest.mark.parametrize(
    ("field", "value", "message"),
    [
        ("etchings", [["armor", "domino"]], "etchings: domino does not go on the armor"),
        ("etchings", [["armor", "tattoo"]], "there is no etching called 'tattoo'"),
        ("etching_offers", [["domino"]], "etching_offers: an offer is of 2"),
        ("etching_offers", [["echo", "echo"]], '"echo" is listed twice'),
        ("etching_offers", [["echo", "domino"]] * 4, "4 is more than can wait, 3"),
    ],
)
def test_a_save_with_impossible_etchings_says_what_is_wrong(field, value, message):
    document = document_of(built("sweep").game)
    document["state"]["hero"][field] = value
    with pytest.raises(FileProblem, match=message):
        game_of(document)
