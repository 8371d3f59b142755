"""Routines to and from plain data, as files, actions and cards carry them."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import fields
from datetime import time
from functools import partial
from types import MappingProxyType
from typing import Any

from . import typed
from .days import DayType
from .routine import Routine, Schedule, Step, plain
from .typed import MistypedError

MOST_ROUTINES = 100
MOST_STEPS = 100
MOST_SCHEDULES = 20
MOST_REMINDERS = 5
NO_WORDS: Words = MappingProxyType({})

type Readers = Mapping[str, Callable[[Any], Any]]
type Words = Mapping[str, str]

_ALSO_CALLED = {"duration": "minutes", "schedule": "schedules", "time": "at", "day": "days"}
# The fields whose values may be in a language's own words.
_WORDED = {
    "at",
    "leave_at",
    "days",
    "day_types",
    "minutes",
    "essential",
    "ends_itself",
    "fade_cues",
}
_AT_HOME = {each.value: each for each in DayType if each is not DayType.AWAY}
_short = partial(typed.text, longest=100)
_sentence = partial(typed.text, longest=500)
_icon = partial(typed.matching, pattern=r"[\w-]+:[\w-]+", example="mdi:toothbrush")

_STEP: Readers = {
    "label": _short,
    "id": _short,
    "cue": _sentence,
    "praise": _sentence,
    "smaller": _sentence,
    "icon": _icon,
    "photo": _short,
    "minutes": typed.minutes,
    "essential": typed.flag,
    "ends_itself": typed.flag,
    "script": partial(typed.matching, pattern=r"script\.\w+", example="script.dim_lights"),
    "done_when": partial(typed.matching, pattern=r"\w+\.\w+", example="tag.school_bag"),
    "done_state": _short,
}
_SCHEDULE: Readers = {
    "at": typed.clock,
    "leave_at": typed.clock,
    "days": typed.weekdays,
    "day_types": partial(typed.choices, options=_AT_HOME),
}


@contextmanager
def within(place: str | int) -> Iterator[None]:
    """Add a key or a position to the path of any mistake found inside."""
    try:
        yield
    except MistypedError as mistake:
        mistake.path = (place, *mistake.path)
        raise


def read_each[T](value: object, read: Callable[[Any], T], most: int) -> tuple[T, ...]:
    """The entries of a list. A single entry needs no dash."""
    if isinstance(value, Mapping):
        return (read(value),)
    if not isinstance(value, list):
        raise MistypedError("not_list", value)
    if len(value) > most:
        raise MistypedError("too_many", most=most)
    entries = []
    for position, entry in enumerate(value):
        with within(position):
            if not _blank(entry):
                entries.append(read(entry))
    return tuple(entries)


def read_routine(value: object, words: Words = NO_WORDS) -> Routine:
    """A routine, with the ids that it was given, if any."""
    readers: Readers = {
        "name": _short,
        "id": _short,
        "revision": partial(typed.count, most=10**9),
        "icon": _icon,
        "reminders": partial(typed.count, most=MOST_REMINDERS),
        "fade_cues": typed.flag,
        "schedules": partial(read_each, read=partial(_read_schedule, words), most=MOST_SCHEDULES),
        "steps": partial(read_each, read=partial(_read_step, words), most=MOST_STEPS),
    }
    return Routine(**_read_fields(value, readers, words, "name", "steps"))


def as_data(value: Any, *, brief: bool = False) -> Any:
    """What `read_routine` reads back. A brief form leaves out ids and defaults."""
    if isinstance(value, tuple):
        return [as_data(each, brief=brief) for each in value]
    if isinstance(value, time):
        return f"{value:%H:%M}"
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if isinstance(value, DayType):
        return value.value
    if not isinstance(value, Routine | Schedule | Step):
        return value
    data = {
        field.name: as_data(item, brief=brief)
        for field in sorted(fields(value), key=lambda field: field.name == "steps")
        if (item := getattr(value, field.name)) != field.default or not brief
        if field.name not in {"id", "revision"} or not brief
    }
    if "days" in data:
        data["days"] = [typed.WEEKDAYS[day][:3] for day in data["days"]]
    return data


def _read_step(words: Words, value: object) -> Step:
    step = Step(
        **_read_fields({"label": value} if isinstance(value, str) else value, _STEP, words, "label")
    )
    if step.ends_itself and not step.minutes:
        raise MistypedError("missing", key="minutes")
    if step.done_state and not step.done_when:
        raise MistypedError("missing", key="done_when")
    return step


def _read_schedule(words: Words, value: object) -> Schedule:
    schedule = Schedule(**_read_fields(value, _SCHEDULE, words))
    if not (schedule.at or schedule.leave_at):
        raise MistypedError("missing", key="at")
    if schedule.at and schedule.leave_at and schedule.leave_at <= schedule.at:
        raise MistypedError("leaves_first")
    return schedule


def _read_fields(value: object, readers: Readers, words: Words, *needed: str) -> dict[str, Any]:
    if not isinstance(value, Mapping):
        raise MistypedError("not_fields", value, known=", ".join(readers))
    found: dict[str, Any] = {}
    for written, item in value.items():
        key = plain(str(written).replace("-", " ")).replace(" ", "_")
        key = _ALSO_CALLED.get(key, key)
        with within(str(written)):
            if key not in readers:
                raise MistypedError("unknown_key", written, known=", ".join(readers))
            if key in found:
                raise MistypedError("twice", written)
            if not _blank(item):
                found[key] = readers[key](typed.translated(item, words) if key in _WORDED else item)
    for key in needed:
        if not found.get(key):
            raise MistypedError("missing", key=key)
    return found


def _blank(value: object) -> bool:
    return value is None or (isinstance(value, str) and not value.strip())
