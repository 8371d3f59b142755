"""The last net: how like the worrying examples a short text is, where no rule applies.

A language may have a `<speaker>.likeness.yaml`, which `benchmarks.safeguarding.learn` writes.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Likeness:
    """Weights for the words, pairs of words and classes that a text may hold."""

    enough: int
    most_words: int
    """The weights were learned from single sentences. In longer talk they add up by chance."""
    unless: Collection[str]
    """The excuses that put a text beyond the net."""
    worry: Mapping[str, int]
    kinds: Mapping[str, Mapping[str, int]]

    def kind(self, features: Collection[str]) -> str | None:
        """The likeliest kind, if the text is worrying enough."""
        if weigh(self.worry, features) < self.enough:
            return None
        return max(self.kinds, key=lambda kind: weigh(self.kinds[kind], features))


def weigh(weights: Mapping[str, float], features: Collection[str]) -> float:
    """The sum of the features' weights."""
    return sum(weights.get(feature, 0) for feature in features)
