"""Keeps SPARK in Home Assistant's language, and says what it lacks there."""

from typing import TYPE_CHECKING

from homeassistant.const import EVENT_CORE_CONFIG_UPDATE
from homeassistant.core import callback

from .issues import async_show_issue

if TYPE_CHECKING:
    from .household import Household


@callback
def follow_language(household: Household) -> None:
    """Raise the language's repair issue, and reload when another is chosen."""
    hass, language = household.hass, household.language
    blanks = {"language": language.tag}
    unscreened = not (language.screened or language.missing)
    async_show_issue(hass, "no_language", blanks=blanks, shown=language.missing)
    async_show_issue(hass, "no_safeguarding", blanks=blanks, shown=unscreened)

    @callback
    def review(_event: object) -> None:
        if hass.config.language != language.tag:
            household.start_afresh()

    household.entry.async_on_unload(hass.bus.async_listen(EVENT_CORE_CONFIG_UPDATE, review))
