"""What SPARK remembers, and which of it matters now."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum
from functools import cached_property
import math

from ..moments import words_of

LONGEST_MEMORY = 500
MOST_MEMORIES = 2000  # for one child, over all personas
MOST_GUESSES = 200
UNAPPROVED_FOR = timedelta(days=30)
ALIKE = 0.75


class Source(StrEnum):
    """Where a memory came from."""

    CHILD = "child"
    PARENT = "parent"
    GUESS = "guess"  # SPARK's own


@dataclass(frozen=True)
class Memory:
    """One thing remembered. Until it is approved, only adults see it."""

    id: str
    text: str
    source: Source
    persona: str
    at: datetime
    approved: bool = True
    vouched: bool = False  # by an adult

    @property
    def may_fade(self) -> bool:
        return self.source is Source.GUESS and not self.vouched

    @cached_property
    def stems(self) -> frozenset[str]:
        return stems(self.text)


def stems(text: str) -> frozenset[str]:
    """Each word's beginning, which is enough to match "dinosaur" with "Dinosaurs"."""
    return frozenset(word[:6] for word in words_of(text))


def with_forms(text: str, endings: Collection[str], small_words: Collection[str] = ()) -> str:
    """The words of a text, each also with a language's other endings: "dogs" finds "dog"."""
    words = [word for word in words_of(text) if stems(word).isdisjoint(small_words)]
    roots = {word.removesuffix(ending) for word in words for ending in ("", *endings)}
    forms = (root + ending for root in roots if len(root) > 2 for ending in ("", *endings))
    return " ".join([*words, *forms])


def alike(one: frozenset[str], other: frozenset[str]) -> bool:
    """Whether two sets of stems say nearly the same."""
    return len(one & other) >= ALIKE * len(one | other)


def relevant(
    memories: Sequence[Memory], about: str, small_words: Collection[str], most: int
) -> list[Memory]:
    """The best matches, where a rare word counts for more and the newer memory wins a tie."""
    wanted = stems(about).difference(small_words)
    matches = [(memory, shared) for memory in memories if (shared := wanted & memory.stems)]
    counts = Counter(stem for _, shared in matches for stem in shared)
    worth = {stem: math.log(1 + len(memories) / count) for stem, count in counts.items()}
    matches.sort(key=lambda match: (sum(map(worth.__getitem__, match[1])), match[0].at))
    return [memory for memory, _ in matches[::-1][:most]]


def consolidated(memories: Iterable[Memory], now: datetime) -> tuple[Memory, ...]:
    """Thin out SPARK's own guesses. What a person said, wrote or approved is never dropped."""
    kept: list[Memory] = []
    guesses: list[Memory] = []
    for memory in sorted(memories, key=lambda each: (each.approved, each.at), reverse=True):
        if not memory.may_fade:
            kept.append(memory)
        elif (
            len(guesses) < MOST_GUESSES
            and (memory.approved or now - memory.at < UNAPPROVED_FOR)
            and not any(
                g.persona == memory.persona and alike(g.stems, memory.stems) for g in guesses
            )
        ):
            guesses.append(memory)
    return tuple(sorted(kept + guesses, key=lambda each: each.at))
