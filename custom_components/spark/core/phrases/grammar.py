"""Compile hassil's templates into trees of words.

hassil's own matcher tries one template after another against a whole sentence. A child's
request can be any part of a sentence, so the templates are merged here into trees that give
every phrase starting at a word in one walk.
"""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain, permutations, product
from typing import Any

import hassil

from .words import Spelling

# Stands in for any word that opens one of the situation's lists, which templates cannot know.
LISTED = ""
# The lists that take whatever the sentence holds.
ANY_TEXT, ANY_WORD, ANY_NUMBER = "text", "word", "digits"


@dataclass(eq=False, slots=True)
class Tree:
    """The ways in which a phrase can go on from here."""

    words: dict[str, "Tree"] = field(default_factory=dict)
    parts: dict["Tree | Slot", "Tree"] = field(default_factory=dict)
    ends: tuple[Any, ...] = ()
    """What each phrase that ends here stands for."""
    first: frozenset[str] | None = None
    """For a root, the words that can open it, or None if any can."""

    @classmethod
    def of(cls, phrases: Iterable[tuple["Path", Any]]) -> "Tree":
        """Merge phrases, each with what it stands for."""
        root = cls()
        for path, value in phrases:
            if path:
                root._grow(path).ends += (value,)
        _share(root, {})
        openings = [part.first for part in root.parts]
        if None not in openings:
            root.first = frozenset(chain(root.words, *filter(None, openings)))
        return root

    def _grow(self, path: "Path") -> "Tree":
        tree = self
        for part in path:
            branches: dict[Any, Tree] = tree.words if isinstance(part, str) else tree.parts
            tree = branches.get(part) or branches.setdefault(part, Tree())
        return tree


@dataclass(eq=False, slots=True)
class Slot:
    """A list in a template. One with no tree is filled in by the situation or the sentence."""

    source: str
    name: str
    tree: Tree | None
    first: frozenset[str] | None


Path = tuple[str | Tree | Slot, ...]


class Grammar:
    """A language's rules and lists, compiled as templates come to need them."""

    def __init__(self, intents: hassil.Intents, spelling: Spelling) -> None:
        self.vocabulary: set[str] = set()
        self._intents = intents
        self._spelling = spelling
        self._rules: dict[str, list[Path]] = {}
        self._lists: dict[str, Tree] = {}
        self._slots: dict[tuple[str, str], Slot] = {}
        self._groups: dict[frozenset[Path], Tree] = {}

    def tree(self, templates: Iterable[tuple[hassil.Expression, Any]]) -> Tree:
        """One tree for many templates, each with what it stands for."""
        return Tree.of(
            (path, value) for template, value in templates for path in self._paths(template)
        )

    def rule(self, name: str) -> Tree:
        return self.tree([(self._intents.expansion_rules[name].expression, None)])

    def values(self, name: str) -> Tree | None:
        """The tree of a list whose values are in the language data."""
        values = self._intents.slot_lists[name]
        if isinstance(values, hassil.TextSlotList) and name not in self._lists:
            self._lists[name] = self.tree((one.text_in, one.value_out) for one in values.values)
        return self._lists.get(name)

    def _paths(self, template: hassil.Expression) -> list[Path]:
        match template:
            case hassil.TextChunk(text=text):
                words = self._spelling.plain(text)
                self.vocabulary.update(words)
                return [words]
            case hassil.RuleReference(rule_name=name):
                if name not in self._rules:
                    body = self._intents.expansion_rules[name].expression
                    self._rules[name] = self._grouped(self._paths(body))
                return self._rules[name]
            case hassil.ListReference(list_name=source, slot_name=name):
                if (source, name) not in self._slots:
                    self._slots[source, name] = self._slot(source, name)
                return [(self._slots[source, name],)]
            case hassil.Alternative(items=items):
                return self._grouped(chain.from_iterable(map(self._paths, items)))
            case hassil.Permutation(items=items):
                return self._grouped(chain.from_iterable(map(self._chained, permutations(items))))
            case hassil.Sequence(items=items):
                return self._chained(_whole_words(items))
        raise TypeError(f"Not a template: {template!r}")

    def _slot(self, source: str, name: str) -> Slot:
        if tree := self.values(source):
            return Slot(source, name, tree, tree.first)
        free = source in {ANY_TEXT, ANY_WORD}
        return Slot(source, name, None, None if free else frozenset({LISTED}))

    def _chained(self, items: Iterable[hassil.Expression]) -> list[Path]:
        return [tuple(chain(*paths)) for paths in product(*map(self._paths, items))]

    def _grouped(self, options: Iterable[Path]) -> list[Path]:
        """Fold alternatives into one part, shared with every template that has the same ones."""
        paths = dict.fromkeys(options)
        spoken = [path for path in paths if path]
        if len(spoken) > 1:
            key = frozenset(spoken)
            if key not in self._groups:
                self._groups[key] = Tree.of((path, None) for path in spoken)
            spoken = [(self._groups[key],)]
        return [*spoken, ()] if () in paths else spoken


def _share(tree: Tree, seen: dict[Hashable, Tree]) -> Tree:
    """Keep one copy of branches that end alike, which are most of them."""
    tree.words = {word: _share(branch, seen) for word, branch in tree.words.items()}
    tree.parts = {part: _share(branch, seen) for part, branch in tree.parts.items()}
    tree.ends = tuple(dict.fromkeys(tree.ends))
    return seen.setdefault((*tree.words.items(), *tree.parts.items(), tree.ends), tree)


def _whole_words(items: list[hassil.Expression]) -> Iterator[hassil.Expression]:
    """Spell out each word that is written in pieces, such as `a[b]`."""
    runs: list[list[hassil.Expression]] = [[]]
    for item in items:
        if not isinstance(item, hassil.TextChunk):
            runs[-1].append(item)
            continue
        first, *others = item.text.split(" ")
        runs[-1] += [hassil.TextChunk(first)] if first else []
        runs += [[hassil.TextChunk(word)] if word else [] for word in others]
    for run in runs:
        if len(run) > 1:
            spellings = hassil.sample_expression(hassil.Sequence(run))
            yield hassil.Alternative([hassil.TextChunk(text) for text in spellings])
        else:
            yield from run
