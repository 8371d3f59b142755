"""Gives each speaker an Assist pipeline that leads to SPARK, and takes it away again."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from homeassistant.components.assist_pipeline import (
    OPTION_PREFERRED,
    Pipeline,
    async_get_pipeline,
    async_get_pipelines,
)
from homeassistant.components.assist_pipeline.runtime import KEY_ASSIST_PIPELINE
from homeassistant.components.assist_satellite.const import DATA_COMPONENT as SATELLITES
from homeassistant.config_entries import SIGNAL_CONFIG_ENTRY_CHANGED
from homeassistant.const import ATTR_ENTITY_ID, Platform
from homeassistant.core import HomeAssistant, callback, split_entity_id
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.debounce import Debouncer
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.event import async_track_state_added_domain

from ..const import DOMAIN, LOGGER
from .engines import choose_ears, choose_voice
from .issues import async_show_issue
from .storage import Kept, Shelf
from .wyoming import robot_behind

if TYPE_CHECKING:
    from .household import Household


@dataclass(frozen=True, slots=True)
class Wiring:
    """What SPARK did for one speaker."""

    pipeline_id: str
    # SPARK's own choices. A setting that differs from these is the parent's, and stays.
    chosen: Mapping[str, str | None]
    allowed: bool = False
    # The lasting id of the satellite's select entity and what it showed before, to put it back.
    select_id: str | None = None
    selected_before: str | None = None


def keep_wirings(shelf: Shelf) -> Kept[dict[str, Wiring]]:
    """The wirings by speaker: its registry id, which survives a rename, or else its entity id."""
    return shelf.keep("wirings", dict[str, Wiring], {})


async def async_unwire(hass: HomeAssistant, wiring: Wiring) -> None:
    """Hand a satellite back, and delete its pipeline."""
    store = hass.data[KEY_ASSIST_PIPELINE].pipeline_store
    if (pipeline := store.data.get(wiring.pipeline_id)) is None:
        return
    select_id = er.async_resolve_entity_id(er.async_get(hass), wiring.select_id or "")
    select = hass.states.get(select_id or "")
    if select and select.state == pipeline.name:
        await _async_select(hass, select.entity_id, wiring.selected_before)
    if others := [other for other in store.data if other != pipeline.id]:
        if store.async_get_preferred_item() == pipeline.id:
            store.async_set_preferred_item(others[0])
        await store.async_delete_item(pipeline.id)


async def _async_select(hass: HomeAssistant, select_id: str, option: str | None) -> None:
    if (state := hass.states.get(select_id)) and option in state.attributes.get("options", ()):
        data = {ATTR_ENTITY_ID: select_id, "option": option}
        await hass.services.async_call(Platform.SELECT, "select_option", data, blocking=True)


class Pipelines:
    """Looks again whenever a satellite, an engine or a broker appears."""

    def __init__(self, household: Household) -> None:
        self._household = household
        self._hass = household.hass
        self._wirings = keep_wirings(household.shelf)
        self._selected: set[str] = set()
        self._review = Debouncer(
            self._hass, LOGGER, cooldown=0.2, immediate=True, function=self._async_review
        )

    async def async_start(self) -> None:
        @callback
        def review(*_change: object) -> None:
            self._review.async_schedule_call()

        domains = (Platform.ASSIST_SATELLITE, Platform.SELECT, Platform.STT, Platform.TTS)
        on_unload = self._household.entry.async_on_unload
        on_unload(self._review.async_shutdown)
        on_unload(async_track_state_added_domain(self._hass, domains, review))
        on_unload(async_dispatcher_connect(self._hass, SIGNAL_CONFIG_ENTRY_CHANGED, review))
        await self._review.async_call()

    def of(self, speaker: str | None) -> Pipeline:
        """The pipeline whose voice a speaker has."""
        return self.made_for(speaker) or async_get_pipeline(self._hass)

    def in_use(self, satellite: str) -> bool:
        """Whether a satellite is set to the pipeline made for it."""
        pipeline, select_id = self.made_for(satellite), self.select_of(satellite)
        return bool(pipeline and select_id and self._hass.states.is_state(select_id, pipeline.name))

    def taken_over(self, satellite: str) -> bool:
        """Whether a satellite has been handed to SPARK, whatever it is set to now."""
        wiring = self._wirings.value.get(self._key(satellite))
        return wiring is not None and wiring.allowed

    async def async_allow(self, key: str) -> None:
        """A parent has agreed that SPARK takes over a satellite."""
        self._note(key, replace(self._wirings.value[key], allowed=True))
        await self._async_review()

    def _key(self, speaker: str) -> str:
        return self._household.chosen.lasting_id(speaker)

    def made_for(self, speaker: str | None) -> Pipeline | None:
        wiring = self._wirings.value.get(self._key(speaker)) if speaker else None
        store = self._hass.data[KEY_ASSIST_PIPELINE].pipeline_store
        return store.data.get(wiring.pipeline_id) if wiring else None

    def select_of(self, satellite: str) -> str | None:
        satellites = self._hass.data.get(SATELLITES)
        entity = satellites.get_entity(satellite) if satellites else None
        return entity.pipeline_entity_id if entity else None

    def _note(self, key: str, wiring: Wiring | None) -> None:
        others = {other: each for other, each in self._wirings.value.items() if other != key}
        self._wirings.set(others | ({key: wiring} if wiring else {}))

    async def _async_review(self) -> None:
        if self._household.chosen.renames:
            return  # SPARK is about to reload under the new names
        children = self._household.companions.values()
        speakers = {self._key(s): s for child in children if (s := child.voice.speaker_id)}
        for key, wiring in self._wirings.value.items():
            if key not in speakers:
                await async_unwire(self._hass, wiring)
                self._note(key, None)
        for key, speaker in speakers.items():
            await self._async_wire(key, speaker)
        self._report_missing(list(speakers.values()))

    async def _async_wire(self, key: str, speaker: str) -> None:
        hass, children = self._hass, self._household.companions.values()
        child = next(each for each in children if each.voice.speaker_id == speaker)
        agent = er.async_get(hass).async_get_entity_id(
            Platform.CONVERSATION, DOMAIN, f"{child.id}_spark"
        )
        robot = robot_behind(hass, speaker) is not None
        language = self._household.language.code
        choices = (
            {"conversation_engine": agent},
            {"language": language, "conversation_language": language},
            choose_ears(hass, language, robot=robot),
            choose_voice(hass, language),
        )
        if pipeline := self.made_for(speaker):
            await self._async_improve(key, pipeline, choices)
        else:
            await self._async_create(key, child.name, {k: v for c in choices for k, v in c.items()})
        if split_entity_id(speaker)[0] == Platform.ASSIST_SATELLITE:
            await self._async_take_over(key, speaker, robot=robot)

    async def _async_create(self, key: str, child_name: str, chosen: dict[str, Any]) -> None:
        taken = {pipeline.name for pipeline in async_get_pipelines(self._hass)}
        names = [f"SPARK {child_name}", *(f"SPARK {child_name} {n + 2}" for n in range(len(taken)))]
        name = next(name for name in names if name not in taken)
        pipeline = await self._hass.data[KEY_ASSIST_PIPELINE].pipeline_store.async_create_item(
            chosen | {"name": name, "wake_word_entity": None, "wake_word_id": None}
        )
        wiring = self._wirings.value.get(key, Wiring(pipeline.id, chosen))
        self._note(key, replace(wiring, pipeline_id=pipeline.id, chosen=chosen))

    async def _async_improve(
        self, key: str, pipeline: Pipeline, choices: tuple[Mapping[str, str | None], ...]
    ) -> None:
        """Adopt better choices, but keep the parent's, and ride out an engine's restart."""
        wiring, settings = self._wirings.value[key], pipeline.to_json()
        better: dict[str, str | None] = {}
        if wiring.chosen["language"] != self._household.language.code:
            # An engine or voice chosen for the old language, even by a parent, is no use now.
            better = {name: value for choice in choices[1:] for name, value in choice.items()}
        for choice in choices:
            main = next(iter(choice))
            ours = all(settings[name] in {wiring.chosen[name], None} for name in choice)
            if (
                ours
                and choice[main] not in {None, settings[main]}
                and not self._away(settings[main])
            ):
                better |= choice
        if better:
            del settings["id"]
            store = self._hass.data[KEY_ASSIST_PIPELINE].pipeline_store
            await store.async_update_item(pipeline.id, settings | better)
            self._note(key, replace(wiring, chosen={**wiring.chosen, **better}))

    def _away(self, entity_id: str | None) -> bool:
        state = self._hass.states.get(entity_id or "")
        return state is not None and state.state == "unavailable"

    async def _async_take_over(self, key: str, satellite: str, *, robot: bool) -> None:
        wiring, select_id = self._wirings.value[key], self.select_of(satellite)
        select = self._hass.states.get(select_id or "")
        if select is None or select.state == "unavailable":
            return
        allowed = robot or wiring.allowed or self.in_use(satellite)
        state = self._hass.states.get(satellite)
        blanks = {"satellite": state.name if state else satellite}
        async_show_issue(self._hass, "take_over", key, blanks, shown=not allowed, fixable=True)
        if not allowed or key in self._selected:
            return
        # A select forgets its option in a crash, so this is done once after every start.
        self._selected.add(key)
        if wiring.select_id is None:
            select_id = self._key(select.entity_id)
            wiring = replace(wiring, select_id=select_id, selected_before=select.state)
            self._note(key, replace(wiring, allowed=True))
        if select.state in {OPTION_PREFERRED, wiring.selected_before}:
            await _async_select(self._hass, select.entity_id, self.of(satellite).name)

    def _report_missing(self, speakers: list[str]) -> None:
        hass, language = self._hass, self._household.language.code
        satellites = [s for s in speakers if split_entity_id(s)[0] == Platform.ASSIST_SATELLITE]
        deaf = any(self.of(satellite).stt_engine is None for satellite in satellites)
        async_show_issue(hass, "no_ears", shown=deaf)
        async_show_issue(hass, "no_voice", shown=not choose_voice(hass, language)["tts_engine"])
        # Without a broker no robot can be discovered, so a child with no speaker may await one.
        wanted = any(
            child.voice.speaker_id is None or robot_behind(hass, child.voice.speaker_id)
            for child in self._household.companions.values()
        )
        async_show_issue(hass, "no_broker", shown=wanted and not self._household.robots.has_broker)
