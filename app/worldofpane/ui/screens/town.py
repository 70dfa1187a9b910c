"""The town: a shop with a keeper, and a bench."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QTransform
from PySide6.QtWidgets import QDialog

from worldofpane.rules.campaign.commands import BuyPotion, EnlargeBelt, ResetBuild, Sit
from worldofpane.rules.campaign.events import Bought, Ware
from worldofpane.rules.hero.stats import Stat
from worldofpane.rules.messages import Event
from worldofpane.ui import theme
from worldofpane.ui.actions import Action
from worldofpane.ui.painting.canvas import smoothly
from worldofpane.ui.painting.pictures import draw_picture
from worldofpane.ui.painting.plate import draw_scene, draw_sign
from worldofpane.ui.screens.town_stock import StockShelf
from worldofpane.ui.session import Session
from worldofpane.ui.widgets.battle_buttons import PotionButton
from worldofpane.ui.widgets.button import Button
from worldofpane.ui.widgets.command_button import bind
from worldofpane.ui.widgets.layouts import column, row
from worldofpane.ui.widgets.picture_button import PictureButton
from worldofpane.ui.widgets.view import View
from worldofpane.ui.windows.dialog import Choice, Question
from worldofpane.ui.words.numbers import number

_GREETING = "Browse all you like. Breakages are my living."
_REMARKS = {
    Ware.POTION: "No refunds, no questions, no ingredients list.",
    Ware.BELT: "It suits you. The next one would suit you more.",
    Ware.FIXTURE: "Some assembly required. Most of it mid-battle.",
    Ware.SUPPLY: "Last one in the shop. So is the next.",
    Ware.REROLL: "A second opinion, and it is also mine.",
    Ware.RESET: "Good as new. Press {key} to make the same mistakes again.",
}
# In the picture's own units.
_PICTURE = (960, 480)
_BY_THE_COUNTER = QRectF(520, 250, 220, 220)
_ON_THE_BENCH = QRectF(665, 205, 210, 210)


class _Shop(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._remark = _GREETING
        self._on_bench = self._fallen = self._has_sold_a_fixture = False
        self.setMinimumHeight(110)
        self.setAccessibleName("The shop and its keeper")
        session.happened.connect(self._remark_on)

    def refresh(self) -> None:
        posture = (self.game.state.campaign.on_bench, not self.game.hero.is_battle_ready)
        if posture != (self._on_bench, self._fallen):
            self._on_bench, self._fallen = posture
            self.update()

    def arrive(self) -> None:
        self._remark = _REMARKS[Ware.FIXTURE] if self._has_sold_a_fixture else _GREETING
        self._has_sold_a_fixture = False

    def _remark_on(self, event: Event) -> None:
        if isinstance(event, Bought):
            # Fixtures are sold on a page of their own, so that remark waits for the way back.
            self._has_sold_a_fixture = event.ware is Ware.FIXTURE
            self._remark = _REMARKS[event.ware].format(key=Action.LEVEL_UP.label)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = max(self.width() / _PICTURE[0], self.height() / _PICTURE[1])
        spot = _ON_THE_BENCH if self._on_bench else _BY_THE_COUNTER
        figure = QRectF(spot.topLeft() * scale, spot.size() * scale)
        figure.translate(QRectF(self.rect()).center() - QPointF(*_PICTURE) * scale / 2)
        figure.moveBottom(min(figure.bottom(), self.height() - 4))
        pose = "fallen" if self._fallen else "sit" if self._on_bench else "stand"
        with QPainter(self) as painter:
            draw_scene(painter, self.rect(), "town")
            with smoothly(painter):
                # Mirrored, to face the keeper.
                painter.setTransform(QTransform(-1, 0, 0, 1, 2 * figure.center().x(), 0))
                draw_picture(painter, figure, "heroes", f"{self.game.hero.look}_{pose}")
            sign = QPointF(self.width() / 2, 26)
            draw_sign(painter, sign, f"“{self._remark}”", theme.heading_font(1.1))


class TownScreen(View):
    closed = Signal()
    wardrobe_wanted = Signal()
    fixtures_wanted = Signal()
    dialog_wanted = Signal(QDialog)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._potion = PictureButton(
            "items", "health_potion", "Buy a potion", Action.TOWN_WARE.nth(0)
        )
        self._belt = PictureButton("items", "belt", "Enlarge the belt", Action.TOWN_WARE.nth(1))
        self._bench = PictureButton("places", "bench", "Use the bench", Action.TOWN_WARE.nth(2))
        self._reset = PictureButton("spells", "polish", "Reset your build", Action.TOWN_WARE.nth(3))
        self._shelf = StockShelf(session)
        self._fixtures = PictureButton("monsters", "turret", "Fixtures", Action.FIXTURES)
        self._fixtures.set_explanation(
            "Towers, campfires and traps", "Buy them, and choose where they start in a battle."
        )
        self._fixtures.clicked.connect(self.fixtures_wanted)
        bind(self._potion, session, BuyPotion)
        bind(self._belt, session, EnlargeBelt, self._ask_about_another_belt)
        bind(self._bench, session, lambda: Sit(not self.game.state.campaign.on_bench))
        bind(self._reset, session, ResetBuild, self._ask_about_reset)
        self._belt.one_at_a_time = self._reset.one_at_a_time = True
        self._belt_on_arrival = self.game.hero.belt
        wardrobe, leave = (
            Button("Accessories", Action.ACCESSORIES),
            Button("Back to the map", Action.BACK, "primary"),
        )
        wardrobe.set_detail("swap them")
        leave.set_detail("leave town")
        wardrobe.clicked.connect(self.wardrobe_wanted)
        leave.clicked.connect(self._leave)
        counter = (self._potion, self._belt, self._bench, self._reset, self._fixtures)
        wares = row(*((each, 1) for each in counter))
        doors = row((PotionButton(session), 1), (wardrobe, 1), (leave, 1))
        self.setLayout(column((_Shop(session), 1), (self._shelf, 1), wares, doors))

    def refresh(self) -> None:
        campaign = self.game.campaign
        hero, town, rules = self.game.hero, campaign.town, campaign.town.rules
        self._potion.set_detail(f"{number(town.potion_price)} gold")
        self._potion.set_badge(f"{hero.potions}/{hero.belt}")
        self._potion.set_explanation(
            f"A potion heals {campaign.character.potion_heals}",
            f"With this belt it is {campaign.character.potion_percent}% of max health, "
            f"times a potion power of {campaign.character.sheet[Stat.POTION_POWER]}%.",
            f"It costs {rules.potion_price}, and {rules.potion_price_a_size} more a belt size.",
        )
        now, then = (rules.potion_percent_with(hero.belt + more) for more in (0, 1))
        self._belt.set_detail(f"{number(town.belt_price)} gold")
        self._belt.set_explanation(
            f"Your belt holds {hero.belt}",
            f"The next size holds one more, and potions heal {then}% instead of {now}%."
            if then > now
            else f"The next size holds one more. Potions come no stronger than {now}%.",
            f"Potions then cost {rules.potion_price_a_size} gold more each.",
        )
        rate = town.bench_rate(hero.body.profile.max_health)
        self._bench.setText("Get up" if campaign.state.on_bench else "Use the bench")
        self._bench.set_detail(f"Free · +{rate} a second")
        self._bench.set_explanation(
            "The bench restores health and mana",
            f"From empty it takes {town.bench_seconds} s: "
            f"{rules.bench_percent_of_rest}% of your rest after a fall.",
        )
        self._show_fixtures()
        # A newcomer sees only the staples.
        self._shelf.setVisible(bool(campaign.stock.on_sale))
        self._reset.set_detail(f"{number(town.reset_price)} gold")
        self._reset.set_explanation(
            "Take back every stat point and passive from your levels, to spend again",
            f"It costs {rules.reset_price_a_level} gold a level.",
        )

    def _show_fixtures(self) -> None:
        fixtures, brought = self.game.campaign.fixtures, len(self.game.campaign.state.posts)
        cheapest = min(filter(None, map(fixtures.price, fixtures.rules.kinds)), default=None)
        self._fixtures.set_detail(f"From {number(cheapest)} gold" if cheapest else "Arrange them")
        self._fixtures.set_badge(f"{brought}/{fixtures.most_brought}")

    def arrive(self) -> None:
        self._belt_on_arrival = self.game.hero.belt

    def _ask_about_another_belt(self, buy: Callable[[], None]) -> None:
        hero = self.game.hero
        price = self.game.campaign.town.belt_price
        if hero.belt == self._belt_on_arrival:
            buy()
            return
        words = f"Your new belt holds {hero.belt}. The next size costs {number(price)} gold."
        choices = Choice("Not now", Action.BACK), Choice("Buy it", Action.AGREE, buy, "primary")
        self.dialog_wanted.emit(Question("Another belt?", words, *choices))

    def _ask_about_reset(self, reset: Callable[[], None]) -> None:
        price = self.game.campaign.town.reset_price
        words = (
            f"For {number(price)} gold you get back every stat point and pick from your levels, "
            "to spend again. The passives on offer will not be the same."
        )
        choices = (
            Choice("Keep my build", Action.BACK),
            Choice("Reset it", Action.AGREE, reset, "danger"),
        )
        self.dialog_wanted.emit(Question("Reset your build?", words, *choices))

    def _leave(self) -> None:
        self.session.do(Sit(wanted=False))
        self.closed.emit()
