"""A thought that may be made public."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from .memory import alike, stems

WORTH_SHARING = 0.6
FEWEST_WORDS = 6
# Bluesky allows 300 graphemes, and a grapheme is at least one character.
LONGEST_POST = 300
_SORTABLE_DIGITS = "234567abcdefghijklmnopqrstuvwxyz"


class Stage(StrEnum):
    """How far a post has got."""

    WAITING = "waiting"
    REJECTED = "rejected"
    SENDING = "sending"  # approved, and not yet on Bluesky
    SHARED = "shared"


@dataclass(frozen=True, slots=True)
class Post:
    """An entry of the feed."""

    text: str
    at: datetime
    stage: Stage = Stage.WAITING

    @property
    def id(self) -> str:
        """Its time as a TID, the key under which Bluesky stores it however often it is sent."""
        number = round(self.at.timestamp() * 1_000_000) << 10
        return "".join(_SORTABLE_DIGITS[number >> shift & 31] for shift in range(60, -1, -5))


def fit_to_share(text: str, salience: float, earlier: Sequence[Post], names: Iterable[str]) -> bool:
    """Whether a screened thought is striking, whole, new, and names or tags nobody."""
    words = stems(text)
    return (
        salience >= WORTH_SHARING
        and len(text.split()) >= FEWEST_WORDS
        and len(text) <= LONGEST_POST
        and text.rstrip("\"'").endswith((".", "!", "?"))
        and "@" not in text
        and not any(words & stems(name) for name in names)
        and not any(alike(words, stems(post.text)) for post in earlier)
    )
