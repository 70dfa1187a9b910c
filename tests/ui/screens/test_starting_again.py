import json

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.ui.heroes import load_hero
from worldofpane.storage import shelf
from worldofpane.storage.saves import state_hash
from worldofpane.ui.painting.pictures import picture_path
from worldofpane.ui.panels.terms_strip import TermsStrip
from worldofpane.ui.screens.ending import EndingScreen
from worldofpane.ui.screens.legacy.rose_view import PaneButton, RoseView
from worldofpane.ui.widgets.banner import Topic
from worldofpane.ui.widgets.picture import Picture
from worldofpane.ui.words.legacy import pane_lines, term_lines, what_goes


@pytest.fixture
def champion(player):
    load_hero(player, "champion")
    return player


def legacy_of(game):
    return game.campaign.state.legacy


def reglaze(player, *choices):
    player.press("F2", "R", *choices, "R", "Y")


def test_it_says_what_goes_and_what_it_pays_and_may_be_called_off(champion):
    game = champion.game
    before = state_hash(game.state)
    champion.click("Reglaze?")
    champion.click("Reglaze")
    champion.click("Reglaze")
    for fact in (f"pays {game.campaign.lead.payout.lead} lead", f"{game.hero.growth.gold:,} gold"):
        assert fact in champion.words()
    champion.click("Not yet")
    assert state_hash(game.state) == before


def test_a_reglazing_is_saved_at_once_and_opens_on_the_window(champion):
    reglaze(champion, "1", "Alt+3")
    saved = champion.saved
    assert (saved.hero.growth.level, saved.hero.look) == (1, "scholar")
    assert legacy_of(saved).terms == ["index_linked"]
    assert champion.visible(RoseView)

    champion.press("Esc")
    (strip,) = champion.visible(TermsStrip)
    assert [seal.accessibleName() for seal in strip.findChildren(Picture)] == ["Term: Index-Linked"]
    champion.click("Enter dungeon")
    champion.wait(seconds=5)
    assert champion.game.battle


def test_it_can_be_undone_after_the_backups_are_thinned_and_the_game_restarted(champion, launch):
    before = state_hash(champion.game.state)
    reglaze(champion)
    champion.press("F")
    for _ in range(20):
        champion.wait(seconds=1)
        champion.press("Ctrl+S")
    champion.press("Ctrl+Q")

    again = launch()
    again.click("Continue")
    again.press("F2", "Ctrl+Z")
    assert "and 1\N{NO-BREAK SPACE}pane" in again.words()
    again.click("Undo it")
    assert state_hash(again.game.state) == state_hash(again.saved.state) == before

    (left,) = again.data_dir.glob("backups/*/undone/*.json")
    assert str(left) in again.window.banner.text(Topic.FILES)
    assert len(legacy_of(again.library.load(again.library.import_file(left)).game).panes) == 1


def test_nothing_is_reglazed_without_a_backup(champion, disk, monkeypatch):
    monkeypatch.setattr(shelf, "write_atomically", disk.write)
    disk.full = True
    reglaze(champion)
    assert legacy_of(champion.game).reglazings == 0
    assert "Nothing was reglazed" in champion.window.banner.text(Topic.FILES)


def test_a_damaged_backup_undoes_nothing_and_says_so(champion):
    reglaze(champion)
    (backup,) = champion.data_dir.glob("backups/*/reglazed/*.json")
    backup.write_text(json.dumps({"format": 2}))
    champion.press("Ctrl+Z")
    assert "cannot be undone" in champion.window.banner.text(Topic.FILES)
    assert legacy_of(champion.game).reglazings == 1


def test_ten_reglazings_leave_readable_numbers_and_are_undone_one_by_one(champion):
    for _ in range(10):
        state = champion.game.campaign.state
        state.bosses_beaten[:], state.open_depth = champion.game.content.campaign.dungeons, 999
        reglaze(champion, str(len(champion.game.campaign.open_terms) % 10))
        champion.press("Esc")
    champion.press("F2")
    assert len(legacy_of(champion.game).terms) == 10
    assert f"{legacy_of(champion.game).lead:,} lead" in champion.words()
    assert legacy_of(champion.game).lead < 10_000

    champion.press("Ctrl+Z", "Y", "F2", "Ctrl+Z", "Y")
    assert legacy_of(champion.game).reglazings == 8


def test_a_pane_is_chosen_by_a_click_on_its_glass_and_filled(champion):
    reglaze(champion)
    pane = champion.button("Toughened")
    QTest.mouseClick(pane, Qt.MouseButton.LeftButton, pos=pane.rect().center())
    health = champion.game.hero.body.profile.max_health
    assert f"{health} → " in champion.words()
    champion.click("Fill this pane")
    assert champion.game.hero.body.profile.max_health > health
    assert "This pane is filled." in pane.accessibleDescription()


def test_the_arrows_reach_every_pane(player):
    player.make_hero()
    player.press("F2")
    (window,) = player.visible(RoseView)
    reached = set()
    for key in ("Down", *["Up", *["Right"] * 12] * 3):
        player.press(key)
        reached.add(window.chosen)
        assert isinstance(player.window.focusWidget(), PaneButton)
    assert reached == set(player.game.content.legacy.panes)


def test_the_ending_is_watched_again_from_the_journal_in_a_later_campaign(champion):
    reglaze(champion)
    champion.press("J")
    champion.click("Ending")
    assert champion.visible(EndingScreen)
    champion.click("Skip")
    assert not champion.visible(EndingScreen)
    assert champion.session.clock.running


def test_each_pane_term_and_achievement_has_words_and_a_picture_of_its_own(player):
    player.make_hero()
    content = player.game.content
    kinds = {
        "panes": content.legacy.panes,
        "terms": content.legacy.terms,
        "achievements": content.achievements,
    }
    pictures = [picture_path(kind, key).read_bytes() for kind in kinds for key in kinds[kind]]
    assert len(set(pictures)) == len(pictures)
    assert all(pane_lines(pane, content) for pane in kinds["panes"].values())
    assert all(term_lines(term, content) for term in kinds["terms"].values())


def test_the_speed_and_hidden_monsters_outlast_a_reglazing(champion):
    champion.press("S", "Ctrl+H")
    reglaze(champion)
    assert (champion.session.clock.speed, champion.combat.hidden) == (2, True)


def test_what_goes_includes_the_wares_and_an_expedition_under_way(story):
    assert any("wares and rerolls" in line for line in what_goes(story.game))
    assert "The expedition under way" not in what_goes(story.game)
    story.enter_dungeon()
    assert "The expedition under way" in what_goes(story.game)
