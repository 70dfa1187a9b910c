"""The character panel, which is in view wherever the window is wide."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from worldofpane.rules.hero.mode import Setting
from worldofpane.rules.hero.stats import Attribute, FromAttribute, Sheet, Stat
from worldofpane.rules.values import TICKS_PER_SECOND
from worldofpane.ui.actions import Action
from worldofpane.ui.panels.gear import GearList
from worldofpane.ui.panels.kit import Kit
from worldofpane.ui.panels.rose_badge import RoseBadge
from worldofpane.ui.panels.slots import Belt, PassiveRack
from worldofpane.ui.panels.vitals import Vitals
from worldofpane.ui.session import Session
from worldofpane.ui.widgets.button import Button
from worldofpane.ui.widgets.label import Label
from worldofpane.ui.widgets.layouts import column, holding, row
from worldofpane.ui.widgets.panel import Panel, scrolling
from worldofpane.ui.widgets.view import View
from worldofpane.ui.words.numbers import duration
from worldofpane.ui.words.recruiting import shown_name
from worldofpane.ui.words.sheet import given_by, source_name, sources

_WIDTH_IN_LINES = 14.6
_MOST_OF_THE_WINDOW = 0.29
# How many letters fit across the panel in each style.
_TITLE_LETTERS, _HEADING_LETTERS = 12, 20


def _name_label(name: str) -> Label:
    """The longer the name, the smaller its letters. Only one huge word is ever cut short."""
    if len(name) <= _HEADING_LETTERS:
        return Label(name, "title" if len(name) <= _TITLE_LETTERS else "heading", elide=True)
    wraps = max(map(len, name.split())) <= _HEADING_LETTERS
    return Label(name, "notice", wrap=wraps, elide=not wraps)


class CharacterPanel(View):
    save_requested = Signal()

    def __init__(self, session: Session, *, can_save: bool) -> None:
        super().__init__(session)
        self._explained: Sheet | None = None
        self.vitals = Vitals(session)
        self._readiness = Label(style="quiet", wrap=True)
        self._attributes = {each: Label(style="heading", centred=True) for each in Attribute}
        self._passives = PassiveRack()
        self._belt, self.rose = Belt(), RoseBadge(session)
        self._gear, self.kit = GearList(session), Kit(session)
        self._belt_heading = Label("Potion belt", "heading")
        self._belt_rack = holding(column(self._belt_heading, self._belt, spacing=4))
        in_the_campaign = (Setting.HOME, Setting.DUNGEON)
        self._belongings: dict[QWidget, tuple[Setting, ...]] = {
            self.kit: (Setting.ROAD,),
            self._gear: in_the_campaign,
            self._belt_rack: in_the_campaign,
        }
        save = Button("Save", Action.SAVE)
        save.release_key()
        save.set_explanation("Save now", "The game also saves every 30 seconds and on leaving.")
        save.clicked.connect(self.save_requested)
        self.build = Button("Build", Action.BUILD)
        self.build.release_key()
        self.build.set_explanation("Your build", "Calling, knack, etchings and every fusion.")
        self._belongings[self.build] = in_the_campaign
        lower = column(
            self.kit,
            row(*map(self._attribute_tile, Attribute), spacing=4),
            self._gear,
            self._passives,
            self._belt_rack,
            None,
            spacing=4,
        )
        name = _name_label(shown_name(self.game.hero.name))
        vitals = (name, self.vitals, self._readiness)
        inside = column(
            *vitals,
            (scrolling(holding(lower)), 1),
            self.rose,
            row(self.build, save, spacing=4),
            spacing=4,
            margin=9,
        )
        self.setLayout(row(Panel(inside)))
        # A drill's banner says that nothing is saved, and needs the room.
        save.setVisible(can_save)

    def _attribute_tile(self, attribute: Attribute) -> QWidget:
        name = Label(attribute.title(), "quiet", centred=True)
        return Panel(column(self._attributes[attribute], name, spacing=0), sunken=True)

    def take_share_of(self, window_width: int) -> None:
        wanted = self.fontMetrics().height() * _WIDTH_IN_LINES
        self.setFixedWidth(round(min(wanted, window_width * _MOST_OF_THE_WINDOW)))

    def refresh(self) -> None:
        hero = self.game.character
        for part, settings in self._belongings.items():
            part.setVisible(self.game.mode.setting in settings)
        self._belt.show_potions(hero.potions, self.game.hero.belt, hero.potion_heals)
        self.rose.setVisible(self.game.campaign.endings > 0 and self.game.road is None)
        # The badge takes the heading's room, or it would push the potions out of sight.
        self._belt_heading.setVisible(self.rose.isHidden())
        self.build.set_tone("magic" if self.game.hero.may_change_calling else "plain")
        self._show_readiness()
        if hero.sheet is not self._explained:
            self._explained = hero.sheet
            self._show_sheet()

    def _show_readiness(self) -> None:
        hero = self.game.hero
        is_ready = hero.is_battle_ready and self.game.character.body.alive
        # The rest can end behind a run's closing screen, while the road's health is on show.
        rest = duration(hero.rest_ticks / TICKS_PER_SECOND)
        fallen = f"Fallen · up in {rest}" if hero.rest_ticks else "Fell on this run"
        self._readiness.setText("✓ Battle-ready" if is_ready else fallen)
        self._readiness.set_style("quiet" if is_ready else "warning")

    def _rest_lines(self) -> list[str]:
        """From the campaign's sheet: a fall on the road starts the same rest."""
        hero, rules = self.game.campaign.character, self.game.content.campaign.rules.town
        limits = f"{rules.shortest_rest_seconds} to {rules.longest_rest_seconds} s"
        return [
            f"A fall means a rest of {hero.rest_seconds} s (always {limits}).",
            *sources(hero.sheet, Stat.REST_SECONDS, self.game.content),
        ]

    def _show_sheet(self) -> None:
        """Everything that only changes with the sheet."""
        hero, content = self.game.character, self.game.content
        sheet = hero.sheet
        self._readiness.set_explanation(
            "Battle-ready: above 0 health, and not resting",
            *self._rest_lines(),
        )
        for attribute, label in self._attributes.items():
            points = hero.attributes[attribute]
            source = FromAttribute(attribute, points)
            label.setText(str(points))
            label.setAccessibleName(source_name(source, content))
            label.set_explanation(source_name(source, content), *given_by(sheet, source))
        self._passives.show_passives(self.game)
