"""Finding and replacing whole texts, however deep in settings or stored values."""

from collections.abc import Iterator, Mapping
from dataclasses import fields, is_dataclass, replace
from typing import Any


def texts_in(settings: object) -> Iterator[str]:
    """Every text among some settings' values."""
    if isinstance(settings, str):
        yield settings
    elif isinstance(settings, Mapping | list | tuple):
        for each in settings.values() if isinstance(settings, Mapping) else settings:
            yield from texts_in(each)


def renamed(value: Any, names: Mapping[str, str]) -> Any:
    """A copy with each old name replaced by its new one, all at once, so that two can swap."""
    if isinstance(value, str):
        return names.get(value, value)
    if isinstance(value, Mapping):
        return {renamed(key, names): renamed(each, names) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return type(value)(renamed(each, names) for each in value)
    if is_dataclass(value) and not isinstance(value, type):
        parts = {each.name: renamed(getattr(value, each.name), names) for each in fields(value)}
        return replace(value, **parts)
    return value
