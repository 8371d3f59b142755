"""Abilities as a model's tools."""

from collections.abc import Mapping
from functools import cache
from inspect import getdoc
from typing import TYPE_CHECKING, Any

import probatio

from ...core.mind.spoken import screened
from ..ability import Ability, Sharing

if TYPE_CHECKING:
    from ..companion import Companion

# All that a model learns from a tool. Calendars, doses and whereabouts are not among these.
VISIBLE = {
    "held_back",
    "nearest",
    "paused",
    "quiet",
    "reason",
    "routine",
    "routine_name",
    "status",
    "step",
    "step_label",
    "steps",
}


def offered(child: Companion, *, known: bool) -> dict[str, Ability]:
    """The tools that can work for this child just now."""
    return {
        name: ability
        for name, ability in child.household.abilities.items()
        if ability.tool
        and (known or ability.sharing is not Sharing.ASK)
        and (ability.needs is None or ability.needs in child.body.commands)
    }


def purpose(ability: Ability) -> str:
    """The first paragraph of the handler's docstring."""
    return " ".join((getdoc(ability.handler) or ability.name).partition("\n\n")[0].split())


@cache
def described(ability: Ability) -> dict[str, Any]:
    """A tool as the Messages API wants it."""
    schema = probatio.to_openapi(ability.schema, openapi_version="3.1.0")
    return {"name": ability.name, "description": purpose(ability), "input_schema": schema}


def checked(child: Companion, ability: Ability, args: object) -> dict[str, Any]:
    """Arguments whose text is safe to speak, since an ability may repeat it. Raise UnsafeError."""
    if not isinstance(args, Mapping):
        raise probatio.Invalid("expected an object")
    given = {name: value for name, value in args.items() if value is not None}
    if ability.urgent:  # these repeat nothing, and an alert may well quote something unsafe
        return given
    screen = child.household.language.reply_screen
    return {
        # A bare identifier, such as a routine's id, is no sentence and keeps its underscores.
        name: value if not isinstance(value, str) else _safe(value, screened(value, screen))
        for name, value in given.items()
    }


def _safe(written: str, plain: str) -> str:
    return written if written.isidentifier() else plain


def visible(data: Mapping[str, Any]) -> dict[str, Any]:
    """The part of an ability's answer that a model may see."""
    return {key: value for key, value in data.items() if key in VISIBLE}
