"""One thing that a child said, and the phrases that can be found in it."""

from collections.abc import Mapping, Sequence
from copy import copy
import re
from typing import Any, NamedTuple

from .grammar import ANY_NUMBER, ANY_TEXT, ANY_WORD, LISTED, Slot, Tree
from .language import Language

Slots = tuple[tuple[str, Any], ...]
# How far a phrase has got: the next word's place, the slots, the cost, the stray words passed.
_Progress = tuple[int, Slots, float, int]

# What a reading costs beyond its clauses. The cheapest reading of a sentence wins.
_ACROSS_PUNCTUATION = 1.5
_FREE_WORD = 2.0
_PASSED_WORD = 0.25

_LONGEST_ENDING = 3
_NUMBER = re.compile(r"\d{1,5}([.,]\d{1,2})?")


class Match(NamedTuple):
    """A phrase found from some word up to `end`."""

    end: int
    value: Any
    slots: Slots = ()
    cost: float = 0
    strays: int = 0


class Utterance:
    """A sentence as words, each with the ways it can be read."""

    def __init__(self, text: str, language: Language, lists: Mapping[str, Tree]) -> None:
        self.words = language.spelling.spoken(text)
        self.language = language
        self.breaks = [False, *(word.ends_clause for word in self.words)]
        """Whether punctuation stands before each word."""
        self._text = text
        self._lists = lists
        self._found: dict[tuple[Tree | Slot, int], list[Match]] = {}
        self._readings = self._read()

    def with_stray_words(self) -> "Utterance":
        """The same words, where a phrase may pass over one that changes no meaning."""
        lenient = copy(self)
        lenient._allow_strays()  # noqa: SLF001 - a copy of this very object
        return lenient

    def _allow_strays(self) -> None:
        readings = list(self._readings)
        for at in range(1, len(self.words)):
            if not (self.breaks[at] or self.breaks[at + 1] or self.find(self.language.spoils, at)):
                beyond = {word: (after, 1) for word, (after, _) in self._readings[at + 1].items()}
                readings[at] = beyond | self._readings[at]
        self._found, self._readings = {}, readings

    def find(self, part: Tree | Slot, start: int) -> Sequence[Match]:
        """Every phrase of a tree that starts at a word."""
        if part.first is not None and part.first.isdisjoint(self._readings[start]):
            return ()
        found = self._found.get((part, start))
        if found is None:
            found = self._found[part, start] = []
            if isinstance(part, Slot):
                found += self._fill(part, start)
            else:
                self._walk(part, start, (start, (), 0, 0), found)
        return found

    def has(self, tree: Tree, start: int, end: int) -> bool:
        """Whether a phrase of the tree starts anywhere among these words."""
        return any(self.find(tree, at) for at in range(start, end))

    def ends_with(self, tree: Tree, end: int) -> bool:
        """Whether a short phrase of the tree comes just before a word."""
        for at in range(max(0, end - _LONGEST_ENDING), end):
            for match in self.find(tree, at):
                if match.end == end:
                    return True
        return False

    def _read(self) -> list[dict[str, tuple[int, int]]]:
        """For each place, the words that could come next, where each leads, and its strays."""
        readings: list[dict[str, tuple[int, int]]] = [{}]
        listed = {word for tree in self._lists.values() for word in tree.words}
        for after, word in reversed(list(enumerate(self.words, 1))):
            spellings = [word.text, *self.language.typos.guesses(word.text)]
            if _NUMBER.fullmatch(word.text) or not listed.isdisjoint(spellings):
                spellings.append(LISTED)
            beyond = {} if self.language.fillers.isdisjoint(spellings) else readings[-1]
            readings.append(beyond | dict.fromkeys(spellings, (after, 0)))
        return readings[::-1]

    def _walk(self, tree: Tree, start: int, so_far: _Progress, found: list[Match]) -> None:
        at, slots, cost, strays = so_far
        if strays > 1:
            return
        if tree.ends:
            found += [Match(at, value, slots, cost, strays) for value in tree.ends]
        reading = self._readings[at]
        if at > start and self.breaks[at]:
            cost += _ACROSS_PUNCTUATION
        for word in reading:
            if branch := tree.words.get(word):
                after, stray = reading[word]
                passed = _PASSED_WORD * (after - at - 1)
                self._walk(branch, start, (after, slots, cost + passed, strays + stray), found)
        for part, branch in tree.parts.items():
            # The same test as in `find`, here to save most of the calls.
            if part.first is None or not part.first.isdisjoint(reading):
                for end, _, more, price, stray in self.find(part, at):
                    further = (end, slots + more, cost + price, strays + stray)
                    self._walk(branch, start, further, found)

    def _fill(self, slot: Slot, start: int) -> list[Match]:
        tree = slot.tree or self._lists.get(slot.source)
        matches = self.find(tree, start) if tree else self._free(slot.source, start)
        return [one._replace(slots=((slot.name, self._value(one, start)),)) for one in matches]

    def _value(self, match: Match, start: int) -> Any:
        """A list's own value, else the sum of the numbers within it, else the words as said."""
        if match.value is not None:
            return match.value
        if numbers := [value for _, value in match.slots if isinstance(value, int | float)]:
            return sum(numbers)
        return self._text[self.words[start].start : self.words[match.end - 1].end]

    def _free(self, source: str, start: int) -> list[Match]:
        """Match the lists that take their values from the sentence itself."""
        if start == len(self.words):
            return []
        word = self.words[start].text
        if source == ANY_NUMBER and _NUMBER.fullmatch(word):
            return [Match(start + 1, float(word.replace(",", ".")))]
        if source == ANY_WORD and word not in self.language.small_words:
            return [Match(start + 1, None, (), _FREE_WORD)]
        if source == ANY_TEXT:
            end = len(self.words)
            while end > start and self._is_courtesy(end - 1):
                end -= 1
            return [Match(end, None, (), _FREE_WORD * (end - start))] if end > start else []
        return []

    def _is_courtesy(self, at: int) -> bool:
        """Free text keeps a word that only sounds like a courtesy, or that its clause needs."""
        word = self.words[at]
        written = self._text[word.start : word.end].casefold()
        return written in self.language.courtesies and not self.ends_with(self.language.binds, at)
