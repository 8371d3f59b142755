"""Asking a parent before SPARK takes over a satellite."""

from typing import override

from homeassistant.components.repairs import ConfirmRepairFlow, RepairsFlow, RepairsFlowResult
from homeassistant.core import HomeAssistant

from .household.household import async_get_household


class TakeOverFlow(ConfirmRepairFlow):
    """Selects SPARK's pipeline once the parent agrees."""

    def __init__(self, speaker_key: str) -> None:
        self._speaker_key = speaker_key

    @override
    async def async_step_confirm(
        self, user_input: dict[str, str] | None = None
    ) -> RepairsFlowResult:
        if user_input is not None:
            await async_get_household(self.hass).pipelines.async_allow(self._speaker_key)
        return await super().async_step_confirm(user_input)


async def async_create_fix_flow(
    hass: HomeAssistant, issue_id: str, data: dict[str, str]
) -> RepairsFlow:
    """The flow for SPARK's one fixable issue."""
    return TakeOverFlow(data["about"])
