"""Synthetic speech with a child's pitch and formants, and the noise of a home to put it in."""

from dataclasses import dataclass
from functools import cache
import hashlib
from pathlib import Path
import random
import subprocess
import tempfile

import numpy as np
from numpy.typing import NDArray
from parselmouth import Sound, praat

from robot_agent.downloads import cache_folder
from robot_agent.speech.voices import Voices, fetch_voice

RATE = 16_000
HOUSEHOLD_SOUNDS = ("fan", "motor", "music", "clatter")
Pcm = NDArray[np.int16]


@dataclass(frozen=True)
class Speaker:
    """An adult's synthetic voice, and how far its formants lie below a child's."""

    voice: str
    formants: float


SPEAKERS = {
    "linda": Speaker("en_US-ljspeech-medium", formants=1.2),
    "john": Speaker("en_US-john-medium", formants=1.3),
    "awb": Speaker("flite:awb", formants=1.3),
    "cori": Speaker("en_GB-cori-high", formants=1.2),
    "slt": Speaker("flite:slt", formants=1.2),
    "rms": Speaker("flite:rms", formants=1.3),
    "kristin": Speaker("en_US-kristin-medium", formants=1.2),
    "norman": Speaker("en_US-norman-medium", formants=1.3),
    "bryce": Speaker("en_US-bryce-medium", formants=1.3),
}
# Whisper is trained on the first three voices, so thresholds are chosen on others.
TUNING_SPEAKERS = ("cori", "slt", "rms")
# Figures are reported on these, so nothing may be trained or tuned on them.
UNSEEN_SPEAKERS = ("kristin", "norman", "bryce")


def child_says(text: str, speaker: str = "linda", take: int = 0) -> Pcm:
    """16 kHz audio from first sound to last. Each `take` differs in pitch and speed."""
    recipe = repr((text, SPEAKERS[speaker], take))
    file = cache_folder() / "clips" / f"{hashlib.sha256(recipe.encode()).hexdigest()[:24]}.npy"
    if not file.exists():
        clip = _make(text, SPEAKERS[speaker], random.Random(recipe))
        file.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=file.parent, delete=False) as draft:
            np.save(draft, clip)
        Path(draft.name).replace(file)
    audio: Pcm = np.load(file)
    return audio


def silence(seconds: float) -> Pcm:
    """Digital silence."""
    return np.zeros(round(seconds * RATE), np.int16)


def in_a_room(
    speech: Pcm, seed: int, *, before: float = 0.3, after: float = 0.0, snr_db: float = 15
) -> Pcm:
    """`speech` with a small room's echo and steady noise, which runs on before and after it."""
    rng = np.random.default_rng(seed)
    time = np.arange(RATE // 4) / RATE
    # The echo dies away by 60 dB in 0.3 s, and is 12 dB below the direct sound.
    echo = rng.standard_normal(len(time)) * 10 ** (-3 * time / 0.3) * (time > 0.005)
    echo *= 0.25 / np.linalg.norm(echo)
    echo[0] = 1
    dry = np.concatenate([silence(before), speech, silence(after)])
    size = len(dry) + len(echo)
    wet = np.fft.irfft(np.fft.rfft(dry, size) * np.fft.rfft(echo, size), size)[: len(dry)]
    noise = _pink(len(dry), rng) * speech.std() / 10 ** (snr_db / 20)
    return _pcm(wet + noise)


def household_sound(kind: str, seconds: float, seed: int) -> Pcm:
    """One of `HOUSEHOLD_SOUNDS`, about as loud as speech."""
    rng = np.random.default_rng(seed)
    time = np.arange(round(seconds * RATE)) / RATE
    hiss = _pink(len(time), rng)
    if kind == "fan":
        sound = hiss
    elif kind == "motor":
        hertz = rng.uniform(90, 400) * (1 + 0.2 * np.sin(rng.uniform(1, 6) * time))
        sound = _buzz(hertz, 12) + 0.3 * hiss
    elif kind == "music":
        beat, within = np.divmod(time, rng.uniform(0.2, 0.5))
        notes = 220 * 2 ** (rng.choice([0, 2, 4, 7, 9, 12], (3, int(beat[-1]) + 1)) / 12)
        chord = sum(_buzz(line[beat.astype(int)] * 2**n / 2, 6) for n, line in enumerate(notes))
        sound = chord * np.exp(-4 * within) + hiss * np.exp(-40 * within)
    else:
        sound = np.gradient(hiss) * np.exp(-30 * (time % rng.uniform(0.3, 0.9))) + 0.01 * hiss
    return _pcm(2500 * sound / sound.std())


def _buzz(hertz: NDArray[np.float64], harmonics: int) -> NDArray[np.float64]:
    phase = 2 * np.pi * np.cumsum(hertz) / RATE
    partials = (np.sin(n * phase) / n for n in range(1, harmonics + 1))
    return sum(partials, start=np.zeros(len(hertz)))


def _pink(samples: int, rng: np.random.Generator) -> NDArray[np.float64]:
    hertz = np.fft.rfftfreq(samples, 1 / RATE)
    white = np.fft.rfft(rng.standard_normal(samples))
    noise = np.fft.irfft(white / np.sqrt(np.maximum(hertz, 60)), samples)
    return noise / float(noise.std())


def _pcm(audio: NDArray[np.float64]) -> Pcm:
    return np.clip(audio, -32768, 32767).astype(np.int16)


@cache
def _piper(voice: str) -> Voices:
    return Voices([fetch_voice(voice)], pace=1)


def _make(text: str, speaker: Speaker, rng: random.Random) -> Pcm:
    formants = speaker.formants * rng.uniform(0.96, 1.04)
    hertz, slower = rng.uniform(240, 300), rng.uniform(1.0, 1.2)
    return revoiced(adult_says(text, speaker.voice), formants, hertz, slower)


def revoiced(adult: Sound, formants: float, hertz: float, slower: float) -> Pcm:
    """With its formants and its length multiplied, and its median pitch moved to `hertz`."""
    child = praat.call(adult, "Change gender", 60, 500, formants, hertz, 1, slower).resample(RATE)
    audio = trimmed(_pcm(child.as_array()[0] * 16384))
    return _pcm(audio * (2500 / audio.std()))


def adult_says(text: str, voice: str) -> Sound:
    """`voice` is one of Piper's, or `flite:` and one of Flite's."""
    if not voice.startswith("flite:"):
        piper = _piper(voice)
        raw, rate = piper.synthesise(text, piper.default), piper.default.rate
    else:
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "words").write_text(text, encoding="utf-8")
            flite = f"flite=textfile=words:voice={voice.removeprefix('flite:')}"
            command = ["ffmpeg", "-v", "error", "-nostdin", "-f", "lavfi", "-i", flite]
            raw, rate = subprocess.check_output([*command, "-f", "s16le", "-"], cwd=folder), RATE
    return Sound(np.pad(np.frombuffer(raw, np.int16), rate // 10) / 32768, rate)


def trimmed(audio: Pcm) -> Pcm:
    """From the first to the last 10 ms that come within 30 dB of the loudest."""
    step = RATE // 100
    levels = audio[: len(audio) // step * step].reshape(-1, step).std(axis=1)
    loud = np.flatnonzero(levels > levels.max() / 10 ** (30 / 20))
    return audio[loud[0] * step : (loud[-1] + 1) * step]
