"""Music and effects. Only the sound process loads QtMultimedia."""

from worldofpane.ui.sound.catalogue import Effect, Tune
from worldofpane.ui.sound.speaker import Speaker

__all__ = ["Effect", "Speaker", "Tune"]
