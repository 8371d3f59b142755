"""Guided breathing, in which the clock leads and speech follows."""

from dataclasses import dataclass
from datetime import timedelta
from typing import TYPE_CHECKING, Any

from homeassistant.core import callback
from homeassistant.util import dt as dt_util

from ...core.breathing import Phase, lay_out
from ...core.gate import Kind
from ..part import Part
from ..storage import Kept

if TYPE_CHECKING:
    from ..companion import Companion

TOPIC = "breathing"
TILTS = {"in": 25, "out": 0}
LATE_SECONDS = 1.5  # a later word would lead the child out of step


@dataclass(frozen=True, slots=True)
class Exercise:
    """A few rounds of one pattern."""

    style: str
    kind: Kind
    phases: tuple[Phase, ...]


class Breathing(Part):
    """Speaks and moves at the start of each phase. Cards animate from the same times."""

    def __init__(self, companion: Companion) -> None:
        super().__init__(companion)
        self._alarm = self.alarm(self._next_phase)
        self._kept: Kept[Exercise | None] = companion.live.keep(
            "breathing", Exercise | None, None, undoable=True
        )
        self._kept.follow(self._changed)

    async def async_start(self) -> None:
        self.halt()  # an exercise that a restart cut short is over

    @callback
    def begin(self, style: str, rounds: int, kind: Kind, lead_in: timedelta) -> None:
        self._kept.set(Exercise(style, kind, lay_out(style, rounds, dt_util.utcnow() + lead_in)))

    @callback
    def halt(self) -> None:
        self._kept.set(None)

    def status(self) -> dict[str, Any]:
        if (exercise := self._kept.value) is None:
            return {"breathing": None}
        phases = [
            {"phase": each.name, "starts_at": each.starts_at.isoformat(), "seconds": each.seconds}
            for each in exercise.phases
        ]
        ends_at = exercise.phases[-1].ends_at.isoformat()
        return {"breathing": {"style": exercise.style, "phases": phases, "ends_at": ends_at}}

    @callback
    def _changed(self, _before: Exercise | None) -> None:
        self.companion.voice.withdraw(TOPIC)
        exercise = self._kept.value
        self._alarm.set(exercise.phases[0].starts_at if exercise else None)

    @callback
    def _next_phase(self) -> None:
        if (exercise := self._kept.value) is None:
            return
        now, voice = dt_util.utcnow(), self.companion.voice
        phase = next((each for each in exercise.phases if now < each.ends_at), None)
        if phase is None:
            self.halt()
            voice.say(self.lines("breathing.done"), exercise.kind, topic=TOPIC, fresh_for=5)
            return
        self._alarm.set(phase.ends_at)
        left = (phase.ends_at - now).total_seconds()
        if phase.name in TILTS:
            ease = max(round(left, 1), 0.5)
            self.companion.body.move("look", exercise.kind, tilt=TILTS[phase.name], seconds=ease)
        if (fresh_for := LATE_SECONDS - (phase.seconds - left)) > 0:
            words = self.lines(f"breathing.{phase.name}")
            voice.say(words, exercise.kind, topic=TOPIC, fresh_for=fresh_for)
