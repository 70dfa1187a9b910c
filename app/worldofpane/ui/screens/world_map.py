"""The world map: where every hero starts, and where every expedition ends."""

from functools import partial, singledispatchmethod

from PySide6.QtCore import Signal

from worldofpane.rules.campaign.book import Destination
from worldofpane.rules.campaign.campaign import Campaign
from worldofpane.rules.campaign.commands import EnterDungeon, StayHome
from worldofpane.rules.road.ring_road import RingRoad
from worldofpane.rules.values import DungeonId
from worldofpane.ui.actions import Action
from worldofpane.ui.screens.depth_picker import DepthPicker
from worldofpane.ui.screens.dungeon_card import DungeonCard
from worldofpane.ui.screens.map_board import MapBoard, Spot
from worldofpane.ui.session import Session
from worldofpane.ui.widgets.battle_buttons import PotionButton
from worldofpane.ui.widgets.button import Button
from worldofpane.ui.widgets.command_button import bind
from worldofpane.ui.widgets.layouts import column, holding, row
from worldofpane.ui.widgets.notices import Notices
from worldofpane.ui.widgets.panel import Panel
from worldofpane.ui.widgets.picture_button import PictureButton
from worldofpane.ui.widgets.view import View
from worldofpane.ui.words import names
from worldofpane.ui.words.doors import clause_notices
from worldofpane.ui.words.refusals import why_not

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
        self._town.set_explanation("Town", "Potions, belts, fixtures, wares and a free bench.")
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
        self._clauses = Notices(in_full=True)
        facts = row((about, 1), actions, spacing=10)
        card = Panel(column(facts, self._clauses, spacing=2, margin=8))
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
            if bound_for.dungeon == book.rules.finale:
                self._depths.choose(bound_for.depth)
            return bound_for.dungeon
        unbeaten = (key for key in book.dungeons if key not in state.bosses_beaten)
        return next(unbeaten, book.rules.finale)

    @property
    def _has_depths(self) -> bool:
        is_last = self._dungeon == self.game.content.campaign.rules.finale
        return is_last and self.game.state.campaign.open_depth > 0

    @property
    def _chosen(self) -> Destination:
        return Destination(self._dungeon, self._depths.chosen if self._has_depths else 0)

    def _add_dungeon(self, key: DungeonId, index: int) -> PictureButton:
        dungeon = self.game.content.campaign.dungeons[key]
        action = Action.CHOOSE_DUNGEON.nth(index)
        button = self._board.add_place(
            key, names.signpost(self.game.content, key), action, dungeon.place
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
        game = self.game
        state, book = game.state.campaign, game.content.campaign
        busy = _UNDER_WAY if game.is_under_way else None
        for key, button in self._dungeons.items():
            star = "★ " if key in state.bosses_beaten else ""
            is_start = key == next(iter(book.dungeons)) and not state.battles_begun
            button.set_badge("Start" if is_start else f"{star}Lv {book.dungeons[key].level}")
            button.set_refusal(busy or self.session.why_not(EnterDungeon(key)))
        self._town.set_refusal(busy)
        unready = game.campaign.cannot_set_out()
        self._road.set_refusal(busy or (why_not(unready, game.content) if unready else None))
        self._board.set_fallen(not game.hero.is_battle_ready)
        self._show_whereabouts(game.mode)
        self._show_actions(busy is not None)

    @singledispatchmethod
    def _show_whereabouts(self, campaign: Campaign) -> None:
        self._point_at(self._dungeon, campaign.book.dungeons[self._dungeon].place)
        self._card.show_destination(self._chosen)
        self._clauses.show_notices(clause_notices(self.game, self._chosen))

    @_show_whereabouts.register(RingRoad)
    def _(self, road: RingRoad) -> None:
        self._point_at(None, _RING_ROAD)
        self._card.show_run(road)
        self._clauses.show_notices([])

    def _point_at(self, dungeon: DungeonId | None, spot: Spot) -> None:
        for key, button in self._dungeons.items():
            button.setChecked(key == dungeon)
        self._board.walk_to(spot)

    def _show_actions(self, busy: bool) -> None:
        state, hero = self.game.state.campaign, self.game.hero
        self._resume.setVisible(busy)
        self._enter.setVisible(not busy)
        self._enter.set_detail(f"at {hero.body.health} / {hero.body.profile.max_health} health")
        self._stay.setVisible(state.returning_to is not None)
        self._potion.setVisible(not busy and hero.body.missing_health > 0)
        self._wardrobe.setVisible(not busy and bool(hero.accessories))
        self._depths.setVisible(not busy and self._has_depths)
