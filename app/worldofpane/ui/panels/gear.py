"""The character panel's four pieces of gear."""

from PySide6.QtWidgets import QWidget

from worldofpane.rules.hero.stats import FromGear, GearSlot, Sheet, Stat
from worldofpane.ui.painting.glass import VIOLET
from worldofpane.ui.panels.slots import Emblem
from worldofpane.ui.session import Session
from worldofpane.ui.text import tooltip
from worldofpane.ui.widgets.label import Label
from worldofpane.ui.widgets.layouts import column, row
from worldofpane.ui.widgets.picture import Picture
from worldofpane.ui.widgets.view import View
from worldofpane.ui.words import names, stats
from worldofpane.ui.words.builds import etching_face
from worldofpane.ui.words.sheet import accessory_lines, given_by


class GearRow(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._picture = Picture("gear", None, 38, VIOLET)
        self._name = Label(elide=True)
        self._summary = Label(style="quiet", wrap=True)
        self.etching = Emblem(22)
        # Beside the name alone, it leaves the figures a whole line.
        words = column(row((self._name, 1), self.etching, spacing=2), self._summary, spacing=0)
        self.setLayout(row(self._picture, (words, 1), spacing=4))

    def show_piece(
        self, picture: tuple[str, str | None], name: str, summary: str, lines: list[str]
    ) -> None:
        self._picture.set_picture(*picture)
        self._picture.setToolTip(tooltip(name, *lines))
        self._picture.setAccessibleDescription(name)
        self._name.setText(name)
        self._summary.setText(summary)
        for label in (self._name, self._summary):
            label.set_explanation(name, *lines)


class GearList(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._shown: Sheet | None = None
        self._rows = {slot: GearRow() for slot in GearSlot}
        self._accessory = GearRow()
        heading = Label("Gear", "heading")
        self.setLayout(column(heading, *self._rows.values(), self._accessory, spacing=2))

    def refresh(self) -> None:
        if self.game.campaign.character.sheet is not self._shown:
            self._shown = self.game.campaign.character.sheet
            for slot in GearSlot:
                self._show_gear(slot)
            self._show_accessory()

    def _show_gear(self, slot: GearSlot) -> None:
        character = self.game.campaign.character
        line, level = character.book.rules.gear[slot], character.hero.gear[slot]
        effect = {
            GearSlot.WEAPON: str(character.body.profile.damage),
            GearSlot.ARMOR: f"defense\u00a0{character.sheet[Stat.DEFENSE]}",
            GearSlot.HEADPIECE: str(character.casting.dice),
        }[slot]
        lines = [
            *given_by(character.sheet, FromGear(slot, level)),
            "Battles drop upgrades, which give:",
            *stats.rate_lines(line.rates, "level"),
        ]
        key = character.hero.etchings.get(slot)
        face = etching_face(self.game.content, key) if key else None
        self._rows[slot].etching.show_face(face)
        if face:
            lines.append(f"Etched with {face.name}: {face.effect}")
        picture = ("gear", f"{slot}_{line.tier(level)}")
        summary = f"{line.label} {level} · {effect}"
        self._rows[slot].show_piece(
            picture, names.gear(self.game.content, slot, level), summary, lines
        )

    def _show_accessory(self) -> None:
        worn, content = self.game.hero.accessory, self.game.content
        if worn is None:
            lines = ["Each boss drops one, and each changes how you play."]
            self._accessory.show_piece(("accessories", None), "None", "Accessory", lines)
        else:
            accessory = content.hero.accessories[worn]
            lines = accessory_lines(accessory, content)
            self._accessory.show_piece(("accessories", worn), accessory.name, "Accessory", lines)
