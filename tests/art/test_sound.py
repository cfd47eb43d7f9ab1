import wave

import numpy as np
import pygame
import pytest

from game.ui import sound
from game.ui.sound import ENGINES, SOUNDS, Sound
from tools.sounds import PEAKS

NAMES = [recipe.__name__ for recipe in PEAKS]


def samples(name):
    with wave.open(str(SOUNDS / f"{name}.wav")) as file:
        return np.frombuffer(file.readframes(file.getnframes()), "<i2") / 32768


def playing():
    channels = map(pygame.mixer.Channel, range(pygame.mixer.get_num_channels()))
    return [channel.get_sound() for channel in channels if channel.get_busy()]


@pytest.fixture(autouse=True)
def closed_mixer():
    pygame.mixer.quit()
    yield
    pygame.mixer.quit()


@pytest.mark.parametrize("name", NAMES)
def test_audible_with_no_clipping_or_dc(name):
    wave = samples(name)
    assert 0.15 < abs(wave).max() < 0.9
    assert abs(wave.mean()) < 1e-4


@pytest.mark.parametrize("name", [name for name in NAMES if name not in ENGINES])
def test_effects_start_and_end_in_silence(name):
    wave = samples(name)
    assert abs(wave[:20]).max() < 0.002
    assert abs(wave[-20:]).max() < 0.002


@pytest.mark.parametrize("name", ENGINES)
def test_engines_loop_without_a_click_or_a_dip(name):
    wave = samples(name)
    joined = np.roll(wave, 4000)[:8000]
    assert abs(np.diff(joined, 2)[3997:4001]).max() < np.percentile(abs(np.diff(wave, 2)), 99)
    assert joined.std() == pytest.approx(wave.std(), rel=0.15)


def test_muted_play_never_opens_the_mixer():
    player = Sound(1, muted=True)
    player.play("guns")
    player.set_engines({"rotary"})
    assert not pygame.mixer.get_init()


def test_unmuting_starts_the_engines_and_volume_reaches_what_is_playing():
    player = Sound(1, muted=True)
    player.set_engines({"rotary", "inline"})
    player.configure(1, muted=False)
    player.set_engines({"rotary", "inline"})
    player.play("thunder")
    loud = [clip.get_volume() for clip in playing()]
    assert len(loud) == 3
    player.configure(0.5, muted=False)
    assert all(0 < clip.get_volume() < was for clip, was in zip(playing(), loud, strict=True))
    player.configure(0.5, muted=True)
    assert all(clip.get_volume() == 0 for clip in playing())


def test_a_dozen_guns_at_once_do_not_pile_up():
    player = Sound(1, muted=False)
    for _ in range(12):
        player.play("guns")
    assert 1 <= len(playing()) <= 3


def test_silent_without_a_device(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    player = Sound(1, muted=False)
    player.play("guns")
    player.set_engines({"rotary"})
    player.configure(0.2, muted=False)
    assert not pygame.mixer.get_init()


def test_silent_with_missing_or_damaged_files(monkeypatch, tmp_path):
    monkeypatch.setattr(sound, "SOUNDS", tmp_path)
    (tmp_path / "rotary.wav").write_text("damaged")
    player = Sound(1, muted=False)
    player.play("guns")
    player.set_engines({"rotary"})
    assert playing() == []
