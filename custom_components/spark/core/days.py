"""Calendar events, and what kind of day they make it."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum
import re
import unicodedata

# "Put the toys away" at five o'clock says nothing about the day.
SHORTEST_MARK = timedelta(hours=6)


class DayType(StrEnum):
    """Where several apply, the later one here wins."""

    SCHOOL = "school"
    HOLIDAY = "holiday"  # any day without school, a weekend included
    SICK = "sick"
    AWAY = "away"


@dataclass(frozen=True, slots=True)
class Event:
    """An entry in a calendar, with times in UTC. An all-day one spans local midnights."""

    start: datetime
    end: datetime
    summary: str
    calendar: str
    all_day: bool = False
    location: str = ""


@dataclass(frozen=True, slots=True)
class DayWords:
    """The words by which a language's calendar titles mark a day."""

    marks: Mapping[DayType, tuple[str, ...]]
    other_people: tuple[str, ...]
    unless: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class DayReader:
    """Reads titles for one child, whose calendar may be the whole family's."""

    words: DayWords
    own_marks: Mapping[DayType, Collection[str]]
    child: str
    siblings: Collection[str]

    def concerns_child(self, event: Event) -> bool:
        """Not if its title names only a sibling, or begins as "Mum: dentist" does."""
        title = _spaced(event.summary)
        owner, colon, _ = event.summary.partition(":")
        adults = colon and _spaced(owner) in map(_spaced, self.words.other_people)
        return _spaced(self.child) in title or not (adults or _has(title, self.siblings))

    def mark(self, event: Event) -> DayType | None:
        """The type of day that an event makes it while it lasts."""
        if event.end - event.start < SHORTEST_MARK:
            return None
        title = _spaced(event.summary)
        named = _spaced(self.child) in title
        if not named and _has(title, self.siblings):
            return None
        for day_type in reversed(DayType):
            if _has(title, self.own_marks.get(day_type, ())):
                return day_type
        if _has(title, self.words.unless):
            return None
        for day_type in reversed(DayType):
            for mark in self.words.marks.get(day_type, ()):
                # "Away at Dad's" is about the child, and "Dad away" is not.
                before, found, _ = title.partition(_spaced(mark))
                if found and (named or not _has(f"{before} ", self.words.other_people)):
                    return day_type
        return None


def _spaced(text: str) -> str:
    """The words of a text, each between spaces, so that `in` finds only whole words."""
    words = re.findall(r"\w+", unicodedata.normalize("NFKC", text).casefold())
    return f" {' '.join(words)} "


def _has(title: str, phrases: Iterable[str]) -> bool:
    return any(_spaced(phrase) in title for phrase in phrases)
