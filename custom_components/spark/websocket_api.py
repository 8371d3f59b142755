"""The cards' way in. Private text travels here, since Home Assistant records action calls."""

from typing import Any

from homeassistant.components import websocket_api
from homeassistant.core import HomeAssistant, callback
import probatio

from .household.household import async_get_household
from .household.roles import Way, async_identify


@callback
def async_setup_websocket_api(hass: HomeAssistant) -> None:
    """Register the commands."""
    websocket_api.async_register_command(hass, do)


@websocket_api.websocket_command(
    {
        probatio.Required("type"): "spark/do",
        probatio.Required("device_id"): str,
        probatio.Required("ability"): str,
        probatio.Optional("args", default=dict): dict,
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
    try:
        data = await children[0].async_do(msg["ability"], msg["args"], caller)
    except probatio.Invalid as error:
        # Home Assistant's own handler would log the message, private text included.
        connection.send_error(msg["id"], websocket_api.ERR_INVALID_FORMAT, str(error))
    else:
        connection.send_result(msg["id"], data)
