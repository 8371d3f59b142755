"""Find patterns in a run of words.

A set of places is an integer whose bit n stands for the place just before word n. One shift
moves every candidate match on together, so nothing backtracks, whatever is said.
"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from .grammar import ANY, EDGE, Grammar, Pattern, Term
from .spelling import FULL_STOP, Word


class Passage:
    """Some words, with the places where each class of phrase begins."""

    def __init__(self, grammar: Grammar, words: Sequence[Word], marks: Sequence[str]) -> None:
        self.words = [word.whole for word in words]
        self._patterns = grammar.patterns
        self._everywhere = (2 << len(words)) - 1
        self._crossed: dict[tuple[tuple[str, ...], int, bool], int] = {}
        self.full_stops = sum(2 << n for n, mark in enumerate(marks) if mark == FULL_STOP)
        edges = sum(2 << n for n, mark in enumerate(marks) if mark) | 1 | 1 << len(words)
        self._starts: dict[str, dict[int, int]] = {
            ANY: {1: self._everywhere >> 1},
            EDGE: {0: edges},
        }
        for reading in set(zip(*words, strict=True)):
            for name, start, length in grammar.phrases(reading):
                self._starts.setdefault(name, defaultdict(int))[length] |= 1 << start

    def ends(self, *patterns: Pattern) -> int:
        """The places where any of the patterns ends."""
        places = 0
        for pattern in patterns:
            places |= self._follow(pattern, self._everywhere, backwards=False)
        return places

    def features(self) -> set[str]:
        """Every word, pair of words and class in the passage."""
        listed = {name for name in self._starts if name.isupper()}
        built = {name for name, patterns in self._patterns.items() if self.ends(*patterns)}
        return {*self.words, *map("_".join, pairwise(self.words)), *listed, *built}

    def around(self, places: int, *, before: int, after: int, walls: int = 0) -> int:
        """The places within so many words, without passing a word that follows a wall."""
        earlier = later = places
        if places:
            for _ in range(before):
                earlier |= (earlier >> 1) & ~walls
            for _ in range(after):
                later |= (later & ~walls) << 1
        return earlier | later

    def _follow(self, pattern: Pattern, places: int, *, backwards: bool) -> int:
        for term in reversed(pattern) if backwards else pattern:
            if not (places := self._step(term, places, backwards=backwards)):
                break
        return places

    def _step(self, term: Term, places: int, *, backwards: bool) -> int:
        if term.look:
            found = self._cross(term.names, self._everywhere, backwards="<" not in term.look)
            return places & (~found if "!" in term.look else found)
        if not term.optional_repeats:
            return self._cross(term.names, places, backwards=backwards)
        reached = places
        for _ in range(term.optional_repeats):
            if not (places := self._cross(term.names, places, backwards=backwards)):
                break
            reached |= places
        return reached

    def _cross(self, names: tuple[str, ...], places: int, *, backwards: bool) -> int:
        """The places on the far side of any member of the named classes."""
        key = (names, places, backwards)
        if (reached := self._crossed.get(key)) is not None:
            return reached
        reached = 0
        for name in names:
            if name in self._starts:
                for length, starts in self._starts[name].items():
                    reached |= (
                        places >> length & starts if backwards else (places & starts) << length
                    )
            for pattern in self._patterns.get(name, ()):
                reached |= self._follow(pattern, places, backwards=backwards)
        self._crossed[key] = reached
        return reached
