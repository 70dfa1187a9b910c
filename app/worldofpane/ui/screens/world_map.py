"""The world map: where every hero starts, and where every expedition ends."""

from functools import partial

from PySide6.QtCore import Signal

from worldofpane.rules.campaign.commands import EnterDungeon, StayHome, cannot_set_out
from worldofpane.rules.campaign.state import Destination
from worldofpane.rules.values import DungeonId
from worldofpane.ui.actions import Action
from worldofpane.ui.screens.depth_picker import DepthPicker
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
        self._depths = DepthPicker()
        self._dungeon = self._first_choice()
        self._board = MapBoard(self.game.hero.look, _TOWN)
        self._town = self._board.add_place("town", "Town", Action.TOWN, _TOWN)
        self._town.set_explanation("Town", "Potions, larger belts and a free bench.")
        self._dungeons = {
            key: self._add_dungeon(key, index)
            for index, key in enumerate(self.game.content.campaign.dungeons)
        }
        self._road = self._board.add_place("ring_road", "Ring Road", Action.RING_ROAD, _RING_ROAD)
        self._road.set_explanation("The Ring Road", "Walk a loop, and build the land around it.")
        self._card = DungeonCard(session)
        self._enter = Button("Enter dungeon", Action.ENTER_DUNGEON, "primary")
        self._resume = Button("Resume", Action.ENTER_DUNGEON, "primary")
        self._resume.set_detail("where you left off")
        self._stay = Button("Stay here", Action.STAY_HOME)
        self._stay.set_explanation("Call off the return that your standing orders are preparing")
        self._potion = PotionButton(session)
        self._wardrobe = Button("Accessories", Action.ACCESSORIES)
        self._wardrobe.set_explanation("Swap your accessory")
        doors = (self._enter, self._resume, self._stay, self._potion, self._wardrobe)
        actions = holding(column(*doors, None, spacing=4))
        actions.setMinimumWidth(170)
        about = column(self._depths, (self._card, 1), spacing=2)
        card = Panel(row((about, 1), actions, spacing=10, margin=8))
        self.setLayout(column((self._board, 1), card))
        self._connect()

    def _connect(self) -> None:
        bind(self._enter, self.session, self._entering)
        bind(self._stay, self.session, StayHome)
        self._town.clicked.connect(self.town_wanted)
        self._road.clicked.connect(self.road_wanted)
        self._wardrobe.clicked.connect(self.wardrobe_wanted)
        self._resume.clicked.connect(self.resume_wanted)
        self._depths.changed.connect(self.refresh)

    def _first_choice(self) -> DungeonId:
        state, book = self.game.state.campaign, self.game.content.campaign
        if bound_for := state.expedition.destination if state.expedition else state.returning_to:
            if bound_for.dungeon == book.last_dungeon:
                self._depths.choose(bound_for.depth)
            return bound_for.dungeon
        unbeaten = (key for key in book.dungeons if key not in state.bosses_beaten)
        return next(unbeaten, book.last_dungeon)

    @property
    def _has_depths(self) -> bool:
        is_last = self._dungeon == self.game.content.campaign.last_dungeon
        return is_last and self.game.state.campaign.open_depth > 0

    @property
    def _chosen(self) -> Destination:
        return Destination(self._dungeon, self._depths.chosen if self._has_depths else 0)

    def _add_dungeon(self, key: DungeonId, index: int) -> PictureButton:
        dungeon = self.game.content.campaign.dungeons[key]
        action = Action.CHOOSE_DUNGEON.nth(index)
        button = self._board.add_place(
            key, dungeon.name.removeprefix("The "), action, dungeon.place
        )
        button.setCheckable(True)
        button.set_explanation(f"{dungeon.name}, level {dungeon.level}", dungeon.lore)
        button.clicked.connect(partial(self._choose, key))
        return button

    def _entering(self) -> EnterDungeon:
        return EnterDungeon(self._chosen.dungeon, self._chosen.depth)

    def _choose(self, dungeon: DungeonId) -> None:
        self._dungeon = dungeon
        self.refresh()
        self._enter.setFocus()

    def arrive(self) -> None:
        (self._resume if self.game.is_under_way else self._enter).setFocus()

    def refresh(self) -> None:
        self._depths.show_open_depths(self.game.state.campaign.open_depth)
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
        state, hero = self.game.state.campaign, self.game.hero
        self._resume.setVisible(busy)
        self._enter.setVisible(not busy)
        self._enter.set_detail(f"at {hero.body.health} / {hero.body.profile.max_health} health")
        self._stay.setVisible(state.returning_to is not None)
        self._potion.setVisible(not busy and hero.body.missing_health > 0)
        self._wardrobe.setVisible(not busy and bool(hero.accessories))
        self._depths.setVisible(not busy and self._has_depths)
