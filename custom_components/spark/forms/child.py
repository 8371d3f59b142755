"""Adding a child, and changing their settings."""

from collections.abc import Collection, Mapping
from typing import Any

import probatio

from homeassistant.config_entries import ConfigEntryState, ConfigSubentryFlow, SubentryFlowResult
from homeassistant.const import CONF_NAME, WEEKDAYS
from homeassistant.core import HomeAssistant
from homeassistant.data_entry_flow import section
from homeassistant.helpers.selector import (
    EntitySelector,
    SelectSelector,
    TextSelector,
    TimeSelector,
)
from homeassistant.helpers.typing import VolDictType

from ..const import (
    CONF_CALENDARS,
    CONF_FALLBACK_SPEAKER,
    CONF_NOTIFY,
    CONF_ROBOT,
    CONF_SPEAKER,
    SUBENTRY_CHILD,
)
from ..household.care.contacts import CONF_OUTSIDE
from ..household.days import CONF_DAYS, CONF_SCHOOL_DAYS, MARKED, SCHOOL_DAYS
from ..household.mind.allowance import CONF_MIND
from ..household.notices import is_own_speaker
from ..household.surroundings import CONF_SLEEP, SLEEP_DEFAULTS
from ..household.understanding import CONF_OWN_PHRASES
from .care import care_sections
from .mind import MIND
from .time import TIME_SECTIONS

LONGEST_NAME = 50
SPEAKER = EntitySelector({"domain": ["assist_satellite", "media_player"]})
TEACHABLE = (
    "complete_step",
    "skip_step",
    "add_time",
    "pause_routine",
    "repeat_step",
    "start_quiet",
    "end_quiet",
    "ask_for_help",
)


def contacts(hass: HomeAssistant) -> SelectSelector:
    """A choice of notify actions and entities."""
    actions = set(hass.services.async_services_for_domain("notify")) - {"send_message"}
    known = {f"notify.{action}" for action in actions} | set(hass.states.async_entity_ids("notify"))
    adults = (contact for contact in known if not is_own_speaker(hass, contact))
    return SelectSelector({"options": sorted(adults), "multiple": True, "custom_value": True})


def basics(hass: HomeAssistant) -> probatio.Schema:
    """The first form. Only the name is needed."""
    return probatio.Schema(
        {
            probatio.Required(CONF_NAME): TextSelector(),
            probatio.Optional(CONF_SPEAKER): SPEAKER,
            probatio.Optional(CONF_CALENDARS): EntitySelector(
                {"domain": "calendar", "multiple": True}
            ),
            probatio.Optional(CONF_NOTIFY): contacts(hass),
            probatio.Optional(CONF_OUTSIDE): contacts(hass),
        }
    )


def _sections(hass: HomeAssistant) -> dict[str, VolDictType]:
    """The further settings. Each section is stored under its own key."""
    return {
        CONF_SLEEP: {
            probatio.Optional(key, default=at): TimeSelector() for key, at in SLEEP_DEFAULTS.items()
        },
        **care_sections(hass, contacts(hass)),
        CONF_DAYS: {
            probatio.Optional(CONF_SCHOOL_DAYS, default=SCHOOL_DAYS): SelectSelector(
                {"options": WEEKDAYS, "multiple": True, "translation_key": "weekday"}
            ),
            **{probatio.Optional(each.value): TextSelector({"multiple": True}) for each in MARKED},
        },
        **TIME_SECTIONS,
        CONF_MIND: MIND,
        CONF_OWN_PHRASES: {
            probatio.Optional(name): TextSelector({"multiple": True}) for name in TEACHABLE
        },
    }


def name_errors(answers: Mapping[str, Any] | None, taken: Collection[str]) -> dict[str, str]:
    """Children are told apart by name when they share a speaker."""
    if answers is None:
        return {}
    name = answers[CONF_NAME].strip()
    if not 0 < len(name) <= LONGEST_NAME:
        return {CONF_NAME: "bad_name"}
    if name.casefold() in {other.casefold() for other in taken}:
        return {CONF_NAME: "name_taken"}
    return {}


def without_name(answers: Mapping[str, Any]) -> dict[str, Any]:
    """The settings to store. The name is the subentry's title, which a parent can also edit."""
    return {key: value for key, value in answers.items() if key != CONF_NAME}


class ChildFlow(ConfigSubentryFlow):
    """A subentry for each child."""

    async def async_step_user(self, user_input: dict[str, Any] | None = None) -> SubentryFlowResult:
        errors = name_errors(user_input, self._other_names())
        if user_input is not None and not errors:
            name = user_input[CONF_NAME].strip()
            return self.async_create_entry(title=name, data=without_name(user_input))
        schema = self.add_suggested_values_to_schema(basics(self.hass), user_input)
        return self.async_show_form(step_id="user", data_schema=schema, errors=errors)

    async def async_step_reconfigure(
        self, user_input: dict[str, Any] | None = None
    ) -> SubentryFlowResult:
        child, sections = self._get_reconfigure_subentry(), _sections(self.hass)
        errors = name_errors(user_input, self._other_names(child.subentry_id))
        if user_input is not None and not errors:
            unopened = {key: child.data[key] for key in sections if key in child.data}
            return self.async_update_and_abort(
                self._get_entry(),
                child,
                title=user_input[CONF_NAME].strip(),
                data=unopened | without_name(user_input),
            )
        schema = basics(self.hass).extend(
            {
                probatio.Optional(CONF_FALLBACK_SPEAKER): SPEAKER,
                probatio.Optional(CONF_ROBOT): self._robots(),
            }
            | {
                probatio.Optional(key): section(probatio.Schema(fields), {"collapsed": True})
                for key, fields in sections.items()
            }
        )
        shown = user_input or {CONF_NAME: child.title, **child.data}
        return self.async_show_form(
            step_id="reconfigure",
            data_schema=self.add_suggested_values_to_schema(schema, shown),
            errors=errors,
        )

    def _robots(self) -> SelectSelector:
        entry = self._get_entry()
        known = entry.runtime_data.robots.known if entry.state is ConfigEntryState.LOADED else ()
        return SelectSelector({"options": sorted(known), "custom_value": True})

    def _other_names(self, subentry_id: str | None = None) -> list[str]:
        children = self._get_entry().get_subentries_of_type(SUBENTRY_CHILD)
        return [child.title for child in children if child.subentry_id != subentry_id]
