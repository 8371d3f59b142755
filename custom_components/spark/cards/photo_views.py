"""Step photos over HTTP. Any signed-in user may see one, and only an adult may add one."""

from http import HTTPStatus

from aiohttp import hdrs, web

from homeassistant.components.http import KEY_HASS, KEY_HASS_USER, HomeAssistantView
from homeassistant.exceptions import ServiceValidationError, Unauthorized

from ..household.ability import RefusedError
from ..household.companion import Companion
from ..household.household import async_get_household
from ..household.roles import is_adult

MOST_MEGABYTES = 30


def _child(request: web.Request, device_id: str) -> Companion:
    try:
        household = async_get_household(request.app[KEY_HASS])
    except ServiceValidationError as error:
        raise web.HTTPServiceUnavailable from error
    if not (children := household.targeted({"device_id": device_id})):
        raise web.HTTPNotFound
    return children[0]


class PhotoUploadView(HomeAssistantView):
    """Takes a picture file as the request's body, and answers with the photo's id."""

    url = "/api/spark/photos/{device_id}"
    name = "api:spark:photos"

    async def post(self, request: web.Request, device_id: str) -> web.Response:
        child = _child(request, device_id)
        if not is_adult(child.hass, child.household.entry, request[KEY_HASS_USER]):
            raise Unauthorized
        try:
            picture = await request.clone(client_max_size=MOST_MEGABYTES * 2**20).read()
            photo = await child.hass.async_add_executor_job(child.step_photos.add, picture)
        except web.HTTPRequestEntityTooLarge:
            refusal = RefusedError("photo_too_large", most=MOST_MEGABYTES)
        except RefusedError as error:
            refusal = error
        else:
            return self.json({"photo": photo})
        return self.json_message(str(refusal), HTTPStatus.BAD_REQUEST, refusal.translation_key)


class PhotoView(HomeAssistantView):
    """Serves one photo."""

    url = "/api/spark/photos/{device_id}/{photo:[0-9a-f]+}"
    name = "api:spark:photo"

    async def get(self, request: web.Request, device_id: str, photo: str) -> web.FileResponse:
        path = _child(request, device_id).step_photos.path(photo)
        return web.FileResponse(path, headers={hdrs.CACHE_CONTROL: "no-store"})
