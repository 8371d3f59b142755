"""What the training voices say: mostly known phrases, and enough else to keep Whisper honest."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain
import json
from pathlib import Path
from random import Random
import re

from piper.phonemize_espeak import EspeakPhonemizer
from rapidfuzz import process
from rapidfuzz.distance import Levenshtein
from tokenizers import Tokenizer
import yaml

ROOT = Path(__file__).parents[1]
BENCHMARKS = ROOT / "benchmarks"
SPEECH_SETTINGS = ROOT / "custom_components/spark/language/en/speech.yaml"
MOST_WORDS = 14
# Whisper's tokens are numbered from the commonest.
COMMON_TOKENS = 25_000


def words_in(text: str) -> tuple[str, ...]:
    """Without capitals or punctuation."""
    return tuple(re.findall(r"[a-z\d']+", text.lower()))


def _read(*names: str) -> list[str]:
    lines = chain.from_iterable((BENCHMARKS / name).read_bytes().splitlines() for name in names)
    texts = (json.loads(line)["text"] for line in lines if line)
    return [
        text
        for text in texts
        if re.fullmatch(r"[A-Za-z][\w ,.'!?]*", text, re.ASCII)
        and len(words_in(text)) <= MOST_WORDS
    ]


def held_out() -> set[tuple[str, ...]]:
    """The sentences on which the voice benchmark reports."""
    unseen = yaml.safe_load((BENCHMARKS / "voice/sentences.yaml").read_bytes())["unseen"]
    return set(map(words_in, chain(*unseen.pop("phrases").values(), *unseen.values())))


def _common_words(tokenizer: Tokenizer, used: Iterable[str]) -> list[str]:
    """A token that opens a longer one may be only part of a word."""
    tokens = (tokenizer.decode([number]) for number in range(COMMON_TOKENS))
    words = {token[1:].lower() for token in tokens if re.fullmatch(r" [A-Za-z][a-z]{2,7}", token)}
    openings = {word[:end] for word in words for end in range(len(word))}
    return sorted(words - openings | {word for text in used for word in words_in(text)})


class Sentences:
    """An endless supply, spelt and punctuated as Whisper should write them."""

    def __init__(self, tokenizer: Tokenizer, random: Random) -> None:
        self._random = random
        self._requests = _read(
            "understanding/tuning.jsonl", "understanding/tuning_other_writer.jsonl"
        )
        # The shortest are said most, and are the hardest to hear.
        self._weights = [len(words_in(text)) ** -1.5 for text in self._requests]
        self._talk = _read("safeguarding/tuning.jsonl", "safeguarding/replies.jsonl")
        self._question_words = yaml.safe_load(SPEECH_SETTINGS.read_bytes())["question_words"]
        self._vocabulary = _common_words(tokenizer, self._requests + self._talk)
        self._espeak = EspeakPhonemizer()
        self._sounds = {word: self._sound(word) for word in self._vocabulary}
        self._alike = cache(self._sounding_like)

    def __iter__(self) -> Iterator[str]:
        unsaid = held_out()
        shares = {
            self._request: 44,
            self._remark: 14,
            self._slip: 10,
            self._any_words: 7,
            self._call: 10,
            self._other_call: 7,
            self._opening: 5,
            self._several: 3,
        }
        while True:
            (make,) = self._random.choices(list(shares), list(shares.values()))
            words = words_in(text := make())
            if unsaid.isdisjoint({words, words[2:]}):
                yield text

    def _request(self) -> str:
        return self._written(*self._random.choices(self._requests, self._weights))

    def _remark(self) -> str:
        return self._written(self._random.choice(self._talk))

    def _slip(self) -> str:
        """A request with one word changed, so that "I'm dumb" is never taken for "I'm done"."""
        words = list(words_in(self._request()))
        at = self._random.randrange(len(words))
        words[at] = self._random.choice(self._alike(words[at], 8))
        return self._written(" ".join(words))

    def _any_words(self) -> str:
        words = self._random.sample(self._vocabulary, self._random.randint(1, 4))
        return self._written(" ".join(words))

    def _call(self) -> str:
        return self._calling("Hey", "Spark")

    def _other_call(self) -> str:
        if self._random.random() < 0.6:
            return self._calling("Hey", self._random.choice(self._alike("spark", 120)))
        opening = self._random.choice(self._alike("hey", 40)).capitalize()
        return self._calling(opening, self._random.choice(self._alike("spark", 40)))

    def _calling(self, greeting: str, name: str) -> str:
        name = self._random.choice([name, name.capitalize()])
        if self._random.random() < 0.35:
            return f"{greeting} {name}."
        request = re.sub(r"^(?!I\b).", lambda first: first[0].lower(), self._request())
        return f"{greeting} {name}, {request}"

    def _opening(self) -> str:
        """Half a sentence, which Whisper must not finish for the child."""
        while len(words := self._random.choice([self._request, self._remark])().split()) < 4:
            pass
        return " ".join(words[: self._random.randrange(2, len(words) - 1)]).rstrip(",.?") + "..."

    def _several(self) -> str:
        return f"{self._request()} {self._random.choice([self._request, self._remark])()}"

    def _written(self, text: str) -> str:
        text = re.sub(r"^.|\bi\b|(?<=\bhey )s(?=park)", lambda letter: letter[0].upper(), text)
        if text.endswith((".", "?")):
            return text
        first, *others = words_in(text)
        is_order = first in {"do", "have"} and not {"i", "you", "we"} & set(others[:1])
        asks = first.removesuffix("'s") in self._question_words and not is_order
        return text.rstrip("!,") + ("?" if asks else ".")

    def _sound(self, word: str) -> str:
        return re.sub(r"[ˈˌː]", "", "".join(chain(*self._espeak.phonemize("en-us", word))))

    def _sounding_like(self, word: str, count: int) -> list[str]:
        sound = self._sound(word)
        nearest = process.extract(
            sound, self._sounds, scorer=Levenshtein.normalized_similarity, limit=count + 5
        )
        return [other for its_sound, _, other in nearest if its_sound != sound][:count]
