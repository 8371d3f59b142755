"""An integration that the benchmark adds to Home Assistant, to watch its loop from inside."""

import gc
from importlib import import_module
import time
from typing import Any

import probatio
import psutil

from homeassistant.components import websocket_api
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.start import async_at_started
from homeassistant.helpers.typing import ConfigType

BEAT_SECONDS = 0.005


class Pulse:
    """Notes the longest wait for a turn of the loop, and what share of it was collection."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._loop = hass.loop
        self._last = time.perf_counter()
        self._collection_began: float | None = None
        self._collecting = 0.0
        self._longest = 0.0, 0.0
        gc.callbacks.append(self._collected)
        self._beat()

    def take(self) -> tuple[float, float]:
        longest, self._longest = self._longest, (0.0, 0.0)
        return longest

    def _collected(self, phase: str, _details: object) -> None:
        self._tally()
        self._collection_began = time.perf_counter() if phase == "start" else None

    def _tally(self) -> None:
        """The loop can have its turn before another thread has reported a collection's end."""
        if began := self._collection_began:
            self._collection_began = None
            self._collecting += time.perf_counter() - began

    def _beat(self) -> None:
        self._tally()
        before, self._last = self._last, time.perf_counter()
        self._longest = max(self._longest, (self._last - before - BEAT_SECONDS, self._collecting))
        self._collecting = 0.0
        self._loop.call_later(BEAT_SECONDS, self._beat)


async def async_setup(hass: HomeAssistant, _config: ConfigType) -> bool:
    """Answer the WebSocket command `probe`."""
    pulse, start = Pulse(hass), {}

    @callback
    def started(_hass: HomeAssistant) -> None:
        start["seconds"] = time.time() - psutil.Process().create_time()
        start["cpu_seconds"] = time.process_time()
        start["stall"] = pulse.take()

    @websocket_api.websocket_command(
        {"type": "probe", "about": str, probatio.Optional("text"): str}
    )
    @callback
    def probe(_hass: HomeAssistant, connection: Any, msg: dict[str, Any]) -> None:
        answers = {
            "start": lambda: start,
            "stall": pulse.take,
            "abilities": lambda: _abilities(hass),
            "meaning": lambda: _meaning(hass, msg["text"]),
        }
        connection.send_result(msg["id"], answers[msg["about"]]())

    async_at_started(hass, started)
    websocket_api.async_register_command(hass, probe)
    return True


def _household(hass: HomeAssistant) -> Any:
    return hass.config_entries.async_loaded_entries("spark")[0].runtime_data


def _abilities(hass: HomeAssistant) -> dict[str, dict[str, bool]]:
    household = _household(hass)
    meanings = household.language.phrases._language._meanings  # noqa: SLF001 (only this lists them)
    return {
        name: {"action": ability.action, "phrase": name in meanings}
        for name, ability in household.abilities.items()
    }


def _meaning(hass: HomeAssistant, text: str) -> str:
    understanding = import_module("custom_components.spark.household.understanding")
    first = next(iter(_household(hass).companions.values()))
    return str(understanding.understand(text, [first]).ability)
