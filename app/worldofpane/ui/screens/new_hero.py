"""Making a hero: a name, a calling, and points on three stats."""

from functools import partial

from attrs import evolve
from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLineEdit, QSizePolicy

from worldofpane.rules.content import Content
from worldofpane.rules.dice import Dice
from worldofpane.rules.hero.creation import MAX_NAME_LENGTH, Recruit, random_recruit
from worldofpane.rules.hero.stats import Attribute, Rate, Sheet
from worldofpane.rules.values import LookId
from worldofpane.ui.actions import Action, Keyed
from worldofpane.ui.screens.menu_screen import MenuScreen
from worldofpane.ui.widgets.button import Button
from worldofpane.ui.widgets.card import Card, Spread
from worldofpane.ui.widgets.label import Label
from worldofpane.ui.widgets.layouts import column, holding, row
from worldofpane.ui.widgets.panel import Panel, scrolling
from worldofpane.ui.widgets.picture import Picture
from worldofpane.ui.words.builds import newcomers_calling_face
from worldofpane.ui.words.recruiting import why_not_recruited
from worldofpane.ui.words.stats import STATS, amount, rate_lines

# In a narrower window, measured in lines of text, the steppers' keys are in their tooltips.
_LINES_FOR_KEYS = 37
_LEAST_SHARE = 4
# A sign needs less room around it than a word.
_SNUG = 7
_EMBLEMS = {
    Attribute.MUSCLE: ("items", "muscle_band"),
    Attribute.BRAIN: ("spells", "glare"),
    Attribute.HEART: ("items", "hp_up"),
}


class NewHeroScreen(MenuScreen):
    """It opens on a random hero, so that Enter alone starts a game."""

    chosen = Signal(object)

    def __init__(self, content: Content, seed: int) -> None:
        super().__init__("hall_of_mirrors")
        rules = content.hero.rules
        self._rules, self._dice = rules, Dice.seeded(seed)
        self._creation = rules.creation
        self._name = QLineEdit(placeholderText="A hero needs a name")
        self._name.setAccessibleName("Name")
        self._name.setAccessibleDescription(f"Up to {MAX_NAME_LENGTH} characters of any script")
        self._name.textEdited.connect(lambda name: self._show(evolve(self._recruit, name=name)))
        random = Button("Surprise me", Action.SURPRISE_ME, "magic")
        random.set_explanation("Surprise me", "A random name and calling, and a sound spread.")
        random.clicked.connect(self._randomise)
        looks = enumerate(self._creation.looks)
        self._looks = {look: Card(Action.CHOOSE_LOOK.nth(place)) for place, look in looks}
        callings = Spread(list(self._looks.values()))
        callings.deal([newcomers_calling_face(content, look) for look in self._looks])
        for look, calling in self._looks.items():
            calling.setCheckable(True)
            calling.one_at_a_time = False
            # A click leaves the keyboard with the name, so that Enter still sets out.
            calling.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            calling.clicked.connect(partial(self._choose, look))
        self._cards = {each: _StatCard(each, rules.attributes[each]) for each in Attribute}
        for attribute, card in self._cards.items():
            card.stepped.connect(partial(self._step, attribute))
        self._status = Label(centred=True, wrap=True)
        self._begin = Button("Set out", Action.CONFIRM, "primary")
        self._begin.set_explanation("Set out", "Save this hero and go to the map.")
        self._begin.clicked.connect(lambda: self.chosen.emit(self._recruit))
        naming = row(Label("Name", "heading"), (self._name, 1), spacing=10, margin=5)
        stats = row(*((card, card.share) for card in self._cards.values()))
        body = scrolling(holding(column(Panel(naming), (callings, 1), stats)))
        self.lay_out("A new hero", (body, 1), (self._status, 1), random, self._begin)
        self.first_control = self._name
        self._randomise()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._suit_the_text()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._suit_the_text()

    def _suit_the_text(self) -> None:
        has_room = self.width() >= _LINES_FOR_KEYS * self.fontMetrics().height()
        for stepper in self.findChildren(_Stepper):
            stepper.set_key_shown(has_room)

    def _choose(self, look: LookId) -> None:
        self._show(evolve(self._recruit, look=look))

    def _randomise(self) -> None:
        self._show(random_recruit(self._dice, self._creation))
        self._name.setText(self._recruit.name)
        self._name.selectAll()

    def _step(self, attribute: Attribute, step: int) -> None:
        spread = self._recruit.attributes
        self._show(evolve(self._recruit, attributes=spread | {attribute: spread[attribute] + step}))

    def _show(self, recruit: Recruit) -> None:
        self._recruit = recruit
        for look, button in self._looks.items():
            button.setChecked(look == recruit.look)
        left, sheet = recruit.points_left(self._creation), recruit.sheet(self._rules)
        for attribute, card in self._cards.items():
            card.show_points(recruit.attributes[attribute], self._creation.least, left, sheet)
        reason = recruit.refusal(self._creation)
        refusal = why_not_recruited(reason) if reason else None
        self._begin.set_refusal(refusal)
        spent = f"All {self._creation.points} points are spent."
        self._status.setText(f"Points left to spend: {left}" if left else refusal or spent)
        self._status.set_style("warning" if refusal else "body")


class _StatCard(Panel):
    stepped = Signal(int)

    def __init__(self, attribute: Attribute, rates: tuple[Rate, ...]) -> None:
        super().__init__()
        self._name, self._rates = attribute.title(), rates
        # Of the row's width: more for one with more to say.
        self.share = _LEAST_SHARE + len(rates)
        self._points = Label(style="heading")
        self._gives = Label(style="quiet", wrap=True)
        explanation = (self._name, *rate_lines(rates, "point"))
        self._points.set_explanation(*explanation)
        self._gives.set_explanation(*explanation)
        place = list(Attribute).index(attribute)
        self._less = _Stepper("−", Action.LOWER_STAT.nth(place))
        self._more = _Stepper("+", Action.RAISE_STAT.nth(place))
        self._less.set_explanation(f"Less {self._name}", *explanation[1:])
        self._more.set_explanation(f"More {self._name}", *explanation[1:])
        self._less.clicked.connect(lambda: self.stepped.emit(-1))
        self._more.clicked.connect(lambda: self.stepped.emit(1))
        emblem = Picture(*_EMBLEMS[attribute], 32)
        top = row((self._points, 1), self._less, self._more, spacing=2)
        below = row(emblem, (self._gives, 1))
        self.setLayout(column(top, below, None, spacing=2, margin=5))

    def show_points(self, points: int, least: int, left: int, sheet: Sheet) -> None:
        self._points.setText(f"{self._name} {points}")
        figures = (f"{STATS[r.stat].name} {amount(r.stat, sheet[r.stat])}" for r in self._rates)
        # No-break spaces keep each number on the line of its name.
        self._gives.setText(",  ".join(figure.replace(" ", "\u00a0") for figure in figures))
        self._less.set_refusal(None if points > least else f"Each stat needs at least {least}.")
        self._more.set_refusal(None if left else "Take a point from another stat first.")


class _Stepper(Button):
    """A screen reader says "More Muscle" where the eye sees a plus."""

    def __init__(self, sign: str, action: Keyed) -> None:
        self._spoken = sign
        super().__init__(sign, action)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def set_explanation(self, title: str, *lines: str) -> None:
        self._spoken = title
        super().set_explanation(title, *lines)

    def sizeHint(self) -> QSize:
        return super().sizeHint() - QSize(_SNUG, 0)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def setAccessibleName(self, name: str) -> None:
        super().setAccessibleName(self._spoken)
