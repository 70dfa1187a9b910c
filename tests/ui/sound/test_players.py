import pytest

from worldofpane.ui.sound import catalogue
from worldofpane.ui.sound.catalogue import RATE, Effect, Tune, effect_file, read_clip, tune_file
from worldofpane.ui.sound.effect_player import EffectPlayer
from worldofpane.ui.sound.music_player import MusicPlayer

pytestmark = pytest.mark.usefixtures("qapp")


class Tape:
    """A channel that plays a tenth of a second for each tick, and keeps what was audible."""

    stalled = False

    def __init__(self):
        self.queued = b""
        self.heard = bytearray()
        self.running = False
        self.volume = 1

    @property
    def free_frames(self):
        return RATE - len(self.queued) // 2

    @property
    def drained(self):
        return not self.queued

    def write(self, data):
        assert len(data) <= 2 * self.free_frames
        self.queued += data

    def set_volume(self, volume):
        self.volume = volume

    def resume(self):
        self.running = True

    def suspend(self):
        self.running = False

    def roll(self, player, seconds):
        for _ in range(10 * seconds):
            player.tick()
            if self.running:
                played, self.queued = self.queued[: RATE // 5], self.queued[RATE // 5 :]
                self.heard += played if self.volume else b""


@pytest.fixture
def tape():
    return Tape()


def test_a_tune_runs_from_its_end_straight_into_its_start(tape):
    player = MusicPlayer(tape)
    player.want(Tune.BOSS, 1)
    tape.roll(player, 90)
    assert tape.heard.startswith(2 * read_clip(tune_file(Tune.BOSS)))


def test_a_silenced_tune_stops_its_channel_and_keeps_its_place(tape):
    player = MusicPlayer(tape)
    player.want(Tune.TOWN, 1)
    tape.roll(player, 3)
    player.want(Tune.TOWN, 0)
    tape.roll(player, 20)
    assert not tape.running
    player.want(Tune.TOWN, 0.5)
    tape.roll(player, 3)
    assert tape.volume == 0.5
    assert len(tape.heard) > 2 * 6 * RATE
    assert read_clip(tune_file(Tune.TOWN)).startswith(tape.heard)


def test_a_tune_chosen_in_silence_starts_with_nothing_of_the_old_one(tape):
    player = MusicPlayer(tape)
    player.want(Tune.TOWN, 1)
    tape.roll(player, 3)
    player.want(Tune.ROAD, 0)
    tape.roll(player, 1)
    tape.heard.clear()
    player.want(Tune.ROAD, 1)
    tape.roll(player, 5)
    assert tape.heard
    assert read_clip(tune_file(Tune.ROAD)).startswith(tape.heard)


def test_with_no_tune_the_channel_sleeps(tape):
    player = MusicPlayer(tape)
    player.want(Tune.TOWN, 1)
    tape.roll(player, 2)
    player.want(None, 1)
    tape.roll(player, 6)
    assert not tape.running


def test_a_missing_tune_is_named(tape, monkeypatch, tmp_path):
    monkeypatch.setattr(catalogue, "RESOURCES", tmp_path)
    player = MusicPlayer(tape)
    problems = []
    player.failed.connect(problems.append)
    player.want(Tune.TOWN, 1)
    tape.roll(player, 2)
    assert len(problems) == 1
    assert "town.wav could not be read" in problems[0]


def test_an_effect_wakes_the_channel_which_then_sleeps_again(tape):
    player = EffectPlayer(tape)
    player.set_gain(1)
    player.play(Effect.SHATTER)
    tape.roll(player, 7)
    assert tape.heard == read_clip(effect_file(Effect.SHATTER))
    assert not tape.running


def test_a_muted_effect_is_not_saved_for_later(tape):
    player = EffectPlayer(tape)
    player.set_gain(0)
    player.play(Effect.VICTORY)
    player.set_gain(1)
    player.play(Effect.CLICK)
    tape.roll(player, 2)
    assert tape.heard == read_clip(effect_file(Effect.CLICK))
