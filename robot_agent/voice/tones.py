"""The three soft tones of the voice: listening, something went wrong, and a timer."""

import numpy as np

from .audio import FULL_SCALE, SPEAKER_RATE, to_audio
from .speaker import Sound

PEAK = 0.35 * FULL_SCALE
RINGS = 3


def _note(hertz: float, seconds: float) -> bytes:
    """A note that swells and dies away, since a sharp edge is what startles."""
    time = np.arange(int(seconds * SPEAKER_RATE)) / SPEAKER_RATE
    shape = np.minimum(time / 0.04, 1) * (1 - time / seconds) ** 2
    return to_audio(PEAK * shape * np.sin(2 * np.pi * hertz * time)).tobytes()


def chime() -> Sound:
    """One short note: SPARK is listening."""
    return Sound.tone(_note(659, 0.18), SPEAKER_RATE)


def sorry() -> Sound:
    """Two falling notes: that did not work."""
    return Sound.tone(_note(523, 0.22) + _note(440, 0.4), SPEAKER_RATE)


def ring() -> Sound:
    """Three rising notes, a few times over. It ends by itself."""
    notes = _note(523, 0.3) + _note(659, 0.3) + _note(784, 0.8)
    return Sound.tone(_note(0, 2).join([notes] * RINGS), SPEAKER_RATE)
