"""Taking photos, and an adult's album of them."""

from base64 import b64decode, b64encode

import probatio

from homeassistant.helpers.typing import VolDictType
from homeassistant.util import dt as dt_util

from ..household.ability import Call, Outcome, RefusedError, Sharing, ability
from ..household.body.link import Result
from ..household.body.photos import Album, taken_at
from ..household.companion import Companion
from ..household.roles import Role, Way
from .fields import text

_ONE_PHOTO: VolDictType = {probatio.Required("photo"): text(26)}


def picture_in(result: Result) -> bytes:
    """The JPEG that the command `photograph` gave."""
    try:
        return b64decode(result.data["jpeg"], validate=True)
    except (KeyError, TypeError, ValueError) as error:
        raise RefusedError("body_refused", reason=result.reason) from error


@ability(action=True, sharing=Sharing.ANY)
async def photograph(companion: Companion, call: Call) -> Outcome:
    """Take a photo for the album."""
    jpeg = picture_in(await companion.body.async_command("photograph", {}, None))
    photo_id = await companion.hass.async_add_executor_job(Album(companion).add, jpeg)
    words = companion.lines("body.photograph") if call.caller.way is Way.VOICE else ""
    return Outcome(words, data={"photo": photo_id})


@ability(role=Role.ADULT, reads=True)
async def view_camera(companion: Companion, call: Call) -> Outcome:
    """What the camera sees now, in base64. It is not kept."""
    return Outcome(
        data={
            "jpeg": b64encode(
                picture_in(await companion.body.async_command("photograph", {}, None))
            ).decode()
        }
    )


@ability(role=Role.ADULT, reads=True)
async def list_photos(companion: Companion, call: Call) -> Outcome:
    """The album, newest first."""
    photos = [
        {"id": photo_id, "taken_at": dt_util.utc_from_timestamp(taken_at(photo_id)).isoformat()}
        for photo_id in await companion.hass.async_add_executor_job(Album(companion).ids)
    ]
    return Outcome(data={"photos": photos})


@ability(fields=_ONE_PHOTO, role=Role.ADULT, reads=True)
async def view_photo(companion: Companion, call: Call) -> Outcome:
    """One photo, in base64."""
    jpeg = await companion.hass.async_add_executor_job(Album(companion).read, call.args["photo"])
    return Outcome(data={"jpeg": b64encode(jpeg).decode()})


@ability(fields=_ONE_PHOTO, role=Role.ADULT, action=True)
async def delete_photo(companion: Companion, call: Call) -> Outcome:
    """Delete one photo for good."""
    await companion.hass.async_add_executor_job(Album(companion).delete, call.args["photo"])
    return Outcome()
