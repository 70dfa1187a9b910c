from unittest.mock import patch

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QPainter
from PySide6.QtWidgets import QHBoxLayout, QWidget

from worldofpane.ui.actions import Action
from worldofpane.ui.widgets.button import Button
from worldofpane.ui.widgets.picture_button import PictureButton


@pytest.fixture
def window(qtbot, unhurried):
    window = QWidget()
    QHBoxLayout(window)
    qtbot.addWidget(window)
    with qtbot.waitActive(window):
        window.show()
    return window


def add(window, button):
    button.presses = []
    button.clicked.connect(lambda: button.presses.append(True))
    window.layout().addWidget(button)
    button.show()
    return button


@pytest.fixture(params=["words", "picture"])
def drink(request, window):
    if request.param == "words":
        return add(window, Button("Drink", Action.DRINK))
    return add(window, PictureButton("monsters", "slime", "Drink", Action.DRINK))


def test_the_key_survives_a_change_of_text(window, drink, qtbot):
    drink.setText("Drink & be merry")
    qtbot.keyClick(window, Qt.Key.Key_H)
    assert len(drink.presses) == 1


def test_the_key_does_nothing_while_hidden_or_refused(window, drink, qtbot):
    drink.hide()
    qtbot.keyClick(window, Qt.Key.Key_H)
    drink.show()
    drink.set_refusal("The belt is empty.")
    qtbot.keyClick(window, Qt.Key.Key_H)
    assert not drink.presses


def test_enter_presses_the_focused_button_even_if_it_is_anothers_key(window, drink, qtbot):
    go = add(window, Button("Go", Action.CONFIRM))
    drink.setFocus()
    qtbot.keyClick(drink, Qt.Key.Key_Return)
    assert (len(drink.presses), len(go.presses)) == (1, 0)


def test_a_refusal_is_explained_until_it_is_lifted(drink):
    drink.set_explanation("Potion", "Heals 34.")
    drink.set_refusal("The belt is empty.")
    assert "The belt is empty." in drink.toolTip()
    assert "The belt is empty." in drink.accessibleDescription()

    drink.set_refusal(None)
    assert drink.isEnabled()
    assert "empty" not in drink.toolTip()
    assert "Heals 34." in drink.toolTip()


def test_a_refused_button_keeps_its_focus_from_the_others_and_takes_it_back(window, drink, qtbot):
    other = add(window, Button("Leave", Action.CONFIRM))
    drink.setFocus()
    drink.set_refusal("Not yet.")
    for key in (Qt.Key.Key_Return, Qt.Key.Key_Space):
        qtbot.keyClick(window.focusWidget(), key)
    assert not other.presses
    drink.set_refusal(None)
    assert drink.hasFocus()


def test_tab_leads_on_from_where_a_refused_button_stood(window, drink, qtbot):
    middle, last = add(window, Button("Middle")), add(window, Button("Last"))
    middle.setFocus()
    middle.set_refusal("Not yet.")
    qtbot.keyClick(window.focusWidget(), Qt.Key.Key_Tab)
    assert last.hasFocus()


def test_an_odd_name_is_literal(drink):
    drink.setText("A&B <b>x")
    spoken = QAccessible.queryAccessibleInterface(drink).text(QAccessible.Text.Name)
    assert drink.text() == spoken == "A&B <b>x"
    assert drink.shortcut().isEmpty()


def test_a_long_text_does_not_force_the_layout_wider(drink):
    drink.setText("W" * 40)
    drink.set_detail("W" * 40)
    assert drink.minimumSizeHint().width() < 100


@pytest.mark.parametrize(("height", "lines"), [(220, 2), (100, 1)])
def test_a_long_caption_takes_a_second_line_where_there_is_height_for_it(qtbot, height, lines):
    button = PictureButton("doors", None, "Shrine of Double Glazing")
    qtbot.addWidget(button)
    button.resize(125, height)

    with patch.object(QPainter, "drawText") as drawing:
        button.grab()

    assert drawing.call_count == lines
    if lines > 1:
        assert " ".join(call.args[-1] for call in drawing.call_args_list) == button.text()
