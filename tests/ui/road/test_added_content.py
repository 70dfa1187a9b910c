from PySide6.QtWidgets import QPlainTextEdit

from tests.storage.additions import with_a_duck_pond
from tests.ui.road.conftest import Walker
from worldofpane.rules.road.tiles import Tile
from worldofpane.ui.combat.miniature.figure import Figure
from worldofpane.ui.saving import hero_files
from worldofpane.ui.screens.road import scenery
from worldofpane.ui.screens.road.board.survey import survey


def test_a_building_and_an_enemy_added_by_toml_alone_are_played(launch, tmp_path, monkeypatch):
    added = with_a_duck_pond(tmp_path)
    monkeypatch.setattr(hero_files, "shipped_content", lambda: added)
    walker, pond = Walker(launch(), tmp_path), Tile(4, 2)
    walker.make_hero()
    walker.set_out()

    walker.wait_until(lambda: walker.run.hand or walker.run.shop)
    while not walker.run.hand:
        walker.click("Walk on")
        walker.wait_until(lambda: walker.run.hand or walker.run.shop)
    card = walker.hand.places[0]
    assert card.text() == "Pond"
    assert "Breeds 1 × Duck each lap" in card.accessibleDescription()
    assert "Within 4 tiles you deal 150% damage" in card.accessibleDescription()

    walker.tap(card)
    walker.tap_tile(pond)
    assert "Duck pond" in [tip.title for tip in survey(walker.road, pond, added)]
    assert Tile(0, 2) in scenery.reach(walker.road, "duck_pond", pond)
    log = walker.the(QPlainTextEdit)
    assert "Built: duck pond." in log.toPlainText()

    while not (walker.game.battle and walker.game.battle.kin("duck")):
        walker.wait(seconds=0.5)
        if walker.run.shop:
            walker.click("Walk on")
    assert "Duck takes to the road." in log.toPlainText()
    assert any(each.readout.name == "Duck" for each in walker.visible(Figure))
    walker.wait_until(lambda: walker.game.state.journal.bestiary["duck"])
    walker.press("Ctrl+S")
    assert b'"duck_pond"' in next((walker.data_dir / "heroes").iterdir()).read_bytes()
