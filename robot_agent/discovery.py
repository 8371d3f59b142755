"""The robot's entities, as one message for Home Assistant's MQTT device discovery.

Any user may work any entity, so none of them grants a permission.
"""

from collections.abc import Iterator
import json
from typing import Any

from .motion.moves import DRIVES
from .robot import Robot

Entity = tuple[str, dict[str, Any]]

SERVICES = {
    "hat": "Robot HAT",
    "sonar": "Sonar",
    "battery": "Battery",
    "camera": "Camera",
    "watchdog": "Watchdog",
    "storage": "Storage",
}
VOICE_SERVICES = {"microphone": "Microphone", "speaker": "Speaker", "satellite": "Satellite"}
DIAGNOSTIC = {"entity_category": "diagnostic"}
DEGREES = {"unit_of_measurement": "°"}
PERCENT = {"unit_of_measurement": "%"}
CONFIG = {"entity_category": "config"}


def describe(robot: Robot) -> dict[str, Any]:
    """The discovery payload."""
    hello = robot.hello
    entities = _Entities(f"spark/{robot.id}/", hello["commands"])
    components = dict(entities.all())
    for key, component in components.items():
        component["unique_id"] = f"spark_{robot.id}_{key}"
    return {
        "device": {
            "identifiers": [f"spark_{robot.id}"],
            "name": f"SPARK {robot.id}",
            "manufacturer": "SunFounder",
            "model": "PiCar-X (simulated)" if robot.simulated else "PiCar-X",
            "hw_version": f"Robot HAT {hello['hat']}",
            "sw_version": hello["version"],
        },
        "origin": {"name": "spark-robot", "sw_version": hello["version"]},
        "availability_topic": f"spark/{robot.id}/availability",
        "components": components,
    }


class _Entities:
    """Builds each entity from the commands' own limits."""

    def __init__(self, base: str, commands: dict[str, Any]) -> None:
        self._base = base
        self._commands = commands

    def all(self) -> Iterator[Entity]:
        yield from self._head()
        yield from self._wheels()
        yield from self._senses()
        yield from self._upkeep()
        yield from self._health(SERVICES)
        if {"set_volume", "mute"} <= self._commands.keys():
            yield from self._voice()
            yield from self._health(VOICE_SERVICES)

    def _head(self) -> Iterator[Entity]:
        yield self._control("pan", "Pan", "look", "pan", **DEGREES, icon="mdi:pan-horizontal")
        yield self._control("tilt", "Tilt", "look", "tilt", **DEGREES, icon="mdi:pan-vertical")
        yield self._control("emote", "Emote", "emote", "emote", icon="mdi:emoticon-outline")
        yield self._preference("idle_gaze", "Idle gaze", "mdi:eye-outline")

    def _wheels(self) -> Iterator[Entity]:
        yield self._control(
            "steering", "Steering", "steer", "angle", **DEGREES, icon="mdi:steering"
        )
        yield self._preference("speed", "Speed", "mdi:speedometer")
        for direction in DRIVES:
            arrow = {"forward": "up", "backward": "down"}.get(direction, direction)
            name, arguments = f"Drive {direction}", {"direction": direction}
            yield (
                f"drive_{direction}",
                self._button(name, "drive", arguments, icon=f"mdi:arrow-{arrow}"),
            )
        yield "stop", self._button("Stop", "stop", {}, icon="mdi:stop")
        yield self._flag("driving", "Driving", device_class="moving")
        yield self._flag("wheels_allowed", "Wheels allowed", icon="mdi:tire", **DIAGNOSTIC)

    def _senses(self) -> Iterator[Entity]:
        yield self._gauge("distance", "Distance", "cm", device_class="distance")
        yield self._flag("someone_near", "Someone near", device_class="occupancy")
        yield self._flag("cliff", "Cliff", device_class="safety")
        yield "camera", {"platform": "camera", "name": "Camera", "topic": self._base + "camera"}
        yield "snapshot", self._button("Take a still", "snapshot", {}, icon="mdi:camera")
        yield self._flag("camera_allowed", "Camera allowed", icon="mdi:camera-lock", **DIAGNOSTIC)
        yield (
            "press",
            {
                "platform": "event",
                "name": "Button",
                "device_class": "button",
                "state_topic": self._base + "button",
                "event_types": ["short_press", "long_press"],
            },
        )
        yield self._preference("button", "Short press", "mdi:gesture-tap-button")
        yield self._flag("quiet_pressed", "Long-press quiet", icon="mdi:volume-off", **DIAGNOSTIC)
        yield (
            "end_quiet",
            self._button("End long-press quiet", "end_quiet", {}, icon="mdi:volume-low", **CONFIG),
        )

    def _voice(self) -> Iterator[Entity]:
        yield self._control(
            "volume", "Volume", "set_volume", "volume", **PERCENT, icon="mdi:volume-high", **CONFIG
        )
        yield self._control("muted", "Mute microphone", "mute", "muted", icon="mdi:microphone-off")
        # Not a sound pressure: the microphone is uncalibrated.
        yield self._gauge("noise", "Noise level", "dBFS", icon="mdi:waveform")

    def _upkeep(self) -> Iterator[Entity]:
        yield self._gauge("battery", "Battery", "%", device_class="battery", **DIAGNOSTIC)
        volts = {"device_class": "voltage", "suggested_display_precision": 2}
        yield self._gauge("volts", "Battery voltage", "V", **volts, **DIAGNOSTIC)
        yield self._flag("charging", "Charging", device_class="battery_charging", **DIAGNOSTIC)
        yield self._preference("charger_tones", "Charger tones", "mdi:power-plug")
        yield self._gauge(
            "cpu_temperature", "CPU temperature", "°C", device_class="temperature", **DIAGNOSTIC
        )
        yield self._gauge("load", "Load", None, icon="mdi:chip", **DIAGNOSTIC)
        yield self._gauge("memory", "Memory used", "%", icon="mdi:memory", **DIAGNOSTIC)
        yield self._gauge("disk", "Disk used", "%", icon="mdi:micro-sd", **DIAGNOSTIC)
        yield self._flag("undervoltage", "Undervoltage", device_class="problem", **DIAGNOSTIC)
        error = self._reading("sensor", "Last error", "value_json.last_error")
        yield "last_error", error | {"icon": "mdi:alert-circle-outline"} | DIAGNOSTIC
        yield "restart", self._button("Restart", "restart", {}, device_class="restart", **CONFIG)
        yield "shut_down", self._button("Shut down", "shut_down", {}, icon="mdi:power", **CONFIG)

    def _health(self, services: dict[str, str]) -> Iterator[Entity]:
        for service, name in services.items():
            health = f"value_json.health.get('{service}', {{}})"
            problem = f"'OFF' if {health}.get('ok', true) else 'ON'"
            attributes = f"dict(last_error={health}.get('error')) | to_json"
            sensor = self._reading("binary_sensor", f"{name} health", problem) | DIAGNOSTIC
            sensor["device_class"] = "problem"
            sensor["json_attributes_topic"] = self._base + "state"
            sensor["json_attributes_template"] = f"{{{{ {attributes} }}}}"
            yield f"{service}_health", sensor

    def _reading(self, platform: str, name: str, expression: str) -> dict[str, Any]:
        return {
            "platform": platform,
            "name": name,
            "state_topic": self._base + "state",
            "value_template": f"{{{{ {expression} }}}}",
        }

    def _gauge(self, key: str, name: str, unit: str | None, **more: Any) -> Entity:
        gauge = self._reading("sensor", name, f"value_json.get('{key}')")
        return key, gauge | {"unit_of_measurement": unit, "state_class": "measurement"} | more

    def _flag(self, key: str, name: str, **more: Any) -> Entity:
        flag = self._reading("binary_sensor", name, f"value_json.get('{key}')")
        return key, flag | {"payload_on": "True", "payload_off": "False"} | more

    def _preference(self, key: str, name: str, icon: str) -> Entity:
        return self._control(key, name, "configure", key, icon=icon, **CONFIG)

    def _control(self, key: str, name: str, command: str, argument: str, **more: Any) -> Entity:
        limits = self._commands[command][argument]
        value = "{{ value }}"
        match limits["type"]:
            case "number":
                platform = "number"
                more |= {"min": limits["min"], "max": limits["max"]}
            case "choice":
                platform, value = "select", "{{ value | to_json }}"
                more["options"] = limits["options"]
            case _:
                platform = "switch"
                more |= {"payload_on": "true", "payload_off": "false"}
                more |= {"state_on": "True", "state_off": "False"}
        control = self._reading(platform, name, f"value_json.get('{key}')")
        return key, control | self._sends(command, f'{{"{argument}": {value} }}') | more

    def _button(
        self, name: str, command: str, arguments: dict[str, str], **more: Any
    ) -> dict[str, Any]:
        return (
            {"platform": "button", "name": name}
            | self._sends(command, json.dumps(arguments))
            | more
        )

    def _sends(self, command: str, arguments: str) -> dict[str, Any]:
        # The time serves only to make each id new.
        new_id = "{{ now().timestamp() }}-{{ range(100000) | random }}"
        message = f'{{"id": "{new_id}", "command": "{command}", "args": {arguments} }}'
        return {"command_topic": self._base + "command", "command_template": message}
