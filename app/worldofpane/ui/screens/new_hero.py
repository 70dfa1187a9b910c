"""Making a hero: a name, a look, and points on three stats."""

from functools import partial

from attrs import evolve
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QLineEdit, QSizePolicy

from worldofpane.rules.dice import Dice
from worldofpane.rules.hero.book import HeroRules
from worldofpane.rules.hero.creation import MAX_NAME_LENGTH, Recruit, random_recruit
from worldofpane.rules.hero.stats import Attribute, Rate, Sheet
from worldofpane.rules.values import LookId
from worldofpane.ui.actions import Action, Keyed
from worldofpane.ui.screens.menu_screen import MenuScreen
from worldofpane.ui.widgets.button import Button
from worldofpane.ui.widgets.label import Label
from worldofpane.ui.widgets.layouts import column, holding, row
from worldofpane.ui.widgets.panel import Panel, scrolling
from worldofpane.ui.widgets.picture import Picture
from worldofpane.ui.widgets.picture_button import PictureButton
from worldofpane.ui.words.recruiting import why_not_recruited
from worldofpane.ui.words.stats import STATS, amount, rate_lines

_GLASS = (
    ("#2fa35c", "#2f9aa3"),
    ("#3f8fe0", "#5f45b5"),
    ("#d9902a", "#c2622a"),
    ("#92339a", "#c03a78"),
)
_EMBLEMS = {
    Attribute.MUSCLE: ("items", "muscle_band"),
    Attribute.BRAIN: ("spells", "glare"),
    Attribute.HEART: ("items", "hp_up"),
}


class NewHeroScreen(MenuScreen):
    """It opens on a random hero, so that Enter alone starts a game."""

    chosen = Signal(object)

    def __init__(self, rules: HeroRules, seed: int) -> None:
        super().__init__("hall_of_mirrors")
        self._rules, self._dice = rules, Dice.seeded(seed)
        self._creation = rules.creation
        self._name = QLineEdit(placeholderText="A hero needs a name")
        self._name.setAccessibleName("Name")
        self._name.setAccessibleDescription(f"Up to {MAX_NAME_LENGTH} characters of any script")
        self._name.textEdited.connect(lambda name: self._show(evolve(self._recruit, name=name)))
        random = Button("Surprise me", Action.SURPRISE_ME, "magic")
        random.set_explanation("Surprise me", "A random name and look, and a sound spread.")
        random.clicked.connect(self._randomise)
        self._looks = {look: self._look(n, look) for n, look in enumerate(self._creation.looks)}
        self._cards = {each: _StatCard(each, rules.attributes[each]) for each in Attribute}
        for attribute, card in self._cards.items():
            card.stepped.connect(partial(self._step, attribute))
        self._status = Label(centred=True, wrap=True)
        self._begin = Button("Set out", Action.CONFIRM, "primary")
        self._begin.set_explanation("Set out", "Save this hero and go to the map.")
        self._begin.clicked.connect(lambda: self.chosen.emit(self._recruit))
        looks = QGridLayout()
        for index, button in enumerate(self._looks.values()):
            looks.addWidget(button, *divmod(index, 2))
        naming = row(Label("Name", "heading"), (self._name, 1), spacing=10, margin=8)
        sheet = column(Panel(naming), *((card, 1) for card in self._cards.values()))
        body = row((looks, 1), (scrolling(holding(sheet)), 1), spacing=10)
        self.lay_out("A new hero", (body, 1), (self._status, 1), random, self._begin)
        self.first_control = self._name
        self._randomise()

    def _look(self, index: int, look: LookId) -> PictureButton:
        name = self._creation.looks[look]
        button = PictureButton(
            "heroes",
            f"{look}_stand",
            name,
            Action.CHOOSE_LOOK.nth(index),
            glass=_GLASS[index % len(_GLASS)],
            checkable=True,
            framed=False,
        )
        button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        button.set_explanation(name, "A look changes nothing but the picture.")
        button.clicked.connect(lambda: self._show(evolve(self._recruit, look=look)))
        return button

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
        self._points = Label(style="heading")
        self._gives = Label(wrap=True)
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
        emblem = Picture(*_EMBLEMS[attribute], 56)
        top = row((self._points, 1), self._less, self._more)
        words = column(None, top, self._gives, None, spacing=0)
        self.setLayout(row(emblem, (words, 1), spacing=10, margin=8))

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

    def setAccessibleName(self, name: str) -> None:
        super().setAccessibleName(self._spoken)
