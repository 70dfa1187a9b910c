"""No figure is cut short, at the largest text and on a small screen."""

from itertools import product

import pytest
from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QFontMetrics, QPainter, QRegion
from PySide6.QtWidgets import QScrollArea

from tests.ui.heroes import load_hero
from tests.ui.inspection import cut_numbers
from tests.ui.tour import TOURS
from worldofpane.rules.hero.stats import GearSlot
from worldofpane.ui.combat.desktop import pane
from worldofpane.ui.combat.portrait import draw_outlined
from worldofpane.ui.painting.canvas import blank
from worldofpane.ui.panels.notice import NoticeLine
from worldofpane.ui.theme import HEALTH, body_font
from worldofpane.ui.widgets.bar import Bar
from worldofpane.ui.widgets.label import Label
from worldofpane.ui.widgets.layouts import holding, row


@pytest.fixture(params=[100, 150])
def reader(request, player):
    player.shell.preferences.change(text_percent=request.param)
    player.settle()
    yield player
    player.shell.preferences.change(text_percent=100)


def test_a_cut_number_is_noticed(qtbot):
    window = holding(row(Label("1,234,567,890 gold", elide=True)))
    qtbot.addWidget(window)
    window.setFixedWidth(60)
    window.show()
    assert cut_numbers(window)


@pytest.mark.parametrize("reader", [100, 150, 200], indirect=True)
@pytest.mark.parametrize("figure", ["96 / 100", "100 / 100", "Health 1,204 / 11,870"])
def test_a_bar_too_narrow_for_its_figure_shrinks_it_as_far_as_8_pixels(reader, figure, qtbot):
    bar = Bar("Health", HEALTH)
    window = holding(row(bar))
    qtbot.addWidget(window)
    bar.show_value(1, 2, figure)
    window.show()
    smallest = body_font(bold=True)
    smallest.setPixelSize(8)
    narrowest = QFontMetrics(smallest).horizontalAdvance(figure) + 6
    for width in range(narrowest, 4 * narrowest):
        bar.setFixedWidth(width)
        assert not cut_numbers(window), f"at a width of {width}"


@pytest.mark.parametrize("reader", [100, 200], indirect=True)
def test_floating_words_stay_inside_their_piece(reader):
    for words, width in product(("Miss", "*blink*", "+1,204"), range(60, 220, 4)):
        sheet, piece = blank(QSize(600, 200), 1), QRect(200, 0, width, 200)
        with QPainter(sheet) as painter:
            draw_outlined(painter, piece, 100, words, HEALTH)
        assert piece.contains(QRegion(sheet.mask()).boundingRect()), f"{words} at {width}"


@pytest.mark.parametrize("reader", [100, 200], indirect=True)
def test_a_pane_repeats_only_a_name_too_long_for_its_title_bar(reader):
    def is_repeated(name):
        sheet = blank(QSize(92, 60), 1)
        with QPainter(sheet) as painter:
            pane._draw_long_name(painter, sheet.rect(), name)
        return sheet.toImage() != blank(sheet.size(), 1).toImage()

    assert not is_repeated("Slug")
    assert is_repeated("The Mirror Queen")


@pytest.mark.parametrize("reader", [150, 200], indirect=True)
@pytest.mark.parametrize("tour", TOURS)
def test_no_number_is_cut_on_any_screen(reader, tour):
    faults = {fault for _ in tour(reader, "Mirabel") for fault in cut_numbers(reader.front)}
    assert not faults, "\n".join(faults)


def test_late_gold_and_gear_dice_show_whole(reader):
    load_hero(reader, "newcomer")
    hero = reader.game.hero
    hero.growth.gold, hero.growth.level = 943_841_170, 129
    hero.gear.update(dict.fromkeys(GearSlot, 125))
    for keys in ("", "T", "Esc E"):
        reader.press(*keys.split())
        reader.wait(0.1)
        assert not cut_numbers(reader.window)
        assert "943,841,170" in reader.words()


@pytest.mark.parametrize("percent", [100, 150])
def test_all_the_settings_show_at_once_at_1366_by_768(reader, percent):
    reader.press("Ctrl+,")
    reader.shell.preferences.change(text_percent=percent)
    reader.settle()
    dialog = reader.dialog
    # Without a title bar and a taskbar.
    assert dialog.size().boundedTo(QSize(1366, 700)) == dialog.size()
    (page,) = reader.visible(QScrollArea)
    assert page.verticalScrollBar().maximum() == page.horizontalScrollBar().maximum() == 0


@pytest.mark.parametrize("reader", [200], indirect=True)
def test_a_hint_too_long_for_one_line_takes_two(reader):
    load_hero(reader, "newcomer")
    reader.window.resize(1366, 700)
    reader.settle()

    (hint,) = reader.visible(NoticeLine)[0].findChildren(Label)
    assert hint.fontMetrics().horizontalAdvance(hint.text()) > hint.width()
    assert hint.shown_text() == hint.text()
    assert hint.height() >= hint.heightForWidth(hint.width())
