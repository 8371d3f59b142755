"""Piper's voices: fetching them, and speaking one sentence at a time."""

import asyncio
from collections import OrderedDict
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import lru_cache
import json
from pathlib import Path
import re

import numpy as np
import onnxruntime
from onnxruntime.capi import onnxruntime_pybind11_state as onnx_errors
from piper import PiperConfig, PiperVoice, SynthesisConfig

from robot_agent.downloads import ModelError, cache_folder, downloaded, filling

VOICE_NAME = re.compile(r"(?P<locale>(?P<language>[a-z]+)_[A-Z]+)-(?P<who>\w+)-(?P<quality>\w+)")
# Piper would take double brackets for phonemes, and refuses some control characters.
NOT_TEXT = re.compile(r"\[\[+|[\x00-\x1f]")
# About ten minutes of speech.
CACHE_BYTES = 24 * 2**20
AUDIBLE = 0.01
# ONNX Runtime's errors share no base class.
UNLOADABLE = (
    onnx_errors.Fail,
    onnx_errors.InvalidArgument,
    onnx_errors.InvalidGraph,
    onnx_errors.InvalidProtobuf,
    onnx_errors.NoSuchFile,
)


def fetch_voice(voice: str) -> Path:
    """The model file of a voice such as `en_US-john-medium`, downloaded on first use."""
    if (given := Path(voice).expanduser()).is_file():
        return given
    if not (name := VOICE_NAME.fullmatch(voice)):
        raise ModelError(f"{voice} is neither a file nor a voice name like en_US-john-medium")
    folder = cache_folder() / "voices" / voice
    if not folder.exists():
        model = name.expand(rf"\g<language>/\g<locale>/\g<who>/\g<quality>/{voice}.onnx")
        with (
            downloaded("rhasspy/piper-voices", [model, f"{model}.json"]) as files,
            filling(folder) as draft,
        ):
            for file in files:
                file.rename(draft / file.name)
    return folder / f"{voice}.onnx"


def installed_voices() -> list[Path]:
    """The model files of every voice fetched so far."""
    return sorted((cache_folder() / "voices").glob("*/*.onnx"))


@dataclass(frozen=True)
class Voice:
    """An installed voice. Its model is loaded only when it speaks."""

    file: Path
    language: str
    rate: int
    speakers: tuple[str, ...]

    @classmethod
    def read(cls, file: Path) -> "Voice":
        try:
            config = _config(file)
        except (OSError, ValueError, KeyError, TypeError, AttributeError) as err:
            raise ModelError(f"Cannot read the voice's settings in {file}.json: {err}") from err
        language = config.espeak_voice.partition("-")[0]
        return cls(file, language, config.sample_rate, tuple(config.speaker_id_map))

    @property
    def name(self) -> str:
        return self.file.stem


class Voices:
    """Speaks in any installed voice, and keeps recent sentences in memory only."""

    def __init__(self, files: Sequence[Path], pace: float) -> None:
        voices = [Voice.read(file) for file in files]
        self.default = voices[0]
        self.by_name = {voice.name: voice for voice in reversed(voices)}
        self._pace = pace
        self._worker = ThreadPoolExecutor(1, "piper")
        self._recent: OrderedDict[tuple[str, Voice, str | None], bytes] = OrderedDict()
        # The first sentence is slow, and it should not be one that a child waits for.
        self.synthesise("1 2 3", self.default)

    def find(self, name: str | None) -> Voice:
        """A voice that has been removed gives way to the default, since silence would be worse."""
        return self.by_name.get(name or "", self.default)

    async def speak(self, sentence: str, voice: Voice, speaker: str | None = None) -> bytes:
        """The sentence as 16-bit mono audio at the voice's rate."""
        key = (sentence, voice, speaker)
        if (audio := self._recent.pop(key, None)) is None:
            loop = asyncio.get_running_loop()
            audio = await loop.run_in_executor(self._worker, self.synthesise, *key)
        self._recent[key] = audio
        while sum(map(len, self._recent.values())) > CACHE_BYTES:
            self._recent.popitem(last=False)
        return audio

    def synthesise(self, sentence: str, voice: Voice, speaker: str | None = None) -> bytes:
        """The blocking, uncached work behind `speak`."""
        piper = _load(voice.file)
        settings = SynthesisConfig(
            speaker_id=piper.config.speaker_id_map.get(speaker or ""),
            length_scale=piper.config.length_scale / self._pace,
        )
        parts = piper.synthesize(NOT_TEXT.sub(" ", sentence), settings)
        audio = np.concatenate([np.zeros(0), *(part.audio_float_array for part in parts)])
        if not (audible := np.flatnonzero(np.abs(audio) > AUDIBLE)).size:
            return b""
        # The silence that Piper puts first would only add to the child's wait.
        first = max(0, audible[0] - voice.rate // 100)
        return bytes((audio[first:] * 32767).astype(np.int16))


def _config(file: Path) -> PiperConfig:
    return PiperConfig.from_dict(json.loads(Path(f"{file}.json").read_bytes()))


@lru_cache(maxsize=3)
def _load(file: Path) -> PiperVoice:
    return PiperVoice(open_model(file), _config(file))


def open_model(file: Path) -> onnxruntime.InferenceSession:
    """A voice's model, ready to run. Raises ModelError if the file is damaged."""
    options = onnxruntime.SessionOptions()
    # Idle threads that spin would take the cores from Whisper and Home Assistant.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    # The arena would keep the memory of the longest sentence ever spoken.
    options.enable_cpu_mem_arena = False
    try:
        return onnxruntime.InferenceSession(file, options, providers=["CPUExecutionProvider"])
    except UNLOADABLE as err:
        raise ModelError(f"Cannot load the voice {file}. Fetch it again. ({err})") from err
