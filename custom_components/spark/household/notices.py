"""Plain notices to a child's adults."""

import asyncio
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from homeassistant.components import persistent_notification
from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry as er

from ..const import CONF_NOTIFY, DOMAIN, LOGGER
from .part import Part

if TYPE_CHECKING:
    from .companion import Companion

SEND_SECONDS = 15


def is_own_speaker(hass: HomeAssistant, entity_id: str) -> bool:
    """Whether a notify entity is SPARK's, which would read an adult's message to the child."""
    entity = er.async_get(hass).async_get(entity_id)
    return entity is not None and entity.platform == DOMAIN


async def async_notify(
    hass: HomeAssistant,
    contact: str,
    title: str,
    message: str,
    data: Mapping[str, Any] | None = None,
) -> bool:
    """Send to a notify action or entity. True means handed over, which is not yet arrived."""
    name = contact.removeprefix("notify.")
    payload: dict[str, Any] = {"title": title, "message": message}
    if hass.services.has_service("notify", name):
        payload |= {"data": dict(data)} if data else {}
    elif is_own_speaker(hass, f"notify.{name}"):
        return False
    elif (entity := hass.states.get(f"notify.{name}")) and entity.state != STATE_UNAVAILABLE:
        name, payload["entity_id"] = "send_message", entity.entity_id
    else:
        return False
    try:
        async with asyncio.timeout(SEND_SECONDS):
            await hass.services.async_call("notify", name, payload, blocking=True)
    except Exception as error:  # noqa: BLE001 (one faulty notifier must not silence the rest)
        LOGGER.warning("Cannot notify %s: %s", contact, type(error).__name__)
        return False
    return True


class Notices(Part):
    """Tells the chosen contacts, or Home Assistant's own inbox if none can be told."""

    def __init__(self, companion: Companion) -> None:
        super().__init__(companion)
        self._standing: set[str] = set()

    @callback
    def tell(self, key: str, /, **blanks: object) -> None:
        """Send the line `notice.<key>`, which may use the child's {name}."""
        message = self.lines(f"notice.{key}", name=self.companion.name, **blanks)
        self.in_background(self._async_send(key, message))

    @callback
    def tell_once(self, key: str, /, **blanks: object) -> None:
        """Tell of a lasting trouble, and not again until it has been settled."""
        if key not in self._standing:
            self._standing.add(key)
            self.tell(key, **blanks)

    @callback
    def settle(self, key: str) -> None:
        if key in self._standing:
            self._standing.remove(key)
            self.dismiss(key)

    @callback
    def dismiss(self, key: str) -> None:
        persistent_notification.async_dismiss(self.hass, self._notification_id(key))

    async def _async_send(self, key: str, message: str) -> None:
        contacts = self.companion.settings.get(CONF_NOTIFY, ())
        sent = await asyncio.gather(
            *(async_notify(self.hass, contact, "SPARK", message) for contact in contacts)
        )
        if not any(sent):
            self.show(key, message)

    @callback
    def show(self, key: str, message: str) -> None:
        """Put a message in Home Assistant's inbox, where names must not be read as Markdown."""
        text = "".join(f"\\{letter}" if letter in r"\`*_[]<>!#~&" else letter for letter in message)
        persistent_notification.async_create(self.hass, text, "SPARK", self._notification_id(key))

    def _notification_id(self, key: str) -> str:
        return f"{DOMAIN}_{self.companion.id}_{key}"
