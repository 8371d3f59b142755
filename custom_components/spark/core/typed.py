"""Values as people type them. Each reader raises MistypedError rather than guess."""

from collections.abc import Mapping
from datetime import time
import re
import unicodedata

from .routine import EVERY_DAY, plain

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
LONGEST_STEP_MINUTES = 240

_GROUPS_OF_DAYS = {
    **dict.fromkeys(("weekday", "weekdays"), EVERY_DAY[:5]),
    **dict.fromkeys(("weekend", "weekends"), EVERY_DAY[5:]),
    **dict.fromkeys(("daily", "everyday", "all"), EVERY_DAY),
}
_FLAGS = {
    **dict.fromkeys(("yes", "y", "true", "on", "1"), True),
    **dict.fromkeys(("no", "n", "false", "off", "0"), False),
}
_CLOCK = re.compile(r"(\d{1,2})(?:[:.h]?(\d\d)(?::00)?)? ?(?:([ap])\.? ?m\.?)?")
_AMOUNT = r"(\d+(?:\.\d+|,\d\d?)?|\.\d+)"
_DURATION = re.compile(
    rf"(?:{_AMOUNT} ?h(?:ours?|rs?)?\.? ?)?"
    rf"(?:{_AMOUNT} ?(?:m(?:inutes?|ins?)?\.? ?|$))?"
    rf"(?:{_AMOUNT} ?s(?:econds?|ecs?)?\.?)?"
)
_LONGEST_VALUE = 200

type Path = tuple[str | int, ...]


class MistypedError(ValueError):
    """Something that cannot be read: the kind of problem, where it is, and what stands there."""

    def __init__(self, problem: str, value: object = "", **blanks: object) -> None:
        super().__init__(problem)
        self.problem = problem
        self.path: Path = ()
        self.line: int | None = None
        # Aliases can make a list vast, so only a single value is ever quoted.
        self.blanks = {"value": str(value)[:60] if _single(value) else "…", **blanks}


def text(value: object, longest: int) -> str:
    """One line of text. A number counts as text."""
    if not _single(value) or isinstance(value, bool):
        raise MistypedError("not_text", value)
    if len(whole := str(value)) > longest:
        raise MistypedError("too_long", value, most=longest)
    if any(unicodedata.category(letter) == "Cs" for letter in whole):
        raise MistypedError("not_text")
    visible = (" " if unicodedata.category(letter) == "Cc" else letter for letter in whole)
    return " ".join(unicodedata.normalize("NFC", "".join(visible)).split())


def flag(value: object) -> bool:
    """Yes or no."""
    if (word := _word(value)) not in _FLAGS:
        raise MistypedError("not_flag", value)
    return _FLAGS[word]


def count(value: object, most: int) -> int:
    """A whole number from nought."""
    word = _word(value).removesuffix(".0")
    if not word.isdecimal() or int(word) > most:
        raise MistypedError("not_count", value, most=most)
    return int(word)


def minutes(value: object) -> float | None:
    """A duration such as 5, "5 min", "90s" or "1h 30m". Nought means none."""
    if not (word := _word(value)) or not (found := _DURATION.fullmatch(word)):
        raise MistypedError("not_duration", value, most=LONGEST_STEP_MINUTES)
    hours, whole, seconds = (float(part.replace(",", ".")) for part in found.groups("0"))
    total = round(hours * 60 + whole + seconds / 60, 4)
    if total > LONGEST_STEP_MINUTES:
        raise MistypedError("not_duration", value, most=LONGEST_STEP_MINUTES)
    return total or None


def clock(value: object) -> time:
    """A time of day. A number is refused, since other YAML readers make 450 of 7:30."""
    word = _word(value) if isinstance(value, str) else ""
    word = {"noon": "12:00", "midday": "12:00", "midnight": "0:00"}.get(word, word)
    if found := _CLOCK.fullmatch(word):
        hour, minute, half = int(found[1]), int(found[2] or 0), found[3]
        if half and 1 <= hour <= 12 and minute < 60:
            return time(hour % 12 + (12 if half == "p" else 0), minute)
        if found[2] and (12 if half else -1) < hour < 24 and minute < 60 and half != "a":
            return time(hour, minute)
    raise MistypedError("not_time", value)


def weekdays(value: object) -> tuple[int, ...]:
    """Days such as "Mon", "tues, Thursdays", "Mon-Fri" or "weekends"."""
    days: set[int] = set()
    for entry in _entries(value, "not_day"):
        spans = re.sub(r" ?- ?| (?:to|through|thru) ", "-", entry)
        for span in spans.replace("every day", "daily").removeprefix("every ").split():
            first, dash, last = span.partition("-")
            if dash:
                start = _weekday(first)
                days.update((start + n) % 7 for n in range((_weekday(last) - start) % 7 + 1))
            else:
                days.update(_GROUPS_OF_DAYS.get(span) or [_weekday(span)])
    return tuple(sorted(days))


def choices[T](value: object, options: Mapping[str, T]) -> tuple[T, ...]:
    """Some of these options, each perhaps in the plural or followed by "day"."""
    known = ", ".join(options)
    chosen = {
        entry.removesuffix("s")
        if entry.removesuffix("s") in options
        else re.sub(r" ?days?$", "", entry)
        for entry in _entries(value, "not_choice", known=known)
    }
    if unknown := chosen - options.keys():
        raise MistypedError("not_choice", min(unknown), known=known)
    return tuple(option for name, option in options.items() if name in chosen)


def matching(value: object, pattern: str, example: str) -> str:
    """An identifier, such as an entity's or an icon's."""
    word = text(value, _LONGEST_VALUE).lower()
    if not re.fullmatch(pattern, word, re.ASCII):
        raise MistypedError("not_like", value, example=example)
    return word


def translated(value: object, words: Mapping[str, str]) -> object:
    """A value, or a list of them, with a language's own words in those of the format."""

    def one(item: object) -> object:
        if not isinstance(item, str) or not (word := _word(item)):
            return item
        meant = re.sub(r"[^\W\d_]+", lambda found: words.get(found[0], found[0]), word)
        return item if meant == word else meant

    return [one(item) for item in value] if isinstance(value, list) else one(value)


def _single(value: object) -> bool:
    return isinstance(value, str | int | float)


def _word(value: object) -> str:
    """A short value in lower case, without the curly quotes that a word processor adds."""
    short = _single(value) and len(str(value)) <= _LONGEST_VALUE
    return plain(str(value)).strip("'\" ") if short else ""


def _entries(value: object, problem: str, **blanks: object) -> list[str]:
    """The entries of a list, or of a line with commas."""
    items = value if isinstance(value, list) and len(value) <= _LONGEST_VALUE else [value]
    words = [_word(item) for item in items]
    entries = [part.strip() for word in words for part in re.split(r"[,;/&+]|\band\b", word)]
    if not all(words) or not any(entries):
        raise MistypedError(problem, value, **blanks)
    return [entry for entry in entries if entry]


def _weekday(word: str) -> int:
    stem = word.rstrip(".").removesuffix("s")
    found = [day for day, name in enumerate(WEEKDAYS) if name.startswith(stem)]
    if len(stem) < 2 or len(found) != 1:
        raise MistypedError("not_day", word)
    return found[0]
