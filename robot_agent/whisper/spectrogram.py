"""Whisper's log-mel spectrogram. faster-whisper has one, but importing it costs a Pi 25 MB."""

from functools import cache
import math

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

RATE = 16_000
FRAMES_PER_SECOND = 100
FFT_SIZE = 400

Samples = NDArray[np.float32]


def snug_window(samples: int) -> float:
    """The seconds that hold this much audio and a moment of silence, to the next half."""
    return max(1.5, math.ceil(2 * (samples / RATE + 0.2)) / 2)


def spectrogram(audio: NDArray[np.floating], bands: int, seconds: float) -> Samples:
    """`audio` at full loudness and followed by silence up to `seconds`, as bands by frames."""
    frames = round(seconds * FRAMES_PER_SECOND)
    padded = np.pad(audio / np.abs(audio).max(initial=0.01), (FFT_SIZE // 2, FFT_SIZE))
    slices = sliding_window_view(padded, FFT_SIZE)[:: RATE // FRAMES_PER_SECOND][:frames]
    power = np.abs(np.fft.rfft(slices * np.hanning(FFT_SIZE + 1)[:-1])) ** 2
    mel = np.full((bands, frames), 1e-10, np.float32)
    # Unlike `@`, einsum wakes no BLAS threads, which would spin while the model needs the cores.
    mel[:, : len(power)] += np.einsum("bf,tf->bt", _filters(bands), power.astype(np.float32))
    loudness = np.log10(mel)
    scaled: Samples = (np.maximum(loudness, loudness.max() - 8) + 4) / 4
    return scaled


@cache
def _filters(bands: int) -> Samples:
    """Triangles of equal area on Slaney's mel scale, which is linear up to 1 kHz (15 mel)."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2 / 1000) / step, bands + 2)
    edges = np.where(mels < 15, mels * 1000 / 15, 1000 * np.exp(step * (mels - 15)))
    hertz = np.fft.rfftfreq(FFT_SIZE, 1 / RATE)
    corners = sliding_window_view(edges, 3)
    triangles = [np.interp(hertz, at, (0, 2 / (at[2] - at[0]), 0)) for at in corners]
    return np.array(triangles, np.float32)
