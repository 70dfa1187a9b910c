"""The harness itself, against a plain Qt window, so that a game test can trust what it is told."""

import sys

import pytest

WITNESS = """
from PySide6.QtWidgets import QApplication, QWidget

class Witness(QWidget):
    def mousePressEvent(self, event):
        self.setWindowTitle("pressed at %d,%d" % event.position().toTuple())

    def mouseReleaseEvent(self, event):
        self.setWindowTitle(self.windowTitle() + " let go at %d,%d" % event.position().toTuple())

    def keyPressEvent(self, event):
        self.setWindowTitle(self.windowTitle() + event.text())

application = QApplication([])
window = Witness(windowTitle="Witness: ", styleSheet="background: #ff0000")
window.setWindowRole("main")
window.resize(300, 200)
window.show()
application.exec()
"""


def start_witness(desktop):
    program = desktop.start([sys.executable, "-c", WITNESS])
    desktop.wait_until(desktop.focused)
    return program


def wait_for_title(desktop, title):
    return desktop.wait_until(lambda: desktop.window("main").title == title, title)


@pytest.mark.needs("float_windows", "a window is as large as its tile")
@pytest.mark.parametrize("scale", [1, 2])
def test_a_window_is_listed_with_its_owner_and_real_size(open_desktop, scale):
    desktop = open_desktop(scale=scale)
    program = start_witness(desktop)

    [window] = desktop.windows()
    assert (window.role, window.pid) == ("main", program.pid)
    assert (window.width, window.height) == (300 * scale, 200 * scale)
    assert desktop.wait_until(lambda: desktop.screenshot(window).getpixel((9, 9)) == (255, 0, 0))


def test_keys_clicks_and_drags_arrive(desktop):
    start_witness(desktop)
    window = desktop.window("main")

    desktop.type("Ab")
    desktop.press("c")
    assert wait_for_title(desktop, "Witness: Abc")
    desktop.click(window.at(10, 20))
    assert wait_for_title(desktop, "pressed at 10,20 let go at 10,20")
    desktop.drag(window.at(100, 100), window.at(200, 150))
    assert wait_for_title(desktop, "pressed at 100,100 let go at 200,150")


@pytest.mark.needs("minimise", "nor does it move or resize a tile")
def test_the_window_manager_places_minimises_restores_and_closes(desktop):
    program = start_witness(desktop)
    window = desktop.window("main")

    desktop.place(window, 50, 60, 400, 300)
    desktop.wait_until(lambda: desktop.window("main").box == (50, 60, 450, 360))
    desktop.minimise(window)
    desktop.wait_until(lambda: desktop.window("main").minimised)
    desktop.activate(window)
    desktop.wait_until(lambda: not desktop.window("main").minimised)
    desktop.close(window)

    assert program.wait() == 0
