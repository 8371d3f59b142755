"""The household's options: its adults and its models."""

from collections.abc import Mapping
from typing import Any

import probatio

from homeassistant.config_entries import ConfigFlowResult, OptionsFlow
from homeassistant.const import CONF_API_KEY, CONF_MODEL
from homeassistant.core import HomeAssistant
from homeassistant.data_entry_flow import section
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.selector import (
    EntitySelector,
    SelectSelector,
    TextSelector,
    TextSelectorType,
)
from homeassistant.helpers.typing import VolDictType

from ..const import CONF_ADULTS
from ..household.mind.models import (
    CONF_BASE_URL,
    CONF_REFLECTION,
    DEFAULT_MODEL,
    BadKeyError,
    Host,
    ModelError,
    async_connect,
)
from .subentry import PASSWORD, FormError

HOST: VolDictType = {
    probatio.Optional(CONF_API_KEY): PASSWORD,
    probatio.Optional(CONF_BASE_URL): TextSelector({"type": TextSelectorType.URL}),
    probatio.Optional(CONF_MODEL): TextSelector(),
}
OPTIONS = probatio.Schema(
    {
        probatio.Optional(CONF_ADULTS): EntitySelector({"domain": "person", "multiple": True}),
        **HOST,
        probatio.Optional(CONF_REFLECTION): section(probatio.Schema(HOST), {"collapsed": True}),
    }
)


async def async_list_models(hass: HomeAssistant, host: Host) -> list[str]:
    """Check an address and its key by asking for the models there."""
    try:
        if host.base_url:
            cv.url(host.base_url)
        return await (await async_connect(hass, host)).async_list()
    except probatio.Invalid as error:
        raise FormError("bad_url") from error
    except BadKeyError as error:
        raise FormError("invalid_auth") from error
    except ModelError as error:
        raise FormError("cannot_connect") from error


def with_new_key(options: Mapping[str, Any], base_url: str | None, key: str) -> dict[str, Any]:
    """The options with a new key for the host at this address."""

    def renewed(place: Mapping[str, Any]) -> dict[str, Any]:
        host = Host.for_chat(place)
        return {**place, CONF_API_KEY: key} if host and host.base_url == base_url else dict(place)

    return renewed(options) | {CONF_REFLECTION: renewed(options.get(CONF_REFLECTION, {}))}


def _tidied(answers: Mapping[str, Any]) -> dict[str, Any]:
    """Without blanks and pasted spaces, and without the /v1 that other programs' guides show."""
    tidy: dict[str, Any] = {
        key: it.strip() if isinstance(it, str) else it for key, it in answers.items()
    }
    if url := tidy.get(CONF_BASE_URL):
        tidy[CONF_BASE_URL] = url.rstrip("/").removesuffix("/v1")
    if own := answers.get(CONF_REFLECTION):
        tidy[CONF_REFLECTION] = _tidied(own)
    return {key: value for key, value in tidy.items() if value}


class HouseholdOptionsFlow(OptionsFlow):
    """Checks each host, and lists its models where none is named."""

    async def async_step_init(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        errors = {}
        if user_input is not None:
            self._options = _tidied(user_input)
            self._unchosen: list[tuple[dict[str, Any], list[str]]] = []
            try:
                await self._async_check(self._options, self.config_entry.options)
                await self._async_check(
                    self._options.get(CONF_REFLECTION, {}),
                    self.config_entry.options.get(CONF_REFLECTION, {}),
                )
            except FormError as error:
                errors["base"] = str(error)
            else:
                return await self.async_step_model()
        schema = self.add_suggested_values_to_schema(
            OPTIONS, user_input or self.config_entry.options
        )
        return self.async_show_form(step_id="init", data_schema=schema, errors=errors)

    async def async_step_model(self, user_input: dict[str, Any] | None = None) -> ConfigFlowResult:
        if user_input is not None:
            self._unchosen.pop(0)[0].update(_tidied(user_input))
        if not self._unchosen:
            return self.async_create_entry(data=self._options)
        place, models = self._unchosen[0]
        default = DEFAULT_MODEL if DEFAULT_MODEL in models or not models else models[0]
        choice = SelectSelector({"options": models, "custom_value": True})
        return self.async_show_form(
            step_id="model",
            data_schema=probatio.Schema({probatio.Required(CONF_MODEL, default=default): choice}),
            description_placeholders={"host": place.get(CONF_BASE_URL, "Anthropic")},
        )

    async def _async_check(self, place: dict[str, Any], before: Mapping[str, Any]) -> None:
        """An unchanged host is not asked again, so that adults can be named while it is down."""
        host = Host.for_chat(place)
        if host and (host != Host.for_chat(before) or CONF_MODEL not in place):
            models = await async_list_models(self.hass, host)
            if CONF_MODEL not in place:
                self._unchosen.append((place, models))
