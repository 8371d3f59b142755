"""Read one language's phrases. `docs/phrases.md` describes the files."""

from dataclasses import dataclass
from pathlib import Path
import re
from typing import Any

import hassil
import yaml

from .grammar import Grammar, Tree
from .words import Spelling, Typos

# Two meanings that only the language data uses: words that leave a request as it is,
# and words that look like a request but are none.
ASIDE = "aside"
NOTHING = "nothing"


@dataclass(frozen=True, eq=False)
class Phrase:
    """What a block of templates means, and when. Its flags come from the block's metadata."""

    name: str
    slots: dict[str, Any]
    requires: dict[str, Any]
    rank: int
    sure: bool = True
    among_chatter: bool = False
    firm: bool = False
    statement: bool = False
    takes_back: bool = False
    may_go_on: bool = False
    faint: bool = False
    unsays: bool = False
    exact: bool = False
    cue: bool = False
    unit: str | None = None

    @property
    def settles(self) -> bool:
        """Whether the phrase says enough that the chatter beside it need not be searched."""
        return self.name == NOTHING or (self.name != ASIDE and not self.faint)


@dataclass(frozen=True)
class Keywords:
    """The words that a request must hold, and all those that it may."""

    phrase: Phrase
    needs: list[Tree]
    words: Tree


class Language:
    """Everything that is particular to a language, ready for matching."""

    def __init__(self, folder: Path) -> None:
        data = _read(folder / "heard")
        intents = hassil.Intents.from_dict(data)
        self.spelling = Spelling(data["words"])
        self.fillers = self.spelling.folded(intents.skip_words)
        self.small_words = self.spelling.folded(data["words"]["small"])
        self.courtesies = frozenset(data["words"]["courtesies"])
        self._forms: dict[str, Any] = data["forms"]
        self._meanings: dict[str, dict[str, Any]] = {
            name: {"rank": -rank, **(flags or {})}
            for rank, tier in enumerate(data["precedence"])
            for name, flags in tier.items()
        }

        grammar = Grammar(intents, self.spelling)
        templates = [
            (sentence.expression, phrase)
            for intent in intents.intents.values()
            for block in intent.data
            for phrase in [self._phrase(intent.name, block)]
            for sentence in block.sentences
        ]
        self.phrases = grammar.tree(one for one in templates if not one[1].cue)
        self.cues = grammar.tree(one for one in templates if one[1].cue)
        self.keywords = [self._keywords(grammar, block) for block in data.get("keywords", ())]
        self.opens_clause = grammar.rule("opens_clause")
        self.leads_on = grammar.rule("leads_on")
        self.binds = grammar.rule("binds")
        self.carries_on = grammar.rule("carries_on")
        self.trails_off = grammar.rule("trails_off")
        self.story = grammar.rule("story")
        self.doubt = grammar.rule("doubt")
        self.spoils = grammar.rule("spoils")
        self.unfinished = grammar.rule("unfinished")
        self.things = grammar.rule("things")
        self.hedges = grammar.rule("hedges")
        self.asks_about = grammar.rule("asks_about")
        self.close_to_home = grammar.rule("close_to_home")
        self.familiar = grammar.rule("familiar")
        self.chore_labels = grammar.values("chore_label") or Tree()
        self.typos = Typos(grammar.vocabulary)

    def own_phrase(self, name: str) -> Phrase:
        """A child's own wording, which may stand for an ability that has no templates."""
        return Phrase(name, {}, {}, **self._meanings.get(name, {"rank": 0}))

    def forms(self, word: str, kind: str) -> set[str]:
        """A word's `past` or `other` forms. Some are not real words, which does no harm."""
        rules = self._forms[kind]
        regular = {re.sub(old, new, word) for old, new in rules["regular"] if re.search(old, word)}
        return regular | set(rules["irregular"].get(word, ()))

    def _phrase(self, name: str, block: hassil.IntentData) -> Phrase:
        flags = self._meanings[name] | (block.metadata or {})
        return Phrase(name, block.slots, block.requires_context, **flags)

    def _keywords(self, grammar: Grammar, block: dict[str, Any]) -> Keywords:
        def tree(*templates: str) -> Tree:
            return grammar.tree((hassil.parse_sentence(one).expression, None) for one in templates)

        flags = self._meanings[block["meaning"]] | block.get("metadata", {})
        return Keywords(
            Phrase(block["meaning"], {}, {}, **flags),
            [tree(need) for need in block["needs"]],
            tree(*block["needs"], block["among"]),
        )


def _read(folder: Path) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for path in sorted(folder.glob("*.yaml")):
        with path.open("rb") as file:
            hassil.merge_dict(data, yaml.load(file, yaml.CSafeLoader))
    if not data:
        raise FileNotFoundError(f"There are no phrases in {folder}")
    return data
