"""A hero's rose window, as the painter wants it."""

from worldofpane.rules.campaign.legacy.book import Ring
from worldofpane.rules.campaign.legacy.rose import PaneRefusal, RoseWindow
from worldofpane.rules.values import PaneId
from worldofpane.ui.painting.rose import Glazing, Light
from worldofpane.ui.painting.tracery import openings


def lights_of(window: RoseWindow) -> dict[PaneId, Light]:
    """From the eye outwards, and each ring clockwise."""
    rings = [window.book.ring(ring) for ring in Ring]
    _, petals, lancets, roundels = map(len, rings)
    return {
        key: Light(key, opening, _glazing(window, key))
        for keys, cut in zip(rings, openings((petals, lancets, roundels)), strict=True)
        for key, opening in zip(keys, cut, strict=True)
    }


def _glazing(window: RoseWindow, key: PaneId) -> Glazing:
    lock = window.lock(key)
    return Glazing.FILLED if lock is PaneRefusal.FILLED else Glazing.SHUT if lock else Glazing.OPEN
