import pytest
from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QImage, QPainter

from worldofpane.ui.painting.breakage import draw_cracks, draw_shatter
from worldofpane.ui.painting.glass import VIOLET, arched_glass

pytestmark = pytest.mark.usefixtures("qapp")
PANE = QRect(0, 0, 120, 140)


def drawn(draw, *arguments):
    image = QImage(PANE.size(), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        draw(painter, PANE, *arguments)
    return image


def coverage(image):
    return sum(image.constBits()[3::4]) / 255


def test_glass_is_an_arch_that_is_lighter_at_the_centre():
    image = arched_glass(PANE.size(), VIOLET, 0, 1).toImage()
    assert image.pixelColor(3, 3).alpha() == 0
    assert image.pixelColor(70, 73).lightness() > image.pixelColor(8, 125).lightness()


def test_each_variant_is_cut_once_and_differently():
    first, again, other = (arched_glass(QSize(60, 60), VIOLET, n, 2) for n in (1, 1, 2))
    assert first.cacheKey() == again.cacheKey()
    assert first.toImage() != other.toImage()


def test_cracks_spread_with_severity():
    none, light, deep, worst = (coverage(drawn(draw_cracks, n, 7)) for n in range(4))
    assert 0 == none < light < deep < worst


@pytest.mark.parametrize("ratio", [1, 2])
def test_a_shattering_pane_starts_whole_and_ends_gone(ratio):
    pane = arched_glass(PANE.size(), VIOLET, 0, ratio)
    whole, flying, gone = (coverage(drawn(draw_shatter, pane, at, 3)) for at in (0, 0.5, 1))
    assert whole == pytest.approx(coverage(drawn(QPainter.drawPixmap, pane)), rel=0.05)
    assert whole > flying > gone == 0
