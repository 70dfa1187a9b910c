import pytest

from tests.stories import Story
from worldofpane.rules.modes import StartRun
from worldofpane.rules.road.book import Place
from worldofpane.rules.road.events import Source
from worldofpane.rules.road.routes import Shipped
from worldofpane.storage.content import shipped_content
from worldofpane.storage.library import HeroLibrary
from worldofpane.ui.panels.kit import Kit
from worldofpane.ui.preferences import Preferences, StripMode
from worldofpane.ui.screens.road.board.board import Board
from worldofpane.ui.screens.road.hand import Hand


@pytest.fixture
def game():
    """At the start of a run, with a tower card and a sword."""
    story = Story()
    story.do(StartRun(Shipped("garden_path")))
    story.game.road.run.hand.clear()
    story.game.road.hand.gain("tower")
    story.game.character.take("sword", Source.WON)
    return story.game


def measure(player, game, size, tile):
    """Where things are in the window, from a copy of the game that can be looked inside."""
    player.library.save("mirabel", game)
    player.window.resize(*size)
    player.shell.show_title()
    player.press("C", "E")
    (board,), (hand,), (kit,) = (player.visible(kind) for kind in (Board, Hand, Kit))
    widgets = (hand.places[0], kit.pockets[0], kit.slots[Place.WEAPON])
    points = [(board, board.grid.rect(tile)), *((each, each.rect()) for each in widgets)]
    return [widget.mapTo(player.window, rect.center()).toTuple() for widget, rect in points]


def test_the_real_pointer_drags_a_card_to_a_tile_and_a_sword_to_its_slot(desktop, player, game):
    library = HeroLibrary(desktop.data_dir, shipped_content())
    library.save("mirabel", game)
    # Or the page would leave room for monsters' windows, by what each copy's desktop has to spare.
    for preferences in (Preferences(desktop.data_dir / "settings.ini"), player.shell.preferences):
        preferences.change(strip_mode=StripMode.ALWAYS)
    program = desktop.launch()

    def press_until(key, condition):
        desktop.wait_until(lambda: desktop.press(key) or condition(), key, interval=0.3)

    def saved():
        return library.load("mirabel").game.road

    press_until("c", lambda: "Mirabel" in desktop.window("main").title)
    main, site = desktop.window("main"), game.road.world.roadside[7]
    desktop.press("e")
    tile, card, sword, slot = measure(player, game, (main.width, main.height), site)

    desktop.drag(main.at(*card), main.at(*tile))
    press_until("ctrl+s", lambda: saved().board.tiles_of("tower") == [site])
    desktop.drag(main.at(*sword), main.at(*slot))
    press_until("ctrl+s", lambda: Place.WEAPON in saved().run.gear)

    assert saved().run.gear[Place.WEAPON].kind == "sword"
    assert program.terminate() == 0
    assert "Traceback" not in program.output
