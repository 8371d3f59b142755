"""What open cards are told. A feed outlives a reload, which replaces the companions."""

from abc import ABC, abstractmethod
import asyncio
from collections import Counter
from collections.abc import Iterator, Mapping
from datetime import timedelta
from functools import partial
from typing import Any, override

from homeassistant.components.websocket_api import ActiveConnection
from homeassistant.config_entries import SIGNAL_CONFIG_ENTRY_CHANGED, ConfigEntry
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.event import async_track_state_change_event, async_track_time_interval
from homeassistant.util import dt as dt_util

from ..const import DOMAIN
from ..household.body.robots import SIGNAL_ROBOT
from ..household.companion import Companion
from ..household.household import Household
from ..household.playback import speaking_seconds
from ..household.roles import is_adult
from ..household.tablet import Caption

# A card that misses two of these says that it has lost its connection.
HEARTBEAT = timedelta(seconds=10)
ACTIVITIES = {"listening": "listening", "processing": "thinking", "responding": "speaking"}


class Feed(ABC):
    """One subscription of one signed-in user."""

    def __init__(
        self, hass: HomeAssistant, connection: ActiveConnection, msg: Mapping[str, Any]
    ) -> None:
        self.hass = hass
        self.household: Household | None = None
        self._connection = connection
        self._msg = msg
        self._watches: list[CALLBACK_TYPE] = []

    @callback
    def open(self) -> None:
        stop_following = async_dispatcher_connect(
            self.hass, SIGNAL_CONFIG_ENTRY_CHANGED, self._entry_changed
        )

        def close() -> None:
            stop_following()
            self._unwatch()

        self._connection.subscriptions[self._msg["id"]] = close
        self._connection.send_result(self._msg["id"])
        self._rewatch()

    @abstractmethod
    def watch(self) -> Iterator[CALLBACK_TYPE]:
        """Start each watch on the present household, if any, and yield what ends it."""

    @property
    def children(self) -> list[Companion]:
        return list(self.household.companions.values()) if self.household else []

    @property
    def child(self) -> Companion | None:
        """The child whom the subscription names."""
        return next((c for c in self.children if c.device_id == self._msg["device_id"]), None)

    @property
    def adult(self) -> bool:
        entries, user = self.hass.config_entries.async_entries(DOMAIN), self._connection.user
        return user.is_admin or any(is_adult(self.hass, entry, user) for entry in entries)

    @callback
    def send(self, event: Mapping[str, Any]) -> None:
        self._connection.send_event(self._msg["id"], event)

    @callback
    def _entry_changed(self, _change: object, entry: ConfigEntry) -> None:
        if entry.domain == DOMAIN:
            self._rewatch()

    def _rewatch(self) -> None:
        self._unwatch()
        entries = self.hass.config_entries.async_loaded_entries(DOMAIN)
        self.household = entries[0].runtime_data if entries else None
        self._watches = list(self.watch())

    def _unwatch(self) -> None:
        while self._watches:
            self._watches.pop()()


class FamilyFeed(Feed):
    """Every child's public status, and the server's time."""

    def __init__(
        self, hass: HomeAssistant, connection: ActiveConnection, msg: Mapping[str, Any]
    ) -> None:
        super().__init__(hass, connection, msg)
        # Tells an adult's cards when to ask again for what is private.
        self._changes: Counter[str] = Counter()
        self._described: dict[Companion, dict[str, Any]] = {}
        self._activities: list[str] = []
        self._due: asyncio.Handle | None = None

    @override
    def watch(self) -> Iterator[CALLBACK_TYPE]:
        for child in self.children:
            yield child.watch(callback(partial(self._child_changed, child)))
        speakers = [child.voice.speaker_id for child in self.children if child.voice.speaker_id]
        yield async_track_state_change_event(self.hass, speakers, self._speaker_changed)
        yield async_dispatcher_connect(self.hass, SIGNAL_ROBOT, self._speaker_changed)
        yield async_track_time_interval(self.hass, self._look_afresh, HEARTBEAT)
        yield self._cancel
        self._look_afresh()

    def _child_changed(self, child: Companion) -> None:
        self._changes[child.id] += 1
        self._described.pop(child, None)
        self._send_soon()

    @callback
    def _look_afresh(self, *_when: object) -> None:
        self._described.clear()
        self._send_soon()

    @callback
    def _speaker_changed(self, *_what: object) -> None:
        if self._activities != [_activity(child) for child in self.children]:
            self._look_afresh()

    @callback
    def _send_soon(self) -> None:
        """One ability makes many changes, which go out together."""
        self._due = self._due or self.hass.loop.call_soon(self._send_family)

    def _cancel(self) -> None:
        if self._due:
            self._due.cancel()
        self._due = None

    def _send_family(self) -> None:
        self._due = None
        self._described = {
            child: self._described.get(child) or self._describe(child) for child in self.children
        }
        children = list(self._described.values())
        self._activities = [child["activity"] for child in children]
        self.send(
            {
                "now": dt_util.utcnow().timestamp(),
                "adult": self.adult,
                "loaded": self.household is not None,
                "children": children,
            }
        )

    def _describe(self, child: Companion) -> dict[str, Any]:
        entities = er.async_entries_for_device(er.async_get(self.hass), child.device_id)
        question = child.voice.question
        return child.status() | {
            "device_id": child.device_id,
            "agent": next((e.entity_id for e in entities if e.domain == "conversation"), None),
            "activity": _activity(child),
            "asks": question and question.expects,
            "changes": self._changes[child.id],
            "revisions": {each.id: each.revision for each in child.routines.library.value},
        }


def _activity(child: Companion) -> str:
    state = child.hass.states.get(child.voice.speaker_id or "")
    activity = ACTIVITIES.get(state.state, "idle") if state else "idle"
    robot = child.household.robots.with_satellite(child.voice.speaker_id)
    # A satellite's entity goes idle while a robot still listens for a follow-up.
    if activity == "idle" and robot and robot.online and robot.state.get("listening"):
        return "listening"
    return activity


class CaptionFeed(Feed):
    """What SPARK says to one child. While it is open, the card is a speaker of last resort."""

    @override
    def watch(self) -> Iterator[CALLBACK_TYPE]:
        if child := self.child:
            yield child.voice.tablet.playback.attach(self._show)

    def _show(self, caption: Caption) -> None:
        seconds = speaking_seconds(caption.words)
        self.send({"words": caption.words, "aloud": caption.aloud, "seconds": seconds})


class RobotFeed(Feed):
    """The state of a child's robot, for as long as the user is an adult."""

    @override
    def watch(self) -> Iterator[CALLBACK_TYPE]:
        if self.adult and (child := self.child):
            yield async_dispatcher_connect(self.hass, SIGNAL_ROBOT, partial(self._heard, child))
            self._send_robot(child)

    @callback
    def _heard(self, child: Companion, robot: object, topic: str, _payload: object) -> None:
        if robot is child.body.robot and topic == "state":
            self._send_robot(child)

    def _send_robot(self, child: Companion) -> None:
        self.send({"state": robot.state if (robot := child.body.robot) else {}})
