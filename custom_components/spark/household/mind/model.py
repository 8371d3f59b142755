"""The Messages API, at Anthropic or at a local server.

The SDK takes a second to import, so this module is loaded in the executor and only when needed.
"""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cache
import json
from typing import Any

import anthropic
from anthropic.types import Message
import httpx2

from homeassistant.core import HomeAssistant
from homeassistant.helpers.httpx_client import get_async_client

from .models import BadKeyError, Host, ModelError, Written

REPLY_TOKENS = 300
THINKING_TOKENS = 1500
LISTING_SECONDS = 10

# A stream that breaks or makes no sense surfaces as whatever the SDK tripped over.
_TROUBLE = (
    anthropic.AnthropicError,
    httpx2.HTTPError,
    AssertionError,
    AttributeError,
    LookupError,
    RuntimeError,
    TypeError,
    ValueError,
)

_REHEARSAL: dict[str, dict[str, Any]] = {
    "message_start": {"message": {"content": [], "usage": {}}},
    "content_block_start": {"index": 0, "content_block": {"type": "text", "text": ""}},
    "content_block_delta": {"index": 0, "delta": {"type": "text_delta", "text": "."}},
    "content_block_stop": {"index": 0},
    "message_delta": {"delta": {"stop_reason": "end_turn"}, "usage": {"output_tokens": 1}},
    "message_stop": {},
}


@cache
def _rehearse() -> None:
    """Have the SDK build its parsers here, from a canned reply, and not while a child waits."""
    events = "".join(
        f"event: {kind}\ndata: {json.dumps({'type': kind, **rest})}\n\n"
        for kind, rest in _REHEARSAL.items()
    )
    nowhere = httpx2.MockTransport(lambda _: httpx2.Response(200, text=events))
    client = anthropic.Anthropic(api_key="none", http_client=httpx2.Client(transport=nowhere))
    with client, client.messages.stream(model="", max_tokens=1, messages=[]) as stream:
        _written(stream.get_final_message())


def _trouble(error: Exception) -> ModelError:
    """The error's own text may quote the conversation, so only its name is kept."""
    rejected = isinstance(error, anthropic.AuthenticationError | anthropic.PermissionDeniedError)
    return (BadKeyError if rejected else ModelError)(type(error).__name__)


class Model:
    """One model at one host."""

    def __init__(self, host: Host, client: httpx2.AsyncClient) -> None:
        """Blocks."""
        with suppress(*_TROUBLE):  # a later SDK may dislike it, which costs only time
            _rehearse()
        self.host = host
        self._client = anthropic.AsyncAnthropic(
            # With no key at all, the SDK would send any that it finds in the environment.
            api_key=host.api_key or "none",
            base_url=host.base_url,
            http_client=client,
            max_retries=0,  # a child cannot wait out a retry
        )
        self._messages, self._models = self._client.messages, self._client.models
        self._settings: dict[str, Any] = {"max_tokens": REPLY_TOKENS}

    @classmethod
    async def async_create(cls, hass: HomeAssistant, host: Host) -> Model:
        return await hass.async_add_executor_job(cls, host, get_async_client(hass))

    @property
    def longest_reply(self) -> int:
        return int(self._settings["max_tokens"])

    async def async_list(self) -> list[str]:
        """The host's models. A local server need not list any."""
        try:
            page = await self._models.list(limit=100, timeout=LISTING_SECONDS)
            return [model.id for model in page.data or ()]
        except anthropic.NotFoundError:
            return []
        except _TROUBLE as error:
            raise _trouble(error) from None

    async def async_learn_settings(self) -> None:
        """Ask for as little thinking as the model allows, since the child is waiting."""
        try:
            info = await self._models.retrieve(self.host.model, timeout=LISTING_SECONDS)
            if (can := info.capabilities) is None:
                return
            if can.effort.supported and can.effort.low.supported:
                self._settings["output_config"] = {"effort": "low"}
            if can.thinking.types.disabled.supported:
                self._settings["thinking"] = {"type": "disabled"}
            elif can.thinking.types.between_tools.supported:
                self._settings["thinking"] = {"type": "between_tools"}
            else:
                self._settings["max_tokens"] = THINKING_TOKENS
        except _TROUBLE as error:
            raise _trouble(error) from None

    async def async_write(
        self, request: Mapping[str, Any], on_text: Callable[[str], None]
    ) -> Written:
        """Stream one message."""
        try:
            async with self._messages.stream(
                model=self.host.model, **self._settings, **request
            ) as stream:
                async for text in stream.text_stream:
                    on_text(text)
                return _written(await stream.get_final_message())
        except _TROUBLE as error:
            raise _trouble(error) from None


def _written(message: Message) -> Written:
    if message.stop_reason is None:
        raise ModelError("the stream broke off")
    usage = message.usage
    cached = (usage.cache_read_input_tokens or 0) + (usage.cache_creation_input_tokens or 0)
    wanted = {"type", "text", "id", "name", "input", "thinking", "signature", "data"}
    return Written(
        message.stop_reason,
        [block.model_dump(include=wanted, warnings=False) for block in message.content],
        (usage.input_tokens or 0) + cached + (usage.output_tokens or 0),
    )
