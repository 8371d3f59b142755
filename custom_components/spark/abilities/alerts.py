"""Fetching an adult."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import probatio

from ..core.alert import Alert, Need, Reach
from ..core.gate import Kind
from ..core.lines import Lines
from ..core.safeguarding import Concern
from ..household.ability import Call, Outcome, RefusedError, Sharing, ability
from ..household.care.alerts import TOPIC
from ..household.care.senses import with_remedy
from ..household.companion import Companion
from ..household.roles import Caller, Role, Way
from .fields import text

_always = partial(ability, kind=Kind.LIFELINE, lifeline=True, urgent=True, sharing=Sharing.ALL)


async def _fetch(
    companion: Companion, need: Need, caller: Caller, **details: str | None
) -> Outcome:
    """Raise an alert, and give its fixed reply with the truth about how far it has got."""
    companion.breathing.halt()
    if need is not Need.HELP:
        companion.routines.pause()  # the next cue would talk over it
    alert = await companion.alerts.async_raise(need, caller, **details)
    lines = companion.lines
    numbers = _numbers(lines, companion.hass.config.country, alert)
    words = " ".join([lines(f"need.{need}"), lines(f"adult.{alert.reach}"), *numbers])
    return Outcome(words, data={"adult": alert.reach}, personal=True, topic=TOPIC)


def _numbers(lines: Lines, country: str | None, alert: Alert) -> Iterator[str]:
    """Whom the child could phone, where that suits and the country's number is known."""
    keys = f"helpline.{country}_{alert.need}", f"helpline.{country}"
    if alert.need.guarded and (known := [key for key in keys if key in lines]):
        yield lines("adult.helpline", helpline=lines(known[0]))
    alone = alert.need in {Need.INJURY, Need.SELF_HARM} and alert.reach is Reach.UNREACHED
    if (alone or alert.need is Need.DANGER) and f"emergency.{country}" in lines:
        yield lines("adult.emergency", number=lines(f"emergency.{country}"))


@_always(fields={probatio.Optional("who"): text(100)}, action=True, tool=True)
async def ask_for_help(companion: Companion, call: Call) -> Outcome:
    """Alert the child's adults that they are wanted. Nobody is reached until one answers."""
    return await _fetch(companion, Need.HELP, call.caller, who=call.args.get("who"))


@_always()
async def report_pain(companion: Companion, call: Call) -> Outcome:
    """Alert the child's adults that something hurts."""
    if call.caller.known:
        companion.history.record("sensory_check", sense=Need.PAIN)
    return with_remedy(companion, Need.PAIN, await _fetch(companion, Need.PAIN, call.caller))


@_always(
    fields={probatio.Required("concern"): probatio.Coerce(Concern), probatio.Optional("text"): str},
    tool=True,
)
async def raise_concern(companion: Companion, call: Call) -> Outcome:
    """Alert the child's adults that the child may not be safe."""
    # Only what was really heard may be shown to an adult as the child's words.
    words = call.args.get("text") if call.caller.way is Way.VOICE else None
    return await _fetch(companion, Need(call.args["concern"]), call.caller, words=words)


@ability(role=Role.ADULT, action=True)
async def test_alert(companion: Companion, call: Call) -> Outcome:
    """Send every contact one alert that says it is a test."""
    alert = await companion.alerts.async_raise(Need.TEST, call.caller)
    return Outcome(data={"id": alert.id, "handed_to": list(alert.handed_to)})


@ability(fields={probatio.Optional("alert"): text(100)}, role=Role.ADULT, action=True)
async def acknowledge_alert(companion: Companion, call: Call) -> Outcome:
    """Answer one alert by its id, or all that are open."""
    ids = {alert.id for alert in companion.alerts.all}
    if "alert" in call.args:
        children = companion.household.companions.values()
        if all(alert.id != call.args["alert"] for each in children for alert in each.alerts.all):
            raise RefusedError("unknown_alert")
        ids = {call.args["alert"]}
    companion.alerts.answer(ids, call.caller)
    return Outcome()


@ability(role=Role.ADULT, action=True, reads=True)
async def list_alerts(companion: Companion, call: Call) -> Outcome:
    """The child's alerts, newest first."""
    alerts = reversed(companion.alerts.all)
    return Outcome(data={"alerts": [_describe(companion, each, call.caller) for each in alerts]})


def _describe(companion: Companion, alert: Alert, reader: Caller) -> dict[str, Any]:
    """A guarded need with contacts of its own is named only to them, whoever is an admin."""
    circle = companion.contacts.circle_for(alert)
    hidden = (
        alert.need.guarded
        and alert.need in circle.chosen
        and reader.context.user_id not in companion.contacts.user_ids(circle.first(alert.need))
    )
    return {
        "id": alert.id,
        "kind": "private" if hidden else alert.need,
        "open": alert.open,
        "raised_at": alert.raised_at.isoformat(),
        "times": alert.times,
        "words": list(alert.words),
        "who": alert.who,
        "unsure": bool(alert.among),
        "handed_to": [] if hidden else list(alert.handed_to),
        "acknowledged_at": alert.answered_at and alert.answered_at.isoformat(),
        "acknowledged_by": alert.answered_by,
    }
