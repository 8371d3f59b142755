"""Takes the robot's own voice out of what its microphone hears."""

from collections import deque
from statistics import fmean

import numpy as np
from pywebrtc_audio import EchoCanceller
import soxr

from robot_agent.clock import now

from .audio import (
    FRAME_SAMPLES,
    FULL_SCALE,
    RATE,
    SPEAKER_RATE,
    Audio,
    Track,
    decibels,
    frames_in,
    power,
)

# The sound card's delay and the room's reverberation.
TAIL_SECONDS = 0.6
SEARCHED = frames_in(0.64)
COMPARED = frames_in(0.12)
LIKENESS = 0.45
# What the canceller leaves of the robot is this far below what the microphone heard.
FAINT_DB = 13
FAINT_WHILE_LEARNING_DB = 5
LEARNING = frames_in(1.5)


class Playback:
    """What the loudspeaker is playing, at the microphone's rate."""

    def __init__(self) -> None:
        self.track = Track()
        self.ends = float("-inf")
        self._resampler = soxr.ResampleStream(SPEAKER_RATE, RATE, 1, "int16", quality="LQ")

    def add(self, audio: Audio, delay: float = 0) -> None:
        """Note audio that was just written to the loudspeaker."""
        starts = now() + delay
        follows_on = starts <= self.ends
        self.track.forget(now() - 2)
        self.track.add(self._resampler.resample_chunk(audio), 0 if follows_on else starts)
        self.ends = max(self.ends, starts) + len(audio) / SPEAKER_RATE

    def stop(self, delay: float = 0) -> None:
        """Note that the loudspeaker has fallen silent."""
        self._resampler.clear()
        self.track.cut(now() + delay)
        self.ends = min(self.ends, now() + delay)


class Echo:
    """WebRTC's canceller, used only while there is an echo, so other speech passes untouched."""

    def __init__(self) -> None:
        self._playback = Playback()
        self._canceller = EchoCanceller(RATE)
        self._practice = 0
        silence = [np.zeros(FRAME_SAMPLES, np.int16)]
        self._played = deque(silence * SEARCHED, SEARCHED)
        self._heard: deque[float] = deque(maxlen=2 * COMPARED)
        self._left = deque(silence * COMPARED, COMPARED)

    def expect(self, audio: Audio) -> None:
        """Note audio that was just written to the loudspeaker."""
        self._playback.add(audio)

    def stop(self) -> None:
        """Note that the loudspeaker has fallen silent."""
        self._playback.stop()

    def lingers(self, at: float) -> bool:
        """Whether the robot can be heard at this time."""
        return at < self._playback.ends + TAIL_SECONDS

    def cancel(self, frame: Audio, until: float) -> Audio:
        """The microphone's frame that ends at `until`, without the robot in it."""
        played = self._playback.track.take(until)
        left = self._canceller.process(frame, played)
        self._played.append(played)
        self._left.append(left)
        self._heard.append(power(frame))
        self._practice += bool(played.any())
        return left

    def is_leaking(self) -> bool:
        """Whether what is left is the robot, as happens for a moment when the delay changes."""
        removed = decibels(fmean(self._heard)) - decibels(fmean(map(power, self._left)))
        faint = FAINT_DB if self._practice > LEARNING else FAINT_WHILE_LEARNING_DB
        return removed > faint or self._likeness() > LIKENESS

    def _likeness(self) -> float:
        """How closely what is left follows the waveform that was played, at the best delay."""
        played, left = (np.concatenate(each) / FULL_SCALE for each in (self._played, self._left))
        match = np.fft.irfft(np.fft.rfft(played) * np.fft.rfft(left, len(played)).conj())
        energy = np.cumsum(played**2)
        energies = (energy[len(left) :] - energy[: -len(left)]) * np.sum(left**2)
        return float(np.max(np.abs(match[1 : len(energies) + 1]) / np.sqrt(energies + 1e-6)))
