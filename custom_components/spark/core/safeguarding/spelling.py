"""Turn speech, however it was written down, into plain words."""

from collections.abc import Iterator, Mapping
import re
from typing import Any, NamedTuple
import unicodedata

PAUSE = ","
FULL_STOP = "."

_APOSTROPHES = re.compile("['`\u00b4\u2018\u2019\u02bc]")
_TOKENS = re.compile(r"(?P<word>[^\W_]+(?:'[^\W_]+)*)|(?P<stop>[.!?\n])|[,;:\u2013\u2014]")
_LONGEST_STAMMER = 3


class Word(NamedTuple):
    """A word as it was said, and without what follows an apostrophe in it."""

    whole: str
    stem: str


class Spelling:
    """A language's contractions, fillers and word endings."""

    def __init__(self, data: Mapping[str, Any]) -> None:
        self._letters: dict[str, str] = data.get("letters", {})
        self._standard: dict[str, list[str]] = {
            self._fold(variant): self._fold(standard).split()
            for standard, variants in data["variants"].items()
            for variant in variants.split()
        } | {filler: [] for filler in self._fold(data["fillers"]).split()}
        self._endings = [(re.compile(stem), ending) for stem, ending in data["endings"]]
        self._irregular = {word: forms.split() for word, forms in data["irregular"].items()}

    def forms(self, word: str) -> set[str]:
        """Every form of a word, with those that only a child would make, such as "hitted"."""
        regular = (stem.sub(ending, word, count=1) for stem, ending in self._endings)
        return {word, *regular, *self._irregular.get(word, ())}

    def standard(self, word: str) -> list[str]:
        """The plain words for one in a rule: two for a contraction, none for a filler."""
        return self._plain(self._fold(word))

    def read(self, text: str) -> tuple[list[Word], list[str]]:
        """The words without stammers, and the punctuation, or "", that follows each."""
        words: list[Word] = []
        marks: list[str] = []
        for token in self._tokens(text):
            if isinstance(token, Word):
                words.append(token)
                marks.append("")
                kept = len(words) - _stammer(words)
                del words[kept:], marks[kept:]
                marks[-1] = ""
            elif marks:
                marks[-1] = token
        return words, marks

    def _plain(self, word: str) -> list[str]:
        bare = word.replace("'", "")
        return self._standard.get(word, self._standard.get(bare, [bare]))

    def _fold(self, text: str) -> str:
        decomposed = unicodedata.normalize("NFKD", _APOSTROPHES.sub("'", text)).casefold()
        # Accents and invisible characters would otherwise split a word in two.
        plain = "".join(c for c in decomposed if unicodedata.category(c) not in ("Mn", "Cf"))
        for typed, letter in self._letters.items():
            plain = plain.replace(typed, letter)
        return plain

    def _tokens(self, text: str) -> Iterator[Word | str]:
        for token in _TOKENS.finditer(self._fold(text)):
            if token["word"]:
                yield from self._words(token["word"])
            else:
                yield FULL_STOP if token["stop"] else PAUSE

    def _words(self, written: str) -> list[Word]:
        words = self._plain(written)
        stems = self._plain(written.partition("'")[0])
        return list(map(Word, words, stems if len(words) == len(stems) == 1 else words))


def _stammer(words: list[Word]) -> int:
    """How many of the last words only repeat those before them."""
    for size in range(1, _LONGEST_STAMMER + 1):
        if words[-size:] == words[-2 * size : -size]:
            return size
    return 0
