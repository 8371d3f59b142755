"""The entities that a family has chosen, followed through renames and removals."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from homeassistant.components.assist_pipeline import async_get_pipelines, async_update_pipeline
from homeassistant.const import Platform
from homeassistant.core import (
    CALLBACK_TYPE,
    Event,
    EventStateChangedData,
    callback,
    split_entity_id,
    valid_entity_id,
)
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.event import async_track_state_change_event

from ..const import CONF_ADULTS, DOMAIN
from ..core.renaming import renamed, texts_in
from .issues import async_show_issue
from .storage import Kept

if TYPE_CHECKING:
    from .companion import Companion
    from .household import Household

ENGINES = (Platform.CONVERSATION, Platform.STT, Platform.TTS)
DOMAINS = frozenset(Platform)


class Chosen:
    """Remembers each one's registry id, so that a rename counts even while SPARK is not running.

    A setting is recognised by its value, so a new setting needs nothing here.
    """

    def __init__(self, household: Household) -> None:
        self._household = household
        self._hass = household.hass
        self._registry = er.async_get(self._hass)
        self._ids: Kept[dict[str, str]] = household.shelf.keep("chosen", dict[str, str], {})
        self._watched: set[str] = set()
        self._unwatch: CALLBACK_TYPE = lambda: None

    def lasting_id(self, entity_id: str) -> str:
        """An entity's registry id, even just after a rename, or else its entity id."""
        entity = self._registry.async_get(entity_id)
        return self._ids.value.get(entity_id) or (entity.id if entity else entity_id)

    @property
    def renames(self) -> dict[str, str]:
        """The new entity ids by the old."""
        found = {old: self._registry.async_get(each) for old, each in self._ids.value.items()}
        return {old: new.entity_id for old, new in found.items() if new and new.entity_id != old}

    @callback
    def rename_in_settings(self, names: Mapping[str, str]) -> None:
        entries, entry = self._hass.config_entries, self._household.entry
        entries.async_update_entry(entry, options=renamed(entry.options, names))
        for subentry in entry.subentries.values():
            entries.async_update_subentry(entry, subentry, data=renamed(subentry.data, names))

    async def async_rename_in_stores(self, names: Mapping[str, str]) -> None:
        household = self._household
        shelves = [shelf for child in household.companions.values() for shelf in child.shelves]
        for shelf in (*shelves, household.shelf):
            for kept in shelf.kept.values():
                kept.set(renamed(kept.value, names))
        for pipeline in async_get_pipelines(self._hass):
            new = renamed(pipeline, names)
            agent = self._registry.async_get(new.conversation_engine)
            if new != pipeline and agent and agent.platform == DOMAIN:
                await async_update_pipeline(
                    self._hass,
                    pipeline,
                    conversation_engine=new.conversation_engine,
                    stt_engine=new.stt_engine,
                    tts_engine=new.tts_engine,
                )

    @callback
    def start(self) -> None:
        on_unload = self._household.entry.async_on_unload
        on_unload(self._hass.bus.async_listen(er.EVENT_ENTITY_REGISTRY_UPDATED, self._registered))
        on_unload(lambda: self._watch(set()))
        for child in self._household.companions.values():
            child.routines.library.follow(lambda _: self._review())
        self._review()

    @callback
    def _registered(self, event: Event[er.EventEntityRegistryUpdatedData]) -> None:
        # One that was removed may come back under another name.
        entity_id = event.data.get("old_entity_id", event.data["entity_id"])
        if entity_id in self._watched or event.data["action"] == "create":
            self._review()

    @callback
    def _state_changed(self, event: Event[EventStateChangedData]) -> None:
        if not (event.data["old_state"] and event.data["new_state"]):
            self._review()

    @callback
    def _review(self) -> None:
        if self.renames:
            self._household.start_afresh()
            return
        adults = set(self._household.entry.options.get(CONF_ADULTS, ()))
        self._report("lost_adult", None, adults)
        wanted = adults | self._in_settings(self._household.entry.options)
        wanted.update(self._hass.states.async_entity_ids(ENGINES))
        for subentry in self._household.entry.subentries.values():
            wanted |= self._in_settings(subentry.data)
        for child in self._household.companions.values():
            self._report("lost_entity", child, self._in_settings(child.settings))
            self._report("lost_step_entity", child, in_steps := _in_steps(child))
            wanted |= in_steps
        wanted.update(each for each in self._ids.value if split_entity_id(each)[0] in ENGINES)
        present = filter(None, map(self._registry.async_get, wanted))
        absent = {old: each for old, each in self._ids.value.items() if old in wanted}
        self._ids.set(absent | {entity.entity_id: entity.id for entity in present})
        self._watch(wanted)

    def _in_settings(self, settings: Mapping[str, object]) -> set[str]:
        """Other text, such as the model `llama3.2`, can have the shape of an entity id."""
        domains = DOMAINS | self._hass.config.components
        return {
            text
            for text in filter(valid_entity_id, texts_in(settings))
            if split_entity_id(text)[0] in domains or self.lasting_id(text) != text
        }

    def _watch(self, entity_ids: set[str]) -> None:
        if entity_ids != self._watched:
            self._unwatch()
            self._watched = entity_ids
            self._unwatch = async_track_state_change_event(
                self._hass, entity_ids, self._state_changed
            )

    def _report(self, key: str, child: Companion | None, entity_ids: set[str]) -> None:
        lost = sorted(filter(self._is_lost, entity_ids))
        blanks = {"entities": ", ".join(f"`{each}`" for each in lost)}
        blanks |= {"name": child.name} if child else {}
        async_show_issue(self._hass, key, child.id if child else None, blanks, shown=bool(lost))

    def _is_lost(self, entity_id: str) -> bool:
        """Removed or disabled. Contacts may be actions, and have an issue of their own."""
        if entity := self._registry.async_get(entity_id):
            return entity.disabled
        return not entity_id.startswith("notify.") and self._hass.states.get(entity_id) is None


def _in_steps(child: Companion) -> set[str]:
    steps = (step for routine in child.routines.library.value for step in routine.steps)
    return {each for step in steps for each in (step.script, step.done_when) if each}
