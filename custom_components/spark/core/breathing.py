"""Breathing patterns, laid out on the clock."""

from dataclasses import dataclass
from datetime import datetime, timedelta

# Each pattern's phases and their seconds. Holding the breath can frighten, so `simple` has none.
STYLES = {
    "simple": (("in", 4), ("out", 5)),
    "box": (("in", 4), ("hold", 4), ("out", 4), ("rest", 4)),
    "4-7-8": (("in", 4), ("hold", 7), ("out", 8)),
}


@dataclass(frozen=True, slots=True)
class Phase:
    """One part of a breath."""

    name: str
    starts_at: datetime
    seconds: int

    @property
    def ends_at(self) -> datetime:
        return self.starts_at + timedelta(seconds=self.seconds)


def lay_out(style: str, rounds: int, start: datetime) -> tuple[Phase, ...]:
    """Fix every phase's time beforehand, so that slow speech cannot stretch a breath."""
    phases: list[Phase] = []
    for name, seconds in STYLES[style] * rounds:
        phases.append(Phase(name, phases[-1].ends_at if phases else start, seconds))
    return tuple(phases)
