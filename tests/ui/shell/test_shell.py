import pytest
from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit, QMessageBox

WAYS_OUT = {
    "menu": lambda player: player.press("Ctrl+Q"),
    "window": lambda player: player.window.close(),
    "disclaimer": lambda player: player.click("Save and quit", player.disclaimer),
    "system": lambda player: player.shell.quit_now(),
}


@pytest.mark.parametrize("way", WAYS_OUT)
@pytest.mark.parametrize("dialog_key", ["F1", "Ctrl+,", "Ctrl+E"])
def test_every_way_out_saves_and_closes_all_even_with_a_dialog_up(player, qtbot, way, dialog_key):
    player.make_hero()
    player.click("Enter dungeon")
    player.wait_until(lambda: player.game.battle)
    qtbot.waitUntil(lambda: bool(player.combat.enemy_windows))
    tick = player.game.state.tick
    player.press(dialog_key)
    assert player.dialog
    assert QApplication.activeModalWidget() is None

    WAYS_OUT[way](player)
    player.settle()
    assert player.has_quit
    assert player.saved.state.tick == tick
    assert not any(window.isVisible() for window in QApplication.topLevelWidgets())


def test_the_systems_quit_is_not_held_up_by_a_question(player, disk):
    player.make_hero()
    disk.full = True
    player.press("Ctrl+Q")
    assert "No space left" in player.words()

    player.shell.quit_now()
    assert player.has_quit
    assert player.dialog is None


def test_asking_before_replacing_a_file_leaves_the_disclaimer_alive(player, tmp_path):
    taken = tmp_path / "taken.json"
    taken.write_text("mine")
    player.make_hero()
    player.press("Ctrl+E")
    player.dialog.findChild(QLineEdit, "fileNameEdit").setText(str(taken))
    modalities = []

    def decline():
        box = player.dialog.findChild(QMessageBox)
        modalities.append(box.windowHandle().modality())
        QTest.mouseClick(box.button(QMessageBox.StandardButton.No), Qt.MouseButton.LeftButton)

    QTimer.singleShot(0, decline)
    player.dialog.accept()
    assert modalities == [Qt.WindowModality.WindowModal]
    assert taken.read_text() == "mine"


def test_the_menu_and_the_disclaimer_pause_and_hide_alike(player):
    player.make_hero()
    player.press("Ctrl+P", "Ctrl+H")
    assert (player.session.clock.paused, player.combat.hidden) == (True, True)

    player.click("Play on", player.disclaimer)
    player.click("Show monsters", player.disclaimer)
    menus = player.window.menus
    assert (player.session.clock.paused, player.combat.hidden) == (False, False)
    assert (menus.pause.isChecked(), menus.hide_monsters.isChecked()) == (False, False)


def test_leaving_a_hero_leaves_nothing_behind(player, qtbot):
    def visit():
        player.press("D", "Return")
        qtbot.waitUntil(lambda: player.combat.enemy_windows == 25)
        player.press("F1", "Esc", "Ctrl+W")
        return len(player.window.findChildren(QObject)), len(QApplication.allWidgets())

    assert visit() == visit()


def test_continue_takes_the_latest_hero(player):
    player.make_hero("Osric")
    player.make_hero("Hester")
    player.press("Ctrl+W")
    assert player.button("Continue").detail == "Hester · level 1"

    player.press("Return")
    assert player.game.hero.name == "Hester"


def test_continue_gives_a_long_name_all_its_room(player):
    name = "Wilhelmina Marmaduke Mullion-Windowmaker"
    player.make_hero(name)
    player.press("Ctrl+W")
    assert player.button("Continue").detail == name
