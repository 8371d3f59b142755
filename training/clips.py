"""Sentences spoken by a few synthetic voices, each bent into many children and adults."""

from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from itertools import islice
from random import Random
import subprocess

import numpy as np
from parselmouth import Sound
from tokenizers import Tokenizer

from robot_agent.downloads import cache_folder, filling
from stage.child_voice import Pcm, adult_says, revoiced

from .sentences import Sentences

ESPEAK = "espeak"
ESPEAK_RATE = 22_050
ESPEAK_ACCENTS = ("en-us", "en-gb", "en-gb-x-rp", "en-gb-scotland", "en-gb-x-gbclan", "en-029")
ESPEAK_VARIANTS = ("m1", "m3", "m7", "f1", "f2", "f4", "klatt", "klatt3")
# Each voice's share, and how far its formants can be raised. None is in the benchmarks' figures.
VOICES = {
    "en_US-ljspeech-medium": (32, 1.3),
    "en_US-john-medium": (28, 1.42),
    "flite:awb": (20, 1.42),
    "flite:kal16": (10, 1.42),
    ESPEAK: (10, 1.35),
}


@dataclass(frozen=True)
class Clip:
    """Clean speech from its first sound to its last."""

    text: str
    audio: Pcm


def load_clips(count: int, tokenizer: Tokenizer) -> list[Clip]:
    """Speak this many sentences, unless an earlier run has left them in the cache."""
    folder = cache_folder() / "training" / str(count)
    if not folder.exists():
        texts = list(islice(Sentences(tokenizer, Random(0)), count))
        with ProcessPoolExecutor() as pool, filling(folder) as draft:
            np.savez(draft / "clips", *pool.map(_speak, texts, range(count), chunksize=50))
            (draft / "texts").write_text("\n".join(texts), "utf-8")
    texts = (folder / "texts").read_text("utf-8").splitlines()
    sounds = np.load(folder / "clips.npz").values()
    return [Clip(text, audio) for text, audio in zip(texts, sounds, strict=True)]


def _speak(text: str, seed: int) -> Pcm:
    random = Random(seed)
    (voice,) = random.choices(list(VOICES), [share for share, _ in VOICES.values()])
    text = text.replace("...", ",")
    if random.random() < 0.2:
        text = text.replace(".", "!")
    adult = _espeak_says(text, random) if voice == ESPEAK else adult_says(text, voice)
    youth = random.triangular(0, 1, 0.8)
    formants = 0.97 + youth * (VOICES[voice][1] - 0.97)
    hertz = (130 + 190 * youth) * random.uniform(0.8, 1.25)
    return revoiced(adult, formants, hertz, slower=random.triangular(0.85, 1.6, 1))


def _espeak_says(text: str, random: Random) -> Sound:
    voice = f"{random.choice(ESPEAK_ACCENTS)}+{random.choice(ESPEAK_VARIANTS)}"
    wave = subprocess.check_output(["espeak-ng", "--stdout", "-v", voice], input=text.encode())
    samples = np.frombuffer(wave, np.int16, offset=44)
    return Sound(np.pad(samples, ESPEAK_RATE // 10) / 32768, ESPEAK_RATE)
