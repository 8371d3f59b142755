"""The cards' way in. Private text travels here, since Home Assistant records action calls."""

from dataclasses import replace
from typing import Any

import probatio

from homeassistant.components import websocket_api
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import ServiceValidationError, Unauthorized

from .cards.feeds import CaptionFeed, FamilyFeed, RobotFeed
from .household.household import async_get_household
from .household.roles import Role, Way, async_identify


@callback
def async_setup_websocket_api(hass: HomeAssistant) -> None:
    """Register the commands."""
    for command in (do, subscribe, subscribe_captions, subscribe_robot):
        websocket_api.async_register_command(hass, command)


@websocket_api.websocket_command(
    {
        probatio.Required("type"): "spark/do",
        probatio.Required("device_id"): str,
        probatio.Required("ability"): str,
        probatio.Optional("args", default=dict): object,
        probatio.Optional("as_child", default=False): bool,
    }
)
@websocket_api.async_response
async def do(
    hass: HomeAssistant, connection: websocket_api.ActiveConnection, msg: dict[str, Any]
) -> None:
    """Use an ability for a child, in the role of the signed-in user."""
    household = async_get_household(hass)
    children = household.targeted({"device_id": msg["device_id"]})
    if not children or msg["ability"] not in household.abilities:
        connection.send_error(msg["id"], websocket_api.ERR_NOT_FOUND, "No such child or ability")
        return
    caller = await async_identify(hass, household.entry, Way.CARD, connection.context(msg))
    if msg["as_child"]:  # a tap on the child's card is the child's, whoever is signed in
        caller = replace(caller, role=Role.CHILD)
    try:
        args = probatio.Schema(dict)(msg["args"])
        data = await children[0].async_do(msg["ability"], args, caller)
    # Home Assistant's own handler would log these messages, private text included.
    except ServiceValidationError as error:
        connection.send_error(
            msg["id"],
            websocket_api.ERR_SERVICE_VALIDATION_ERROR,
            str(error),
            error.translation_key,
            error.translation_domain,
            error.translation_placeholders,
        )
    except probatio.Invalid as error:
        connection.send_error(msg["id"], websocket_api.ERR_INVALID_FORMAT, str(error))
    else:
        connection.send_result(msg["id"], data)


@websocket_api.websocket_command({probatio.Required("type"): "spark/subscribe"})
@callback
def subscribe(
    hass: HomeAssistant, connection: websocket_api.ActiveConnection, msg: dict[str, Any]
) -> None:
    """Follow every child's status."""
    FamilyFeed(hass, connection, msg).open()


@websocket_api.websocket_command(
    {probatio.Required("type"): "spark/subscribe_captions", probatio.Required("device_id"): str}
)
@callback
def subscribe_captions(
    hass: HomeAssistant, connection: websocket_api.ActiveConnection, msg: dict[str, Any]
) -> None:
    """Follow what SPARK says to a child."""
    CaptionFeed(hass, connection, msg).open()


@websocket_api.websocket_command(
    {probatio.Required("type"): "spark/subscribe_robot", probatio.Required("device_id"): str}
)
@callback
def subscribe_robot(
    hass: HomeAssistant, connection: websocket_api.ActiveConnection, msg: dict[str, Any]
) -> None:
    """Follow a child's robot, as an adult."""
    if not (feed := RobotFeed(hass, connection, msg)).adult:
        raise Unauthorized(context=connection.context(msg))
    feed.open()
