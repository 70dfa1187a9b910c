import pytest
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtWidgets import QWidget

from worldofpane.ui.text import tooltip, window_title
from worldofpane.ui.words.numbers import duration, number, roman

ODD_NAMES = [
    "<b>x",
    "A&B",
    "&amp;",
    "O'Neil",
    "%1 {0}",
    "勇者",
    "a  b",
    "[*]",
    "[*][*]",
    "<i>" * 30,
]


@pytest.mark.parametrize("name", ODD_NAMES)
def test_a_tooltip_shows_an_odd_name_literally(name):
    shown = QTextDocumentFragment.fromHtml(tooltip(name, "", name)).toPlainText()
    assert shown.strip().splitlines() == [name, name]


@pytest.mark.parametrize("name", ODD_NAMES)
def test_a_title_bar_shows_an_odd_name_literally(qtbot, name):
    window = QWidget()
    qtbot.addWidget(window)
    window.setWindowTitle(window_title(name))
    window.show()
    assert window.windowHandle().title() == name


def test_numbers_are_grouped():
    assert [number(n) for n in (0, 1234567, -1000)] == ["0", "1,234,567", "−1,000"]


def test_durations_round_up_and_keep_two_units():
    shown = [duration(seconds) for seconds in (-3, 0.1, 59.5, 61, 3600, 3725)]
    assert shown == ["0 s", "1 s", "1 min", "1 min 1 s", "1 h", "1 h 2 min"]


def test_roman_numerals_give_way_to_digits():
    assert [roman(n) for n in (0, 4, 1994, 4000)] == ["0", "IV", "MCMXCIV", "4,000"]
