"""Calendar events, and what kind of day they make it."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum
from itertools import chain
import re
import unicodedata

# "Put the toys away" at five o'clock says nothing about the day.
SHORTEST_MARK = timedelta(hours=6)

_BREAK = re.compile(r"[,;:|()\[\]\u2013\u2014]|\s-|-\s")
_PREFIX = re.compile(r"\W*([^:(\[]+?)\s*(?:\(.*\)\s*)?(?:[:|\])\u2013\u2014]|\s-|-\s)")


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
    """A language's `days.yaml`, which explains each list."""

    marks: Mapping[DayType, tuple[str, ...]]
    personal_marks: Mapping[DayType, tuple[str, ...]]
    other_people: tuple[str, ...]
    all_children: tuple[str, ...]
    joiners: tuple[str, ...]
    possessive: str
    fillers: tuple[str, ...]
    where_or_why: tuple[str, ...]
    not_the_child: tuple[str, ...]
    unless: tuple[str, ...]
    spoken: Mapping[str, str]


@dataclass(frozen=True, slots=True)
class _Found:
    """A mark in a title: the rest of its clause, and the other clauses, the nearest first."""

    earlier: list[str]
    before: str
    mark: str
    after: str
    later: list[str]


class DayReader:
    """Reads titles for one child, whose calendar may be the whole family's."""

    def __init__(
        self,
        words: DayWords,
        own_marks: Mapping[DayType, Collection[str]],
        child: str,
        siblings: Collection[str],
    ) -> None:
        self._words = words
        self._own_marks = own_marks
        self._child = _names([child], siblings)
        self._siblings = _names(siblings, [child])
        self._subjects = self._child | set(map(_plain, words.all_children))
        self._others = self._siblings | set(map(_plain, words.other_people))
        self._fillers = set(map(_plain, words.fillers)) - self._child - self._siblings

    def concerns_child(self, event: Event) -> bool:
        """Not if its title begins as "Mum: dentist" does, or names only a sibling."""
        prefix = _PREFIX.match(_folded(event.summary))
        owners = self._listed(prefix[1]) if prefix else set()
        if owners & self._others and not owners & self._subjects:
            return False
        return _has(event.summary, self._child) or not _has(event.summary, self._siblings)

    def mark(self, event: Event) -> DayType | None:
        """The type of day that an event makes it while it lasts."""
        if event.end - event.start < SHORTEST_MARK:
            return None
        title, words = _folded(event.summary), self._words
        for name in self._child:  # the comma in "Ada, Ben away" ends no clause
            title = re.sub(rf"({_pattern(name)})\s*,", r"\1 &", title)
        for day_type in reversed(DayType):
            own = _find(title, self._own_marks.get(day_type, ()))
            if any(self._includes_child(found, self._siblings) for found in own):
                return day_type
        if _has(title, words.unless):
            return None
        for day_type in reversed(DayType):
            general = _find(title, words.marks.get(day_type, ()))
            personal = _find(title, words.personal_marks.get(day_type, ()))
            if any(self._includes_child(found, self._others) for found in general) or any(
                map(self._is_childs, personal)
            ):
                return day_type
        return None

    def spoken(self, title: str) -> str:
        """A title that marks the day, as a thing to name: "Ada away" is "your trip"."""
        for phrase, said in self._words.spoken.items():
            if found := re.search(_pattern(_plain(phrase)), title, re.IGNORECASE):
                return said + _BREAK.split(title[found.end() :])[0].rstrip()
        return title

    def _includes_child(self, found: _Found, others: Collection[str]) -> bool:
        """Half term is everyone's, unless the nearest name is somebody else's."""
        if _has(f"{found.before} {found.after}", self._child):
            return True
        # An adult who comes after the mark, as in "Half term with Dad", is only company.
        places = [
            (found.before, others),
            (found.after, self._siblings),
            *((clause, others) for clause in found.earlier),
            *((clause, self._siblings) for clause in found.later),
        ]
        for text, names in places:
            if _has(text, self._child) or _has(text, names):
                return _has(text, self._child)
        return True

    def _is_childs(self, found: _Found) -> bool:
        """Anyone can be away or ill, so a word that may be a stranger's name rules it out."""
        if _has(f"{found.mark} {found.after}", self._words.not_the_child):
            return False
        if self._gist(found.before):
            return self._names_child(found.before)
        if found.earlier and self._names_child(found.earlier[0]):
            return True
        # The mark may itself end in the word that opens a place, as "staying at" does.
        place_follows = found.mark.split()[-1] in self._words.where_or_why
        rest = [*found.earlier, *found.later, "" if place_follows else found.after]
        return all(map(self._names_nobody_else, rest))

    def _names_nobody_else(self, clause: str) -> bool:
        """Whether a clause gives only the child's name, a place or a reason."""
        words = self._words
        if _has(clause, words.not_the_child):
            return False
        marks = (*words.marks.values(), *words.personal_marks.values(), *self._own_marks.values())
        homes = [each + words.possessive for each in words.other_people]
        for found in _find(clause, [*words.where_or_why, *homes, *chain(*marks)]):
            clause = min(clause, found.before, key=len)
        return not self._gist(clause) or self._names_child(clause)

    def _names_child(self, subject: str) -> bool:
        """True of "Ada and Ben are", and not of "Ada's friend" or "Ada at home and Dad"."""
        words = re.findall(r"\w+|[&+/]", subject)
        while words and self._is_filler(words[-1]):
            words.pop()
        named = " ".join(words)
        if _has(named, [self._words.possessive]):  # "Ada and Ben's nanny"
            return False
        return bool(self._listed(named) & self._subjects)

    def _listed(self, text: str) -> set[str]:
        joiners = "|".join(map(_pattern, self._words.joiners))
        return set(map(_plain, re.split(rf"[,&+/]|{joiners}", text)))

    def _gist(self, text: str) -> list[str]:
        return [word for word in _plain(text).split() if not self._is_filler(word)]

    def _is_filler(self, word: str) -> bool:
        return word in self._fillers or any(map(str.isdigit, word))


def _names(people: Collection[str], others: Iterable[str]) -> set[str]:
    """Whole names, and the first names that none of the others has."""

    def first(names: Iterable[str]) -> set[str]:
        return {_plain(word) for name in names for word in name.split()[:1]}

    return (set(map(_plain, people)) | (first(people) - first(others))) - {""}


def _find(title: str, marks: Iterable[str]) -> Iterator[_Found]:
    for mark in filter(None, map(_plain, marks)):
        if mark.split()[0] not in title:  # far quicker than the pattern
            continue
        for found in re.finditer(_pattern(mark), title):
            *earlier, before = _BREAK.split(title[: found.start()])
            after, *later = _BREAK.split(title[found.end() :])
            yield _Found(earlier[::-1], before, mark, after, later)


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold()


def _plain(text: str) -> str:
    """The words of a text, without case or punctuation."""
    return " ".join(re.findall(r"\w+", _folded(text)))


def _pattern(words: str) -> str:
    """Finds these whole words, whatever stands between them."""
    return r"\b" + r"\W+".join(words.split()) + r"\b"


def _has(text: str, phrases: Iterable[str]) -> bool:
    spaced = f" {_plain(text)} "
    return any(phrase and f" {phrase} " in spaced for phrase in map(_plain, phrases))
