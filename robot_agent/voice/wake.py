"""Chooses how the robot hears its name. Each way is loaded only if chosen, to save memory."""

from collections.abc import Callable
from typing import Protocol

from .ears import Ears, Frame

MICRO_MODELS = ("alexa", "hey_jarvis", "hey_mycroft", "okay_nabu")

Wake = Callable[[int], None]
"""Gets the frame at which the child's request begins."""


class Spotter(Protocol):
    """Listens for the wake phrase, on the robot."""

    def hear(self, frame: Frame) -> None:
        """Take the microphone's next frame."""

    def forget(self) -> None:
        """Wake for nothing that has been heard so far."""


def is_model_file(wake: str) -> bool:
    """Whether the `--wake` option names the owner's own microWakeWord model."""
    return wake.strip().endswith((".json", ".tflite"))


def load_spotter(wake: str, ears: Ears, on_wake: Wake) -> Spotter | None:
    """The spotter for the `--wake` option. This blocks, and raises ModelError."""
    wake = wake.strip()
    if wake.casefold() == "none":
        return None
    if wake in MICRO_MODELS or is_model_file(wake):
        from .micro_spotter import MicroSpotter  # noqa: PLC0415

        return MicroSpotter(wake, on_wake)
    from .phrase_spotter import PhraseSpotter  # noqa: PLC0415

    return PhraseSpotter(wake, ears, on_wake)
