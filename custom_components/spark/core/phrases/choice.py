"""Decide what an utterance asks for, given its clauses."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from .clauses import Clause
from .language import ASIDE, NOTHING, Phrase
from .meaning import Meaning
from .utterance import Utterance

_NEVER_MIND = "never_mind"

_SECONDS_IN = {"in_seconds": 1, "in_minutes": 60, "in_hours": 3600}
# Slots that help to match a phrase and are no argument of its ability.
_HELPERS = frozenset(
    {"child", "chore", "word", "step", "step_word", "step_did", "step_small", "routine_word"}
)


class _Request(NamedTuple):
    phrase: Phrase
    clause: Clause
    sure: bool


def choose(said: Utterance, clauses: Sequence[Clause]) -> Meaning | None:
    """The most pressing request that the child did not take back; of equals, the last."""
    chatter = [clause for clause in clauses if clause.phrase is None]
    known = [(clause.phrase, clause) for clause in clauses if clause.phrase]
    standing, withdrawn = _after_corrections(known)
    requests = [
        request for phrase, clause in standing if (request := _weigh(said, phrase, clause, chatter))
    ]
    if withdrawn and not chatter and all(one.phrase.takes_back for one in requests):
        return Meaning(_NEVER_MIND)
    if withdrawn:
        requests = [one for one in requests if not one.phrase.takes_back]
    if not requests:
        return None
    phrase, clause, sure = max(
        reversed(requests), key=lambda one: (not one.phrase.faint, one.phrase.rank, one.sure)
    )
    if phrase.name == NOTHING:
        return None
    children = [value for one in clauses for name, value in one.slots if name == "child"]
    return Meaning(phrase.name, _arguments(phrase, clause), sure, next(iter(children), None))


def _after_corrections(
    known: list[tuple[Phrase, Clause]],
) -> tuple[list[tuple[Phrase, Clause]], bool]:
    """The requests that still stand, and whether any was taken back."""
    standing: list[tuple[Phrase, Clause]] = []
    withdrawn = False
    for index, (phrase, clause) in enumerate(known):
        # An aside corrects only by bringing another request.
        replaced = any(later.name != ASIDE for later, _ in known[index:])
        if phrase.takes_back and replaced:
            kept = [one for one in standing if _outlasts(one[0], phrase)]
            withdrawn |= any(not one[0].faint for one in standing if one not in kept)
            standing = kept
        if phrase.unsays:
            standing = [one for one in standing if not one[0].statement]
        if phrase.name != ASIDE:
            standing.append((phrase, clause))
    return standing, withdrawn


def _outlasts(earlier: Phrase, correction: Phrase) -> bool:
    """A cry for help or quiet is taken back only in so many words."""
    if earlier.takes_back:
        return True
    return earlier.firm and (correction.name != _NEVER_MIND or correction.faint)


def _weigh(
    said: Utterance, phrase: Phrase, clause: Clause, chatter: list[Clause]
) -> _Request | None:
    """Judge a phrase by the company that it keeps."""
    if chatter and not phrase.among_chatter:
        return None
    language = said.language
    before = (one for one in chatter if one.start < clause.start)
    in_story = any(said.has(language.story, one.start, one.end) for one in before)
    if in_story and not phrase.firm:
        return None
    # A cry for help that stands apart from the story is meant.
    in_story = in_story and not said.breaks[clause.start]
    doubted = phrase.statement and (
        "?" in said.words[clause.end - 1].marks
        or any(one.start == clause.end and _is_object(said, one) for one in chatter)
        or any(said.has(language.doubt, one.start, one.end) for one in chatter)
    )
    if doubted and not phrase.among_chatter:
        return None
    return _Request(phrase, clause, phrase.sure and not in_story and not doubted)


def _is_object(said: Utterance, chatter: Clause) -> bool:
    """Whether chatter may be what the phrase before it is about."""
    return not said.breaks[chatter.start] and bool(said.find(said.language.things, chatter.start))


def _arguments(phrase: Phrase, clause: Clause) -> dict[str, Any]:
    """The slots as an ability takes them, with a length of time in that ability's unit."""
    args = dict(phrase.slots)
    seconds = 0.0
    for name, value in clause.slots:
        if name in _SECONDS_IN:
            seconds += value * _SECONDS_IN[name]
        elif name not in _HELPERS:
            args[name] = round(value) if isinstance(value, float) else value
    if seconds and phrase.unit:
        args[phrase.unit] = max(1, round(seconds / _SECONDS_IN[f"in_{phrase.unit}"]))
    return args
