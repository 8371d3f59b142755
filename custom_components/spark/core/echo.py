"""Telling SPARK's own voice, picked up by a microphone, from the child's."""

from difflib import SequenceMatcher
import re

_SENTENCE_END = re.compile(r"(?<=[.?!])\s+")


def is_echo(heard: str, spoken: str) -> bool:
    """Whether what was heard is the line just spoken, or its closing sentences."""
    words = _words(heard)
    sentences = _SENTENCE_END.split(spoken)
    endings = (_words(" ".join(sentences[start:])) for start in range(len(sentences)))
    return bool(words) and any(
        SequenceMatcher(a=words, b=ending).ratio() >= 0.85 for ending in endings
    )


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.casefold())
