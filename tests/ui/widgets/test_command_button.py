import pytest
from PySide6.QtWidgets import QWidget

from worldofpane.rules.hero.commands import DrinkPotion
from worldofpane.ui.session import Session
from worldofpane.ui.widgets.button import Button
from worldofpane.ui.widgets.command_button import bind

pytestmark = pytest.mark.usefixtures("unhurried")


@pytest.fixture
def page(qtbot):
    page = QWidget()
    qtbot.addWidget(page)
    return page


@pytest.fixture
def session(story, page):
    session = Session(story.game, page)
    session.clock.set_paused(True)
    return session


def test_a_button_on_a_hidden_page_asks_the_rules_nothing(page, session):
    asked = []
    bind(Button("Drink", parent=page), session, lambda: asked.append(True) or DrinkPotion())
    session.advance(1)
    assert not asked


def test_a_button_is_right_the_moment_its_page_shows(story, page, session):
    button = Button("Drink", parent=page)
    bind(button, session, DrinkPotion)
    page.show()
    assert button.refusal == "You are at full health."

    page.hide()
    story.body.health = 1
    session.advance(1)
    page.show()
    assert button.isEnabled()
