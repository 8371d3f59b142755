"""Tells SPARK's own speech server what is coming, so that it can answer sooner."""

from contextlib import suppress
from typing import Any

from wyoming.client import AsyncTcpClient
from wyoming.event import Event

from homeassistant.const import CONF_HOST, CONF_PORT
from homeassistant.core import callback

from .part import Part
from .understanding import own_phrases
from .wyoming import PATIENT_SPEECH, QUICK_SPEECH, entry_behind, program_of


class SpeechHints(Part):
    """Hints are only ever about a routine. Losing one costs time and nothing else."""

    _hinted: object = None

    async def async_start(self) -> None:
        self.on_unload(self.companion.watch(self.refresh))
        self.refresh()

    @callback
    def refresh(self) -> None:
        child = self.companion
        pipeline, run = child.household.pipelines.of(child.voice.speaker_id), child.routines.run
        now = pipeline, run and (run.routine, run.index)
        if child.voice.speaker_id is None or now == self._hinted:
            return
        self._hinted = now
        phrases = [phrase for phrase, _ in own_phrases(child)]
        self._send(pipeline.stt_engine, "expect-phrases", phrases=phrases, source=child.id)
        if run:
            following = run.routine.steps[run.index + 1 :]
            cue = child.routines.cue(following[0]) if following else self.lines("routine.finished")
            others = (self.lines(f"routine.{key}") for key in ("skipped", "back", "more_time"))
            text = " ".join([run.step.praise, cue, *others]).strip()
            self._send(pipeline.tts_engine, "prepare-speech", text=text, voice=pipeline.tts_voice)

    @callback
    def _send(self, engine: str | None, hint: str, **data: Any) -> None:
        entry = entry_behind(self.hass, engine)
        if entry and program_of(entry) in {QUICK_SPEECH, PATIENT_SPEECH}:
            host, port = entry.data[CONF_HOST], entry.data[CONF_PORT]
            self.in_background(_async_send(host, port, Event(hint, data)))


async def _async_send(host: str, port: int, event: Event) -> None:
    with suppress(OSError):
        async with AsyncTcpClient(host, port) as client:
            await client.write_event(event)
