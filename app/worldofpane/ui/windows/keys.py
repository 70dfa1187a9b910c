"""The page of Settings on which every key can be changed."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QHeaderView, QLineEdit, QTreeWidget, QTreeWidgetItem

from worldofpane.ui import theme
from worldofpane.ui.actions import ALSO_BUILT_IN, Action, Nth, Topic, clashes, every_binding
from worldofpane.ui.keys.bindings import Bindings, clash_in_words
from worldofpane.ui.widgets.button import Button
from worldofpane.ui.widgets.label import Label
from worldofpane.ui.widgets.layouts import column, holding, row
from worldofpane.ui.widgets.shortcuts import KeyCatcher, follow_keys, is_key_of, key_cap
from worldofpane.ui.windows.dialog import Choice, Dialog

_ACTION, _KEY, _NOTE = range(3)
_ELSEWHERE = "On one screen"
_MOST_CLASHES_TOLD = 2


class _Row(QTreeWidgetItem):
    def __init__(self, section: QTreeWidgetItem, binding: Nth) -> None:
        super().__init__(section, [binding.meaning])
        self.section, self.binding = section, binding
        self.setToolTip(_ACTION, f"{binding.meaning}. {binding.action.where}.")

    def show_key(self, rivals: list[Nth]) -> None:
        binding, note, ink = self.binding, self.binding.action.where, theme.TEXT
        if rivals:
            note, ink = f"⚠ Clashes with: {rivals[0].meaning}", theme.WARNING
        elif binding.key != binding.default_key:
            was = "Also" if binding.action in ALSO_BUILT_IN else "Was"
            note, ink = f"{was} {key_cap(binding.default_key)}", theme.GOLD
        for place, text in ((_KEY, key_cap(binding.key)), (_NOTE, note)):
            self.setText(place, text)
            self.setForeground(place, theme.QUIET if (place, ink) == (_NOTE, theme.TEXT) else ink)
        self.setToolTip(_NOTE, note)
        self.setFont(_KEY, theme.body_font(bold=True))

    def matches(self, wanted: str) -> bool:
        """A letter or two can only mean a key."""
        key = self.text(_KEY).casefold()
        words = f"{self.text(_ACTION)} {key} {self.text(_NOTE)}".casefold()
        return wanted in words if len(wanted) > 2 else wanted in ("", key)


class KeysDialog(Dialog):
    def __init__(self, bindings: Bindings) -> None:
        super().__init__()
        self._bindings = bindings
        self._catcher: KeyCatcher | None = None
        self._status = Label(wrap=True)
        self._tree = self._make_tree()
        search = QLineEdit(placeholderText="Find an action or a key", clearButtonEnabled=True)
        search.setAccessibleName("Find")
        search.setAccessibleDescription("Shows only the actions that match")
        search.textChanged.connect(self._show_only)
        self._change = Button("Change key", Action.CHANGE_KEY, "primary")
        self._change.clicked.connect(self._listen)
        self._default = Button("Default key", Action.DEFAULT_KEY)
        self._default.clicked.connect(self._take_default)
        self._reset = Button("Reset all keys", Action.RESET_KEYS)
        self._reset.clicked.connect(bindings.reset)
        body = holding(column(search, (self._tree, 1), self._status))
        buttons = row(self._change, self._default, self._reset)
        self.lay_out("Keys", (body, 1), Choice("Close", Action.BACK), aside=buttons)
        self._tree.setCurrentItem(self._rows[0])
        self._tree.currentItemChanged.connect(self._show_status)
        follow_keys(self._show_keys)
        self.ask_for(letters=90, lines=40)
        self._tree.setFocus()

    def _make_tree(self) -> QTreeWidget:
        tree = QTreeWidget()
        tree.setRootIsDecorated(False)
        tree.setAllColumnsShowFocus(True)
        tree.setItemsExpandable(False)
        tree.setHeaderLabels(["Action", "Key", "Where"])
        tree.setAccessibleName("Actions and their keys")
        tree.setAccessibleDescription("Choose an action, and then change its key")
        sections = {topic: QTreeWidgetItem(tree, [topic or _ELSEWHERE]) for topic in (*Topic, None)}
        for section in sections.values():
            section.setFlags(Qt.ItemFlag.ItemIsEnabled)
            section.setForeground(_ACTION, theme.GOLD)
            section.setFont(_ACTION, theme.heading_font(1.1))
        self._rows = [_Row(sections[each.action.topic], each) for each in every_binding()]
        tree.expandAll()
        tree.header().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        tree.header().setSectionResizeMode(_KEY, QHeaderView.ResizeMode.Fixed)
        tree.setColumnWidth(_KEY, 14 * tree.fontMetrics().horizontalAdvance("n"))
        tree.itemDoubleClicked.connect(self._listen)
        tree.installEventFilter(self)
        return tree

    @property
    def _chosen(self) -> _Row | None:
        item = self._tree.currentItem()
        return item if isinstance(item, _Row) and not item.isHidden() else None

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.KeyPress and is_key_of(Action.CONFIRM, event):
            self._listen()
            return True
        return False

    def _show_only(self, wanted: str) -> None:
        for each in self._rows:
            each.setHidden(not each.matches(wanted.strip().casefold()))
        in_use = [each.section for each in self._rows if not each.isHidden()]
        for each in self._rows:
            each.section.setHidden(each.section not in in_use)
        if not self._chosen and (first := next((r for r in self._rows if not r.isHidden()), None)):
            self._tree.setCurrentItem(first)
        self._show_status()

    def _listen(self) -> None:
        if self._catcher or not (chosen := self._chosen):
            return
        catcher = self._catcher = KeyCatcher(chosen.binding.meaning)
        catcher.finished.connect(lambda key: self._stop_listening(chosen, key))
        self._tree.scrollToItem(chosen)
        self._tree.setItemWidget(chosen, _KEY, catcher)
        catcher.setFocus()
        self._show_status()

    def _stop_listening(self, chosen: _Row, key: str) -> None:
        self._catcher = None
        self._tree.setFocus()
        self._tree.removeItemWidget(chosen, _KEY)
        self._bindings.bind(chosen.binding, key or chosen.binding.key)
        self._show_status()

    def _take_default(self) -> None:
        if chosen := self._chosen:
            self._bindings.bind(chosen.binding, chosen.binding.default_key)

    def _show_keys(self) -> None:
        self._clashes = clashes()
        pairs = [pair for _, one, other in self._clashes for pair in ((one, other), (other, one))]
        for each in self._rows:
            each.show_key([other for one, other in pairs if one == each.binding])
        self._show_status()

    def _show_status(self) -> None:
        binding = self._chosen.binding if self._chosen else None
        unchosen = None if binding else "No action is chosen."
        is_default = binding and binding.key == binding.default_key
        are_default = all(each.key == each.default_key for each in every_binding())
        self._change.set_refusal(unchosen)
        self._default.set_refusal("It has its default key." if is_default else unchosen)
        self._reset.set_refusal("Every key is its default." if are_default else None)
        self._status.set_style("warning" if self._clashes and not self._catcher else "quiet")
        self._status.setText(self._advice(binding))

    def _advice(self, binding: Nth | None) -> str:
        if self._catcher and binding:
            return f"Press the new key for “{binding.meaning}”. {KeyCatcher.way_out()}"
        if not self._clashes:
            return f"Double-click an action, or press {Action.CONFIRM.label}, to change its key."
        told = [clash_in_words(*clash) for clash in self._clashes[:_MOST_CLASHES_TOLD]]
        if more := len(self._clashes) - len(told):
            told.append(f"More clashes: {more}.")
        return " ".join((*told, "Where both apply, it may do neither."))
