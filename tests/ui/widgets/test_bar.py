import pytest

from worldofpane.ui.theme import HEALTH
from worldofpane.ui.widgets.bar import Bar


@pytest.fixture
def bar(qtbot):
    bar = Bar("Health", HEALTH)
    qtbot.addWidget(bar)
    bar.show()
    return bar


def test_the_figure_changes_at_once_and_the_fill_eases_after_it(bar, qtbot):
    bar.show_value(80, 80)
    bar.show_value(20, 80)
    assert (bar.text(), bar.shown_share) == ("Health 20 / 80", 1)
    qtbot.waitUntil(lambda: bar.shown_share == 0.25)


@pytest.mark.parametrize(
    ("value", "maximum", "filled"),
    [(10**400, 2 * 10**400, 0.5), (10**400, 1, 1), (-5, 10, 0), (0, 0, 0)],
    ids=["vast", "overfull", "negative", "no maximum"],
)
def test_any_whole_numbers_can_be_shown(bar, value, maximum, filled):
    bar.show_value(value, maximum)
    assert not bar.grab().isNull()
    assert bar.shown_share == filled
