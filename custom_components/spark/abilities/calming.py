"""Small helps for big feelings."""

from datetime import timedelta
from functools import partial

import probatio

from homeassistant.util import dt as dt_util

from ..core.alert import Need
from ..core.breathing import STYLES
from ..core.gate import Hold, Kind
from ..household.ability import Call, Outcome, Question, Sharing, ability
from ..household.care.activities import CONTEXTS, ENERGIES
from ..household.care.breathing import TOPIC
from ..household.care.senses import SENSES, with_remedy
from ..household.companion import Companion
from ..household.playback import speaking_seconds
from ..household.roles import Role
from .alerts import report_pain
from .fields import one_of, text

BREATHING_HELPS = ("angry", "worried", "scared", "overwhelmed")
FEELINGS = (
    *("good", "great", "okay", "excited", "bored", "tired", "sad", "not_good", "unsure"),
    *BREATHING_HELPS,
)
DEFAULT_ROUNDS = 3
SETTLE_SECONDS = 2  # between the opening words and the first breath
FRESH_FEAT = timedelta(minutes=15)

_calming = partial(ability, action=True, tool=True)


def _start_breathing(companion: Companion, kind: Kind, style: str, rounds: int) -> Outcome:
    words = companion.lines(f"breathing.begin.{style}")
    if companion.surroundings.hold(kind) in {None, Hold.ON_CALL}:  # a card can still show it
        lead_in = timedelta(seconds=round(speaking_seconds(words)) + SETTLE_SECONDS)
        companion.breathing.begin(style, rounds, kind, lead_in)
    return Outcome(words, data=companion.breathing.status(), topic=TOPIC, ends_talk=True)


@_calming(
    fields={
        probatio.Optional("style", default="simple"): one_of(*STYLES),
        probatio.Optional("rounds", default=DEFAULT_ROUNDS): probatio.All(
            probatio.Coerce(int), probatio.Range(min=1, max=4)
        ),
    },
    kind=Kind.ROUTINE,
    lifeline=True,
    sharing=Sharing.ANY,
)
async def breathe(companion: Companion, call: Call) -> Outcome:
    """Guide a few slow breaths. The style `simple` has no holding."""
    return _start_breathing(companion, call.kind, call.args["style"], call.args["rounds"])


async def _breathe_simply(companion: Companion, call: Call) -> Outcome:
    return _start_breathing(companion, call.kind, "simple", DEFAULT_ROUNDS)


@_calming(fields={probatio.Optional("feeling"): one_of(*FEELINGS)})
async def check_in(companion: Companion, call: Call) -> Outcome:
    """Record a feeling that the child has named or, without one, ask."""
    if (feeling := call.args.get("feeling")) is None:
        return Outcome(companion.lines("feeling.ask"), question=Question("feeling"))
    companion.history.record("check_in", feeling=feeling)
    words, question = companion.lines(f"feeling.{feeling}"), None
    if feeling in BREATHING_HELPS:
        words += " " + companion.lines("breathing.offer")
        question = Question(on_yes=_breathe_simply)
    # One emote for every feeling, since a robot's commands are open to the whole broker.
    return Outcome(
        words, data={"asks": bool(question)}, emote="curious", question=question, personal=True
    )


@_calming(fields={probatio.Optional("sense"): one_of(*SENSES)})
async def sensory_check(companion: Companion, call: Call) -> Outcome:
    """Respond to what bothers the child's body or, without a sense, ask. Pain alerts an adult."""
    if (sense := call.args.get("sense")) is None:
        return Outcome(companion.lines("sense.ask"), question=Question("sense"))
    if sense == Need.PAIN:
        return await report_pain.handler(companion, call)
    companion.history.record("sensory_check", sense=sense)
    return with_remedy(companion, sense, Outcome(companion.lines(f"sense.{sense}"), personal=True))


@_calming(
    fields={
        probatio.Optional("energy"): one_of(*ENERGIES),
        probatio.Optional("context"): one_of(*CONTEXTS),
    },
    sharing=Sharing.ANY,
)
async def suggest_activity(companion: Companion, call: Call) -> Outcome:
    """Offer two things to do from the family's list."""
    context = call.args.get("context") or companion.activities.context
    energy = call.args.get("energy", "low" if context == "wind_down" else "medium")
    choices = companion.activities.offer(energy, context)
    words = companion.lines(
        "activities.offer", count=len(choices), first=choices[0], second=choices[-1]
    )
    return Outcome(words, data={"choices": choices})


@_calming(fields={probatio.Optional("what"): text(200)}, sharing=Sharing.ANY)
async def celebrate(companion: Companion, call: Call) -> Outcome:
    """Cheer briefly for one thing that the child did: `what`, or else the latest step."""
    what = call.args.get("what") or (call.caller.known and await _async_latest_step(companion))
    key = "celebrate.that" if what else "celebrate.anything"
    words = companion.lines(key, what=str(what).rstrip(".!"))
    return Outcome(words, emote="happy", personal=True)


async def _async_latest_step(companion: Companion) -> str | None:
    since = (dt_util.utcnow() - FRESH_FEAT).timestamp()
    records = await companion.history.async_records()
    steps = [each["step"] for each in records if each["what"] == "step_done" and each["at"] > since]
    return steps[-1] if steps else None


@ability(role=Role.ADULT, action=True)
async def repair(companion: Companion, call: Call) -> Outcome:
    """Reconnect after a hard moment, with no blame and no question."""
    if not companion.surroundings.hold(call.kind):
        companion.quiet.repair.clear()
    return Outcome(companion.lines("quiet.repair"))


@ability(sharing=Sharing.ANY)
async def explain_privacy(companion: Companion, call: Call) -> Outcome:
    """Tell the child truthfully what their adults can see."""
    keys = ["privacy.seen"]
    if companion.body.robot_id:
        keys.append("privacy.photos")
    if companion.chat.host or companion.reflection.host:
        keys.append("privacy.model")
    return Outcome(" ".join(map(companion.lines, [*keys, "privacy.safety"])))
