"""Spots a wake phrase with microWakeWord, which needs a trained model but very little CPU."""

import json
from pathlib import Path

from pymicro_wakeword import MicroWakeWord, MicroWakeWordFeatures, Model

from robot_agent.downloads import ModelError

from .ears import Frame
from .wake import MICRO_MODELS, Wake


def _load(model: str) -> MicroWakeWord:
    if model in MICRO_MODELS:
        return MicroWakeWord.from_builtin(Model(model))
    config = Path(model).expanduser().with_suffix(".json")
    try:
        weights = config.parent / json.loads(config.read_bytes())["model"]
        # TensorFlow Lite would crash the whole robot on any other file.
        if weights.read_bytes()[4:8] != b"TFL3":
            raise ModelError(f"{weights} is not a TensorFlow Lite model")
        return MicroWakeWord.from_config(config)
    except (OSError, ValueError, LookupError, TypeError) as err:
        raise ModelError(f"{config} does not describe a microWakeWord model: {err!r}") from err


class MicroSpotter:
    """Fires as the phrase ends, so the request is whatever follows."""

    def __init__(self, model: str, on_wake: Wake) -> None:
        self._model = _load(model)
        self._features = MicroWakeWordFeatures()
        self._on_wake = on_wake

    def hear(self, frame: Frame) -> None:
        for features in self._features.process_streaming(frame.audio.tobytes()):
            if self._model.process_streaming(features):
                self.forget()
                self._on_wake(frame.number)
                return

    def forget(self) -> None:
        self._features.reset()
        self._model.reset()
