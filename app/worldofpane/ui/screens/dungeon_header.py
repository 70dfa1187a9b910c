"""The slim band over the field: the hero's die, the dungeon's name and the way to the boss."""

from PySide6.QtWidgets import QSizePolicy

from worldofpane.rules.campaign.state import Expedition
from worldofpane.ui.screens.dungeon_track import Track, Turning
from worldofpane.ui.session import Session
from worldofpane.ui.text import tooltip
from worldofpane.ui.widgets.die import Die
from worldofpane.ui.widgets.label import Label
from worldofpane.ui.widgets.layouts import column, row
from worldofpane.ui.widgets.notices import Notices
from worldofpane.ui.widgets.picture import Picture
from worldofpane.ui.widgets.view import View
from worldofpane.ui.words import names
from worldofpane.ui.words.doors import notices_in_force

_SIDE = 42


class DungeonHeader(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._shown: object = None
        self._name, self._way = Label(style="heading", elide=True), Label(style="quiet")
        self._track, self._boss = Track(), Picture("monsters", None, _SIDE)
        die = Die(session)
        die.setFixedSize(_SIDE, _SIDE)
        middle = column(row((self._name, 1), self._way), self._track, spacing=0)
        self._notices = Notices()
        self._notices.hide()
        self.setLayout(column(row(die, (middle, 1), self._boss), self._notices, spacing=0))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def refresh(self) -> None:
        campaign = self.game.campaign
        if (expedition := campaign.state.expedition) is None:
            return
        state = (expedition.stage, campaign.twists.stamp(), expedition.way.fork is None)
        if state == self._shown:
            return
        self._shown = state
        dungeon, stage = campaign.dungeon_of(expedition), expedition.stage
        name = names.dungeon(self.game.content, expedition.destination)
        way = f"{stage} of {dungeon.battles} battles won on the way to the boss."
        left, turnings = dungeon.battles - stage, self._turnings(expedition)
        self._name.setText(name)
        self._way.setText(f"Boss in {left}" if left > 0 else "The boss")
        self._track.show_way(
            stage, dungeon.battles, turnings, is_at_a_fork=bool(expedition.way.fork)
        )
        self._boss.set_picture("monsters", dungeon.boss)
        self._notices.show_notices(notices_in_force(self.game, expedition))
        # It keeps its room while doors may fill it, so that the field below stays put.
        self._notices.setVisible(bool(turnings or self._notices.notices))
        lines = (way, *map(self._told, turnings))
        self.setAccessibleName(name)
        self.setAccessibleDescription(" ".join(lines))
        self.setToolTip(tooltip(f"{name}, level {dungeon.level}", *lines))

    def _turnings(self, expedition: Expedition) -> list[Turning]:
        campaign, taken = self.game.campaign, expedition.way.taken
        ahead = (s for s in campaign.encounters.fork_stages(expedition) if s >= expedition.stage)
        return [
            Turning(stage, taken[stage].door, campaign.twists.span(expedition, stage))
            if stage in taken
            else Turning(stage)
            for stage in sorted({*taken, *ahead})
        ]

    def _told(self, turning: Turning) -> str:
        doors = self.game.content.expeditions.doors
        what = doors[turning.taken].name if turning.taken else "a choice of doors"
        return f"After battle {turning.stage}: {what}."
