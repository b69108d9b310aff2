"""Each effect is a few struck tones of one pentatonic scale, so any two sound well together."""

import math
from array import array
from collections.abc import Sequence
from enum import Enum
from functools import cache
from typing import NamedTuple

SAMPLE_RATE = 22_050
_ATTACK_SECONDS = 0.004
_C4, _G4, _A4, _C5, _D5, _E5, _G5, _A5, _C6, _E6 = (
    262,
    392,
    440,
    523,
    587,
    659,
    784,
    880,
    1047,
    1319,
)


class Tone(NamedTuple):
    """Times are in seconds. The pitch is multiplied by `glide` over the tone's length."""

    start: float
    pitch: float
    length: float
    loudness: float = 0.3
    glide: float = 1


def _run(step: float, length: float, *pitches: float, loudness: float = 0.22) -> tuple[Tone, ...]:
    return tuple(Tone(n * step, pitch, length, loudness) for n, pitch in enumerate(pitches))


class Effect(Enum):
    SELECT = (Tone(0, _A5, 0.06, 0.14),)
    REFUSE = _run(0.07, 0.1, 220, 196)
    DUPLICATE = (Tone(0, _G4, 0.14, glide=1.5),)
    JUMP = (Tone(0, _C5, 0.15, 0.18, glide=1.9), Tone(0.18, _G4, 0.1))
    CONVERT = _run(0.04, 0.18, _G5, _C6, _E6, loudness=0.13)
    EXPLODE = (
        Tone(0, 150, 0.5, 0.45, glide=0.35),
        *_run(0.04, 0.3, _C5, _G5, _C6, _E6, loudness=0.12),
    )
    IMPLODE = (Tone(0, _C6, 0.45, 0.22, glide=0.15), Tone(0.36, 110, 0.25, 0.45))
    LINE_FILL = _run(0.05, 0.2, _C5, _D5, _E5, _G5, _A5, _C6, loudness=0.17)
    COLLAPSING_STAR = (Tone(0, _E5, 0.7, 0.2, glide=0.2), Tone(0.03, _A4, 0.7, 0.25, glide=0.2))
    MARBLE = (Tone(0, _E6, 0.06, 0.22), Tone(0.07, _E6, 0.04, 0.08))
    TAKE_BACK = (Tone(0, _E5, 0.1, 0.2, glide=0.65),)
    RED_PEG = (Tone(0, _C6, 0.14, 0.2),)
    WHITE_PEG = (Tone(0, _G5, 0.12, 0.18),)
    CROSS = (Tone(0, _C4, 0.07, 0.2),)
    WIN = (*_run(0.11, 0.4, _C5, _E5, _G5), Tone(0.36, _C6, 0.8))
    LOSE = _run(0.18, 0.5, _E5, _C5, _A4)
    STALEMATE = _run(0.18, 0.45, _D5, _D5)


@cache
def samples_of(effect: Effect) -> Sequence[float]:
    tones: tuple[Tone, ...] = effect.value
    samples = [0.0] * math.ceil(SAMPLE_RATE * max(tone.start + tone.length for tone in tones))
    for tone in tones:
        first, count, phase = int(SAMPLE_RATE * tone.start), int(SAMPLE_RATE * tone.length), 0.0
        for n in range(count):
            progress = n / count
            phase += math.tau * tone.pitch * tone.glide**progress / SAMPLE_RATE
            swell = min(1, n / (_ATTACK_SECONDS * SAMPLE_RATE)) * (1 - progress) ** 2.5
            # An overtone that dies away first makes it glass rather than a beep.
            wave = math.sin(phase) + 0.3 * (1 - progress) ** 3 * math.sin(3 * phase)
            samples[first + n] += tone.loudness * swell * wave
    return array("f", samples)
