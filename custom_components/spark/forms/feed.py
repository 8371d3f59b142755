"""Turning on the feed of SPARK's thoughts, with or without Bluesky."""

from typing import Any, override

import probatio

from homeassistant.config_entries import ConfigSubentry
from homeassistant.const import CONF_NAME, CONF_PASSWORD, CONF_URL, CONF_USERNAME
from homeassistant.helpers.selector import TextSelector, TextSelectorType

from ..household.sharing.bluesky import BLUESKY, Bluesky, LoginError, PostError
from ..household.sharing.feed import SUBENTRY_FEED
from .subentry import PASSWORD, FormError, OneFormFlow


class FeedFlow(OneFormFlow):
    """The feed exists while this one subentry does."""

    @override
    def form(self) -> probatio.Schema:
        return probatio.Schema(
            {
                probatio.Optional(CONF_USERNAME): TextSelector(),
                probatio.Optional(CONF_PASSWORD): PASSWORD,
                probatio.Required(CONF_URL, default=BLUESKY): TextSelector(
                    {"type": TextSelectorType.URL}
                ),
            }
        )

    @override
    async def async_check(
        self, answers: dict[str, Any], before: ConfigSubentry | None
    ) -> dict[str, Any]:
        if self.others(SUBENTRY_FEED):
            raise FormError("one_feed")
        if not (handle := answers.get(CONF_USERNAME, "").removeprefix("@")):
            return {CONF_NAME: "SPARK"}
        account = answers | {CONF_USERNAME: handle, CONF_URL: answers[CONF_URL].rstrip("/")}
        try:
            await Bluesky(self.hass, account).async_log_in()
        except PostError as error:
            raise FormError(
                "invalid_auth" if isinstance(error, LoginError) else "cannot_connect"
            ) from error
        return account | {CONF_NAME: f"@{handle}"}
