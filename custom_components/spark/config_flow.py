"""Setting up the household and its first child."""

from collections.abc import Mapping
from typing import Any, override

import probatio

from homeassistant.config_entries import (
    ConfigEntry,
    ConfigFlow,
    ConfigFlowResult,
    ConfigSubentryData,
    ConfigSubentryFlow,
)
from homeassistant.const import CONF_API_KEY, CONF_NAME
from homeassistant.core import callback
from homeassistant.helpers.service_info.mqtt import MqttServiceInfo

from .const import CONF_ROBOT, DOMAIN, SUBENTRY_BODY, SUBENTRY_CHILD
from .forms import robot
from .forms.body import BodyFlow
from .forms.child import ChildFlow, basics, name_errors, without_name
from .forms.feed import FeedFlow
from .forms.options import HouseholdOptionsFlow, async_list_models, with_new_key
from .forms.persona import PersonaFlow
from .forms.subentry import PASSWORD, FormError
from .household.mind.models import CONF_BASE_URL, Host
from .household.mind.personas import SUBENTRY_PERSONA
from .household.sharing.feed import SUBENTRY_FEED


class SparkConfigFlow(ConfigFlow, domain=DOMAIN):
    """One entry for the household. The manifest's own flag for that would block discovery."""

    @property
    def _household(self) -> ConfigEntry | None:
        return next(iter(self._async_current_entries(include_ignore=False)), None)

    @override
    async def async_step_user(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        if self._household:
            return self.async_abort(reason="single_instance_allowed")
        errors = name_errors(user_input, taken=())
        if user_input is not None and not errors:
            return await self._async_create(user_input)
        schema = self.add_suggested_values_to_schema(basics(self.hass), user_input)
        return self.async_show_form(step_id="user", data_schema=schema, errors=errors)

    @override
    async def async_step_mqtt(self, discovery_info: MqttServiceInfo) -> ConfigFlowResult:
        robot_id = discovery_info.topic.split("/")[1]
        await self.async_set_unique_id(robot_id)
        self._abort_if_unique_id_configured()  # the parent has ignored it
        if not discovery_info.payload or robot.is_given(self.hass, self._household, robot_id):
            return self.async_abort(reason="already_configured")
        self.context["title_placeholders"] = {"robot": robot_id}
        return await self.async_step_robot()

    async def async_step_robot(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        robot_id, household = str(self.unique_id), self._household
        errors = name_errors(user_input, taken=())
        if user_input is None or errors:
            return self.async_show_form(
                step_id="robot",
                data_schema=robot.whose_robot(household),
                errors=errors,
                description_placeholders={"robot": robot_id},
            )
        if household is None:
            return await self._async_create(user_input | {CONF_ROBOT: robot_id})
        # Without its id, this flow is not taken for a leftover once the robot is given.
        await self.async_set_unique_id(None)
        robot.give(self.hass, household, user_input[CONF_NAME].strip(), robot_id)
        return self.async_abort(reason="robot_given")

    async def async_step_reauth(self, rejected: Mapping[str, Any]) -> ConfigFlowResult:
        self._base_url = rejected.get(CONF_BASE_URL)
        return await self.async_step_reauth_confirm()

    async def async_step_reauth_confirm(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        errors = {}
        if user_input is not None:
            entry, key = self._get_reauth_entry(), user_input[CONF_API_KEY].strip()
            try:
                await async_list_models(self.hass, Host(key, self._base_url, ""))
            except FormError as error:
                errors["base"] = str(error)
            else:
                options = with_new_key(entry.options, self._base_url, key)
                return self.async_update_and_abort(entry, options=options)
        return self.async_show_form(
            step_id="reauth_confirm",
            data_schema=probatio.Schema({probatio.Required(CONF_API_KEY): PASSWORD}),
            errors=errors,
            description_placeholders={"host": self._base_url or "Anthropic"},
        )

    async def _async_create(self, answers: dict[str, Any]) -> ConfigFlowResult:
        await self.async_set_unique_id(None)
        child = ConfigSubentryData(
            subentry_type=SUBENTRY_CHILD,
            title=answers[CONF_NAME].strip(),
            data=without_name(answers),
            unique_id=None,
        )
        return self.async_create_entry(title="SPARK", data={}, subentries=[child])

    @classmethod
    @callback
    @override
    def async_get_supported_subentry_types(
        cls, config_entry: ConfigEntry
    ) -> dict[str, type[ConfigSubentryFlow]]:
        return {
            SUBENTRY_CHILD: ChildFlow,
            SUBENTRY_PERSONA: PersonaFlow,
            SUBENTRY_BODY: BodyFlow,
            SUBENTRY_FEED: FeedFlow,
        }

    @staticmethod
    @callback
    @override
    def async_get_options_flow(config_entry: ConfigEntry) -> HouseholdOptionsFlow:
        return HouseholdOptionsFlow()
