"""Stand-ins for the hardware and outside services in a family's home."""

import asyncio
import io
import json
from types import SimpleNamespace
import wave

from pytest_homeassistant_custom_component.common import (
    MockConfigEntry,
    MockEntityPlatform,
    async_fire_mqtt_message,
)
from wyoming.info import Attribution, Info, Satellite as SatelliteInfo

from homeassistant.components import stt, tts
from homeassistant.components.assist_pipeline import AssistPipelineSelect, PipelineEventType
from homeassistant.components.assist_satellite import (
    AssistSatelliteEntity,
    AssistSatelliteEntityFeature,
)
from homeassistant.components.media_player import (
    MediaPlayerEntity,
    MediaPlayerEntityFeature,
    MediaPlayerState,
)
from homeassistant.components.wyoming.data import WyomingService
from homeassistant.config_entries import ConfigEntryState
from homeassistant.helpers.device_registry import DeviceInfo


async def plug_in(hass, entity, entity_id, entry=None):
    """Add an entity as its own integration would."""
    if entry is None:
        entry = MockConfigEntry(domain="test")
        entry.add_to_hass(hass)
    domain = entity_id.partition(".")[0]
    entity.entity_id = entity_id
    entity._attr_unique_id = entity.unique_id or entity_id  # noqa: SLF001
    entity._attr_device_info = DeviceInfo(identifiers={(entry.domain, entry.entry_id)})  # noqa: SLF001
    platform = MockEntityPlatform(hass, domain=domain, platform_name=entry.domain)
    platform.config_entry = entry
    await platform.async_add_entities([entity])
    return entity


def wyoming_entry(hass, info):
    """A loaded Wyoming entry for a service that describes itself so."""
    entry = MockConfigEntry(domain="wyoming", state=ConfigEntryState.LOADED)
    entry.runtime_data = SimpleNamespace(service=WyomingService("127.0.0.1", 1, info))
    entry.add_to_hass(hass)
    return entry


class Ears(stt.SpeechToTextEntity):
    """Takes audio for UTF-8 text."""

    _attr_name = "Ears"
    supported_languages = ("en", "de")
    supported_formats = (stt.AudioFormats.WAV,)
    supported_codecs = (stt.AudioCodecs.PCM,)
    supported_bit_rates = (stt.AudioBitRates.BITRATE_16,)
    supported_sample_rates = (stt.AudioSampleRates.SAMPLERATE_16000,)
    supported_channels = (stt.AudioChannels.CHANNEL_MONO,)
    audio_processing = stt.SpeechAudioProcessing(
        requires_external_vad=False,
        prefers_auto_gain_enabled=False,
        prefers_noise_reduction_enabled=False,
    )

    async def async_process_audio_stream(self, metadata, stream):
        audio = b"".join([chunk async for chunk in stream])
        return stt.SpeechResult(audio.rstrip(b"\0").decode(), stt.SpeechResultState.SUCCESS)


class Mouth(tts.TextToSpeechEntity):
    """Gives text for audio, so that a stand-in speaker can tell what it played."""

    _attr_name = "Mouth"
    _attr_default_language = "en"
    _attr_supported_languages = ("en", "de")
    _attr_supported_options = (tts.ATTR_VOICE, tts.ATTR_PREFERRED_FORMAT)

    def async_get_supported_voices(self, language):
        return [tts.Voice("calm", "Calm"), tts.Voice("gruff", "Gruff")]

    async def async_get_tts_audio(self, message, language, options):
        if options.get(tts.ATTR_PREFERRED_FORMAT) != "wav":
            return "mp3", message.encode()
        with wave.open(audio := io.BytesIO(), "wb") as file:
            file.setparams((1, 1, 8000, 0, "NONE", ""))
            file.writeframes(message.encode())
        return "wav", audio.getvalue()


async def words_at(hass, url):
    """The words behind a speech stream's address."""
    stream = tts.async_get_stream(hass, url.partition("?")[0].rpartition("/")[2])
    audio = b"".join([chunk async for chunk in stream.async_stream_result()])
    return audio.removeprefix(audio[:44] if audio.startswith(b"RIFF") else b"").decode().strip()


class Satellite(AssistSatelliteEntity):
    """A voice satellite. `said` is all that it played; clear `free` to hang an announcement."""

    _attr_supported_features = AssistSatelliteEntityFeature.ANNOUNCE

    def __init__(self, name):
        self._attr_name = name.title()
        self._attr_pipeline_entity_id = f"select.{name}_assistant"
        self.said = []
        self.announcements = []
        self.free = asyncio.Event()
        self.free.set()
        self._events = {}

    @classmethod
    async def create(cls, hass, name, entry=None):
        select = AssistPipelineSelect(hass, "test", name)
        await plug_in(hass, select, f"select.{name}_assistant", entry)
        return await plug_in(hass, cls(name), f"assist_satellite.{name}", entry)

    def async_get_configuration(self):
        raise NotImplementedError

    async def async_set_configuration(self, config):
        raise NotImplementedError

    def on_pipeline_event(self, event):
        self._events[event.type] = event.data

    async def async_announce(self, announcement):
        self.announcements.append(announcement)
        self.said.append(announcement.message or await words_at(self.hass, announcement.media_id))
        if not self.free.is_set():
            # Otherwise waiting for Home Assistant to settle would wait for this too.
            await asyncio.sleep(0)
            task, awaited = asyncio.current_task(), self.hass._tasks  # noqa: SLF001
            awaited.remove(task)
            try:
                await self.free.wait()
            finally:
                awaited.add(task)

    async def hear(self, text, *, until=None):
        """Run the selected pipeline on a child's words, and return the reply."""

        async def audio():
            if until:
                await until.wait()
            yield text.encode().ljust(640 * (len(text) // 160 + 1), b"\0")

        self._events.clear()
        await self.async_accept_pipeline_from_satellite(audio())
        assert PipelineEventType.ERROR not in self._events, self._events
        if PipelineEventType.TTS_END not in self._events:
            return ""
        url = self._events[PipelineEventType.TTS_END]["tts_output"]["url"]
        self.said.append(await words_at(self.hass, url))
        self.tts_response_finished()
        return self.said[-1]


class Player(MediaPlayerEntity):
    """A smart speaker."""

    _attr_name = "Player"
    _attr_state = MediaPlayerState.IDLE
    _attr_supported_features = (
        MediaPlayerEntityFeature.PLAY_MEDIA
        | MediaPlayerEntityFeature.STOP
        | MediaPlayerEntityFeature.MEDIA_ANNOUNCE
    )

    def __init__(self):
        self.said = []
        self.stops = 0

    async def async_play_media(self, media_type, media_id, **kwargs):
        self.said.append(await words_at(self.hass, media_id))

    async def async_media_stop(self):
        self.stops += 1


class Robot:
    """A SPARK robot at its MQTT wire. Commands succeed unless `results` says otherwise."""

    def __init__(self, hass, mqtt_client, robot_id, satellite):
        self._hass = hass
        self.id = robot_id
        self.satellite = satellite
        self.commands = []
        self.results = {}
        publish = mqtt_client.publish.side_effect

        def overhear(topic, payload, *args, **kwargs):
            if topic == f"spark/{robot_id}/command":
                self._obey(json.loads(payload))
            return publish(topic, payload, *args, **kwargs)

        mqtt_client.publish.side_effect = overhear

    @classmethod
    async def create(cls, hass, mqtt_client, robot_id="picar"):
        info = SatelliteInfo(
            name=f"spark-{robot_id}",
            attribution=Attribution("SPARK", ""),
            installed=True,
            description=None,
            version=None,
        )
        entry = wyoming_entry(hass, Info(satellite=info))
        return cls(hass, mqtt_client, robot_id, await Satellite.create(hass, robot_id, entry))

    def publish(self, topic, payload):
        text = payload if isinstance(payload, str) else json.dumps(payload)
        async_fire_mqtt_message(self._hass, f"spark/{self.id}/{topic}", text)

    def sent(self, name):
        """The arguments of each command of this name."""
        return [args for command, args in self.commands if command == name]

    def _obey(self, message):
        self.commands.append((message["command"], message["args"]))
        result = self.results.get(message["command"], {"status": "done", "reason": ""})
        if result is not None:
            self._hass.loop.call_soon(self.publish, "result", {"id": message["id"], **result})
