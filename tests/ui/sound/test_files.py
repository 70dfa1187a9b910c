import subprocess
import sys

import numpy as np
import pytest

from worldofpane.storage.resources import RESOURCES
from worldofpane.ui.sound.catalogue import (
    BOWL_RUN,
    EFFECT_NAMES,
    FULL_SCALE,
    RATE,
    RUN,
    ClipError,
    Tune,
    effect_file,
    read_clip,
    tune_file,
)
from worldofpane.ui.sound.mixer import EFFECT_ROOM, MUSIC_ROOM

FILES = [*map(tune_file, Tune), *map(effect_file, EFFECT_NAMES)]


def samples(path):
    return np.frombuffer(read_clip(path), "<i2") / FULL_SCALE


def test_every_sound_has_its_file_and_every_file_its_sound():
    assets = RESOURCES / "assets"
    assert {*assets.glob("music/*"), *assets.glob("effects/*")} == set(FILES)


def test_all_the_sound_fits_in_twelve_megabytes():
    assert sum(path.stat().st_size for path in FILES) <= 12_000_000


@pytest.mark.parametrize("tune", Tune)
def test_a_tune_is_long_and_leaves_room_for_effects(tune):
    music = samples(tune_file(tune))
    assert 40 <= len(music) / RATE <= 70
    assert 0.1 < abs(music).max() <= MUSIC_ROOM + 1 / FULL_SCALE < 1 - EFFECT_ROOM


@pytest.mark.parametrize("tune", Tune)
def test_a_tune_rings_on_through_its_seam_without_a_click(tune):
    music = samples(tune_file(tune))
    before, after = music[-RATE // 20 :], music[: RATE // 20]
    kinks = abs(np.diff(np.concatenate([before, after]), 3))
    assert kinks[len(before) - 3 : len(before)].max() <= 2 * np.percentile(kinks, 95)
    assert before.std() > music.std() / 10


@pytest.mark.parametrize("name", EFFECT_NAMES)
def test_an_effect_is_audible_and_starts_and_ends_in_silence(name):
    effect = samples(effect_file(name))
    assert 0.05 < abs(effect).max() < 0.3
    assert abs(effect[[0, -1]]).max() < 0.001


@pytest.mark.parametrize("run", [RUN, BOWL_RUN])
def test_a_run_rises(run):
    pitches = [abs(np.fft.rfft(samples(effect_file(name)), RATE)).argmax() for name in run]
    assert pitches == sorted(set(pitches))


@pytest.mark.slow
def test_the_script_makes_the_files_that_are_shipped(tmp_path):
    script = RESOURCES.parent / "packaging" / "sound"
    subprocess.run([sys.executable, script, "--into", tmp_path], check=True)
    for path in FILES:
        # Another machine's floating point may round the last bit the other way.
        made = samples(tmp_path / path.parent.name / path.name)
        np.testing.assert_allclose(made, samples(path), rtol=0, atol=1.5 / FULL_SCALE)


@pytest.mark.parametrize("kept", [0, 10, 44, 500])
def test_a_file_cut_short_is_named_as_damaged(tmp_path, kept):
    path = tmp_path / "hit.wav"
    path.write_bytes(effect_file("hit").read_bytes()[:kept])
    with pytest.raises(ClipError, match=r"hit\.wav is damaged"):
        read_clip(path)
