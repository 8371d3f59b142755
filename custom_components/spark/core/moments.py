"""The moments that a child or a calendar names in words."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, time, timedelta
import re
import unicodedata

LONGEST_TITLE = 100


def words_of(text: str) -> list[str]:
    """The words of a text, without case, accents or punctuation."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return re.findall(r"\w+", "".join(each for each in letters if not unicodedata.combining(each)))


@dataclass(frozen=True, slots=True)
class MomentWords:
    """A language's `moments.yaml`."""

    fillers: frozenset[str]
    leaving: frozenset[str]
    bedtime: frozenset[str]
    tomorrow: frozenset[str]
    weekdays: tuple[frozenset[str], ...]
    dates: Mapping[str, tuple[int, int]]
    numbers: Mapping[str, str]
    clocks: tuple[str, ...]
    before_clock: str
    morning: str
    afternoon: str
    either: str
    travel: tuple[str, ...]

    def topic(self, text: str) -> list[str]:
        """The words that say what is meant."""
        return [word for word in words_of(text) if word not in self.fillers | self.leaving]

    def names(self, asked: str, title: str) -> bool:
        """Whether each word that was asked is in a title. "Swim" and "swimming" are alike."""
        wanted, found = self.topic(asked), self.topic(title)
        return bool(wanted) and all(any(_alike(word, each) for each in found) for word in wanted)

    def day(self, text: str, today: date) -> date | None:
        """The first day from today on that a text names."""
        name = " ".join(self.topic(text))
        if name in self.tomorrow:
            return today + timedelta(days=1)
        for number, names in enumerate(self.weekdays):
            if name in names:
                return today + timedelta(days=(number - today.weekday()) % 7)
        if month_and_day := self.dates.get(name):
            days = (date(today.year + ahead, *month_and_day) for ahead in (0, 1))
            return next(day for day in days if day >= today)
        return None

    def times(self, text: str) -> list[time]:
        """The times of day that a text can mean: "five o'clock" is two."""
        said = " ".join(words_of(text))
        for word, digits in self.numbers.items():
            said = re.sub(rf"\b{word}\b", digits, said)
        period = f"(?: ?(?:(?P<am>{self.morning})|(?P<pm>{self.afternoon})|{self.either}))?"
        tries = (re.fullmatch(f"{self.before_clock}{each}{period}", said) for each in self.clocks)
        found = next((each.groupdict() for each in tries if each), None)
        if found is None or (hour := int(found["hour"])) > 23:
            return []
        minutes = hour * 60 + int(found.get("past") or 0) - int(found.get("to") or 0)
        hours, minute = divmod(minutes, 60)
        if not 0 < hour <= 12:
            return [time(hours % 24, minute)]
        halves = [0] if found["am"] else [12] if found["pm"] else [0, 12]
        return [time(hours % 12 + half, minute) for half in halves]

    def title_and_travel(self, summary: str) -> tuple[str, timedelta | None]:
        """A calendar's title as it is spoken, and the travel time that was written in it."""
        title, travel = " ".join(summary.split()), None
        for pattern in self.travel:
            if found := re.search(pattern, title, re.IGNORECASE):
                travel = timedelta(**{unit: int(n) for unit, n in found.groupdict("0").items()})
                title = title.replace(found[0], "")
                break
        return " ".join(title.split())[:LONGEST_TITLE].strip(" .,-"), travel


def _alike(one: str, other: str) -> bool:
    shorter, longer = sorted((one, other), key=len)
    return one == other or (len(shorter) > 3 and longer.startswith(shorter))
