"""A child's contacts, and getting a message to their phones."""

import asyncio
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import (
    ATTR_DOMAIN,
    EVENT_SERVICE_REGISTERED,
    EVENT_SERVICE_REMOVED,
    Platform,
)
from homeassistant.core import callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.event import (
    async_track_state_added_domain,
    async_track_state_removed_domain,
)
from homeassistant.util import slugify

from ...const import CONF_NOTIFY
from ...core.alert import Alert, Circle, Need
from ..issues import async_show_issue
from ..notices import async_notify, is_own_speaker
from ..part import Part

if TYPE_CHECKING:
    from ..companion import Companion

CONF_ALERTS = "alerts"
CONF_BACKUP = "backup"
CONF_OUTSIDE = "outside"
CHOOSABLE = tuple(need for need in Need if need is not Need.TEST)

SAME_ROUND_SECONDS = 10
MOBILE_APP = "mobile_app"
PHONE_PREFIX = f"{MOBILE_APP}_"
ANSWER_PREFIX = "SPARK_ANSWER_"
# Android and iOS each ignore the other's keys. Both then wake a sleeping, silenced phone.
URGENT = {
    "ttl": 0,
    "priority": "high",
    "importance": "high",
    "channel": "alarm_stream",
    "push": {
        "interruption-level": "critical",
        "sound": {"name": "default", "critical": 1, "volume": 1.0},
    },
}


def _action_of(phone: ConfigEntry) -> str:
    return slugify(f"{PHONE_PREFIX}{phone.data['device_name']}")


class Contacts(Part):
    """Sends alerts, and raises a repair issue while one would have nowhere to go."""

    def __init__(self, companion: Companion) -> None:
        super().__init__(companion)
        self.latest_sends: dict[tuple[str, str], tuple[float, asyncio.Task[bool]]] = {}

    async def async_start(self) -> None:
        @callback
        def is_notify(data: Mapping[str, Any]) -> bool:
            return bool(data[ATTR_DOMAIN] == Platform.NOTIFY)

        for event in (EVENT_SERVICE_REGISTERED, EVENT_SERVICE_REMOVED):
            self.on_unload(self.hass.bus.async_listen(event, self._review, is_notify))
        for track in (async_track_state_added_domain, async_track_state_removed_domain):
            self.on_unload(track(self.hass, Platform.NOTIFY, self._review))
        self._review()

    @property
    def circle(self) -> Circle:
        settings = self.companion.settings
        section = settings.get(CONF_ALERTS, {})
        return Circle(
            usual=settings.get(CONF_NOTIFY, ()),
            outside=settings.get(CONF_OUTSIDE, ()),
            backup=section.get(CONF_BACKUP, ()),
            chosen={need: section[need] for need in CHOOSABLE if section.get(need)},
        )

    def children_of(self, alert: Alert) -> list[Companion]:
        """Whom an alert may be about."""
        children = self.companion.household.companions
        return [children[each] for each in alert.among if each in children] or [self.companion]

    def circle_for(self, alert: Alert) -> Circle:
        circles = [child.contacts.circle for child in self.children_of(alert)]
        return self.circle.shared(alert.need, circles)

    def user_ids(self, contacts: Iterable[str]) -> set[str]:
        """The users who are signed in on these phones."""
        actions = {self._resolve(contact) for contact in contacts}
        phones = self.hass.config_entries.async_entries(MOBILE_APP)
        return {phone.data["user_id"] for phone in phones if _action_of(phone) in actions}

    async def async_alert(self, contact: str, alert: Alert, message: str) -> bool:
        """True means handed over. Only an answer shows that it arrived."""
        # Siblings who share an alert often share a parent, whose phone should ring only once.
        sends, key = self.children_of(alert)[0].contacts.latest_sends, (contact, alert.id)
        now = self.hass.loop.time()
        for old in [each for each, (at, _) in sends.items() if now - at > SAME_ROUND_SECONDS]:
            del sends[old]
        if key not in sends:
            answer = {"action": f"{ANSWER_PREFIX}{alert.id}", "title": self.lines("alert.answer")}
            data = URGENT | {"tag": alert.id, "actions": [answer]}
            sends[key] = now, self.in_background(self._async_send(contact, message, data))
        return await sends[key][1]

    async def async_withdraw(self, contacts: Iterable[str], alert_id: str) -> None:
        """Take an answered alert off the phones that still show it."""
        phones = (each for each in contacts if self._resolve(each).startswith(PHONE_PREFIX))
        await asyncio.gather(
            *(self._async_send(each, "clear_notification", {"tag": alert_id}) for each in phones)
        )

    async def _async_send(self, contact: str, message: str, data: Mapping[str, Any]) -> bool:
        name = self._resolve(contact)
        if not self._exists(name):
            return False
        # Other services give these keys other meanings, or refuse the whole message.
        extras = data if name.startswith(PHONE_PREFIX) else None
        return await async_notify(self.hass, name, "SPARK", message, extras)

    def _resolve(self, contact: str) -> str:
        """A phone's notify entity cannot be urgent, so its action takes its place."""
        name = contact.strip().removeprefix("notify.")
        entity = er.async_get(self.hass).async_get(f"notify.{name}")
        if entity and entity.platform == MOBILE_APP and entity.config_entry_id:
            phone = self.hass.config_entries.async_get_known_entry(entity.config_entry_id)
            return _action_of(phone)
        return name

    def _exists(self, name: str) -> bool:
        """Whether it leads to an adult. The inbox and SPARK's own speakers do not."""
        if self.hass.services.has_service(Platform.NOTIFY, name):
            return name != "persistent_notification"
        entity_id = f"notify.{name}"
        return bool(self.hass.states.get(entity_id)) and not is_own_speaker(self.hass, entity_id)

    @callback
    def _review(self, *_change: object) -> None:
        child, circle = self.companion, self.circle
        alone = not all(circle.first(need) or circle.second(need) for need in CHOOSABLE)
        lost = [each for each in circle.everyone if not self._exists(self._resolve(each))]
        blanks = {"name": child.name, "contacts": ", ".join(lost)}
        async_show_issue(self.hass, "no_contact", child.id, blanks, shown=alone)
        async_show_issue(self.hass, "lost_contact", child.id, blanks, shown=bool(lost))
