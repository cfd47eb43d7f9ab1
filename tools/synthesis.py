"""The parts that sounds are built from. Filters are circular, so a loop stays seamless."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.floating[Any]]

RATE = 44100


def clock(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE)) / RATE


def normalised(wave: Wave, peak: float = 1) -> Wave:
    return np.asarray(wave * peak / np.abs(wave).max())


def filtered(wave: Wave, low: float, high: float) -> Wave:
    pitch = np.maximum(np.fft.rfftfreq(len(wave), 1 / RATE), 1e-6)
    response = 1 / np.sqrt((1 + (low / pitch) ** 4) * (1 + (pitch / high) ** 4))
    return np.fft.irfft(np.fft.rfft(wave) * response, len(wave))


def hiss(seconds: float, low: float, high: float, seed: int) -> Wave:
    """Noise between two frequencies, with a standard deviation of 1."""
    band = filtered(np.random.default_rng(seed).standard_normal(len(clock(seconds))), low, high)
    return np.asarray(band / band.std())


def struck(seconds: float, decay: float, attack: float = 0.001) -> Wave:
    """An envelope that rises from silence and dies right away to it."""
    time = clock(seconds)
    ending = np.clip((seconds - time) / (0.2 * seconds), 0, 1)
    return np.asarray((1 - np.exp(-time / attack)) * np.exp(-time / decay) * ending)


def swell(seconds: float, *levels: float) -> Wave:
    """An envelope, or a pitch, passing through evenly spaced levels."""
    return np.interp(clock(seconds), np.linspace(0, seconds, len(levels)), levels)


def tone(pitch: Wave, *harmonics: float) -> Wave:
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    partials = [level * np.sin(phase * (n + 1)) for n, level in enumerate(harmonics or (1,))]
    return np.asarray(np.sum(partials, axis=0))


def burst(seconds: float, low: float, high: float, decay: float, seed: int) -> Wave:
    return hiss(seconds, low, high, seed) * struck(seconds, decay)


def ring(seconds: float, decay: float, *pitches: float) -> Wave:
    """Something hard being knocked."""
    modes = [
        np.sin(2 * np.pi * pitch * clock(seconds)) / (n + 1) for n, pitch in enumerate(pitches)
    ]
    return np.asarray(np.sum(modes, axis=0) * struck(seconds, decay))


def thump(seconds: float, pitch: float, decay: float) -> Wave:
    falling = pitch * (1 + 1.4 * np.exp(-clock(seconds) / (decay / 3)))
    return tone(falling, 1, 0.35, 0.12) * struck(seconds, decay, 0.002)


def arranged(seconds: float, *parts: tuple[float, Wave]) -> Wave:
    """Waves added in at their start times. What runs past the end wraps round to the start."""
    total = np.zeros(len(clock(seconds)))
    for start, wave in parts:
        total[(round(start * RATE) + np.arange(len(wave))) % len(total)] += wave
    return total


def echoed(wave: Wave, seconds: float, wet: float) -> Wave:
    """With the tail that open country gives it."""
    response = hiss(seconds, 120, 2200, 99) * struck(seconds, seconds / 5, 0.02)
    response *= wet / np.sqrt(np.sum(response**2))
    response[0] = 1
    length = len(wave) + len(response)
    return np.fft.irfft(np.fft.rfft(wave, length) * np.fft.rfft(response, length), length)


def saturated(wave: Wave, drive: float) -> Wave:
    return np.tanh(normalised(wave, drive))


def finished(wave: Wave, peak: float, loop: bool) -> Wave:
    """Free of DC and at its level; unless it loops, it also starts and ends in silence."""
    if loop:
        return normalised(filtered(wave, 30, 12000), peak)
    lead = RATE // 250
    wave = filtered(np.pad(wave, (lead, RATE // 4)), 30, 12000)[: len(wave) + 2 * lead]
    index = np.arange(len(wave))
    window = np.clip(index / lead, 0, 1) * np.clip(index[::-1] / (len(wave) / 10), 0, 1)
    wave *= window
    return normalised(wave - window * wave.sum() / window.sum(), peak)
