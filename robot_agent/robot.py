"""What the robot's parts share: commands, state, events, health and signals."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial
import logging
from pathlib import Path
from typing import Any, Literal, Protocol

from .commands import Argument, Commands, Flag, Handler, Time
from .rest import Rest
from .settings import Settings
from .store import Store

_LOGGER = logging.getLogger(__name__)

PROTOCOL = 1
MAX_ERROR_LENGTH = 200

Activity = Literal["idle", "listening", "thinking", "speaking"]
Signal = Literal[
    "activity",  # (activity) the voice is doing something else
    "amplifier",  # (on) the voice needs the amplifier, or has finished with it
    "connected",  # the broker is back, and whatever was published meanwhile is lost
    "done",  # the button was pressed for Done, which also stops whatever is playing
    "event",  # (payload) something happened that Home Assistant should hear of
    "greeted",  # the integration sent `rest`, as it does whenever the robot comes online
    "hello",  # what the robot says of itself changed
    "hush",  # quiet began: stop every sound and movement
    "publish",  # (topic, payload) a passing message for an entity
    "rest",  # quiet or the time of day was set
    "state",  # the state changed
    "talk",  # the button was pressed to talk
]


class Speaker(Protocol):
    """Whatever plays the robot's sounds."""

    async def play(self, pcm: bytes, rate: int) -> None:
        """Play 16-bit mono audio and return when it has been heard."""


class Robot:
    """The meeting point of the parts, none of which needs to know about MQTT."""

    def __init__(self, settings: Settings, state_dir: Path, *, simulated: bool = False) -> None:
        self.id = settings.id
        self.settings = settings
        self.state_dir = state_dir
        self.simulated = simulated
        self.speaker: Speaker | None = None
        self.activity: Activity = "idle"
        self.commands = Commands()
        self.state: dict[str, Any] = {"health": {}, "last_error": None}
        self._introduction: dict[str, Any] = {}
        self._listeners: defaultdict[Signal, list[Callable[..., object]]] = defaultdict(list)
        self.store = Store(state_dir / "remembered.json", partial(self.report, "storage"))
        self.rest = Rest(self.store, self._rest_changed)
        self.update(quiet=self.rest.quiet, quiet_pressed=self.rest.pressed)
        self.command(
            "rest",
            self._follow_rest,
            quiet=Flag(),
            sleep_from=Time(default=None),
            sleep_until=Time(default=None),
            now=Time(default=None),
        )
        self.command("end_quiet", self.rest.end_pressed_quiet)

    @property
    def hello(self) -> dict[str, Any]:
        return {
            "protocol": PROTOCOL,
            "id": self.id,
            "simulated": self.simulated,
            **self._introduction,
            "commands": self.commands.describe(),
        }

    def command(self, name: str, handler: Handler, /, **arguments: Argument) -> None:
        """Offer a command. The handler gets each argument, checked, by keyword."""
        self.commands.add(name, handler, arguments)
        self.signal("hello")

    def introduce(self, **facts: Any) -> None:
        """Add to `hello`."""
        self._introduction |= facts
        self.signal("hello")

    def update(self, **values: Any) -> None:
        """Change the published state."""
        if any(key not in self.state or self.state[key] != values[key] for key in values):
            self.state |= values
            self.signal("state")

    def emit(self, event: str, **details: Any) -> None:
        """Tell Home Assistant that something happened."""
        self.signal("event", {"event": event, **details})

    def report(self, service: str, error: object = None) -> None:
        """Say that a service works, or what is wrong with it. Its last error is kept."""
        before = self.state["health"].get(service, {"ok": True, "error": None})
        health = {"ok": True, "error": before["error"]}
        if error is not None:
            health = {"ok": False, "error": str(error)[:MAX_ERROR_LENGTH]}
            if health != before:
                _LOGGER.warning("%s: %s", service, error)
                self.update(last_error=f"{service}: {health['error']}")
        self.update(health=self.state["health"] | {service: health})

    def show(self, activity: Activity) -> None:
        """Show what the voice is doing, by light and pose."""
        if activity != self.activity:
            self.activity = activity
            self.signal("activity", activity)

    def amplifier(self, on: bool) -> None:  # noqa: FBT001 (reads as a switch)
        self.signal("amplifier", on)

    def on(self, signal: Signal, listener: Callable[..., object]) -> Callable[[], None]:
        """Listen for a signal, until the returned function is called."""
        self._listeners[signal].append(listener)
        return partial(self._listeners[signal].remove, listener)

    def signal(self, signal: Signal, *details: Any) -> None:
        for listener in tuple(self._listeners[signal]):
            listener(*details)

    async def _follow_rest(self, **told: Any) -> None:
        self.signal("greeted")
        await self.rest.follow(**told)

    def _rest_changed(self, quiet_began: bool) -> None:  # noqa: FBT001 (a callback)
        if quiet_began:
            self.signal("hush")
        self.signal("rest")
        self.update(quiet=self.rest.quiet, quiet_pressed=self.rest.pressed)
