"""Validators that abilities share."""

import probatio

from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.typing import VolSchemaType

from ..core.text import whole


def text(longest: int) -> VolSchemaType:
    """Text that is not blank."""
    return probatio.All(cv.string, str.strip, probatio.Length(min=1, max=longest), whole)


def number(least: float, most: float) -> VolSchemaType:
    """A number in a range, which rules out NaN."""
    return probatio.All(probatio.Coerce(float), probatio.Range(min=least, max=most))


def as_name(typed: str) -> str:
    """In lower case, with underscores for spaces."""
    return "_".join(typed.lower().split())


def one_of(*names: str) -> VolSchemaType:
    """One of these names, however it is typed."""
    return probatio.All(cv.string, as_name, probatio.In(names))
