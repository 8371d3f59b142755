"""Getting words out of a satellite or a media player."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import suppress
from datetime import datetime, timedelta
from typing import TYPE_CHECKING, Any

from homeassistant.components import tts
from homeassistant.components.assist_satellite import AssistSatelliteEntityFeature
from homeassistant.const import (
    ATTR_ENTITY_ID,
    ATTR_SUPPORTED_FEATURES,
    STATE_PLAYING,
    STATE_UNAVAILABLE,
    Platform,
)
from homeassistant.core import callback, split_entity_id
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import entity_registry as er
from homeassistant.util import dt as dt_util

from ..const import DOMAIN
from ..core.echo import is_echo

if TYPE_CHECKING:
    from .household import Household

LETTERS_A_SECOND = 13  # a calm voice
HUNG_SECONDS = 15  # on top of twice the time that the words should take
ECHO_LINGERS = timedelta(seconds=3)


def speaking_seconds(words: str) -> float:
    """About how long these words take to say."""
    return len(words) / LETTERS_A_SECOND


class Playback:
    """Plays one line and returns when it has been heard."""

    def __init__(self, household: Household, entity_id: str) -> None:
        self._household = household
        self._hass = household.hass
        self._entity_id = entity_id
        self._is_satellite = split_entity_id(entity_id)[0] == Platform.ASSIST_SATELLITE
        self._playing = False
        self._last: tuple[str, datetime] | None = None

    @property
    def online(self) -> bool:
        state = self._hass.states.get(self._entity_id)
        robot = self._household.robots.with_satellite(self._entity_id)
        # A Wyoming satellite's entity stays "idle" when it is unplugged.
        unplugged = robot is not None and robot.signed_off
        return state is not None and state.state != STATE_UNAVAILABLE and not unplugged

    async def async_play(self, words: str, *, personal: bool, asks: bool) -> None:
        """Raise TimeoutError if the speaker hangs."""
        seconds = speaking_seconds(words)
        self.note_spoken(words)
        self._playing = True
        try:
            async with asyncio.timeout(HUNG_SECONDS + 2 * seconds):
                if self._is_satellite:
                    await self._async_announce(words, personal=personal, asks=asks)
                else:
                    await self._async_play_media(words, seconds)
        finally:
            self._playing = False

    @callback
    def note_spoken(self, words: str) -> None:
        length = timedelta(seconds=speaking_seconds(words))
        self._last = words, dt_util.utcnow() + length + ECHO_LINGERS

    def is_own_voice(self, heard: str) -> bool:
        """Some satellites listen again before they have finished playing."""
        if self._last is None or dt_util.utcnow() > self._last[1]:
            return False
        return is_echo(heard, self._last[0])

    @callback
    def interrupt(self) -> None:
        """Stop mid-sentence where a media player allows it. A robot is told by its body."""
        if (self._playing or self._hass.states.is_state(self._entity_id, "responding")) and (
            player := self._media_player()
        ):
            self._household.entry.async_create_background_task(
                self._hass, self._async_stop(player), f"spark stop {player}"
            )

    async def _async_stop(self, player: str) -> None:
        with suppress(HomeAssistantError):  # a player that cannot stop ends its sentence
            await self._async_call(Platform.MEDIA_PLAYER, "media_stop", {ATTR_ENTITY_ID: player})

    def _media_player(self) -> str | None:
        if not self._is_satellite:
            return self._entity_id
        registry = er.async_get(self._hass)
        if not (satellite := registry.async_get(self._entity_id)) or not satellite.device_id:
            return None
        neighbours = er.async_entries_for_device(registry, satellite.device_id)
        return next((e.entity_id for e in neighbours if e.domain == Platform.MEDIA_PLAYER), None)

    async def _async_announce(self, words: str, *, personal: bool, asks: bool) -> None:
        action, prefix = "announce", ""
        if asks and self._can_start_conversation:
            action, prefix = "start_conversation", "start_"
        what = (
            {f"{prefix}media_id": self._stream(words)} if personal else {f"{prefix}message": words}
        )
        await self._async_call(Platform.ASSIST_SATELLITE, action, what | {"preannounce": False})
        if asks and (robot := self._household.robots.with_satellite(self._entity_id)):
            robot.tell("listen", question=True)

    @property
    def _can_start_conversation(self) -> bool:
        state = self._hass.states.get(self._entity_id)
        features = state.attributes.get(ATTR_SUPPORTED_FEATURES, 0) if state else 0
        return bool(
            features & AssistSatelliteEntityFeature.START_CONVERSATION
        ) and self._household.pipelines.in_use(self._entity_id)

    async def _async_play_media(self, words: str, seconds: float) -> None:
        had_music = self._hass.states.is_state(self._entity_id, STATE_PLAYING)
        media = {"media_content_id": self._stream(words), "media_content_type": "music"}
        await self._async_call(Platform.MEDIA_PLAYER, "play_media", media | {"announce": True})
        # Few players report an announcement, and none says when it ends over music.
        await asyncio.sleep(seconds + 1)
        if not had_music:
            for _ in range(round(4 * seconds)):
                if not self._hass.states.is_state(self._entity_id, STATE_PLAYING):
                    break
                await asyncio.sleep(0.25)

    def _stream(self, words: str) -> str:
        """A media id for the words that neither names them nor leaves them in the disk cache."""

        async def whole() -> AsyncGenerator[str]:
            yield words

        pipeline = self._household.pipelines.of(self._entity_id)
        if (engine := tts.async_resolve_engine(self._hass, pipeline.tts_engine)) is None:
            raise HomeAssistantError(translation_domain=DOMAIN, translation_key="no_voice")
        options = {tts.ATTR_VOICE: pipeline.tts_voice} if pipeline.tts_voice else {}
        stream = tts.async_create_stream(self._hass, engine, pipeline.tts_language, options)
        stream.async_set_message_stream(whole())
        return stream.media_source_id

    async def _async_call(self, domain: str, action: str, data: dict[str, Any]) -> None:
        data = {ATTR_ENTITY_ID: self._entity_id} | data
        await self._hass.services.async_call(domain, action, data, blocking=True)
