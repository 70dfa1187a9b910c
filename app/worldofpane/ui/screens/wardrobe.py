"""The page where accessories are swapped."""

from functools import partial

from PySide6.QtWidgets import QGridLayout

from worldofpane.rules.campaign.commands import Wear
from worldofpane.rules.values import AccessoryId
from worldofpane.ui.actions import Action
from worldofpane.ui.painting.pictures import icon
from worldofpane.ui.screens.page import Page
from worldofpane.ui.session import Session
from worldofpane.ui.widgets.button import Button
from worldofpane.ui.widgets.command_button import bind
from worldofpane.ui.widgets.label import Label
from worldofpane.ui.widgets.layouts import column, holding
from worldofpane.ui.widgets.panel import scrolling
from worldofpane.ui.words.sheet import accessory_lines

_COLUMNS = 2


class WardrobePage(Page):
    def __init__(self, session: Session) -> None:
        content = session.game.content
        self._buttons: dict[AccessoryId, Button] = {}
        grid = QGridLayout()
        for index, (key, accessory) in enumerate(content.hero.accessories.items()):
            button = Button(accessory.name, Action.WEAR.nth(index), icon=icon("accessories", key))
            lines = accessory_lines(accessory, content)
            button.set_explanation(accessory.name, *lines, accessory.lore)
            effect = " ".join(line.removesuffix(".") + "." for line in lines)
            card = column(button, Label(effect, "quiet", wrap=True), None, spacing=2)
            grid.addLayout(card, *divmod(index, _COLUMNS))
            grid.setColumnStretch(index % _COLUMNS, 1)
            self._buttons[key] = button
        super().__init__(session, "Accessories", scrolling(holding(grid)))
        for key, button in self._buttons.items():
            bind(button, session, partial(self._toggle, key))

    def _toggle(self, key: AccessoryId) -> Wear:
        return Wear(None if self.game.hero.accessory == key else key)

    def refresh(self) -> None:
        hero, monsters = self.game.hero, self.game.content.battle.monsters
        dungeons = self.game.content.campaign.dungeons.values()
        droppers = {dungeon.accessory: monsters[dungeon.boss].name for dungeon in dungeons}
        for key, button in self._buttons.items():
            button.set_tone("primary" if key == hero.accessory else "plain")
            if key == hero.accessory:
                button.set_detail("Worn: take it off")
            elif key in hero.accessories:
                button.set_detail("Wear it")
            else:
                button.set_detail(f"From {droppers.get(key, 'the Ring Road')}")
