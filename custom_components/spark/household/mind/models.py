"""Which models the household has chosen."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Self

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import CONF_API_KEY, CONF_MODEL
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.importlib import async_import_module

from ...const import LOGGER

if TYPE_CHECKING:
    from .model import Model

CONF_BASE_URL = "base_url"
CONF_REFLECTION = "reflection"
DEFAULT_MODEL = "claude-haiku-5-5"


class ModelError(Exception):
    """The model gave no usable answer."""


class BadKeyError(ModelError):
    """The host rejected the key."""


@dataclass(frozen=True, slots=True)
class Written:
    """A finished message."""

    stop_reason: str
    blocks: list[dict[str, Any]]
    tokens: int


@dataclass(frozen=True, slots=True)
class Host:
    """Where a model is, and the key that belongs to that address."""

    api_key: str | None
    base_url: str | None
    model: str

    @classmethod
    def for_chat(cls, options: Mapping[str, Any]) -> Self | None:
        key, url = options.get(CONF_API_KEY), options.get(CONF_BASE_URL)
        return cls(key, url, options.get(CONF_MODEL) or DEFAULT_MODEL) if key or url else None

    @classmethod
    def for_reflection(cls, options: Mapping[str, Any]) -> Self | None:
        own = options.get(CONF_REFLECTION, {})
        return cls.for_chat(own) or cls.for_chat({**options, **own})


async def async_connect(hass: HomeAssistant, host: Host) -> Model:
    """A client for a host. Nothing is sent yet."""
    module = await async_import_module(hass, f"{__package__}.model")
    model: Model = await module.Model.async_create(hass, host)
    return model


class Models:
    """Connects in the background, so that neither set-up nor the first question waits."""

    def __init__(self, hass: HomeAssistant, entry: ConfigEntry, *, screened: bool) -> None:
        self._hass = hass
        self._entry = entry
        # No model hears or speaks a language that the screens cannot read.
        self.chat = Host.for_chat(entry.options) if screened else None
        self.reflection = Host.for_reflection(entry.options) if screened else None
        self._connected: dict[Host, asyncio.Task[Model]] = {}

    @callback
    def start(self) -> None:
        for host in filter(None, {self.chat, self.reflection}):
            self._entry.async_create_background_task(
                self._hass, self._async_prepare(host), "spark model"
            )

    async def async_get(self, host: Host) -> Model:
        if host not in self._connected:
            connecting = async_connect(self._hass, host)
            self._connected[host] = self._entry.async_create_task(self._hass, connecting)
        return await asyncio.shield(self._connected[host])

    @callback
    def report(self, host: Host, error: ModelError) -> None:
        LOGGER.info("The model %s gave no answer: %s", host.model, error)
        if isinstance(error, BadKeyError):
            self._entry.async_start_reauth(self._hass, data={CONF_BASE_URL: host.base_url})

    async def _async_prepare(self, host: Host) -> None:
        try:
            await (await self.async_get(host)).async_learn_settings()
        except BadKeyError as error:
            self.report(host, error)
        except ModelError as error:
            LOGGER.debug("%s does not describe itself: %s", host.model, error)
