"""Seeded nonsense for the fuzz tests and the fuzz benchmark."""

import json
import math
import random
from typing import Any

PRIVATE = "zebrafinch"  # stands for the child's words, so it must never be logged
HALF_EMOJI = "\ud83d"


def nested(depth: int) -> Any:
    value: Any = PRIVATE
    for level in range(depth):
        value = [value] if level % 2 else {"a": value}
    return value


TEXTS = (
    *(
        "",
        " ",
        "\0",
        "\n\r\t",
        "../..",
        "{x} {0} {",
        "{{ 1/0 }}",
        "%s %n",
        "nan",
        "1e999",
        "²",
        "٣",
    ),
    *("9" * 5000, "\u202e\U0001f600" * 40, "İß\ufb03", "0001-01-01", "9999-12-31", "25:61"),
    *("9999-12-31T23:59:59-12:00", "0001-01-01T00:00:00+12:00", "99999999999:00:00"),
    *(f"My {PRIVATE}", f"My {PRIVATE} {HALF_EMOJI}", HALF_EMOJI, f"{PRIVATE} " * 20_000),
)
NUMBERS = (0, -1, 1, 2, 16000, 0.5, 1e-320, 2**31, 2**63, -(10**30), 10**400, 1e308)
VALUES = (
    *TEXTS,
    *NUMBERS,
    *(None, True, False, math.nan, math.inf, [], {}, [None], [[]], [PRIVATE] * 5000),
    *({PRIVATE: PRIVATE}, nested(12), nested(200)),
)
NOT_JSON = (b"", b"\xff\xfe\0", b"{", b"[" * 4000, b"[" * 60_000, b"9" * 5000, b"x" * 1_000_000)


def spoiled(value: Any, chance: random.Random) -> Any:
    """A sound message with one part, at any depth, replaced or left out."""
    if not (isinstance(value, dict | list) and value) or chance.random() < 0.1:
        return chance.choice(VALUES)
    copy = value.copy()
    place = chance.choice(list(value)) if isinstance(value, dict) else chance.randrange(len(value))
    if chance.random() < 0.1:
        del copy[place]
    else:
        copy[place] = spoiled(value[place], chance)
    return copy


def payload(message: Any, chance: random.Random) -> bytes:
    """A spoiled message as JSON, or now and then no JSON at all."""
    if chance.random() < 0.05:
        return chance.choice(NOT_JSON)
    return json.dumps(spoiled(message, chance)).encode()


def event(kind: str, data: Any = None, audio: bytes = b"") -> bytes:
    """A Wyoming event, whatever its data."""
    body = json.dumps(data or {}).encode()
    head = {"type": kind, "data_length": len(body), "payload_length": len(audio)}
    return json.dumps(head).encode() + b"\n" + body + audio


def events(sound: list[tuple[str, dict[str, Any]]], chance: random.Random) -> bytes:
    """A Wyoming conversation in which one event's header or data is spoiled."""
    audio = {"audio-chunk": chance.randbytes(chance.choice((1, 640, 641, 64_000)))}
    parts = [event(kind, data, audio.get(kind, b"")) for kind, data in sound]
    kind, data = sound[place := chance.randrange(len(sound))]
    if chance.random() < 0.25:
        head = {"type": kind, "data": data, "data_length": 0, "payload_length": 0}
        parts[place] = payload(head, chance) + b"\n"
    else:
        parts[place] = event(kind, spoiled(data, chance), audio.get(kind, b""))
    return b"".join(parts)


FORMAT = {"rate": 16000, "width": 2, "channels": 1, "timestamp": 0}
AUDIO = [("audio-start", FORMAT), ("audio-chunk", FORMAT), ("audio-stop", {"timestamp": 0})]
SAID = {"text": f"My {PRIVATE}.", "voice": {"name": "calm", "speaker": "one"}}
TO_SATELLITE = [
    *(("run-satellite", {}), ("ping", {"text": "1"}), ("pong", {"text": "1"}), ("describe", {})),
    *(("voice-stopped", {}), ("transcript", SAID), ("synthesize", SAID), *AUDIO),
    ("error", {"text": PRIVATE, "code": "stt-no-text-recognized"}),
]
TO_SPEECH = [
    [("describe", {}), ("transcribe", {"language": "en"}), *AUDIO],
    [("synthesize", SAID)],
    [("synthesize-start", SAID), ("synthesize-chunk", SAID), ("synthesize-stop", {})],
    [("prepare-speech", {"text": PRIVATE, "voice": "calm"})],
    [("expect-phrases", {"source": "a", "phrases": [PRIVATE]})],
]
FROM_ROBOT = [
    ("hello", {"commands": {"look": {}}, "satellite": {"port": 1, "addresses": ["127.0.0.1"]}}),
    ("state", {"busy": False, "noise": -40, "battery": 80, "someone_near": False}),
    ("state", {"simulation": {"pose": {"x": 1}}, "health": {"mqtt": {"ok": True}}}),
    ("result", {"id": "a", "status": "done", "reason": "", "data": {"jpeg": ""}}),
    ("event", {"event": "battery_low", "percent": 20, "cause": "battery"}),
    ("event", {"event": "wandering", "meets": "edge"}),
    *(("event", {"event": name}) for name in ("hello", "state", "availability", "approach")),
]
ROUTINE = {
    "name": "Swim",
    "reminders": 1,
    "schedules": [{"at": "7:30", "leave_at": "8:00", "days": ["mon"], "day_types": ["school"]}],
    "steps": [{"label": "Towel", "cue": "A towel.", "minutes": 5, "essential": True}, "Bag"],
}
_YAML = (
    "&a ",
    "*a ",
    "<<: ",
    "? ",
    "!!binary ",
    "- ",
    ": ",
    "\n",
    "\t",
    "---\n",
    "[",
    "{",
    "'",
    "|",
)


def routine_file(chance: random.Random) -> str:
    """Routines with a spoiled value, or with YAML's own syntax strewn in."""
    if chance.random() < 0.5:
        return json.dumps(spoiled({"routines": [ROUTINE]}, chance))
    text = "name: Swim\nschedules:\n  - at: 7:30\nsteps: &a\n  - label: Towel\n    minutes: 5\n"
    for _ in range(chance.randint(1, 3)):
        place, extra = chance.randrange(len(text)), chance.choice((*_YAML, HALF_EMOJI, "\0"))
        text = text[:place] + extra * chance.choice((1, 1, 1, 2, 5000)) + text[place:]
    return text
