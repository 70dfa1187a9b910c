"""Text made ready for Qt's widgets. A player's text always comes out literally."""

from html import escape

from worldofpane.ui.theme import GOLD

_LONGEST_UNWRAPPED = 48
_WRAPPED_WIDTH = 320


def tooltip(title: str, *lines: str) -> str:
    """Rich text for `setToolTip`. Empty lines, and an empty title, are left out."""
    rows = [f'<b style="color:{GOLD.name()}">{escape(title)}</b>'] if title else []
    rows += [escape(line) for line in lines if line]
    if not rows:
        return ""
    body = "<br>".join(rows)
    if max(map(len, (title, *lines))) <= _LONGEST_UNWRAPPED:
        return f'<p style="white-space:pre">{body}</p>'
    cell = f'<td style="white-space:pre-wrap">{body}</td>'
    return f'<table width="{_WRAPPED_WIDTH}"><tr>{cell}</tr></table>'


def mnemonic_safe(text: str) -> str:
    """For menus, tabs and Qt's own buttons, which read & as a shortcut."""
    return text.replace("&", "&&")


def window_title(text: str) -> str:
    """For `setWindowTitle`, which reads [*] as the place for an unsaved mark."""
    return text.replace("[*]", "[*][*]")
