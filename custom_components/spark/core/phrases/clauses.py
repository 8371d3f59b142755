"""Cut an utterance into known phrases and the chatter between them."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from .grammar import Tree
from .language import Phrase
from .utterance import Slots, Utterance

# A sentence is read in the way that leaves least chatter, and then in the fewest clauses.
_CHATTER_WORD = 10.0
_CLAUSE = 1.0
# Between equal readings: a child's own wording, then one that answers SPARK's question,
# then a clear one, then the more pressing meaning.
_OWN = -0.6
_EXPECTED = -0.3
_UNCLEAR = 0.1
_RANK = -0.001


class Clause(NamedTuple):
    """Some words, which are chatter if they have no phrase."""

    start: int
    end: int
    phrase: Phrase | None = None
    slots: Slots = ()


class _Reading(NamedTuple):
    cost: float
    clauses: tuple[Clause, ...]


def split(said: Utterance, own: Tree, fits: Callable[[Phrase, Slots], bool]) -> tuple[Clause, ...]:
    """The best reading. A phrase may touch chatter only where a clause could end."""
    count = len(said.words)
    edges = edges_of(said)
    best = {0: _Reading(0, ())}
    for at in range(count):
        if at not in best:
            continue
        at_edge = at == 0 or at in edges
        hedged = not at_edge and said.ends_with(said.language.hedges, at)
        options = [] if hedged else list(_phrases(said, at, own, fits))
        if at_edge:
            end = next(edge for edge in edges if edge > at)
            options.append((_CHATTER_WORD * (end - at), Clause(at, end)))
        for cost, clause in options:
            total = best[at].cost + cost
            if clause.end not in best or total < best[clause.end].cost:
                best[clause.end] = _Reading(total, (*best[at].clauses, clause))
    return best[count].clauses


def edges_of(said: Utterance) -> list[int]:
    """The places where a clause could end, of which the last is the end of the utterance."""
    count = len(said.words)
    return [at for at in range(1, count) if _is_edge(said, at)] + [count]


def _phrases(
    said: Utterance, at: int, own: Tree, fits: Callable[[Phrase, Slots], bool]
) -> Iterator[tuple[float, Clause]]:
    for tree, bias in ((own, _OWN), (said.language.phrases, 0)):
        for end, phrase, slots, cost, _ in said.find(tree, at):
            if fits(phrase, slots):
                yield cost + bias + _cost(phrase), Clause(at, end, phrase, slots)


def _cost(phrase: Phrase) -> float:
    unclear = phrase.faint or not phrase.sure
    return _CLAUSE + _EXPECTED * bool(phrase.requires) + _UNCLEAR * unclear + _RANK * phrase.rank


def _is_edge(said: Utterance, at: int) -> bool:
    """Whether one clause can end and another begin before a word."""
    language = said.language
    if said.ends_with(language.leads_on, at):
        return False
    if said.breaks[at]:
        return not said.find(language.carries_on, at)
    return bool(said.find(language.opens_clause, at)) and not (
        said.ends_with(language.binds, at) or is_asked_about(said, at - 1)
    )


def is_asked_about(said: Utterance, at: int) -> bool:
    """Whether a word is the subject of a question about the world: "do bats go back?"."""
    language = said.language
    starts = (start for start in range(at) if start == 0 or said.breaks[start])
    return (
        any(found.end == at for start in starts for found in said.find(language.asks_about, start))
        and not said.find(language.familiar, at)
        and not said.has(language.close_to_home, at, len(said.words))
    )
