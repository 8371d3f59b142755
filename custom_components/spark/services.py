"""Abilities as actions."""

import asyncio
from functools import partial

import probatio

from homeassistant.const import ATTR_ENTITY_ID, ENTITY_MATCH_ALL
from homeassistant.core import (
    HomeAssistant,
    ServiceCall,
    ServiceResponse,
    SupportsResponse,
    callback,
)
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import config_validation as cv

from .abilities import ABILITIES
from .const import DOMAIN
from .household.ability import Ability
from .household.companion import Companion
from .household.household import Household, async_get_household
from .household.roles import Way, async_identify


@callback
def async_setup_services(hass: HomeAssistant) -> None:
    """Register an action for each ability that is one."""
    for ability in ABILITIES.values():
        if ability.action:
            hass.services.async_register(
                DOMAIN,
                ability.name,
                partial(_async_call, ability),
                probatio.Schema({**cv.ENTITY_SERVICE_FIELDS, **ability.fields}),
                SupportsResponse.ONLY if ability.reads else SupportsResponse.OPTIONAL,
            )


async def _async_call(ability: Ability, call: ServiceCall) -> ServiceResponse:
    household = async_get_household(call.hass)
    children = _targets(household, ability, call)
    caller = await async_identify(call.hass, household.entry, Way.ACTION, call.context)
    args = {name: value for name, value in call.data.items() if name in ability.fields}
    answers = await asyncio.gather(
        *(child.async_do(ability.name, args, caller) for child in children)
    )
    return {child.device_id: answer for child, answer in zip(children, answers, strict=True)}


def _targets(household: Household, ability: Ability, call: ServiceCall) -> list[Companion]:
    """The children that a call is for. It may leave the target out where that is unambiguous."""
    everyone = list(household.companions.values())
    untargeted = not any(name in call.data for name in cv.ENTITY_SERVICE_FIELDS)
    if call.data.get(ATTR_ENTITY_ID) == ENTITY_MATCH_ALL or (
        untargeted and (ability.reads or len(everyone) == 1)
    ):
        return everyone
    if children := household.targeted(call.data):
        return children
    raise ServiceValidationError(translation_domain=DOMAIN, translation_key="no_child")
