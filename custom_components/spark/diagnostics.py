"""Diagnostics that are safe to post in public: counts and flags, and no text of the family's."""

from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers import issue_registry as ir

from .const import DOMAIN
from .household.companion import Companion
from .household.household import SparkConfigEntry


async def async_get_config_entry_diagnostics(
    hass: HomeAssistant, entry: SparkConfigEntry
) -> dict[str, Any]:
    """Name what to include, so that a setting added later is left out until it is judged safe."""
    household = entry.runtime_data
    issues = ir.async_get(hass).issues.values()
    return {
        "language": household.language.code,
        "options_set": sorted(key for key, value in entry.options.items() if value),
        "issues": [each.translation_key for each in issues if each.domain == DOMAIN],
        "children": [_describe(child) for child in household.companions.values()],
    }


def _describe(child: Companion) -> dict[str, Any]:
    speaker, silence = child.voice.speaker, child.voice.last_silence
    return {
        "settings_set": sorted(key for key, value in child.settings.items() if value),
        "speaker": speaker and speaker.entity_id.partition(".")[0],
        "speaker_online": speaker and speaker.online,
        "body_commands": sorted(child.body.commands),
        "contacts": len(child.contacts.circle.everyone),
        "routine_running": child.routines.run is not None,
        "quiet": child.quiet.active,
        "asleep": child.surroundings.asleep,
        "last_silence": silence and {"kind": silence.kind, "reason": silence.reason},
        "saved": not any(shelf.failed for shelf in child.shelves),
    }
