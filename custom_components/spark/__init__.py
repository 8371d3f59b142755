"""SPARK: a calm companion for an ADHD or autistic child."""

from homeassistant.components.assist_pipeline.runtime import KEY_ASSIST_PIPELINE
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import ConfigEntryError, UnsupportedStorageVersionError
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.typing import ConfigType

from .abilities import ABILITIES
from .cards import async_setup_cards
from .const import DOMAIN
from .core.language import Language
from .household.blueprints import async_remove_blueprints, keep_blueprints
from .household.household import Household, SparkConfigEntry
from .household.issues import async_clear_issues
from .household.pipelines import async_unwire, keep_wirings
from .household.storage import Shelf, async_sweep, storage_key
from .services import async_setup_services
from .websocket_api import async_setup_websocket_api

CONFIG_SCHEMA = cv.config_entry_only_config_schema(DOMAIN)
PLATFORMS = [
    Platform.BINARY_SENSOR,
    Platform.BUTTON,
    Platform.CALENDAR,
    Platform.CONVERSATION,
    Platform.NOTIFY,
    Platform.SELECT,
    Platform.SENSOR,
    Platform.SWITCH,
    Platform.TODO,
]


async def async_setup(hass: HomeAssistant, config: ConfigType) -> bool:
    """Register what exists with or without a household."""
    async_setup_services(hass)
    async_setup_websocket_api(hass)
    await async_setup_cards(hass)
    return True


async def async_setup_entry(hass: HomeAssistant, entry: SparkConfigEntry) -> bool:
    """Set up the household."""
    language = await hass.async_add_executor_job(Language.load, hass.config.language)
    await async_sweep(hass, {entry.entry_id, *entry.subentries})
    entry.runtime_data = household = Household(hass, entry, language, ABILITIES)
    try:
        await household.async_open()
    except UnsupportedStorageVersionError as error:
        raise ConfigEntryError(translation_domain=DOMAIN, translation_key="newer_data") from error
    entry.async_on_unload(entry.add_update_listener(_async_reload))
    await hass.config_entries.async_forward_entry_setups(entry, PLATFORMS)
    household.start()
    return True


async def _async_reload(hass: HomeAssistant, entry: SparkConfigEntry) -> None:
    await hass.config_entries.async_reload(entry.entry_id)


async def async_unload_entry(hass: HomeAssistant, entry: SparkConfigEntry) -> bool:
    """Save everything and stop."""
    unloaded = await hass.config_entries.async_unload_platforms(entry, PLATFORMS)
    await entry.runtime_data.async_close()
    async_clear_issues(hass, keep_ignored=True)
    return unloaded


async def async_remove_entry(hass: HomeAssistant, entry: SparkConfigEntry) -> None:
    """Leave nothing behind."""
    shelf = Shelf(hass, storage_key(entry.entry_id, "household"))
    await shelf.async_open()
    await async_remove_blueprints(hass, keep_blueprints(shelf).value)
    if KEY_ASSIST_PIPELINE in hass.data:
        for wiring in keep_wirings(shelf).value.values():
            await async_unwire(hass, wiring)
    await async_sweep(hass, ())
    async_clear_issues(hass, keep_ignored=False)
