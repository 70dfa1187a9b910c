"""The whole game can be heard through a screen reader, and played without a mouse."""

import importlib
import inspect
import pkgutil

import pytest
from PySide6.QtWidgets import QAbstractButton, QWidget

from tests.ui import inspection
from tests.ui.tour import TOURS
from worldofpane import ui
from worldofpane.ui.combat.piece_view import PieceView
from worldofpane.ui.panels.item_cell import ItemCell
from worldofpane.ui.screens.fixtures.plan import Plan
from worldofpane.ui.screens.legacy.rose_view import PaneButton
from worldofpane.ui.widgets.banner import Topic

# What has no key of its own, and the keys that do the same.
TWINS = {
    PieceView: ("T", "K", "Y", "F", "G"),
    Plan: ("4", "5", "6"),
    ItemCell: ("Q",),
    # The arrows choose among them, as among any radio buttons.
    PaneButton: ("F",),
}
DISCLAIMERS_TWINS = ("Ctrl+P", "Ctrl+H", "Ctrl+Q")


def key_of(button):
    return getattr(button, "key", "") or button.shortcut().toString()


def twins_of(button):
    owners = (button, button.parent())
    return next(
        (keys for each in owners for kind, keys in TWINS.items() if isinstance(each, kind)), None
    )


def out_of_the_keyboards_reach(window, in_battle):
    buttons = [each for each in inspection.controls(window) if isinstance(each, QAbstractButton)]
    keys = {*map(key_of, buttons), *inspection.live_keys(window)}
    # Between battles a piece only waits, and does nothing for the pointer either.
    living = [each for each in inspection.piece_windows() if in_battle and not each.dying]
    return [
        f"{inspection.label_of(each)} has no key"
        for each in (*buttons, *living)
        if not (key_of(each) or (twins_of(each) and keys.issuperset(twins_of(each))))
    ]


def every_screen_page_and_dialog():
    for found in pkgutil.walk_packages(ui.__path__, f"{ui.__name__}."):
        for name, kind in inspect.getmembers(importlib.import_module(found.name), inspect.isclass):
            is_ours = kind.__module__ == found.name and issubclass(kind, QWidget)
            if is_ours and name.endswith(("Screen", "Page", "Dialog")):
                yield kind


def test_every_control_everywhere_has_a_name_a_description_a_key_and_a_turn_of_tab(
    launch, tmp_path
):
    faults, seen = [], set()
    for tour in TOURS:
        player = launch(data_dir=tmp_path / tour.__name__)
        for place in tour(player, "Mirabel"):
            front = player.front
            seen |= {type(each) for each in (front, *player.visible(QWidget))}
            others = (*inspection.controls(player.disclaimer), *inspection.piece_windows())
            found = inspection.unexplained([*inspection.controls(front), *others])
            in_battle = player.shell.in_play and player.game.battle
            found += inspection.shared_keys(front) + out_of_the_keyboards_reach(front, in_battle)
            found += inspection.misplaced_actions(front)
            found += inspection.missed_by_tab(front) + inspection.spoken_as_markup(front)
            faults += [f"{place}: {fault}" for fault in found]
        player.press("Ctrl+W")

    assert not faults, "\n".join(faults)
    # The file dialog is the system's own.
    kinds = every_screen_page_and_dialog()
    missed = [kind.__name__ for kind in kinds if not any(issubclass(each, kind) for each in seen)]
    assert missed == ["FileDialog"]


@pytest.mark.parametrize("keys", ["", "J", "T", "R", "R E"])
def test_a_restored_window_has_the_focus_where_the_player_left_it(player, keys):
    player.make_hero()
    player.press(*keys.split(), "Tab")
    focused = player.window.focusWidget()

    for change in (player.window.showMinimized, player.window.showNormal):
        change()
        player.settle()

    assert player.window.focusWidget() is focused


def test_the_disclaimer_takes_no_focus_so_each_of_its_buttons_has_a_twin_in_the_menus(player):
    player.make_hero()
    assert len(inspection.controls(player.disclaimer)) == len(DISCLAIMERS_TWINS)

    player.press(*DISCLAIMERS_TWINS[:2])
    assert player.session.clock.paused
    assert player.combat.hidden
    player.press(DISCLAIMERS_TWINS[2])
    assert player.has_quit


def test_one_key_dismisses_the_banners_lines_from_the_newest_up(player):
    banner = player.window.banner
    banner.tell(Topic.SETTINGS, "Older")
    banner.tell(Topic.FILES, "Newer")

    player.press("Ctrl+K")
    assert player.words(banner) == "Older"
    player.press("Ctrl+K")
    assert player.words(banner) == ""


def spend_levels(player):
    hero = player.game.hero
    if hero.stat_points:
        player.press("L")
        player.press(*"Z" * hero.growth.picks, *"V" * hero.stat_points)
        assert not hero.stat_points


def fight(player):
    game = player.game
    while game.is_under_way and not game.state.campaign.bosses_beaten:
        player.press("F", "D")
        if game.is_under_way and game.hero.body.is_below(40):
            if game.hero.potions:
                player.press("H")
            elif not game.state.campaign.expedition.withdrawing:
                player.press("W")
        player.session.advance(30)


def test_the_first_boss_is_beaten_by_keys_alone_from_the_title_screen(player):
    player.press("N", "Z", "O", "E", "Return")
    game = player.game
    assert game.hero.name.lower() == "zoe"

    for _ in range(15):
        player.press("1", "E")
        fight(player)
        if game.state.campaign.bosses_beaten:
            break
        player.wait_until(lambda: game.hero.is_battle_ready)
        spend_levels(player)
        player.press("T", *"1" * game.hero.belt, "3")
        player.wait_until(lambda: not game.state.campaign.on_bench)
        player.press("Esc")

    assert game.state.campaign.bosses_beaten == ["damp_cellar"]
