"""The cards of passives, etchings and callings say what the rules then do, and are never cut."""

from itertools import product
from pathlib import Path

import pytest
from attrs import evolve
from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QScrollArea

from tests.ui.cards import cards, cut_cards, cut_words, is_in_full_view
from worldofpane.rules.battle.trait import Term
from worldofpane.rules.campaign.commands import StageBattle
from worldofpane.rules.hero.book import MAX_PASSIVE_LEVEL
from worldofpane.rules.hero.stats import Stat
from worldofpane.storage.content import shipped_content
from worldofpane.ui.painting.pictures import picture_path
from worldofpane.ui.panels.level_up import LevelUpDrawer
from worldofpane.ui.panels.slots import Emblem
from worldofpane.ui.screens.world_map import MapScreen
from worldofpane.ui.widgets.card import Exhibit
from worldofpane.ui.words import builds
from worldofpane.ui.words.card import Frame
from worldofpane.ui.words.stats import STATS, amount

OLDER_HERO = Path(__file__).parents[2] / "storage" / "format_1" / "on_the_map.json"


@pytest.fixture
def hero(player):
    player.make_hero()
    return player.game.hero


@pytest.fixture
def text_size(player):
    def change(percent):
        player.shell.preferences.change(text_percent=percent)
        lay_out(player)

    yield change
    change(100)


def lay_out(player):
    if player.shell.in_play:
        player.session.changed.emit()
    for _ in range(3):
        player.settle()


def offer(player, *, passives=(), etchings=()):
    hero = player.game.hero
    hero.growth.offer, hero.growth.picks = list(passives), len(passives[:1])
    hero.stat_points = hero.growth.picks
    hero.etching_offers = [list(etchings)] if etchings else []
    lay_out(player)
    if not player.visible(LevelUpDrawer):
        player.press("L")
        lay_out(player)


def start_a_fight(player):
    player.session.do(StageBattle("damp_cellar", ("rat",)))
    lay_out(player)


def figures(game):
    """Every number of the hero's that a card may have a row for, as it would be written."""
    sheet, terms = game.character.sheet, builds.TERMS.items()
    written = {STATS[stat].name: amount(stat, sheet[stat]) for stat in Stat}
    return written | {name: f"{game.battle.term(term):,}{unit}" for term, (name, unit, _) in terms}


def promised_and_kept(player):
    """Takes the first card. Returns its rows, and the figures that really changed."""
    rows = {row.label: (row.before, row.after) for row in cards(player)[0].face.changes}
    before = figures(player.game)
    cards(player)[0].click()
    after = figures(player.game)
    return rows, {name: (was, after[name]) for name, was in before.items() if was != after[name]}


def test_every_term_has_a_row_and_every_card_a_picture_of_its_own():
    book = shipped_content().hero
    tables = {"etchings": book.etchings, "fusions": book.fusions, "knacks": book.callings}
    drawn = [picture_path(kind, key).read_bytes() for kind in tables for key in tables[kind]]
    assert len(set(drawn)) == len(drawn)
    assert set(builds.TERMS) == set(Term)


def test_each_passive_changes_just_what_its_card_says(player, hero):
    start_a_fight(player)
    for key, level in product(player.game.content.hero.passives, (0, MAX_PASSIVE_LEVEL - 1)):
        hero.growth.passives = {key: level} if level else {}
        offer(player, passives=[key])
        promised, kept = promised_and_kept(player)
        assert promised == kept != {}


def test_each_etching_changes_just_what_its_card_says_against_the_one_before(player, hero):
    start_a_fight(player)
    etchings = player.game.content.hero.etchings
    for key, other in zip(etchings, reversed(etchings), strict=True):
        worn = player.game.campaign.etchings.worn(etchings[key].slot)
        offer(player, etchings=[key, other])
        warning = cards(player)[0].face.warning
        promised, kept = promised_and_kept(player)
        assert promised == kept
        assert warning.startswith(f"Replaces {worn.name}.") if worn else not warning
        assert hero.etchings[etchings[key].slot] == key


def test_a_retuned_etching_says_its_new_number():
    content = shipped_content()
    hairline = content.hero.etchings["hairline"]
    (answer,) = hairline.traits
    stronger = evolve(answer, then=(evolve(answer.then[0], percent=987),))
    assert "987% of a blow" in builds.effect(evolve(hairline, traits=(stronger,)), content)


def test_declining_pays_what_the_button_says_and_keeps_what_is_worn(player, hero):
    hero.etchings, hero.growth.passives = {"weapon": "domino"}, {"amulet_coin": 1}
    offer(player, etchings=["hairline", "skittles"])
    promise = player.button("Neither").text()
    player.press("C")
    assert promise == f"Neither: sell them for {hero.growth.gold} gold"
    assert hero.etchings == {"weapon": "domino"}
    assert not cards(player)


def test_a_level_that_comes_while_etchings_are_on_show_does_not_take_their_place(player, hero):
    offer(player, etchings=["hairline", "echo"])
    hero.growth.picks, hero.growth.offer = 1, ["iron"]
    lay_out(player)
    player.press("X")
    assert hero.etchings == {"headpiece": "echo"}
    assert [card.face.name for card in cards(player)] == ["Iron I"]
    assert [emblem.accessibleName() for emblem in player.visible(Emblem)] == ["Echo"]


def test_a_reroll_lays_out_other_cards(player, hero):
    player.game.campaign.state.rerolls = 1
    offer(player, etchings=["hairline", "echo"])
    player.press("Ctrl+R")
    assert {card.face.name for card in cards(player)}.isdisjoint({"Hairline", "Echo"})
    assert player.game.campaign.state.rerolls == 0


def test_a_pick_says_what_it_leads_to_and_the_last_one_makes_the_fusion(player, hero):
    hero.growth.passives = {"prism": 3, "glass_cutter": 5}
    offer(player, passives=["prism"])
    assert cards(player)[0].face.footnote == "Fuses with Glass Cutter: Kaleidoscope (1 pick to go)"
    player.press("Z")
    offer(player, passives=["prism"])
    assert cards(player)[0].face.frame is Frame.FABLED
    player.press("Z")
    assert [emblem.accessibleName() for emblem in player.visible(Emblem)] == ["Kaleidoscope"]


def wordiest_picks(book):
    """Each passive new, one pick short of its fusions, and making all of them at once."""
    for key in book.passives:
        partners = {half for each in book.fusions.values() if key in each.of for half in each.of}
        held = dict.fromkeys(sorted(partners - {key}), MAX_PASSIVE_LEVEL)
        for level in (0, MAX_PASSIVE_LEVEL - 2, MAX_PASSIVE_LEVEL - 1):
            yield key, held | ({key: level} if level else {})


@pytest.mark.parametrize("percent", [100, 150])
@pytest.mark.parametrize("in_battle", [False, True])
def test_no_card_is_cut_at_1366_by_768(player, hero, text_size, percent, in_battle):
    game, faults = player.game, set()
    book, game.campaign.state.rerolls = game.content.hero, 1
    text_size(percent)
    if in_battle:
        start_a_fight(player)
    for key, hero.growth.passives in wordiest_picks(book):
        offer(player, passives=[key] * 3)
        faults.update(cut_cards(player))
    by_length = sorted(
        book.etchings.items(), key=lambda it: len(builds.effect(it[1], game.content))
    )
    hero.etchings = {etching.slot: key for key, etching in by_length}
    for key in book.etchings:
        offer(player, etchings=[key] * 2)
        faults.update(cut_cards(player))
    assert not faults, "\n".join(sorted(faults))


@pytest.mark.parametrize("percent", [100, 150, 200])
def test_the_cards_leave_the_potion_in_reach_and_the_keys_alive(player, hero, text_size, percent):
    text_size(percent)
    start_a_fight(player)
    offer(player, passives=["toffee_hammer", "prism", "iron"])
    potion, (drawer,) = player.button("Drink potion"), player.visible(LevelUpDrawer)
    covered = QRect(drawer.mapTo(player.window, QPoint()), drawer.size())
    assert not covered.intersects(QRect(potion.mapTo(player.window, QPoint()), potion.size()))
    assert is_in_full_view(potion)
    assert not [fault for card in cards(player) for fault in cut_words(card)]
    assert player.session.clock.running
    player.press("K")
    assert player.combat.hand.piece


def test_cards_with_no_room_under_the_map_slide_over_it(player, hero, text_size):
    text_size(150)
    (world,) = player.visible(MapScreen)
    height = world.height()
    offer(player, passives=["toffee_hammer", "prism", "iron"])
    assert world.height() >= height
    assert [is_in_full_view(card) for card in cards(player)] == [True] * 3


@pytest.mark.parametrize("percent", [100, 150, 200])
def test_a_new_hero_sees_all_four_callings_whole(player, text_size, percent):
    text_size(percent)
    player.press("N")
    lay_out(player)
    callings = shipped_content().hero.callings.values()
    assert [card.face.name for card in cards(player)] == [each.name for each in callings]
    assert not [fault for card in cards(player) for fault in cut_words(card)]
    (page,) = player.visible(QScrollArea)
    assert page.widget().width() <= page.viewport().width()
    assert percent == 200 or not cut_cards(player)


@pytest.mark.parametrize("percent", [100, 150, 200])
def test_the_page_of_the_build_shows_every_fusion_whole(player, hero, text_size, percent):
    text_size(percent)
    player.press("F3")
    lay_out(player)
    exhibits = player.visible(Exhibit)
    fusions = player.game.content.hero.fusions.values()
    assert {each.face.name for each in exhibits} >= {each.name for each in fusions}
    assert not [fault for each in exhibits for fault in cut_words(each)]


def test_the_second_level_announces_the_rule_of_the_calling(player, hero):
    hero.growth.experience = player.game.content.hero.rules.levelling.experience_to_leave(1) - 1
    start_a_fight(player)
    # Or one of them would have the last word.
    player.game.state.journal.achievements += player.game.content.achievements
    player.wait_until(lambda: hero.growth.level == player.game.campaign.character.calling.level)
    assert "Your calling wakes." in player.words()


@pytest.mark.parametrize(("keys", "look"), [("2 Y", "sweep"), ("Y", None)])
def test_an_older_hero_is_told_of_their_calling_and_settles_it_once(player, keys, look):
    player.press("Ctrl+I")
    player.choose_file(OLDER_HERO)
    player.press("Ctrl+W", "C")
    hero = player.game.hero
    look = look or hero.look
    lay_out(player)
    assert "now a calling" in player.words()
    player.press("F3", *keys.split())
    assert (hero.look, hero.may_change_calling, cards(player)) == (look, False, [])
    player.press("Esc")
    assert "now a calling" not in player.words()
