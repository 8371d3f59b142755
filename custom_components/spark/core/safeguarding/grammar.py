"""Word classes and the patterns made of them.

A pattern is a row of terms with spaces between:

    hurt          that word; `hurt+` is any form of it, and `pass+_out` is two words
    PERSON        a class, whose members are phrases or patterns
    hit|PUNCH     either
    x?  x*        x at most once; x up to four times
    =x  !x        x must come next; x must not
    <x  <!x       x must have come just before; x must not
    ANY  EDGE     any one word; punctuation, or either end of the text
    ..  ...       the language's classes SHORT_GAP and LONG_GAP
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, product
import re
from typing import NamedTuple

from .spelling import Spelling

ANY = "ANY"
EDGE = "EDGE"

_GAPS = {"..": "SHORT_GAP", "...": "LONG_GAP"}
_REPEATS = {"": 0, "?": 1, "*": 4}
_TERM = re.compile(r"(<!|[<=!]|)([\w+|']+)([?*]?)")
_PHRASE = re.compile(r"[\w+|' ]+")


class Term(NamedTuple):
    """One step of a pattern."""

    look: str
    names: tuple[str, ...]
    optional_repeats: int


Pattern = tuple[Term, ...]


class Grammar:
    """A language's classes, with their phrases indexed for a single pass over the words."""

    def __init__(self, classes: Mapping[str, str], spelling: Spelling) -> None:
        self._spelling = spelling
        self._known = {ANY, EDGE, *classes}
        self._names: defaultdict[tuple[str, ...], set[str]] = defaultdict(set)
        self._beginnings: set[tuple[str, ...]] = set()
        self.patterns: dict[str, list[Pattern]] = {}
        for name, members in classes.items():
            for member in map(str.strip, members.split(",")):
                if _PHRASE.fullmatch(member) and member == member.lower():
                    self._index(name, member)
                else:
                    self.patterns.setdefault(name, []).append(self.parse(member))

    def parse(self, pattern: str) -> Pattern:
        """Read a pattern, and index the words that it names."""
        if not pattern.strip():
            raise ValueError("A pattern is empty: look for a stray comma or ampersand")
        return tuple(self._term(_GAPS.get(term, term), pattern) for term in pattern.split())

    def phrases(self, words: Sequence[str]) -> Iterator[tuple[str, int, int]]:
        """The name, start and length of every known phrase among the words."""
        for start in range(len(words)):
            for end in range(start + 1, len(words) + 1):
                phrase = tuple(words[start:end])
                for name in self._names.get(phrase, ()):
                    yield name, start, end - start
                if phrase not in self._beginnings:
                    break

    def _term(self, term: str, pattern: str) -> Term:
        if not (parts := _TERM.fullmatch(term)):
            raise ValueError(f"Cannot read {term!r} in {pattern!r}")
        names = tuple(parts[2].split("|"))
        for name in set(names) - self._known:
            if name != name.lower():
                raise ValueError(f"There is no class {name} for {pattern!r}")
            self._known.add(name)
            self._index(name, name)
        return Term(parts[1], names, _REPEATS[parts[3]])

    def _index(self, name: str, phrase: str) -> None:
        for words in self._wordings(phrase):
            if not words:
                raise ValueError(f"{phrase!r} is a filler, so it would never be heard")
            self._names[words].add(name)
            self._beginnings.update(words[:end] for end in range(1, len(words)))

    def _wordings(self, phrase: str) -> Iterator[tuple[str, ...]]:
        for choice in product(*(slot.split("|") for slot in phrase.split())):
            forms = (
                self._spelling.forms(word[:-1]) if word.endswith("+") else {word}
                for word in "_".join(choice).split("_")
            )
            for words in product(*forms):
                yield tuple(chain.from_iterable(map(self._spelling.standard, words)))
