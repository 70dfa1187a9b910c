"""Another program on the desktop, which prints each character that is typed into it."""

import sys

EDITOR = """
from PySide6.QtWidgets import QApplication, QLineEdit
application = QApplication([])
editor = QLineEdit()
editor.setWindowRole("editor")
editor.textChanged.connect(lambda text: print(text[-1], end="", flush=True))
editor.show()
application.exec()
"""


def start_editor(desktop, *place):
    # Without GNOME's theme, whose warnings would mingle with what is typed.
    editor = desktop.start([sys.executable, "-c", EDITOR], env={"XDG_CURRENT_DESKTOP": None})
    desktop.place(desktop.window("editor"), *(place or (20, 30)))
    give_keyboard_to(desktop, "editor")
    return editor


def give_keyboard_to(desktop, role):
    desktop.activate(desktop.window(role))
    wait_for_keyboard_in(desktop, role)


def wait_for_keyboard_in(desktop, role):
    desktop.wait_until(lambda: (window := desktop.focused()) and window.role == role, role)
