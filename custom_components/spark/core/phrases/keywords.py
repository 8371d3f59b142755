"""Find a request by its key words, in whatever order they come.

Every other word must be one that such a request may hold, so a word that names some other
subject, or denies the request, rules it out.
"""

from collections.abc import Iterator

from .clauses import Clause, edges_of
from .household import Household
from .language import Keywords
from .utterance import Slots, Utterance


def by_keywords(said: Utterance, household: Household) -> Clause | None:
    """The request that the whole utterance makes, or else its first or last clauses."""
    count = len(said.words)
    possible = [one for one in said.language.keywords if _holds(said, one, 0, count)]
    for start, end in _stretches(said) if possible else ():
        for keywords in possible:
            if end - start < count and not keywords.phrase.among_chatter:
                continue
            slots = _cover(said, household, keywords, range(start, end))
            if slots is not None and _holds(said, keywords, start, end):
                return Clause(start, end, keywords.phrase, slots)
    return None


def _holds(said: Utterance, keywords: Keywords, start: int, end: int) -> bool:
    return all(said.has(need, start, end) for need in keywords.needs)


def _stretches(said: Utterance) -> Iterator[tuple[int, int]]:
    *edges, count = edges_of(said)
    yield from ((start, count) for start in (0, *edges))
    yield from ((0, end) for end in reversed(edges))


def _cover(said: Utterance, household: Household, keywords: Keywords, words: range) -> Slots | None:
    """The slots among the words, or None if any word is foreign to the request."""
    reached: dict[int, Slots] = {words.start: ()}
    for at in words:
        if at not in reached:
            continue
        for match in said.find(keywords.words, at):
            slots = reached[at] + match.slots
            fuller = len(slots) >= len(reached.get(match.end, ()))
            if fuller and household.fits(keywords.phrase, match.slots):
                reached[match.end] = slots
        if said.words[at].text in said.language.fillers:
            reached.setdefault(at + 1, reached[at])
    return reached.get(words.stop)
