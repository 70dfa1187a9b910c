"""Every monster that the hero has met."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from worldofpane.rules.values import MonsterId
from worldofpane.ui.painting.glass import VIOLET
from worldofpane.ui.painting.pictures import icon
from worldofpane.ui.session import Session
from worldofpane.ui.widgets.label import Label
from worldofpane.ui.widgets.layouts import column, holding, row
from worldofpane.ui.widgets.panel import scrolling
from worldofpane.ui.widgets.picture import Picture
from worldofpane.ui.widgets.view import View
from worldofpane.ui.words.guide import handling
from worldofpane.ui.words.numbers import number
from worldofpane.ui.words.traits import described


class Bestiary(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._kinds: list[MonsterId] = []
        self._count = Label(style="quiet")
        self._list = QListWidget()
        self._list.setIconSize(QSize(32, 32))
        self._list.setAccessibleName("Monsters met")
        self._list.setAccessibleDescription("Choose one to read about it")
        self._list.currentRowChanged.connect(self.refresh)
        self._portrait = Picture("monsters", None, 190, VIOLET)
        self._name = Label("Nobody yet", "heading", centred=True, wrap=True)
        self._lore = Label("Each monster you meet is entered here.", "quiet", wrap=True)
        self._facts = Label(wrap=True)
        entry = column(row(self._portrait), self._name, self._lore, self._facts, None)
        index = column((self._list, 1), self._count)
        self.setLayout(row((index, 2), (scrolling(holding(entry)), 3), spacing=12, margin=8))

    def refresh(self) -> None:
        monsters = self.game.content.battle.monsters
        met = [
            kind for kind in self.game.state.journal.bestiary if "ally" not in monsters[kind].tags
        ]
        if len(met) != len(self._kinds):
            for kind in [kind for kind in met if kind not in self._kinds]:
                self._kinds.append(kind)
                self._list.addItem(QListWidgetItem(icon("monsters", kind), monsters[kind].name))
            self._list.setCurrentRow(max(0, self._list.currentRow()))
        self._count.setText(f"Met: {len(met)}")
        if self._kinds:
            self._show(self._kinds[self._list.currentRow()])

    def _show(self, kind: MonsterId) -> None:
        book = self.game.content.battle
        monster = book.monsters[kind]
        damage = f" · damage {monster.damage}" if monster.damage.high else ""
        facts = [
            *handling(monster),
            *described(monster.traits, book),
            f"Base health {monster.health}{damage} · guard {monster.guard}",
            "The place and the encounter scale those.",
            f"Slain: {number(self.game.state.journal.bestiary[kind])}",
        ]
        self._portrait.set_picture("monsters", kind)
        self._name.setText(monster.name)
        self._lore.setText(monster.lore)
        self._facts.setText("\n".join(fact for fact in facts if fact))
