"""Keeps the players on the system's default device, as devices come and go."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtMultimedia import QAudioDevice, QMediaDevices

from worldofpane.ui.sound.catalogue import Tune
from worldofpane.ui.sound.channel import Channel
from worldofpane.ui.sound.effect_player import EffectPlayer
from worldofpane.ui.sound.music_player import MusicPlayer

NO_DEVICE = "No sound device was found."
STALLED = "The sound device is not responding."


class Output(QObject):
    problem_changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.problem: str | None = None
        self._file_problem: str | None = None
        self._device = QAudioDevice()
        self._channels: list[Channel] = []
        self._music: MusicPlayer | None = None
        self._effects: EffectPlayer | None = None
        self._wanted: tuple[Tune | None, float, float] = (None, 0.0, 0.0)
        self._devices = QMediaDevices(self)
        self._devices.audioOutputsChanged.connect(self._follow_default)
        self._open()

    @property
    def is_playing(self) -> bool:
        """A damaged file silences only itself."""
        return self.problem not in (NO_DEVICE, STALLED)

    def want(self, tune: Tune | None, music_gain: float, effects_gain: float) -> None:
        self._wanted = tune, music_gain, effects_gain
        if self._effects is not None:
            self._effects.set_gain(effects_gain)
        if self._music is not None:
            self._music.want(tune, music_gain)

    def play(self, name: str) -> None:
        if self._effects is not None:
            self._effects.play(name)

    def _follow_default(self) -> None:
        # When the last device goes, Qt still names it as the default.
        present = {device.id().data() for device in QMediaDevices.audioOutputs()}
        default = QMediaDevices.defaultAudioOutput().id().data()
        if default not in present:
            self._release()
            self._update_problem()
        elif default != self._device.id().data():
            self._open()

    def _open(self) -> None:
        self._release()
        self._device = QMediaDevices.defaultAudioOutput()
        if not self._device.isNull():
            self._music = MusicPlayer(self._open_channel(MusicPlayer.BUFFER_SECONDS), self)
            self._effects = EffectPlayer(self._open_channel(EffectPlayer.BUFFER_SECONDS), self)
            self._music.failed.connect(self._note_bad_file)
            self._effects.failed.connect(self._note_bad_file)
            self.want(*self._wanted)
        self._update_problem()

    def _open_channel(self, buffer_seconds: float) -> Channel:
        channel = Channel(self._device, buffer_seconds, self)
        channel.stalled_changed.connect(self._update_problem)
        self._channels.append(channel)
        return channel

    def _release(self) -> None:
        for part in (self._music, self._effects, *self._channels):
            if part is not None:
                part.close()
        self._music = self._effects = None
        self._channels.clear()

    def _note_bad_file(self, problem: str) -> None:
        self._file_problem = problem
        self._update_problem()

    def _update_problem(self) -> None:
        problem = self._file_problem
        if not self._channels:
            problem = NO_DEVICE
        elif any(channel.stalled for channel in self._channels):
            problem = STALLED
        if problem != self.problem:
            self.problem = problem
            self.problem_changed.emit()
