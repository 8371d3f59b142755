"""Find a request in a wording that no template foresaw.

A clause that holds a known phrase, perhaps with one stray word inside it, still counts if
nothing around the phrase speaks against it or hints at some other subject.
"""

from collections.abc import Iterator

from .clauses import Clause, edges_of
from .household import Household
from .utterance import Match, Utterance

# Anything longer that has no clear request in it is talk.
_MOST_WORDS = 20
_SHORTEST_WITH_STRAY = 4
_WORDS_BEFORE = 5
_MOST_STRANGE_WORDS = 2


def with_gist(
    said: Utterance, household: Household, clauses: tuple[Clause, ...]
) -> tuple[Clause, ...]:
    """The clauses, with the longest such request in place of those that it overlaps."""
    count = len(said.words)
    if count > _MOST_WORDS or said.ends_with(said.language.trails_off, count):
        return clauses
    gists = _gists(said, household)
    _, gist = max(gists, key=lambda one: one[0], default=(None, None))
    if gist is None:
        return clauses
    before = (one for one in clauses if one.end <= gist.start)
    after = (one for one in clauses if one.start >= gist.end)
    return (*before, gist, *after)


def _gists(said: Utterance, household: Household) -> Iterator[tuple[tuple[int, float], Clause]]:
    edges = [0, *edges_of(said)]
    lenient = said.with_stray_words()
    for start in range(len(said.words)):
        for match in lenient.find(said.language.phrases, start):
            end, phrase, slots, cost, strays = match
            if not _is_plain(match, start) or not household.fits(phrase, slots):
                continue
            first = max(start - _WORDS_BEFORE, *(edge for edge in edges if edge <= start))
            last = min(edge for edge in edges if edge >= end)
            clause = Clause(start, end, phrase, slots)
            if _stands(said, clause, range(first, start), range(end, last)):
                yield (end - start - strays, -cost), clause


def _is_plain(match: Match, start: int) -> bool:
    """Whether a phrase says enough to be trusted in a clause that it does not fill."""
    phrase, length = match.value, match.end - start
    if not phrase.among_chatter or not phrase.sure or phrase.faint:
        return False
    if phrase.statement:
        return length > 1 and not match.strays
    return not match.strays or length >= _SHORTEST_WITH_STRAY


def _stands(said: Utterance, clause: Clause, before: range, after: range) -> bool:
    language = said.language
    if (
        any(said.has(language.spoils, words.start, words.stop) for words in (before, after))
        or said.ends_with(language.leads_on, clause.start)
        or said.has(language.story, 0, clause.start)
        or not all(said.find(language.familiar, at) for at in after)
    ):
        return False
    strange = sum(not said.find(language.familiar, at) for at in before)
    if clause.phrase and clause.phrase.statement:
        wished = said.has(language.wishes, before.start, before.stop)
        return not (strange or wished or said.find(language.carries_on, clause.end))
    return strange <= min(clause.end - clause.start - 1, _MOST_STRANGE_WORDS)
