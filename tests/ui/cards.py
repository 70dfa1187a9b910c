"""Reading the reward cards that are on show."""

from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QFontMetrics

from worldofpane.ui.widgets.card import Card


def cards(player):
    return player.visible(Card)


def is_in_full_view(widget):
    """Neither scrolled nor squeezed out of any of its parents."""
    whole = QRect(widget.mapToGlobal(QPoint()), widget.size())
    parent = widget.parentWidget()
    while parent and QRect(parent.mapToGlobal(QPoint()), parent.size()).contains(whole):
        parent = parent.parentWidget()
    return parent is None


def cut_words(card):
    """Whatever of a card's face is missing, overflows its place, or lies over something else."""
    face, setting = card.face, card.setting
    texts = (*setting.texts, *setting.foot)
    shown = " ".join(text.words for text in texts)
    figures = (part for row in face.changes for part in (row.label, row.before, row.after))
    wanted = (face.name, face.sort, face.effect, face.warning, face.footnote, *figures)
    faults = [f"{words!r} is missing" for words in wanted if words not in shown]
    inked = [setting.picture]
    for text in texts:
        ink = QFontMetrics(text.font).boundingRect(text.box, text.flags, text.words)
        if not card.rect().contains(ink):
            faults.append(f"{text.words!r} runs off the card")
        if any(ink.adjusted(1, 1, -1, -1).intersects(other) for other in inked):
            faults.append(f"{text.words!r} lies over something")
        inked.append(ink)
    return [f"{face.name}: {fault}" for fault in faults]


def cut_cards(player):
    shown = cards(player)
    assert shown, "No card is on show."
    faults = [f"{card.face.name} is not in view" for card in shown if not is_in_full_view(card)]
    return faults + [fault for card in shown for fault in cut_words(card)]
