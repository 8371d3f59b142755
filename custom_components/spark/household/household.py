"""The family's SPARK: a companion per child, and what they share."""

import asyncio
from collections.abc import Mapping
from functools import cached_property

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.start import async_at_started
from homeassistant.helpers.target import TargetSelection, async_extract_referenced_entity_ids
from homeassistant.helpers.typing import ConfigType

from ..const import DOMAIN, SUBENTRY_CHILD
from ..core.language import Language
from .ability import Ability
from .blueprints import async_install_blueprints, keep_blueprints
from .body.enrolment import Enrolment
from .body.robots import Robots
from .chosen import Chosen
from .clock import Clock
from .companion import Companion
from .language import follow_language
from .mind.models import Models
from .pipelines import Pipelines
from .playback import Playback
from .sharing.feed import Feed
from .speaker import Speaker
from .storage import Shelf, storage_key
from .talk import Talk

type SparkConfigEntry = ConfigEntry[Household]


class Household:
    """The runtime data of the config entry."""

    def __init__(
        self,
        hass: HomeAssistant,
        entry: SparkConfigEntry,
        language: Language,
        abilities: Mapping[str, Ability],
    ) -> None:
        self.hass = hass
        self.entry = entry
        self.language = language
        self.abilities = abilities
        self.shelf = Shelf(hass, storage_key(entry.entry_id, "household"))
        self.robots = Robots(hass, entry)
        self.models = Models(hass, entry, screened=language.screened)
        self.speakers: dict[str, Speaker[Playback]] = {}
        self._talks: dict[tuple[tuple[Companion, ...], str | None], Talk] = {}
        self.clock = Clock(self)
        self.companions: dict[str, Companion] = {}
        self._reloading = False

    async def async_open(self) -> None:
        await self.shelf.async_open()
        self.chosen = Chosen(self)
        if renames := self.chosen.renames:
            self.chosen.rename_in_settings(renames)
        self.companions = {
            subentry.subentry_id: Companion(self, subentry)
            for subentry in self.entry.get_subentries_of_type(SUBENTRY_CHILD)
        }
        self._blueprints = keep_blueprints(self.shelf)
        self.pipelines = Pipelines(self)
        self.feed = Feed(self)
        await asyncio.gather(*(each.async_open() for each in self.companions.values()))
        if renames:
            await self.chosen.async_rename_in_stores(renames)

    @callback
    def start(self) -> None:
        """Begin work when Home Assistant has started, so that automations are listening."""
        follow_language(self)
        self.entry.async_on_unload(async_at_started(self.hass, self._async_start))

    async def _async_start(self, _hass: HomeAssistant) -> None:
        for companion in self.companions.values():
            for part in companion.parts:
                await part.async_start()
        await self.pipelines.async_start()
        Enrolment(self).start()
        self.robots.start()
        self.models.start()
        self.chosen.start()
        self.clock.start()
        self.feed.start()
        await async_install_blueprints(self.hass, self._blueprints)
        await self.async_learn_phrases()

    async def async_learn_phrases(self) -> None:
        """Wait for the phrasebook, which is kept out of Home Assistant's start."""
        await asyncio.shield(self._learning)

    @cached_property
    def _learning(self) -> asyncio.Future[object]:
        return self.hass.async_add_executor_job(lambda: self.language.phrases)

    @callback
    def start_afresh(self) -> None:
        """Reload, once however many ask."""
        if not self._reloading:
            self._reloading = True
            self.hass.config_entries.async_schedule_reload(self.entry.entry_id)

    async def async_close(self) -> None:
        await asyncio.gather(*(each.async_close() for each in self.companions.values()))
        await self.shelf.async_close()

    def speaker(self, entity_id: str) -> Speaker[Playback]:
        """The one queue for a speaker, whichever children use it."""
        if entity_id not in self.speakers:
            self.speakers[entity_id] = Speaker(self, entity_id, Playback(self, entity_id))
        return self.speakers[entity_id]

    def talk(self, addressed: Companion, satellite: str | None) -> Talk:
        """The conversation at a child's satellite, or else with the child whose agent it is."""
        children = self.children_at(satellite)
        key = tuple(children or [addressed]), satellite if children else None
        if key not in self._talks:
            self._talks[key] = Talk(*key)
        return self._talks[key]

    def targeted(self, target: ConfigType) -> list[Companion]:
        """The children whose device, or one of whose entities, a target names."""
        found = async_extract_referenced_entity_ids(self.hass, TargetSelection(target))
        entities = map(
            er.async_get(self.hass).async_get, found.referenced | found.indirectly_referenced
        )
        devices = found.referenced_devices | {entity.device_id for entity in entities if entity}
        return [child for child in self.companions.values() if child.device_id in devices]

    def children_at(self, *speakers: str | None) -> list[Companion]:
        """Those who use any of these speakers, also as a stand-in for their own."""
        if not (places := set(filter(None, speakers))):
            return []
        return [
            child
            for child in self.companions.values()
            if child.voice.speaker_id in places or child.voice.stand_in in places
        ]


@callback
def async_get_household(hass: HomeAssistant) -> Household:
    """The running household, for actions and cards."""
    entries: list[SparkConfigEntry] = hass.config_entries.async_loaded_entries(DOMAIN)
    if not entries:
        raise ServiceValidationError(translation_domain=DOMAIN, translation_key="not_loaded")
    return entries[0].runtime_data
