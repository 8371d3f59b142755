"""Takes the robot's own voice out of what its microphone hears."""

from pywebrtc_audio import EchoCanceller
import soxr

from robot_agent.clock import now

from .audio import RATE, SPEAKER_RATE, Audio, Track

# The sound card's delay and the room's reverberation.
TAIL_SECONDS = 0.6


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
        return self._canceller.process(frame, self._playback.track.take(until))
