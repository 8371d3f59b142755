"""Read a language's rules and apply them to a text of any length.

Each YAML file may hold `classes`, `excuses` and `rules`. A rule gives its `kind` when one of its
`when` lines is found, outside the reach of the excuses that it names in `unless`. A line is a
pattern, then any number of `& pattern` that must be near it and `&! pattern` that must not
be in the same sentence.
A rule may instead list `signs`, each a weight and a pattern. It applies where the signs near one
another, each counted once, weigh `enough`. Of the rules that apply, the highest `rank` wins.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

import yaml

from .grammar import Grammar, Pattern
from .likeness import Likeness
from .passage import Passage
from .spelling import Spelling

Kind = TypeVar("Kind")

# In words. Speech often has no punctuation, so an excuse must also fade with distance.
_CLAUSE = 8
_TOGETHER = 14
_NEAR = 18
# Lighter signs than this only support another, however many there are.
_TELLING = 3
_FEW_SENTENCES = 3
_FEW_WORDS = 30
# Long speech is read in overlapping pieces, which keeps the time linear in its length.
_PIECE = 600
_OVERLAP = 60


@dataclass(frozen=True)
class _Line:
    pattern: Pattern
    needs: list[Pattern]
    forbids: list[Pattern]

    def found(self, passage: Passage) -> int:
        if not (places := passage.ends(self.pattern)):
            return 0
        for pattern in self.needs:
            needed = passage.ends(pattern)
            places &= (
                _close_by(passage, needed)
                if _is_long(passage)
                else passage.around(needed, before=_NEAR, after=_NEAR)
            )
        return places & ~_same_sentence(passage, passage.ends(*self.forbids))


@dataclass(frozen=True)
class _Excuse:
    """A context, such as a game, in which alarming words are harmless."""

    clause_start: Pattern
    same_clause: list[Pattern]
    earlier: list[Pattern]
    same_sentence: list[Pattern]
    despite: list[Pattern]

    def reach(self, passage: Passage) -> int:
        stops = passage.full_stops
        clauses = stops | passage.ends(self.clause_start)
        excused = 0
        for patterns, before, after, walls in (
            (self.same_clause, _CLAUSE, _CLAUSE, clauses),
            (self.earlier, 0, _NEAR, stops),
            (self.same_sentence, _CLAUSE, _NEAR, stops),
        ):
            excused |= passage.around(
                passage.ends(*patterns), before=before, after=after, walls=walls
            )
        return excused & ~passage.around(passage.ends(*self.despite), before=_NEAR, after=_NEAR)


@dataclass(frozen=True)
class _Rule(Generic[Kind]):
    kind: Kind
    rank: int
    lines: list[_Line]
    signs: list[tuple[int, Pattern]]
    enough: int
    excuses: list[_Excuse]

    def applies(self, passage: Passage, within: int) -> bool:
        places = 0
        for line in self.lines:
            places |= line.found(passage) & within
        return (
            bool(self._unexcused(passage, places)) or self._weight(passage, within) >= self.enough
        )

    def _unexcused(self, passage: Passage, places: int) -> int:
        for excuse in self.excuses:
            if places:
                places &= ~excuse.reach(passage)
        return places

    def _weight(self, passage: Passage, within: int) -> int:
        """The most that the signs add up to around a telling one."""
        found = [(weight, passage.ends(pattern)) for weight, pattern in self.signs]
        telling = 0
        for weight, places in found:
            if weight >= _TELLING:
                telling |= places & within
        totals = {0: self._unexcused(passage, telling)}
        for weight, places in found:
            if places:
                near = _same_sentence(passage, places)
                if weight > 0 and _is_long(passage):
                    near = _close_by(passage, places)
                elif weight > 0:
                    near |= passage.around(places, before=_CLAUSE, after=_CLAUSE)
                split: defaultdict[int, int] = defaultdict(int)
                for total, where in totals.items():
                    split[total] |= where & ~near
                    split[total + weight] |= where & near
                totals = split
        return max((total for total, where in totals.items() if where), default=0)


class Rulebook(Generic[Kind]):
    """The rules in the files `<speaker>_*.yaml`, with the classes in `words_*.yaml`."""

    def __init__(self, folder: Path, speaker: str, kind: Callable[[str], Kind]) -> None:
        self._spelling = Spelling(_read(folder / "spelling.yaml"))
        paths = sorted([*folder.glob("words_*.yaml"), *folder.glob(f"{speaker}_*.yaml")])
        files = [_read(path) for path in paths]
        self._grammar = Grammar(_merged(files, "classes"), self._spelling)
        self._excuses = {
            name: self._excuse(data) for name, data in _merged(files, "excuses").items()
        }
        self._rules = [
            _Rule(
                kind(rule["kind"]),
                int(rule["rank"]),
                [self._line(line) for line in rule.get("when", ())],
                [self._sign(sign) for sign in rule.get("signs", ())],
                int(rule["enough"]) if "signs" in rule else 1,
                [self._excuses[name] for name in rule.get("unless", ())],
            )
            for file in files
            for rule in file.get("rules", ())
        ]
        if not self._rules:
            raise ValueError(f"{folder} has no rules in {speaker}_*.yaml")
        self._rules.sort(key=lambda rule: -rule.rank)
        self._kind = kind
        learned = folder / f"{speaker}.likeness.yaml"
        self._likeness = (
            Likeness(**yaml.load(learned.read_bytes(), yaml.CSafeLoader))
            if learned.exists()
            else None
        )

    def judge(self, text: str) -> Kind | None:
        """The kind of the highest rule that applies anywhere in the text, or else the net's."""
        pieces = list(self._pieces(text))
        for rule in self._rules:
            if any(rule.applies(passage, within) for passage, within in pieces):
                return rule.kind
        return self._likeliest(pieces[0][0]) if pieces else None

    def features(self, text: str) -> set[str]:
        """What the last net sees of a text, for learning its weights."""
        return Passage(self._grammar, *self._spelling.read(text)).features()

    def _likeliest(self, passage: Passage) -> Kind | None:
        if self._likeness is None or len(passage.words) > self._likeness.most_words:
            return None
        kind = self._likeness.kind(passage.features())
        excuses = (self._excuses[name] for name in self._likeness.unless)
        if kind is None or any(excuse.reach(passage) for excuse in excuses):
            return None
        return self._kind(kind)

    def _pieces(self, text: str) -> Iterator[tuple[Passage, int]]:
        """Each passage, with the places in it that are its own and not overlap."""
        words, marks = self._spelling.read(text)
        for start in range(0, len(words), _PIECE):
            lead = min(start, _OVERLAP)
            piece = slice(start - lead, start + _PIECE + _OVERLAP)
            yield Passage(self._grammar, words[piece], marks[piece]), ((2 << _PIECE) - 1) << lead

    def _line(self, line: str) -> _Line:
        parse = self._grammar.parse
        pattern, *others = line.split("&")
        return _Line(
            parse(pattern),
            needs=[parse(other) for other in others if not other.startswith("!")],
            forbids=[parse(other[1:]) for other in others if other.startswith("!")],
        )

    def _sign(self, sign: str) -> tuple[int, Pattern]:
        weight, pattern = sign.split(maxsplit=1)
        return int(weight), self._grammar.parse(pattern)

    def _excuse(self, data: Mapping[str, list[str]]) -> _Excuse:
        parse = self._grammar.parse
        scopes: dict[str, list[Pattern]] = {
            scope: [] for scope in ("same_clause", "earlier", "same_sentence", "despite")
        }
        for scope, patterns in data.items():
            scopes[scope].extend(map(parse, patterns))
        return _Excuse(parse("CLAUSE_START"), **scopes)


def _is_long(passage: Passage) -> bool:
    """A short disclosure may span a full stop. In long talk, sentences mostly meet by chance."""
    return passage.full_stops.bit_count() > _FEW_SENTENCES or len(passage.words) > _FEW_WORDS


def _close_by(passage: Passage, places: int) -> int:
    return passage.around(places, before=_CLAUSE, after=_CLAUSE, walls=passage.full_stops)


def _same_sentence(passage: Passage, places: int) -> int:
    return passage.around(places, before=_TOGETHER, after=_TOGETHER, walls=passage.full_stops)


def _read(path: Path) -> dict[str, Any]:
    # The base loader keeps "no" and "on" as words, where others would make booleans of them.
    data: dict[str, Any] = yaml.load(path.read_bytes(), yaml.CBaseLoader)  # noqa: S506
    return data


def _merged(files: list[dict[str, Any]], section: str) -> dict[str, Any]:
    merged: dict[str, Any] = {}
    for file in files:
        entries = file.get(section, {})
        if repeated := merged.keys() & entries.keys():
            raise ValueError(f"Two files define {', '.join(sorted(repeated))}")
        merged |= entries
    return merged
