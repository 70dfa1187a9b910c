"""The chosen world at a glance: its picture, its goal and what it pays."""

from PySide6.QtWidgets import QWidget

from worldofpane.rules.game import Game
from worldofpane.rules.road.routes import Generated, Route, Shipped
from worldofpane.rules.road.world import World
from worldofpane.ui.screens.road.preview import Preview
from worldofpane.ui.widgets.label import Label
from worldofpane.ui.widgets.layouts import column, holding
from worldofpane.ui.widgets.panel import reading
from worldofpane.ui.words import names
from worldofpane.ui.words.numbers import number

_MOST_WARNINGS = 50


class WorldSummary(QWidget):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game = game
        self._preview = Preview(game.content.road.rules.buildings)
        self._name = Label(style="heading", elide=True)
        self._facts, self._trouble = Label(wrap=True), Label(style="warning", wrap=True)
        words = reading(holding(column(self._trouble, self._facts, None)), "About this world")
        words.setMinimumHeight(36)
        self.setLayout(column((self._preview, 2), self._name, (words, 1), spacing=3))

    @property
    def world(self) -> World | None:
        return self._preview.world

    def show_route(self, route: Route, warnings: tuple[str, ...] = ()) -> None:
        world = route.lay_out(self._game.content.road)
        shown = [f"⚠ {warning}" for warning in warnings[:_MOST_WARNINGS]]
        if len(warnings) > _MOST_WARNINGS:
            shown.append(f"And {number(len(warnings) - _MOST_WARNINGS)} more warnings.")
        self._show(world, world.name, "\n".join(self._describe(route, world)), "\n".join(shown))

    def show_refusal(self, cause: str) -> None:
        self._show(None, "This file cannot be played", "", cause)

    def _show(self, world: World | None, name: str, facts: str, trouble: str) -> None:
        self._preview.show_world(world)
        self._name.setText(name)
        for label, text in ((self._facts, facts), (self._trouble, trouble)):
            label.setText(text)
            label.setVisible(bool(text))

    def _describe(self, route: Route, world: World) -> list[str]:
        game, rules = self._game, self._game.content.road.rules
        goal = "No goal."
        if world.goal:
            goal = f"Goal: {names.goal_in_a_sentence(game.content, world.goal)}."
        size = f"{world.width} × {world.height} tiles, {number(len(world.road))} steps a lap."
        best = names.dungeon(game.content, game.campaign.best_destination)
        pay = f"A win pays like the same time spent in {best}."
        if isinstance(route, Shipped):
            billing = rules.worlds[route.world]
            accessory = game.content.hero.accessories[billing.accessory].name
            is_won = route.world in game.state.road.worlds_won
            first = (
                f"You have won its {accessory}."
                if is_won
                else f"The first win also gives: {accessory}."
            )
            return [billing.blurb, goal, pay, first]
        own = "A world from your own file pays nothing."
        return [size, goal, pay if isinstance(route, Generated) else own]
