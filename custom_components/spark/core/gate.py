"""The one decision on whether SPARK may make a sound or move."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from enum import StrEnum

IDEAS_APART = timedelta(minutes=30)
IDEAS_A_DAY = 6


class Kind(StrEnum):
    """Why SPARK wants to speak or move."""

    LIFELINE = "lifeline"  # help, safeguarding, ending quiet, breathing that the child asked for
    REPLY = "reply"
    ROUTINE = "routine"  # a routine or timer that a person started or scheduled
    PLANNED = "planned"  # anything else that an adult arranged
    IDEA = "idea"  # SPARK's own


class Hold(StrEnum):
    """Why something is held back."""

    QUIET = "quiet"
    AWAY = "away"
    ON_CALL = "on_call"
    ASLEEP = "asleep"
    SETTLING = "settling"
    UNSURE = "unsure"
    RATIONED = "rationed"


@dataclass(frozen=True, slots=True)
class Moment:
    """The state of the child's world. None means that the sensor cannot be read."""

    quiet: bool = False
    asleep: bool = False
    away: bool | None = False
    on_call: bool | None = False
    idea_due: bool = True
    settling: bool = False  # in the buffer after an arrival


def hold(kind: Kind, moment: Moment) -> Hold | None:
    """The strictest reason to hold this back, or None if it may go ahead."""
    unasked = kind not in {Kind.LIFELINE, Kind.REPLY}
    idea = kind is Kind.IDEA
    reasons = {
        Hold.QUIET: moment.quiet and kind is not Kind.LIFELINE,
        Hold.AWAY: moment.away and unasked,
        Hold.ON_CALL: moment.on_call and unasked,
        Hold.ASLEEP: moment.asleep and unasked and kind is not Kind.ROUTINE,
        Hold.SETTLING: idea and moment.settling,
        Hold.UNSURE: idea and None in (moment.away, moment.on_call),
        Hold.RATIONED: idea and not moment.idea_due,
    }
    return next((reason for reason, applies in reasons.items() if applies), None)


def within_hours(now: time, start: time, end: time) -> bool:
    """Whether a time lies in a span, which may cross midnight. Equal ends make it empty."""
    return start <= now < end if start <= end else now >= start or now < end


def idea_due(spoken: Sequence[datetime], now: datetime) -> bool:
    """Whether the ration allows another unprompted remark. `now` is local time."""
    today = sum(at.astimezone(now.tzinfo).date() == now.date() for at in spoken)
    return today < IDEAS_A_DAY and all(abs(now - at) >= IDEAS_APART for at in spoken)
