"""A call for an adult: who hears of it, how often, and what it may keep."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from enum import StrEnum, auto

BACKUP_AFTER = timedelta(minutes=4)
# Phones accept a few hundred pushes a day, so repeats slow down as an alert ages.
SHORTEST_GAP = timedelta(minutes=2)
LONGEST_GAP = timedelta(minutes=30)
OWED_FOR = timedelta(days=7)


class Need(StrEnum):
    """Why an adult is wanted. Every safeguarding concern has its namesake here."""

    HELP = auto()
    PAIN = auto()
    INJURY = auto()
    DANGER = auto()
    STRANGER = auto()
    RUNNING_AWAY = auto()
    SELF_HARM = auto()
    HARMED = auto()
    SECRET = auto()
    TEST = auto()

    @property
    def guarded(self) -> bool:
        """Whether it may be about someone at home, who must not be able to bury it."""
        return self in {Need.HARMED, Need.SECRET, Need.SELF_HARM, Need.RUNNING_AWAY}

    @property
    def keeps_words(self) -> bool:
        return self in {Need.INJURY, Need.DANGER}


class Reach(StrEnum):
    """What can truthfully be said of the search for an adult."""

    REACHING = auto()
    UNREACHED = auto()
    ANSWERED = auto()


@dataclass(frozen=True, slots=True)
class Alert:
    """One need, however often the child repeats it before an adult answers."""

    id: str
    need: Need
    raised_at: datetime
    asked_at: datetime
    times: int = 1
    words: tuple[str, ...] = ()
    who: str | None = None  # whom the child asked for
    among: tuple[str, ...] = ()  # at a shared speaker, the children who may have spoken
    promised: bool = False  # the child last heard that SPARK is trying
    tried_at: datetime | None = None  # when the last round of messages was over
    handed_to: tuple[str, ...] = ()  # took a message, which does not prove that it arrived
    answered_at: datetime | None = None
    answered_by: str | None = None

    @property
    def open(self) -> bool:
        return self.answered_at is None

    @property
    def waiting(self) -> bool:
        """Whether a child is waiting for the answer."""
        return self.open and self.need is not Need.TEST

    @property
    def overdue(self) -> bool:
        """Whether the first contacts have had their time to answer."""
        return self.tried_at is not None and self.tried_at - self.raised_at >= BACKUP_AFTER

    @property
    def reach(self) -> Reach:
        if not self.open:
            return Reach.ANSWERED
        return Reach.UNREACHED if self.tried_at and not self.handed_to else Reach.REACHING

    def next_round(self, now: datetime) -> datetime:
        if self.tried_at is None or self.tried_at > now:  # the clock may have been put back
            return now
        age = self.tried_at - self.raised_at
        return self.tried_at + min(max(age / 4, SHORTEST_GAP), LONGEST_GAP)


@dataclass(frozen=True, slots=True)
class Circle:
    """The adults around one child."""

    usual: Sequence[str] = ()
    outside: Sequence[str] = ()
    backup: Sequence[str] = ()
    chosen: Mapping[Need, Sequence[str]] = field(default_factory=dict)

    @property
    def everyone(self) -> list[str]:
        return _join(self.usual, self.outside, self.backup, *self.chosen.values())

    def shared(self, need: Need, circles: Sequence[Circle]) -> Circle:
        """The circle when any of several children may have spoken: a choice for one binds all."""
        chosen = _join(*(each.chosen.get(need, ()) for each in circles))
        if not (need.guarded and chosen):
            return self
        return replace(self, usual=_join(*(each.usual for each in circles)), chosen={need: chosen})

    def first(self, need: Need) -> list[str]:
        """Who is told at once."""
        if need is Need.TEST:
            return self.everyone
        return _join(
            self.chosen.get(need) or self.usual,
            self.outside if need.guarded or need is Need.DANGER else (),
            self.second(need) if need is Need.DANGER else (),
        )

    def second(self, need: Need) -> list[str]:
        """Who is told when nobody answers. It never undoes a choice to leave someone out."""
        left_out = self.usual if need.guarded else ()
        return [each for each in self.backup or self.outside if each not in left_out]

    def due(self, alert: Alert, now: datetime) -> list[str]:
        """Whom the next round is for."""
        first, age = self.first(alert.need), now - alert.raised_at
        if alert.need is Need.TEST:
            return first if alert.tried_at is None else []
        if alert.open:
            return _join(first, self.second(alert.need) if age >= BACKUP_AFTER else ())
        if alert.need.guarded and age < OWED_FOR:
            return [each for each in first if each not in alert.handed_to]
        return []


def _join(*groups: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(contact for group in groups for contact in group))
