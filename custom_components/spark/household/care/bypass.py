"""Warns a parent when the child's words would not reach the safeguarding screen."""

from datetime import timedelta
from typing import TYPE_CHECKING

from homeassistant.components.assist_pipeline import (
    Pipeline,
    async_get_pipeline,
    async_get_pipelines,
)
from homeassistant.components.assist_pipeline.runtime import KEY_ASSIST_PIPELINE
from homeassistant.components.conversation.agent_manager import get_agent_manager
from homeassistant.const import STATE_UNAVAILABLE, Platform
from homeassistant.core import callback, split_entity_id
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.debounce import Debouncer
from homeassistant.helpers.event import (
    TrackStates,
    async_track_state_change_filtered,
    async_track_time_interval,
)
from homeassistant.util import slugify

from ...const import DOMAIN, LOGGER
from ..issues import async_show_issue
from ..part import Part
from ..wyoming import program_behind

if TYPE_CHECKING:
    from ..companion import Companion

# Wyoming services that can only ever report one of the sentences they were trained on.
FIXED_SENTENCE_ENGINES = ("speech_to_phrase", "rhasspy_speech")
LOOK_EVERY = timedelta(minutes=5)
SETTLE_SECONDS = 1  # SPARK's own wiring passes through states that would look wrong


class Bypass(Part):
    """Looks again whenever a pipeline, a satellite's choice or a sentence trigger changes."""

    def __init__(self, companion: Companion) -> None:
        super().__init__(companion)
        self._review = Debouncer(
            self.hass, LOGGER, cooldown=SETTLE_SECONDS, immediate=False, function=self._report
        )

    async def async_start(self) -> None:
        @callback
        def changed(*_change: object) -> None:
            self._review.async_schedule_call()

        async def pipelines_changed(*_change: object) -> None:
            changed()

        store = self.hass.data[KEY_ASSIST_PIPELINE].pipeline_store
        domains: set[str] = {Platform.SELECT, Platform.STT}
        states = TrackStates(all_states=False, entities=set(), domains=domains)
        self.on_unload(self._review.async_shutdown)
        self.on_unload(store.async_add_change_set_listener(pipelines_changed))
        self.on_unload(get_agent_manager(self.hass).subscribe_intents(changed))
        self.on_unload(async_track_state_change_filtered(self.hass, states, changed).async_remove)
        # Nothing announces that another pipeline has become the preferred one.
        self.on_unload(
            async_track_time_interval(self.hass, changed, LOOK_EVERY, cancel_on_shutdown=True)
        )
        changed()

    @callback
    def _report(self) -> None:
        pipelines = self._pipelines()
        ours = [pipeline for pipeline in pipelines if self._is_spark(pipeline.conversation_engine)]
        triggers = get_agent_manager(self.hass).trigger_sentences if ours else ()
        faults = {
            "bypass_agent": [each.name for each in pipelines if each not in ours],
            "bypass_local_intents": [each.name for each in ours if each.prefer_local_intents],
            "bypass_fixed_sentences": [each.name for each in ours if self._is_fixed(each)],
            "bypass_wildcard": [f"`{sentence}`" for sentence in triggers if "{" in sentence],
        }
        for key, culprits in faults.items():
            blanks = {"name": self.companion.name, "culprits": ", ".join(culprits)}
            async_show_issue(self.hass, key, self.companion.id, blanks, shown=bool(culprits))

    def _pipelines(self) -> list[Pipeline]:
        """The one that the child's satellite uses, and any that lead to the child's agent."""
        agent = er.async_get(self.hass).async_get_entity_id(
            Platform.CONVERSATION, DOMAIN, f"{self.companion.id}_spark"
        )
        selected = self._selected()
        every = async_get_pipelines(self.hass)
        return [each for each in every if each is selected or each.conversation_engine == agent]

    def _selected(self) -> Pipeline | None:
        speaker, wiring = self.companion.voice.speaker_id, self.companion.household.pipelines
        if not speaker or split_entity_id(speaker)[0] != Platform.ASSIST_SATELLITE:
            return None
        # Until then, another repair issue is asking the parent to hand the satellite over.
        if not wiring.taken_over(speaker):
            return None
        select = self.hass.states.get(wiring.select_of(speaker) or "")
        if select is None or select.state == STATE_UNAVAILABLE:
            return None
        named = (each for each in async_get_pipelines(self.hass) if each.name == select.state)
        return next(named, None) or async_get_pipeline(self.hass)

    def _is_spark(self, agent: str) -> bool:
        entity = er.async_get(self.hass).async_get(agent)
        return entity is not None and entity.platform == DOMAIN and not entity.disabled

    def _is_fixed(self, pipeline: Pipeline) -> bool:
        name = slugify(f"{pipeline.stt_engine} {program_behind(self.hass, pipeline.stt_engine)}")
        return any(engine in name for engine in FIXED_SENTENCE_ENGINES)
