"""Validators that abilities share."""

from contextlib import suppress
from datetime import time

import probatio

from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.typing import VolSchemaType

from ..core import typed
from ..core.text import whole


def text(longest: int, *, least: int = 1) -> VolSchemaType:
    """Text that is not blank, unless `least` is 0."""
    return probatio.All(cv.string, str.strip, probatio.Length(min=least, max=longest), whole)


def number(least: float, most: float) -> VolSchemaType:
    """A number in a range, which rules out NaN."""
    return probatio.All(probatio.Coerce(float), probatio.Range(min=least, max=most))


def duration(least: float, most: float) -> VolSchemaType:
    """Minutes in a range, also as a routine's file has them: "5 min" or "90s"."""
    return probatio.All(_as_minutes, number(least, most))


def _as_minutes(value: object) -> object:
    with suppress(typed.MistypedError):
        return typed.minutes(value) or 0
    return value


def clock(value: object) -> time:
    """A time of day, also as a routine's file has it: "8.15am"."""
    with suppress(typed.MistypedError):
        return typed.clock(value)
    return cv.time(value)


def as_name(name: str) -> str:
    """In lower case, with underscores for spaces."""
    return "_".join(name.lower().split())


def one_of(*names: str) -> VolSchemaType:
    """One of these names, however it is typed."""
    return probatio.All(cv.string, as_name, probatio.In(names))
