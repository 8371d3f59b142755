"""Find a request in a wording that no template foresaw.

A clause that holds a known phrase, perhaps with one stray word inside it, still counts if
nothing around the phrase speaks against it or hints at some other subject.
"""

from collections.abc import Iterator

from .clauses import Clause, edges_of, is_asked_about
from .household import Household
from .keywords import by_keywords
from .language import Phrase
from .utterance import Match, Utterance

# Anything longer that has no clear request in it is talk.
_MOST_WORDS = 20
_SHORTEST_WITH_STRAY = 4
_MOST_STRANGE_WORDS = 2


def with_gist(
    said: Utterance, household: Household, clauses: tuple[Clause, ...]
) -> tuple[Clause, ...]:
    """The clauses, with the longest such request in place of those that it overlaps."""
    count = len(said.words)
    if count > _MOST_WORDS or said.ends_with(said.language.trails_off, count):
        return clauses
    if (gist := by_keywords(said, household)) is None:
        _, gist = max(_gists(said, household), key=lambda one: one[0], default=(None, None))
    if gist is None:
        return clauses
    before = (one for one in clauses if one.end <= gist.start)
    after = (one for one in clauses if one.start >= gist.end)
    return (*before, gist, *after)


def _gists(said: Utterance, household: Household) -> Iterator[tuple[tuple[int, float], Clause]]:
    edges = [0, *edges_of(said)]
    lenient = said.with_stray_words()
    for start in range(len(said.words)):
        phrases = lenient.find(said.language.phrases, start)
        for match in (*phrases, *said.find(said.language.cues, start)):
            end, phrase, slots, cost, strays = match
            if not _is_plain(match, start) or not household.fits(phrase, slots):
                continue
            first = max(edge for edge in edges if edge <= start)
            last = min(edge for edge in edges if edge >= end)
            if any(is_asked_about(said, at) for at in range(first, end if strays else start)):
                continue
            if _stands(said, phrase, range(first, start), range(end, last)):
                yield (end - start - strays, -cost), Clause(start, end, phrase, slots)


def _is_plain(match: Match, start: int) -> bool:
    """Whether a phrase says enough to be trusted in a clause that it does not fill."""
    phrase, length = match.value, match.end - start
    if phrase.exact or not phrase.sure or phrase.faint:
        return False
    if phrase.statement:
        return length > 1 and not match.strays
    return not match.strays or length >= _SHORTEST_WITH_STRAY


def _stands(said: Utterance, phrase: Phrase, before: range, after: range) -> bool:
    """Whether the rest of a clause leaves the meaning of the phrase within it as it is."""
    language, around = said.language, (before, after)
    length = after.start - before.stop
    if (
        any(said.has(language.spoils, words.start, words.stop) for words in around)
        or said.ends_with(language.leads_on, before.stop)
        or said.has(language.story, 0, before.stop)
        or not all(said.find(language.familiar, at) for at in after)
    ):
        return False
    if not phrase.among_chatter:
        return not before and length > 1
    strange = sum(not said.find(language.familiar, at) for at in before)
    if phrase.statement:
        unfinished = any(said.has(language.unfinished, one.start, one.stop) for one in around)
        return not (strange or unfinished or said.find(language.carries_on, after.start))
    # The shorter the phrase, the fewer strange words may lead up to it.
    return strange <= min(length - 1, _MOST_STRANGE_WORDS)
