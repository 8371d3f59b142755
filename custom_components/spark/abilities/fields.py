"""Validators that abilities share."""

from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.typing import VolSchemaType
import probatio


def text(longest: int) -> VolSchemaType:
    """Text that is not blank."""
    return probatio.All(cv.string, str.strip, probatio.Length(min=1, max=longest))


def number(least: float, most: float) -> VolSchemaType:
    """A number in a range, which rules out NaN."""
    return probatio.All(probatio.Coerce(float), probatio.Range(min=least, max=most))
