"""Nudging SPARK's mind, choosing its persona, and an adult's look inside."""

from dataclasses import asdict

import probatio

from ..household.ability import Call, Outcome, ability
from ..household.companion import Companion
from ..household.mind.allowance import DAILY_REFLECTIONS
from ..household.roles import Role
from .fields import text


@ability(fields={probatio.Optional("reason"): text(200)}, role=Role.ADULT, action=True)
async def nudge(companion: Companion, call: Call) -> Outcome:
    """Have SPARK reflect soon."""
    companion.reflection.nudge(call.args.get("reason") or companion.lines("prompt.no_reason"))
    return Outcome()


@ability(fields={probatio.Required("persona"): text(100)}, role=Role.ADULT)
async def set_persona(companion: Companion, call: Call) -> Outcome:
    """Change persona, by id or name."""
    await companion.personas.async_choose(call.args["persona"])
    companion.chat.clear()
    return Outcome()


@ability(role=Role.ADULT, reads=True)
async def read_mind(companion: Companion, call: Call) -> Outcome:
    """What SPARK notices, its diary from the newest page, its usage and its last silence."""
    allowance, silence = companion.allowance, companion.voice.last_silence
    diary = [
        asdict(page) | {"at": page.at.isoformat(), "sleep": page.sleep.total_seconds()}
        for page in reversed(companion.reflection.diary.value)
    ]
    usage = asdict(allowance.today) | {
        "day": allowance.today.day.isoformat(),
        "most_chat_seconds": allowance.most_seconds,
        "most_tokens": allowance.most_tokens,
        "most_reflections": DAILY_REFLECTIONS,
    }
    return Outcome(
        data={
            "has_model": bool(companion.chat.host or companion.reflection.host),
            "notices": list(companion.awareness.facts().values()),
            "diary": diary,
            "usage": usage,
            "last_silence": silence and asdict(silence) | {"at": silence.at.isoformat()},
        }
    )
