"""Synthesise every sound into assets/sounds."""

import wave as wav
from collections.abc import Callable
from random import Random

import numpy as np

from game.ui.sound import ENGINES, SOUNDS
from tools.synthesis import (
    RATE,
    Wave,
    arranged,
    burst,
    clock,
    echoed,
    filtered,
    finished,
    hiss,
    normalised,
    ring,
    saturated,
    struck,
    swell,
    thump,
    tone,
)

_LOOP_SECONDS = 4
_EXHAUST = (1, 0.8, 0.65, 0.55, 0.4, 0.33, 0.25, 0.2, 0.14, 0.1, 0.07, 0.05)


def _engine(cycles: int, cylinders: int, pipe: float, rasp: float, unevenness: float) -> Wave:
    """One bang after another, each cylinder with its own voice, under the beat of the blades."""
    chance = Random(cylinders)
    voices = [1 + chance.uniform(-unevenness, unevenness) for _ in range(cylinders)]
    count = cycles * cylinders
    bangs = []
    for index in range(count):
        hunting = 0.7 * np.sin(2 * np.pi * 2 * index / count)
        start = (index + hunting + chance.gauss(0, unevenness / 9)) * _LOOP_SECONDS / count
        bang = ring(0.05, 0.008, pipe, pipe * 2.3, pipe * 4.1)
        bang += rasp * burst(0.05, 350, 2400, 0.004, index)
        bangs.append((start, bang * voices[index % cylinders] * chance.uniform(0.88, 1.12)))
    blades = np.sin(2 * np.pi * 4 * cycles * clock(_LOOP_SECONDS) / _LOOP_SECONDS)
    wash = hiss(_LOOP_SECONDS, 200, 1100, 1) * (1 + 0.7 * blades) * 0.07
    return filtered(saturated(arranged(_LOOP_SECONDS, *bangs) + wash, 1.6), 50, 3200)


def rotary() -> Wave:
    return _engine(cycles=41, cylinders=9, pipe=215, rasp=0.55, unevenness=0.42)


def inline() -> Wave:
    return _engine(cycles=47, cylinders=6, pipe=140, rasp=0.25, unevenness=0.18)


def guns() -> Wave:
    chance = Random(1)
    rounds = []
    for index in range(12):
        shot = burst(0.14, 500, 5000, 0.011, index) + 1.1 * burst(0.14, 130, 900, 0.026, index + 20)
        shot += 1.5 * thump(0.14, 120, 0.022) + 0.25 * ring(0.14, 0.02, 1750, 2930)
        # Two guns, not quite in step.
        start = index // 2 * 0.105 + index % 2 * 0.046 + chance.uniform(0, 0.005)
        rounds.append((start, shot * (1, 0.7)[index % 2]))
    return echoed(saturated(arranged(0.76, *rounds), 1.8), 0.45, 0.3)


def hit() -> Wave:
    holes = [
        (start, burst(0.1, 700, 4500, 0.012, seed) + 1.4 * ring(0.1, 0.02, 260 + 45 * seed, 790))
        for seed, start in enumerate((0, 0.06, 0.15, 0.2))
    ]
    ricochet = tone(swell(0.32, 3100, 2100, 1600, 1400), 1, 0.2) * struck(0.32, 0.1, 0.004)
    return arranged(
        0.5, *holes, (0.07, 0.4 * burst(0.25, 1500, 5000, 0.06, 9)), (0.16, ricochet / 2)
    )


def _blast(seconds: float, depth: float, seed: int) -> Wave:
    roll = hiss(seconds, 45, depth * 5, seed) * (1 + 0.3 * hiss(seconds, 3, 16, seed + 1))
    return saturated(
        roll * struck(seconds, seconds / 4.5, 0.004)
        + 0.9 * burst(seconds, 300, 3000, seconds / 28, seed + 2)
        + 2 * thump(seconds, depth, seconds / 10),
        2,
    )


def _crackle(seconds: float, count: int, seed: int) -> Wave:
    chance = Random(seed)
    snaps = [
        (
            chance.uniform(0, seconds - 0.05),
            burst(0.04, 600, chance.uniform(1500, 5000), 0.005, index) * chance.random() ** 2,
        )
        for index in range(count)
    ]
    return normalised(arranged(seconds, *snaps))


def flak() -> Wave:
    return echoed(
        arranged(1, (0, _blast(0.6, 95, 1)), (0.27, 0.55 * _blast(0.7, 80, 5))), 0.7, 0.45
    )


def bomb() -> Wave:
    whistle = tone(swell(0.45, 1900, 1500, 950), 1, 0.15) * swell(0.45, 0, 0.08, 0.13, 0.15, 0)
    earth = 0.2 * _crackle(1.2, 50, 3) * struck(1.2, 0.5, 0.1)
    return echoed(arranged(2.2, (0, whistle), (0.4, _blast(1.8, 55, 8)), (0.7, earth)), 0.6, 0.35)


def crash() -> Wave:
    splinters = 1.3 * _crackle(1, 90, 4) * struck(1, 0.35)
    metal = 0.2 * ring(0.9, 0.2, 417, 683, 1130, 1790)
    parts = (
        (0, _blast(0.7, 85, 11)),
        (0, splinters),
        (0.09, metal),
        (0.22, 0.8 * _blast(1.7, 58, 14)),
    )
    return echoed(arranged(2, *parts), 0.5, 0.3)


def burn() -> Wave:
    roar = hiss(2, 70, 650, 2) * (1 + 0.3 * hiss(2, 4, 18, 3)) * struck(2, 0.8, 0.12)
    return normalised(roar) + 0.55 * _crackle(2, 110, 5) * swell(2, 0, 1, 0.8, 0.5, 0)


def thunder() -> Wave:
    rolls = [
        (start, level * hiss(2.2, 40, top, seed) * struck(2.2, 0.5, 0.05))
        for seed, (start, level, top) in enumerate(
            ((0.03, 1, 420), (0.5, 0.9, 240), (1.1, 0.6, 150))
        )
    ]
    tearing = burst(0.7, 300, 3200, 0.13, 7) * np.abs(hiss(0.7, 15, 70, 8))
    rumble = arranged(3.4, (0, 0.8 * tearing), *rolls) * (1 + 0.3 * hiss(3.4, 2, 11, 9))
    return saturated(rumble, 1.8)


def dive() -> Wave:
    motor = tone(swell(1.5, 92, 108, 138, 165, 150), *_EXHAUST)
    wires = tone(swell(1.5, 620, 800, 1100, 1400, 1300) + 14 * hiss(1.5, 4, 30, 2), 1, 0.3)
    rush = hiss(1.5, 500, 2800, 1) * swell(1.5, 0.1, 0.3, 0.6, 0.4)
    return (0.6 * motor + 0.3 * wires + 0.35 * rush) * swell(1.5, 0, 0.5, 0.85, 1, 0.6, 0)


def spin() -> Wave:
    turning = np.sin(2 * np.pi * 2.8 * clock(1.8))
    motor = tone(swell(1.8, 135, 105, 72) * (1 + 0.09 * turning), *_EXHAUST)
    wires = tone(swell(1.8, 1050, 620) * (1 + 0.12 * turning))
    rush = hiss(1.8, 350, 1900, 4) * 0.2
    whirl: Wave = (motor / 2 + wires / 5 + rush) * (1 + 0.55 * turning)
    return whirl * swell(1.8, 0, 1, 1, 0.8, 0.5, 0)


def dice() -> Wave:
    chance = Random(6)
    knocks = []
    for index, start in enumerate((0, 0.035, 0.12, 0.17, 0.235, 0.29, 0.335, 0.37, 0.395, 0.415)):
        pitch = chance.uniform(1700, 2600)
        knock = ring(0.07, 0.006, pitch, pitch * 1.6) + 0.6 * ring(0.07, 0.014, 340, 560)
        knocks.append((start, (knock + 0.3 * burst(0.07, 1500, 6000, 0.003, index)) * 0.82**index))
    return arranged(0.5, *knocks)


def click() -> Wave:
    return ring(0.07, 0.008, 950, 1900, 380) + 0.25 * burst(0.07, 1500, 5000, 0.003, 1)


def seal() -> Wave:
    stamp = thump(0.3, 115, 0.045) + 0.35 * burst(0.3, 250, 1800, 0.018, 2)
    return arranged(0.4, (0, stamp), (0.15, 0.12 * burst(0.15, 1200, 4500, 0.025, 3)))


def refuse() -> Wave:
    knocks = [(start, ring(0.17, 0.04, f, 2 * f, 3.1 * f)) for start, f in ((0, 262), (0.11, 196))]
    return arranged(0.3, *knocks)


def page() -> Wave:
    rustle = hiss(0.32, 1200, 6000, 1) * (1 + 0.45 * hiss(0.32, 20, 90, 2))
    return (rustle + hiss(0.32, 250, 900, 3) / 2) * swell(0.32, 0, 0.3, 0.7, 0.35, 1, 0.15, 0)


def _bugle(pitch: float, seconds: float, brightness: float) -> Wave:
    time = clock(seconds)
    vibrato = 0.005 * np.sin(2 * np.pi * 5.3 * time) * np.clip(time / 0.5, 0, 1)
    lipped = pitch * (1 - 0.035 * np.exp(-time / 0.02) + vibrato)
    breath = struck(seconds, 2.2, 0.018)
    # Brass grows brighter as it grows louder.
    edge = tone(lipped, 0, 0.5, 0.8, 0.7, 0.5, 0.35, 0.22, 0.12, 0.06) * breath**2
    return (tone(lipped, 1, 0.5, 0.15) + brightness * edge) * breath


def _call(brightness: float, *notes: tuple[float, float]) -> list[tuple[float, Wave]]:
    starts = np.cumsum([0, *(seconds for _, seconds in notes)])
    return [
        (float(start), _bugle(pitch, seconds, brightness))
        for start, (pitch, seconds) in zip(starts, notes, strict=False)
    ]


def victory() -> Wave:
    tune = _call(
        1,
        (392, 0.14),
        (392, 0.14),
        (523.3, 0.28),
        (659.3, 0.28),
        (523.3, 0.14),
        (659.3, 0.14),
        (784, 1.1),
    )
    chord = [(1.12, 0.4 * _bugle(pitch, 1.1, 0.6)) for pitch in (261.6, 392, 659.3)]
    return echoed(arranged(2.3, *tune, *chord, (1.12, 1.5 * thump(0.6, 65.4, 0.16))), 0.9, 0.4)


def defeat() -> Wave:
    tune = _call(0.35, (392, 0.55), (311.1, 0.3), (293.7, 0.55), (261.6, 1.3))
    chord = [(1.4, 0.4 * _bugle(pitch, 1.3, 0.2)) for pitch in (130.8, 155.6, 196)]
    return echoed(arranged(2.8, *tune, *chord), 1, 0.45)


def points() -> Wave:
    """Half a fanfare, which stops on the third."""
    tune = _call(0.7, (392, 0.16), (523.3, 0.16), (659.3, 0.8))
    chord = [(0.32, 0.3 * _bugle(pitch, 0.8, 0.4)) for pitch in (261.6, 392)]
    return echoed(arranged(1.3, *tune, *chord), 0.8, 0.35)


def draw() -> Wave:
    """A call and its answer, ending on a bare fifth that is neither major nor minor."""
    tune = _call(0.45, (392, 0.3), (293.7, 0.45), (293.7, 0.3), (392, 0.9))
    return echoed(arranged(2.1, *tune, (1.05, 0.5 * _bugle(261.6, 0.9, 0.3))), 0.9, 0.4)


# fmt: off
PEAKS: dict[Callable[[], Wave], float] = {
    rotary: 0.6, inline: 0.6, guns: 0.75, hit: 0.7, flak: 0.75, dive: 0.5, spin: 0.5,
    crash: 0.85, bomb: 0.85, burn: 0.6, thunder: 0.8, dice: 0.5, click: 0.25, seal: 0.6,
    refuse: 0.35, page: 0.2, victory: 0.7, defeat: 0.55, points: 0.6, draw: 0.5,
}
# fmt: on


def main() -> None:
    SOUNDS.mkdir(parents=True, exist_ok=True)
    for recipe, peak in PEAKS.items():
        samples = finished(recipe(), peak, loop=recipe.__name__ in ENGINES)
        with wav.open(str(SOUNDS / f"{recipe.__name__}.wav"), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(RATE)
            file.writeframes(np.round(samples * 32767).astype("<i2").tobytes())


if __name__ == "__main__":
    main()
