"""One thing that a child said, and the phrases that can be found in it."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from .grammar import Slot, Tree
from .language import Language

Slots = tuple[tuple[str, Any], ...]

# What a reading costs beyond its clauses. The cheapest reading of a sentence wins.
_ACROSS_PUNCTUATION = 1.5
_FREE_WORD = 2.0
_FILLER = 0.25


class Match(NamedTuple):
    """A phrase found from some word up to `end`."""

    end: int
    value: Any
    slots: Slots = ()
    cost: float = 0


class Utterance:
    """A sentence as words, each with the ways it can be read."""

    def __init__(self, text: str, language: Language, lists: Mapping[str, Tree]) -> None:
        self.words = language.spelling.spoken(text)
        self.language = language
        self._text = text
        self._lists = lists
        self._found: dict[tuple[Tree | Slot, int], list[Match]] = {}
        self.breaks = [False, *(word.ends_clause for word in self.words)]
        """Whether punctuation stands before each word."""
        self._readings = self._read()

    def find(self, part: Tree | Slot, start: int) -> list[Match]:
        """Every phrase of a tree that starts at a word."""
        found = self._found.get((part, start))
        if found is None:
            found = self._found[part, start] = []
            if isinstance(part, Slot):
                found += self._fill(part, start)
            else:
                self._walk(part, start, Match(start, None), found)
        return found

    def has(self, tree: Tree, start: int, end: int) -> bool:
        """Whether a phrase of the tree starts anywhere among these words."""
        return any(self.find(tree, at) for at in range(start, end))

    def ends_with(self, tree: Tree, end: int) -> bool:
        """Whether a short phrase of the tree comes just before a word."""
        starts = range(max(0, end - 3), end)
        return any(match.end == end for at in starts for match in self.find(tree, at))

    def _read(self) -> list[dict[str, int]]:
        """For each place, the words that could come next, and the place that each leads to."""
        readings: list[dict[str, int]] = [{}]
        for after, word in reversed(list(enumerate(self.words, 1))):
            spellings = {word.text} | self.language.typos.guesses(word.text)
            beyond = {} if self.language.fillers.isdisjoint(spellings) else readings[-1]
            readings.append(beyond | dict.fromkeys(spellings, after))
        return readings[::-1]

    def _walk(self, tree: Tree, start: int, so_far: Match, found: list[Match]) -> None:
        at, _, slots, cost = so_far
        for value in tree.ends:
            found.append(Match(at, value, slots, cost))  # noqa: PERF401 - usually none or one
        reading = self._readings[at]
        if at > start and self.breaks[at]:
            cost += _ACROSS_PUNCTUATION
        for word, after in reading.items():
            if branch := tree.words.get(word):
                self._walk(branch, start, Match(after, None, slots, cost + _FILLER * (after - at - 1)), found)
        for part, branch in tree.parts.items():
            if part.first is None or not part.first.isdisjoint(reading):
                for match in self.find(part, at):
                    further = Match(match.end, None, slots + match.slots, cost + match.cost)
                    self._walk(branch, start, further, found)

    def _fill(self, slot: Slot, start: int) -> list[Match]:
        tree = slot.tree or self._lists.get(slot.source)
        matches = self.find(tree, start) if tree else self._free(slot.source, start)
        return [
            Match(match.end, None, ((slot.name, self._value(match, start)),), match.cost)
            for match in matches
        ]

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
        if source == "digits" and word.replace(",", "").replace(".", "").isdecimal():
            return [Match(start + 1, float(word.replace(",", ".")))]
        if source == "word" and word not in self.language.small_words:
            return [Match(start + 1, None, (), _FREE_WORD)]
        if source == "text":
            end = len(self.words)
            while end > start and self.words[end - 1].text in self.language.courtesies:
                end -= 1
            return [Match(end, None, (), _FREE_WORD * (end - start))] if end > start else []
        return []
