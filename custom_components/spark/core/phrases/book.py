"""The phrasebook: all that the integration and the speech server ask of a language."""

from collections.abc import Mapping
from functools import lru_cache, partial
from pathlib import Path
import unicodedata

from .choice import choose
from .clauses import split
from .gist import with_gist
from .grammar import ANY_TEXT, Tree
from .household import Household
from .language import ASIDE, NOTHING, Language
from .meaning import Meaning, Situation
from .utterance import Utterance
from .words import LONGEST_TEXT, MOST_WORDS

_NOTHING_GOING_ON = Situation()


class Phrasebook:
    """Understands the phrases of one language."""

    def __init__(self, language: Language) -> None:
        self._language = language
        self._household = lru_cache(maxsize=32)(partial(Household.of, language=language))

    @classmethod
    def load(cls, language_folder: Path) -> "Phrasebook":
        """Read and compile a language's `heard` folder. This blocks."""
        return cls(Language(language_folder))

    def understand(self, text: str, situation: Situation = _NOTHING_GOING_ON) -> Meaning | None:
        """What the child asked for, or None for anything else, over-long text included."""
        household = self._household(situation)
        if (said := self._hear(text, household.lists)) is None:
            return None
        clauses = split(said, household.own_phrases, household.fits)
        if not any(one.phrase and one.phrase.settles for one in clauses):
            clauses = with_gist(said, household, clauses)
        return choose(said, clauses)

    def is_whole(self, text: str) -> bool:
        """Whether the text is a finished known phrase in some situation."""
        # Free text may always go on, so here it matches nothing.
        if (said := self._hear(text, {ANY_TEXT: Tree()})) is None or self.trails_off(text):
            return False
        clauses = split(said, Tree(), lambda _phrase, _slots: True)
        phrases = [clause.phrase for clause in clauses if clause.phrase]
        requests = [phrase for phrase in phrases if phrase.name not in {ASIDE, NOTHING}]
        return len(phrases) == len(clauses) and not all(one.may_go_on for one in requests)

    def trails_off(self, text: str) -> bool:
        """Whether the text stops where no sentence would, as on a hesitation or an article."""
        ending = unicodedata.normalize("NFC", text[-LONGEST_TEXT:])
        said = Utterance(ending, self._language, {})
        return (
            not said.words
            or self._language.spelling.hesitates(ending)
            or said.ends_with(self._language.trails_off, len(said.words))
        )

    def _hear(self, text: str, lists: Mapping[str, Tree]) -> Utterance | None:
        if len(text) > LONGEST_TEXT:
            return None
        said = Utterance(unicodedata.normalize("NFC", text), self._language, lists)
        return said if 0 < len(said.words) <= MOST_WORDS else None
