"""The world map: where every hero starts, and where every expedition ends."""

from functools import partial

from PySide6.QtCore import Signal

from worldofpane.rules.campaign.commands import EnterDungeon, StayHome, cannot_set_out
from worldofpane.rules.campaign.events import ExpeditionBegan, Fell
from worldofpane.rules.campaign.state import Destination
from worldofpane.rules.road.events import RunBegan
from worldofpane.rules.table import Event
from worldofpane.rules.values import DungeonId
from worldofpane.ui.screens.dungeon_card import DungeonCard
from worldofpane.ui.screens.map_board import MapBoard
from worldofpane.ui.session import Session
from worldofpane.ui.widgets.battle_buttons import PotionButton
from worldofpane.ui.widgets.button import Button
from worldofpane.ui.widgets.command_button import bind
from worldofpane.ui.widgets.layouts import column, holding, row
from worldofpane.ui.widgets.panel import Panel
from worldofpane.ui.widgets.picture_button import PictureButton
from worldofpane.ui.widgets.view import View

_TOWN = (110, 440)
_RING_ROAD = (150, 170)
_UNDER_WAY = "An expedition is under way. Resume it first."


class MapScreen(View):
    town_wanted = Signal()
    road_wanted = Signal()
    wardrobe_wanted = Signal()
    resume_wanted = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._chosen = self._first_choice()
        self._board = MapBoard(self.game.hero.look, _TOWN)
        self._town = self._board.add_place("town", "Town", "T", _TOWN)
        self._town.set_explanation("Town", "Potions, larger belts and a free bench.")
        self._dungeons = {
            key: self._add_dungeon(key, index)
            for index, key in enumerate(self.game.content.campaign.dungeons, start=1)
        }
        self._road = self._board.add_place("ring_road", "Ring Road", "R", _RING_ROAD)
        self._road.set_explanation("The Ring Road", "Walk a loop, and build the land around it.")
        self._card = DungeonCard(session)
        self._enter = Button("Enter dungeon", "E", "primary")
        self._resume = Button("Resume", "E", "primary")
        self._resume.set_detail("where you left off")
        self._stay = Button("Stay here", "W")
        self._stay.set_explanation("Call off the return that your standing orders are preparing")
        self._potion = PotionButton(session)
        self._wardrobe = Button("Accessories", "A")
        self._wardrobe.set_explanation("Swap your accessory")
        self._shallower, self._deeper = Button("Up", "-"), Button("Down", "+")
        self._shallower.set_explanation("One depth shallower")
        self._deeper.set_explanation("One depth deeper", "Harder, richer, and with larger hordes.")
        self._depths = holding(row(self._shallower, self._deeper))
        doors = (self._enter, self._resume, self._stay, self._depths, self._potion, self._wardrobe)
        actions = holding(column(*doors, None, spacing=4))
        actions.setMinimumWidth(170)
        card = Panel(row((self._card, 1), actions, spacing=10, margin=8))
        self.setLayout(column((self._board, 1), card))
        self._connect()

    def _connect(self) -> None:
        bind(self._enter, self.session, self._entering)
        bind(self._stay, self.session, StayHome)
        self._town.clicked.connect(self.town_wanted)
        self._road.clicked.connect(self.road_wanted)
        self._wardrobe.clicked.connect(self.wardrobe_wanted)
        self._resume.clicked.connect(self.resume_wanted)
        self._resume.clicked.connect(partial(self._card.show_fall, None))
        self._shallower.clicked.connect(partial(self._change_depth, -1))
        self._deeper.clicked.connect(partial(self._change_depth, 1))
        self.session.happened.connect(self._note)

    def _first_choice(self) -> Destination:
        state, book = self.game.state.campaign, self.game.content.campaign
        if state.expedition:
            return state.expedition.destination
        unbeaten = (Destination(key) for key in book.dungeons if key not in state.bosses_beaten)
        return next(unbeaten, Destination(book.last_dungeon, state.open_depth))

    def _add_dungeon(self, key: DungeonId, index: int) -> PictureButton:
        dungeon = self.game.content.campaign.dungeons[key]
        digit = str(index) if index < 10 else None
        button = self._board.add_place(key, dungeon.name.removeprefix("The "), digit, dungeon.place)
        button.setCheckable(True)
        button.set_explanation(f"{dungeon.name}, level {dungeon.level}", dungeon.lore)
        button.clicked.connect(partial(self._choose, Destination(key)))
        return button

    def _entering(self) -> EnterDungeon:
        return EnterDungeon(self._chosen.dungeon, self._chosen.depth)

    def _choose(self, destination: Destination) -> None:
        self._chosen = destination
        self._card.show_fall(None)
        self.refresh()
        self._enter.setFocus()

    def _change_depth(self, change: int) -> None:
        self._choose(Destination(self._chosen.dungeon, self._chosen.depth + change))

    def _note(self, event: Event) -> None:
        if isinstance(event, Fell | ExpeditionBegan | RunBegan):
            self._card.show_fall(event if isinstance(event, Fell) else None)

    def arrive(self) -> None:
        (self._resume if self.game.is_under_way else self._enter).setFocus()

    def refresh(self) -> None:
        game, chosen = self.game, self._chosen
        state, book = game.state.campaign, game.content.campaign
        busy = _UNDER_WAY if game.is_under_way else None
        for key, button in self._dungeons.items():
            star = "★ " if key in state.bosses_beaten else ""
            is_start = key == next(iter(book.dungeons)) and not state.battles_begun
            button.set_badge("Start" if is_start else f"{star}Lv {book.dungeons[key].level}")
            button.setChecked(key == chosen.dungeon and not game.road)
            button.set_refusal(busy or game.refusal(EnterDungeon(key)))
        self._town.set_refusal(busy)
        self._road.set_refusal(busy or cannot_set_out(game.campaign))
        self._board.walk_to(_RING_ROAD if game.road else book.dungeons[chosen.dungeon].place)
        self._board.set_fallen(not game.hero.is_battle_ready)
        if game.road:
            self._card.show_run(game.road)
        else:
            self._card.show_destination(chosen)
        self._show_actions(busy is not None)

    def _show_actions(self, busy: bool) -> None:
        state, hero, chosen = self.game.state.campaign, self.game.hero, self._chosen
        self._resume.setVisible(busy)
        self._enter.setVisible(not busy)
        self._enter.set_detail(f"at {hero.body.health} / {hero.body.profile.max_health} health")
        self._stay.setVisible(state.returning_to is not None)
        self._potion.setVisible(not busy and hero.body.missing_health > 0)
        self._wardrobe.setVisible(not busy and bool(hero.accessories))
        is_last = chosen.dungeon == self.game.content.campaign.last_dungeon
        self._depths.setVisible(not busy and is_last and state.open_depth > 0)
        for button, change in ((self._shallower, -1), (self._deeper, 1)):
            there = EnterDungeon(chosen.dungeon, chosen.depth + change)
            at_the_top = "This is the top." if there.depth < 0 else None
            button.set_refusal(at_the_top or there.lock(self.game.campaign))
