"""Silero's voice activity detector, run on a stream."""

from faster_whisper.vad import get_vad_model
import numpy as np

from robot_agent.whisper import Samples

FRAME = 512
CONTEXT = 64


class VoiceDetector:
    """faster-whisper's wrapper forgets its state between calls, so this one keeps it."""

    def __init__(self) -> None:
        self._session = get_vad_model().session
        self._state = [np.zeros((1, 1, 128), np.float32)] * 2
        self._context = np.zeros(CONTEXT, np.float32)

    def probability(self, frame: Samples) -> float:
        """How likely the next `FRAME` samples are to be speech."""
        window = np.concatenate([self._context, frame])[None]
        self._context = frame[-CONTEXT:]
        hidden, cell = self._state
        speech, *self._state = self._session.run(None, {"input": window, "h": hidden, "c": cell})
        return float(speech.item())
