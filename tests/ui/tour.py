"""Ways through every screen, page and dialog. Each yields the name of a place on reaching it."""

from PySide6.QtWidgets import QTabBar

from tests.rules.campaign.forks import to_a_fork
from tests.stories import Story
from tests.ui.absence import HOUR, return_after
from tests.ui.heroes import load_hero
from worldofpane.rules.campaign.commands import StageBattle
from worldofpane.rules.campaign.expedition_commands import Linger


def before_play(player, name):
    yield "the title"
    for key, place in (("L", "no saved heroes"), ("N", "a new hero"), ("D", "the drill")):
        player.press("Ctrl+W", key)
        yield place
    for menu in ("settings", "keys", "about"):
        getattr(player.window.menus, menu).trigger()
        player.settle()
        yield menu
        player.press("Esc")
    player.press("Ctrl+,", "Alt+K")
    yield "the keys"
    player.press("Esc")
    player.make_hero(name)
    player.press("Ctrl+W")
    yield "the title, with a hero to continue"
    player.click("Load")
    yield "the saved heroes"
    player.click("Delete")
    yield "the question before deleting"
    player.click("Delete hero")
    yield "a deleted hero"
    player.click("Undo")
    yield "a hero brought back"


def at_home(player, name):
    load_hero(player, "champion", name)
    if player.session.awaiting_resume:
        yield "the map, with an expedition to resume"
        player.click("Resume")
        player.press("P", "W")
        player.wait_until(lambda: not player.game.is_under_way)
    player.press("8")
    yield "the map"
    for key, place in (("A", "the wardrobe"), ("T", "the town"), ("I", "stats"), ("O", "orders")):
        player.press(key)
        yield place
        player.press("Esc")
    player.game.hero.may_change_calling = True
    player.press("F3")
    yield "the build, with a calling to settle"
    player.click("Remain")
    yield "the build"
    player.press("Esc", "T", "4")
    yield "the question before a reset"
    player.press("Esc", "F")
    yield "the fixtures"
    player.press("Return")
    yield "a fixture in hand"
    player.press("Esc", "Esc", "Esc", "J")
    (tabs,) = player.visible(QTabBar)
    for index in range(tabs.count()):
        tabs.setCurrentIndex(index)
        player.settle()
        yield tabs.tabText(index)
    player.game.campaign.state.ending_owed = True
    player.session.changed.emit()
    player.session.changed.emit()
    for _ in range(3):
        player.settle()
        yield "the ending"
        player.click("Go on")


def starting_again(player, name):
    load_hero(player, "champion", name)
    player.press("F2")
    yield "an empty rose window"
    player.press("R", "1")
    yield "the next campaign's terms"
    player.press("R")
    yield "the question before reglazing"
    player.press("Y", "F")
    yield "a pane filled"
    player.press("Ctrl+Z")
    yield "the question before undoing a reglazing"
    player.press("Esc", "Esc")
    yield "the map, on harsher terms"


def in_the_dungeons(player, name):
    player.make_hero(name)
    game = player.game
    player.click("Enter dungeon")
    player.wait_until(lambda: player.settle() or player.combat.enemy_windows)
    yield "a battle"
    player.press("K")
    yield "an enemy in hand"
    player.press("Esc")
    player.wait_until(lambda: game.battle and game.battle.state.chests)
    yield "a chest"
    player.wait_until(lambda: game.hero.growth.offer)
    player.click("Level up")
    yield "a level to spend"
    game.campaign.etchings.deal()
    while game.mode.levels_to_spend:
        player.press("Z", "V")
    yield "etchings to choose"
    player.press("Z")
    game.hero.growth.level = game.campaign.knack.knack.level
    player.wait_until(game.campaign.knack.is_worthwhile)
    player.press("Q")
    yield "aiming a knack"
    player.press("Esc")
    player.click("Withdraw")
    player.wait_until(lambda: not game.is_under_way)
    player.session.do(StageBattle("damp_cellar", ("rat",) * 20))
    player.wait_until(lambda: player.settle() or player.combat.enemy_windows)
    yield "a crowd"
    player.click("Withdraw")
    player.wait_until(lambda: not game.is_under_way and game.hero.is_battle_ready)
    player.press("7", "E")
    player.wait_until(lambda: not game.is_under_way)
    yield "a fall"


def at_the_doors(player, name):
    load_hero(player, "champion", name)
    campaign = player.game.campaign
    campaign.take_up(None)
    campaign.state.leave_town()
    campaign.state.open_depth, campaign.state.rerolls = 5, 1
    player.game.hero.rest_ticks = 0
    player.game.character.fill_up()
    player.session.resume(paused=False)
    player.press("8", "End")
    yield "a depth with three clauses"
    to_a_fork(Story(player.game), "pedlar", "china_shop", "elite", dungeon="small_print", depth=5)
    player.session.do(Linger())
    player.settle()
    yield "doors on the desktop"
    player.press("Ctrl+H")
    yield "doors as cards"
    player.press("Ctrl+H", "3")
    player.wait_until(lambda: player.game.battle)
    yield "an elite"


def on_the_road(player, name):
    player.make_hero(name)
    player.press("R")
    yield "setting up a run"
    for key, place in (("D", "the deck"), ("O", "the road's orders")):
        player.press(key)
        yield place
        player.press("Esc")
    player.click("Set out")
    run = player.game.road.run
    for place, is_there in (
        ("the road", lambda: not run.shop),
        ("a battle on the road", lambda: player.settle() or player.combat.enemy_windows),
        ("a card in hand", lambda: run.hand and not player.game.battle),
        ("the castle's shop", lambda: run.shop),
    ):
        while not is_there():
            assert not run.ending
            if run.shop:
                player.click("Walk on")
            player.session.advance(5)
        player.settle()
        yield place
    player.click("Walk on")
    player.press("1")
    yield "a card on its way to the board"
    player.press("Esc", "U")
    yield "the question before giving up"
    player.click("Give up")
    yield "the end of a run"


def left_running(player, name):
    player.make_hero(name)
    player.press("O", "1", "Esc", "E")
    player.wait_until(lambda: player.game.battle)
    player.press("Ctrl+B")
    yield "the sill"
    return_after(player, 24 * HOUR)
    yield "catching up"
    player.click("Stop here")
    yield "the report of the time away"


TOURS = (
    left_running,
    before_play,
    at_home,
    starting_again,
    in_the_dungeons,
    at_the_doors,
    on_the_road,
)
