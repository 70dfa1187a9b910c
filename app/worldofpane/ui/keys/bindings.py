"""The keys that the player has chosen, as keys.ini holds them."""

from collections.abc import Mapping
from urllib.parse import quote, unquote

from worldofpane.ui.actions import KEYMAP, Action, Nth, clashes, every_binding
from worldofpane.ui.preferences import Preferences
from worldofpane.ui.settings_file import SettingsFile
from worldofpane.ui.widgets.shortcuts import announce_new_keys, key_cap, spelled_key

# Any other punctuation would start a comment or a quotation, so it is written as in a URL.
_PLAIN = " +,./\\[]=-`<>?:!@$^&*(){}|"


class Bindings:
    """It puts the file's keys in force. Only those that differ from the defaults are written."""

    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences
        self._file = SettingsFile(preferences.folder / "keys.ini", "keys")
        by_name = {binding.name: binding for binding in every_binding()}
        chosen, notice = self._file.read(dict.fromkeys(by_name, _parse))
        preferences.add_notice(notice)
        _put_in_force({each: chosen.get(name, each.default_key) for name, each in by_name.items()})
        if found := clashes():
            preferences.add_notice(f"{clash_in_words(*found[0])} Change one in Settings.")

    def bind(self, binding: Nth, key: str) -> None:
        self._change({binding: key})

    def reset(self) -> None:
        self._change({each: each.default_key for each in every_binding()})

    def _change(self, wanted: Mapping[Nth, str]) -> None:
        if not (changes := {each: key for each, key in wanted.items() if key != each.key}):
            return
        _put_in_force(changes)
        lines = {
            each.name: None if key == each.default_key else quote(key, _PLAIN)
            for each, key in changes.items()
        }
        if not self._file.write(lines):
            self._preferences.warn_unwritten(self._file.path)


def clash_in_words(key: str, one: Nth, other: Nth) -> str:
    return f"{key_cap(key)} is the key of both “{one.meaning}” and “{other.meaning}”."


def _parse(text: str) -> str:
    if key := spelled_key(unquote(text)):
        return key
    if not text:
        raise ValueError("one key (write ; as %3B and # as %23)")
    raise ValueError(f"one key, such as {Action.DRINK.default_keys[0]} or {Action.SAVE.label}")


def _put_in_force(keys: Mapping[Nth, str]) -> None:
    for (action, place), key in keys.items():
        series = action.keys
        KEYMAP[action] = (*series[:place], key, *series[place + 1 :])
    announce_new_keys()
