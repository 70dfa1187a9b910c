import random

import numpy as np
import pytest

from worldofpane.ui.sound.catalogue import EFFECT_NAMES, FULL_SCALE, RATE, RUN, Effect
from worldofpane.ui.sound.mixer import EFFECT_ROOM, FANFARE_SECONDS, Mixer, load


def hear(*ticks, mixer=None):
    """Ask for each tick's effects, a hundredth of a second apart, and listen to the end."""
    mixer = mixer or Mixer()
    heard = []
    while len(heard) < len(ticks) or mixer.busy:
        now = len(heard) / 100
        for name in ticks[len(heard)] if len(heard) < len(ticks) else ():
            mixer.add(name, now)
        heard.append(mixer.take(RATE // 100, now))
    return np.frombuffer(b"".join(heard), "<i2")


@pytest.mark.parametrize("name", EFFECT_NAMES)
def test_an_effect_alone_is_heard_whole(name):
    assert np.array_equal(hear([name]), load(name).samples)


def test_a_hundred_hits_at_once_sound_as_one():
    assert np.array_equal(hear([Effect.HIT] * 100), hear([Effect.HIT]))


def test_the_notes_of_the_run_come_one_at_a_time():
    assert np.array_equal(hear(RUN), hear(RUN[:1]))


@pytest.mark.parametrize("seed", range(4))
def test_a_thousand_effects_a_second_stay_inside_their_room(seed):
    chance = random.Random(seed)
    din = hear(*(chance.choices(EFFECT_NAMES, k=10) for _ in range(400)))
    assert 0.3 < abs(din).max() / FULL_SCALE <= EFFECT_ROOM


def test_a_hail_of_small_sounds_leaves_room_for_a_death():
    hail = [Effect.HIT, Effect.HURT, Effect.CRACK, Effect.COIN, Effect.MISS]
    shatter = load(Effect.SHATTER).samples
    without = hear(hail)
    difference = hear([*hail, Effect.SHATTER])[: len(without)] - without
    assert np.array_equal(difference, shatter[: len(without)])


def test_a_second_fanfare_waits_its_turn():
    both = hear([Effect.LEVEL_UP, Effect.ENDING])
    turn = round(FANFARE_SECONDS * RATE)
    assert np.array_equal(both[:turn], load(Effect.LEVEL_UP).samples[:turn])
    assert np.array_equal(both[-3 * RATE :], load(Effect.ENDING).samples[-3 * RATE :])


def test_a_hush_fades_what_rings_and_forgets_what_waits():
    mixer = Mixer()
    mixer.add(Effect.BOSS, 0)
    mixer.add(Effect.VICTORY, 0)
    mixer.take(RATE // 10, 0)
    mixer.hush()
    tail = hear(mixer=mixer)
    assert 0 < len(tail) < RATE // 20
    assert abs(tail[-1]) < FULL_SCALE / 1000
