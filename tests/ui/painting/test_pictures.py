import pytest
from PySide6.QtCore import QSize

from worldofpane.ui.painting.pictures import _smallest_source, picture, picture_path

pytestmark = pytest.mark.usefixtures("qapp")


@pytest.mark.parametrize(("ratio", "pixels"), [(1, 48), (1.5, 72), (2, 96)])
def test_a_picture_fits_its_box_with_a_pixel_for_each_of_the_screens(ratio, pixels):
    slime = picture("monsters", "slime", QSize(100, 48), ratio)
    assert (slime.size(), slime.devicePixelRatio()) == (QSize(pixels, pixels), ratio)


def test_a_picture_is_scaled_once():
    first, second = (picture("monsters", "slime", QSize(50, 50), 1) for _ in range(2))
    assert first.cacheKey() == second.cacheKey()


def test_a_missing_picture_is_blank_and_logged_once(caplog):
    for _ in range(2):
        assert picture("monsters", "nobody", QSize(50, 50), 1).isNull()
    assert caplog.text.count("nobody.png") == 1


def test_a_half_size_copy_is_used_only_where_it_need_not_be_enlarged(qapp):
    small, large = QSize(900, 600), QSize(900, 660)
    assert _smallest_source("scenes", "title", small).parent.name == "half"
    assert _smallest_source("scenes", "title", large) == picture_path("scenes", "title")
    assert _smallest_source("scenes", "library", small) == picture_path("scenes", "library")
