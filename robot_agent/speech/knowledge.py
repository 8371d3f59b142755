"""What the server knows of a language: which guess to believe, and whether more is coming."""

from collections.abc import Sequence
from enum import Enum
from itertools import chain
from pathlib import Path
import re
import textwrap
import unicodedata

import yaml

from robot_agent.whisper import Heard

from .phrases import LONGEST_TEXT, Phrasebook
from .safeguarding import Screen

LANGUAGES = Path(__file__).parent / "language"
# Children say known phrases so often that one beats a guess up to 4.5 times as likely, of which
# this is the log. Beyond that, half of the swaps put a request in the child's mouth.
KNOWN_PHRASE_BONUS = 1.5
# A misheard first word makes nonsense of a question, so one that comes this close wins.
QUESTION_BONUS = 1.0
MOST_DOUBT = 0.95
MOST_SOURCES = 32
MOST_PHRASES = 2000
LONGEST_HINT = 100


class Ending(Enum):
    """How finished a text sounds, as a share of the patience."""

    KNOWN_PHRASE = 0.1
    QUESTION = 0.3
    PERHAPS_WHOLE = 0.5
    SENTENCE = 1.0
    UNFINISHED = 2.0


def _words(text: str) -> tuple[str, ...]:
    plain = unicodedata.normalize("NFKC", text).casefold().replace("\u2019", "'")
    return tuple(re.findall(r"\w+(?:'\w+)*", plain))


def _is_clear(guess: Heard) -> bool:
    """Shown the known phrases, Whisper hears them in coughs and echoes too, but less surely."""
    return 10 * guess.no_speech - guess.log_probability < MOST_DOUBT


def _runners_up(guesses: Sequence[Heard], within: float) -> list[str]:
    """The clear guesses that are nearly as likely as the best, and leave out none of its words."""
    best = guesses[0]
    return [
        guess.text
        for guess in filter(_is_clear, guesses)
        if guess.likelihood > best.likelihood - within
        and len(_words(guess.text)) >= len(_words(best.text))
    ]


class ExpectedPhrases:
    """A household's own phrases and step names, held in memory only."""

    def __init__(self) -> None:
        self.hint = ""
        """The first few of them, to show to Whisper."""
        self._sources: dict[str, list[str]] = {}
        self._phrases: frozenset[tuple[str, ...]] = frozenset()

    def __contains__(self, text: str) -> bool:
        return _words(text) in self._phrases

    def replace(self, source: object, phrases: object) -> None:
        """Take one source's whole list, as it came over the wire."""
        if not isinstance(source, str) or not isinstance(phrases, list):
            raise TypeError("source must be a text and phrases a list")
        if len(phrases) > MOST_PHRASES or not all(
            isinstance(text, str) and len(text) <= LONGEST_TEXT for text in [source, *phrases]
        ):
            raise ValueError(f"at most {MOST_PHRASES} texts of {LONGEST_TEXT} characters fit")
        self._sources.pop(source, None)
        self._sources[source] = phrases
        if len(self._sources) > MOST_SOURCES:
            del self._sources[next(iter(self._sources))]
        everything = dict.fromkeys(filter(None, map(_words, chain(*self._sources.values()))))
        self._phrases = frozenset(everything)
        sentences = " ".join(f"{' '.join(words).capitalize()}." for words in everything)
        self.hint = textwrap.shorten(sentences[: 2 * LONGEST_HINT], LONGEST_HINT, placeholder="")


class Knowledge:
    """For a language in which SPARK knows no phrases: Whisper is believed, and nobody hurried."""

    prompt = ""

    def is_plain(self, guess: Heard) -> bool:
        """Whether this is so clearly a known phrase that no other guess is worth waiting for."""
        return False

    def choose(self, guesses: Sequence[Heard]) -> str:
        """What was most probably said in a short utterance, or nothing if it is too unclear."""
        return guesses[0].text

    def ending(self, text: str) -> Ending:
        return Ending.UNFINISHED if text.endswith(("...", "…", "-", ",")) else Ending.SENTENCE


class PhraseKnowledge(Knowledge):
    """For a language with a phrasebook."""

    def __init__(self, folder: Path, expected: ExpectedPhrases) -> None:
        settings = yaml.safe_load((folder / "speech.yaml").read_bytes())
        self.prompt = settings["prompt"]
        self._question_words = frozenset(settings["question_words"])
        self._goes_on = re.compile("|".join([*settings["question_goes_on"], *self._question_words]))
        self._question_may_end = frozenset(settings["question_may_end"])
        self._whole_question = re.compile("|".join(settings["whole_questions"]))
        self._openers = frozenset(map(_words, settings["openers"]))
        self._book = Phrasebook.load(folder)
        self._screen = Screen.load(folder)
        self._expected = expected

    def is_plain(self, guess: Heard) -> bool:
        return _is_clear(guess) and self._is_known(guess.text)

    def choose(self, guesses: Sequence[Heard]) -> str:
        """Lean towards known phrases, but never hide a worry or make a request of a mumble."""
        best = guesses[0]
        if self._screen.concern(best.text):
            return best.text
        if (meaning := self._book.understand(best.text)) or best.text in self._expected:
            # A needless call for help does less harm than a missed one.
            urgent = meaning is not None and meaning.name == "ask_for_help"
            return best.text if urgent or _is_clear(best) else ""
        better = chain(
            filter(self._is_known, _runners_up(guesses, KNOWN_PHRASE_BONUS)),
            filter(self._is_whole_question, _runners_up(guesses, QUESTION_BONUS)),
        )
        # A scrap of echo that became a word would undo what the child had just asked for.
        is_scrap = len(_words(best.text)) <= 2 and not _is_clear(best)
        return next(better, "" if is_scrap else best.text)

    def ending(self, text: str) -> Ending:
        if super().ending(text) is Ending.UNFINISHED:
            return Ending.UNFINISHED
        if _words(text) in self._openers:
            return Ending.PERHAPS_WHOLE
        if self._is_known(text):
            return Ending.KNOWN_PHRASE
        if self._book.trails_off(text):
            return self._trailing_question(text) if text.endswith("?") else Ending.UNFINISHED
        return Ending.QUESTION if self._is_whole_question(text) else Ending.SENTENCE

    def _trailing_question(self, text: str) -> Ending:
        if self._book.understand(text):
            return Ending.QUESTION
        # "Where does rain come from?" may be whole, though no statement could end so.
        may_end = not self._question_may_end.isdisjoint(_words(text)[-1:])
        return Ending.PERHAPS_WHOLE if may_end else Ending.SENTENCE

    def _is_known(self, text: str) -> bool:
        return text in self._expected or self._book.is_whole(text)

    def _is_whole_question(self, text: str) -> bool:
        words = _words(re.split(r"[.!?]\s", text)[-1])
        openings = (word.partition("'")[0] for word in words[:3])
        return (
            text.endswith("?")
            and len(words) >= 3
            and not self._question_words.isdisjoint(openings)
            and (
                not self._goes_on.fullmatch(words[-1])
                or self._whole_question.fullmatch(" ".join(words)) is not None
            )
        )


def load_knowledge(languages: Sequence[str], expected: ExpectedPhrases) -> dict[str, Knowledge]:
    """The knowledge for each of these languages. This blocks."""
    return {
        language: PhraseKnowledge(LANGUAGES / language, expected)
        if all((LANGUAGES / language / part).exists() for part in ("speech.yaml", "safeguarding"))
        else Knowledge()
        for language in languages
    }
