"""The words that a situation brings: its children, routines and steps.

What a parent wrote is only ever split into words here, never parsed as a template.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import hassil

from .grammar import Tree
from .language import Language, Phrase
from .meaning import Situation
from .utterance import Slots, Utterance
from .words import LONGEST_TEXT


@dataclass(frozen=True)
class Household:
    """A situation's lists for the templates, and the test of which phrases fit it."""

    situation: Situation
    lists: dict[str, Tree]
    own_phrases: Tree
    chores: frozenset[str]

    @classmethod
    def of(cls, situation: Situation, language: Language) -> "Household":
        plain = language.spelling.plain
        step = (situation.step or "")[:LONGEST_TEXT]
        label = plain(step)
        telling = set(label) - language.small_words
        elsewhere = {word for other in situation.steps for word in plain(other)}
        names = [(plain(name), child) for name, child in situation.children]
        lists = {
            "child": Tree.of([*names, *((name[:1], child) for name, child in names)]),
            "routine": Tree.of((plain(name), routine) for name, routine in situation.routines),
            "step": Tree.of([(label, None)]),
            "step_word": _any_of(telling, *(language.forms(word, "other") for word in telling)),
            "step_did": _any_of(*(language.forms(word, "past") for word in label)),
            "step_small": _any_of(set(label) - telling),
            "routine_word": _any_of(elsewhere - language.small_words),
        }
        own = ((plain(text), language.own_phrase(name)) for text, name in situation.own_phrases)
        return cls(situation, lists, Tree.of(own), _chores(step, language))

    def fits(self, phrase: Phrase, slots: Slots) -> bool:
        """Whether a phrase makes sense now, and the chore or routine that it names is at hand."""
        routines = (routine for _, routine in self.situation.routines)
        named: dict[str, Any] = dict(slots)
        return (
            hassil.check_required_context(phrase.requires, vars(self.situation))
            and all(value in self.chores for name, value in slots if name == "chore")
            and ("routine" not in named or named["routine"] in routines)
        )


def _any_of(*groups: Iterable[str]) -> Tree:
    return Tree.of(((word,), None) for word in set[str]().union(*groups))


def _chores(label: str, language: Language) -> frozenset[str]:
    """The everyday chores that a step's label speaks of."""
    said = Utterance(label, language, {})
    return frozenset(
        match.value
        for at in range(len(said.words))
        for match in said.find(language.chore_labels, at)
    )
