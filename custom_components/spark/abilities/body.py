"""Moving the robot. The limits of each command live on the robot, which says why it refuses."""

import asyncio
from collections.abc import Mapping
from functools import partial
from typing import Any

import probatio

from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.typing import VolDictType

from ..core.gate import Kind
from ..household.ability import Call, Outcome, RefusedError, Sharing, ability
from ..household.body.link import Result
from ..household.companion import Companion
from ..household.roles import Role, Way
from ..household.speaker import Fate
from .fields import as_name, number, text

MOST_STEPS = 12
# A child is answered when a movement begins. A refusal arrives well within this.
REFUSAL_SECONDS = 0.15

_body_action = partial(ability, action=True, fleeting=True, sharing=Sharing.ANY)
_WORD = probatio.All(text(30), as_name)


def _numbers(*names: str) -> VolDictType:
    return {probatio.Optional(name): number(-1000, 1000) for name in names}


def _report(result: Result) -> dict[str, Any]:
    return {"status": result.status, "reason": result.reason, **result.data}


async def _run(companion: Companion, call: Call, command: str) -> Outcome:
    """Callers wait for the end of a movement. Someone who asked aloud hears that it has begun."""
    moving = companion.body.async_command(command, call.args, call.kind)
    if call.caller.way not in {Way.VOICE, Way.MODEL}:
        return Outcome(data=_report(await moving))
    task = companion.body.in_background(moving)
    await asyncio.wait([task], timeout=REFUSAL_SECONDS)
    if not task.done():
        task.add_done_callback(partial(_tell_if_cut_short, companion, call.kind))
        return Outcome(companion.lines(f"body.{command}"), data={"status": "begun"})
    result = task.result()
    key = f"body.{command}" if result.done else "body.stopped"
    return Outcome(companion.lines(key), data=_report(result))


def _tell_if_cut_short(companion: Companion, kind: Kind, task: asyncio.Task[Result]) -> None:
    if task.cancelled():
        return
    if task.exception():
        companion.voice.say(companion.lines("refused.body_refused"), kind)
    elif task.result().code in {"obstacle", "edge"}:
        companion.voice.say(companion.lines(f"wander.{task.result().code}"), kind)


@_body_action(
    fields={**_numbers("pan", "tilt", "seconds"), probatio.Optional("direction"): _WORD},
    tool=True,
    needs="look",
)
async def look(companion: Companion, call: Call) -> Outcome:
    """Turn the head: in a direction (left, right, up, down, ahead), or by pan and tilt."""
    return await _run(companion, call, "look")


@_body_action(fields={probatio.Required("emote"): _WORD}, tool=True, needs="emote")
async def emote(companion: Companion, call: Call) -> Outcome:
    """Move the head to show idle, curious, thinking, happy, alert, excited, sad or shy."""
    return await _run(companion, call, "emote")


@_body_action(fields={probatio.Optional("sound"): _WORD}, tool=True, needs="play_sound")
async def play_sound(companion: Companion, call: Call) -> Outcome:
    """Play a gentle sound: chime, success, hello or goodnight."""
    outcome = await _run(companion, call, "play_sound")
    return Outcome(data=outcome.data)  # words would only cover it


@_body_action(tool=True, needs="scan")
async def scan(companion: Companion, call: Call) -> Outcome:
    """Measure how far away the nearest thing is."""
    result = await companion.body.async_command("scan", {}, call.kind)
    words = ""
    if result.done and call.caller.way is Way.VOICE:
        distance = (result.data.get("nearest") or {}).get("distance")
        key = "body.nothing_near" if distance is None else "body.nearest"
        words = companion.lines(key, centimetres=round(distance or 0))
    return Outcome(words, data=_report(result))


@_body_action(tool=True, needs="face_nearest")
async def face_nearest(companion: Companion, call: Call) -> Outcome:
    """Turn the head to the nearest thing."""
    return await _run(companion, call, "face_nearest")


@_body_action(
    fields={**_numbers("speed", "steering", "seconds"), probatio.Optional("direction"): _WORD},
    tool=True,
    needs="drive",
)
async def drive(companion: Companion, call: Call) -> Outcome:
    """Drive a short way (forward, backward, left or right), if an adult has allowed the wheels."""
    return await _run(companion, call, "drive")


@_body_action(
    fields={probatio.Required("pattern"): _WORD, **_numbers("speed")},
    tool=True,
    needs="drive_pattern",
)
async def drive_pattern(companion: Companion, call: Call) -> Outcome:
    """Drive a circle or a figure_of_eight, if an adult has allowed the wheels."""
    return await _run(companion, call, "drive_pattern")


@_body_action(
    fields={**_numbers("seconds"), probatio.Optional("narrate"): cv.boolean},
    tool=True,
    needs="wander",
)
async def wander(companion: Companion, call: Call) -> Outcome:
    """Explore the room, if an adult has allowed the wheels."""
    companion.keeper.narration = call.kind if call.args.get("narrate") else None
    return await _run(companion, call, "wander")


_STEP = probatio.Schema(
    {
        probatio.Optional("say"): text(300),
        probatio.Optional("emote"): _WORD,
        probatio.Optional("sound"): _WORD,
        **_numbers("pan", "tilt", "speed", "steering", "seconds"),
    }
)


@_body_action(
    fields={
        probatio.Required("steps"): probatio.All(
            cv.ensure_list, probatio.Length(min=1, max=MOST_STEPS), [_STEP]
        )
    },
    role=Role.ADULT,
)
async def perform(companion: Companion, call: Call) -> Outcome:
    """Go through steps of speech, pose and movement. It ends at the first that is cut short."""
    halts = companion.body.halts
    movements = list(filter(None, map(_movement, call.args["steps"])))
    if len(movements) > 1:  # the robot's limits are for the whole, which it would not see otherwise
        whole = {"steps": movements, "rehearse": True}
        await companion.body.async_command("perform", whole, call.kind)
    for step in call.args["steps"]:
        result = await _perform_step(companion, step, call.kind)
        if result.done and companion.body.halts != halts:
            result = Result("interrupted", code="stopped")
        if not result.done:
            break
    return Outcome(data=_report(result))


def _movement(step: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in step.items() if name != "say"}


async def _perform_step(companion: Companion, step: Mapping[str, Any], kind: Kind) -> Result:
    movement = _movement(step)
    speech = companion.voice.say(step["say"], kind) if "say" in step else None
    result = Result("done")
    try:
        if movement:
            result = await companion.body.async_command("perform", {"steps": [movement]}, kind)
    except RefusedError:
        if speech:
            speech.cancel()
        raise
    if speech and (fate := await speech) is not Fate.SPOKEN and result.done:
        return Result("interrupted", code=fate, data={"held_back": fate})
    return result


@ability(action=True, tool=True, urgent=True, sharing=Sharing.ALL)
async def stop(companion: Companion, call: Call) -> Outcome:
    """Stop whatever is moving or sounding. This is never held back."""
    companion.halt()
    return Outcome()


_permission = partial(
    ability,
    fields={probatio.Required("allowed"): cv.boolean},
    role=Role.ADULT,
    action=True,
    fleeting=True,
)


@_permission()
async def allow_wheels(companion: Companion, call: Call) -> Outcome:
    """Allow or forbid driving. The robot remembers and enforces it."""
    await companion.body.async_command("allow_wheels", call.args, None)
    return Outcome()


@_permission()
async def allow_camera(companion: Companion, call: Call) -> Outcome:
    """Allow or forbid the camera. The robot remembers and enforces it."""
    await companion.body.async_command("allow_camera", call.args, None)
    return Outcome()
