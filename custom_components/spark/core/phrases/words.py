"""Turn text into words that compare equal however they were typed or transcribed."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
import re
from typing import Any
import unicodedata

from hassil.util import fold_case

LONGEST_TEXT = 400
MOST_WORDS = 50

_LONGEST_REPEAT = 5
# A shorter word is too often one letter away from another real word.
_SHORTEST_TYPO = 6
_APOSTROPHES = str.maketrans(dict.fromkeys("\u2019\u2018\u02bc`\u00b4", "'"))
_WORD = r"\d+(?:[.,]\d+)?|[^\W\d_]+(?:'[^\W\d_]+)*"
_BREAK = re.compile(r"[.,;:!?()\[\]\n\u2026\u2013\u2014\u3001\u3002]|\s-|-\s|--")
_HELD_LETTER = re.compile(r"(.)\1+")
_DRAWN_OUT = re.compile(r"(.)\1(\1|$)")


@dataclass(frozen=True, slots=True)
class Word:
    """A word in its plain spelling, its place in the text, and the marks that follow it."""

    text: str
    start: int
    end: int
    marks: str

    @property
    def ends_clause(self) -> bool:
        return _BREAK.search(self.marks) is not None


class Spelling:
    """A language's contractions, recognition slips and hesitations."""

    def __init__(self, settings: Mapping[str, Any]) -> None:
        self._letters: dict[str, str] = settings.get("letters", {})
        self._endings: dict[str, str] = settings["endings"]
        self._hesitations = self.folded(settings["hesitations"])
        self._plain: dict[str, list[str]] = {
            self._fold(variant): self._fold(plain).split()
            for plain, variants in settings["spellings"].items()
            for variant in variants
        }
        # A hyphen parts words, except in a listed spelling.
        hyphenated = "".join(rf"{re.escape(one)}\b|" for one in self._plain if "-" in one)
        self._word = re.compile(rf"({hyphenated}{_WORD})([\W_]*)", re.IGNORECASE)

    def plain(self, text: str) -> tuple[str, ...]:
        """The plain words of a template, a label or a name."""
        return tuple(word.text for word in self._split(unicodedata.normalize("NFC", text)))

    def folded(self, words: Iterable[str]) -> frozenset[str]:
        """Words of the language data, in the letters that heard words have."""
        return frozenset(map(self._fold, words))

    def spoken(self, text: str) -> list[Word]:
        """The words of an utterance, without hesitations, stammers and repeats."""
        words: list[Word] = []
        for word in self._split(text):
            if word.text in self._hesitations:
                continue
            if words and words[-1].marks == "-" and word.text.startswith(words[-1].text):
                words.pop()
            words.append(word)
            _drop_repeat(words)
        return words

    def hesitates(self, text: str) -> bool:
        """Whether the last word is a hesitation."""
        return not self._hesitations.isdisjoint(self.plain(text)[-1:])

    def _split(self, text: str) -> Iterator[Word]:
        for found in self._word.finditer(text.translate(_APOSTROPHES)):
            *first, last = self._respell(self._fold(found[1]))
            for part in first:
                yield Word(part, *found.span(1), "")
            yield Word(last, *found.span(1), found[2])

    def _fold(self, word: str) -> str:
        """Drop case and accents, which a transcript of a name seldom keeps."""
        letters = unicodedata.normalize("NFKD", fold_case(word))
        bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
        for typed, letter in self._letters.items():
            bare = bare.replace(typed, letter)
        return bare

    def _respell(self, word: str) -> list[str]:
        if word in self._plain:
            return self._plain[word]
        for ending, full in self._endings.items():
            if word.endswith(ending) and word != ending:
                return [*self._respell(word.removesuffix(ending)), full]
        return [word]


class Typos:
    """Guesses at the known word behind a mistyped or drawn-out one."""

    def __init__(self, known: Collection[str]) -> None:
        self._known = known
        self._meant: dict[str, set[str]] = {}
        for word in known:
            for shape in _shapes(word):
                self._meant.setdefault(shape, set()).add(word)

    def guesses(self, word: str) -> set[str]:
        if word in self._known or (len(word) < _SHORTEST_TYPO and not _DRAWN_OUT.search(word)):
            return set()
        return {meant for shape in _shapes(word) for meant in self._meant.get(shape, ())}


def _shapes(word: str) -> set[str]:
    """Forms that two words share when a letter was held, dropped, added or swapped."""
    shapes = {_HELD_LETTER.sub(r"\1", word)}
    if len(word) >= _SHORTEST_TYPO:
        # The first and last letters stay: they tell apart words and tenses.
        shapes |= {word[:at] + word[at + 1 :] for at in range(1, len(word) - 1)}
    return shapes


def _drop_repeat(words: list[Word]) -> None:
    """Keep one copy if the latest words say the ones before them again."""
    for size in range(1, min(_LONGEST_REPEAT, len(words) // 2) + 1):
        before, again = words[-2 * size : -size], words[-size:]
        if all(one.text == other.text for one, other in zip(before, again, strict=True)):
            words[-2 * size :] = [replace(again[0], start=before[0].start), *again[1:]]
            return
