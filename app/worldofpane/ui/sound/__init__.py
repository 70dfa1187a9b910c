"""Music and effects. Importing this package does not load QtMultimedia."""

from worldofpane.ui.sound.catalogue import Effect, Tune
from worldofpane.ui.sound.speaker import Speaker

__all__ = ["Effect", "Speaker", "Tune"]
