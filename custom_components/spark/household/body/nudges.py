"""The webhook through which another body nudges SPARK."""

from functools import partial
from http import HTTPStatus
from typing import TYPE_CHECKING

from aiohttp import web
import probatio

from homeassistant.components import webhook
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError

from ...const import DOMAIN
from ..roles import Caller, Role, Way

if TYPE_CHECKING:
    from ..companion import Companion


@callback
def async_take_nudges(companion: Companion, webhook_id: str) -> CALLBACK_TYPE:
    """Listen on the local network until the returned function is called."""
    hass, handler = companion.hass, partial(_async_nudged, companion)
    webhook.async_register(
        hass, DOMAIN, "SPARK nudges", webhook_id, handler, local_only=True, allowed_methods=["POST"]
    )
    return partial(webhook.async_unregister, hass, webhook_id)


async def _async_nudged(
    companion: Companion, hass: HomeAssistant, webhook_id: str, request: web.Request
) -> web.Response:
    """Answer `ok` only for a nudge that will be thought about."""
    try:
        nudge = {"reason": (await request.json())["reason"]}
        await companion.async_do("nudge", nudge, Caller(Way.PLAN, Role.ADULT))
    except KeyError, TypeError, ValueError, probatio.Invalid:
        error, status = "Send JSON with a reason of 1 to 200 characters", HTTPStatus.BAD_REQUEST
    except HomeAssistantError as refusal:
        error, status = str(refusal), HTTPStatus.CONFLICT
    else:
        return web.json_response({"ok": True})
    return web.json_response({"ok": False, "error": error}, status=status)
