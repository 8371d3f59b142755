"""Turning what a model wrote into sentences that a child may hear."""

from collections.abc import Iterable, Iterator
import html
import re
import unicodedata

from sentence_stream import SentenceBoundaryDetector

from ..safeguarding import ReplyScreen

EMOTES = ("curious", "thinking", "happy", "alert", "excited", "sad", "shy")
MOST_SENTENCES = 6
MOST_LETTERS = 700
MOST_WRITTEN = 5000  # from a server that ignores the limit on tokens

_UNSPOKEN = re.compile(
    r"<(think|thinking|script|style)\b.*?(?:</\1>|\Z)|```.*?(?:```|\Z)", re.DOTALL
)
_UNFINISHED_MARK = re.compile(r"(?:<[^<>]{0,80}|\[[^\[\]]{0,20}|`{1,2})\Z")
_TAG = re.compile(r"\[(\w+)\](?!\()")
_LINK = re.compile(r"!?\[([^\[\]]*)\]\([^()]*\)")
_MARKUP = re.compile(
    r"</?[a-zA-Z][^<>]*>|(?:https?://|www\.)\S+|:[a-z_]+:|^\s*(?:[-+•]|\d+[.)])\s+|[*`#~]",
    re.MULTILINE,
)
_SYMBOLS = re.compile(r"[_|<>\[\]{}\\^]")
_KEPT_SYMBOLS = "°"


class UnsafeError(Exception):
    """The reply screen objected. The message is the kind of objection, never the words."""


def plain(text: str) -> str:
    """Text without markup, addresses, emoji or invisible characters."""
    text = unicodedata.normalize("NFKC", html.unescape(_UNSPOKEN.sub("", text)))
    text = _SYMBOLS.sub(" ", _MARKUP.sub("", _LINK.sub(r"\1", _TAG.sub("", text))))
    return " ".join("".join(filter(_is_speakable, text)).split())


def _is_speakable(letter: str) -> bool:
    if letter.isspace() or letter in _KEPT_SYMBOLS:
        return True
    category = unicodedata.category(letter)
    invisible = category[0] == "C" or "\ufe00" <= letter <= "\ufe0f"
    return not invisible and category not in {"So", "Sk", "Me"}


def screened(text: str, screen: ReplyScreen) -> str:
    """The plain form of some words from a model, or UnsafeError."""
    words = plain(text)
    if objection := screen.objection(words):
        raise UnsafeError(objection)
    return words


class ReplyReader:
    """Reads a reply as it streams in. A tag such as [happy] sets `emote`."""

    def __init__(self, screen: ReplyScreen) -> None:
        self._screen = screen
        self._boundaries = SentenceBoundaryDetector()
        self._written = ""
        self._passed_on = 0
        self.emote: str | None = None
        self.sentences: list[str] = []
        self.full = False

    def add(self, text: str) -> Iterator[str]:
        """The sentences that this text completes."""
        self._written += text
        self.full |= len(self._written) > MOST_WRITTEN
        visible = _UNFINISHED_MARK.sub("", _UNSPOKEN.sub("", self._written))
        tags = (tag.lower() for tag in _TAG.findall(visible))
        self.emote = next((tag for tag in tags if tag in EMOTES), self.emote)
        visible = _TAG.sub("", visible)
        new, self._passed_on = visible[self._passed_on :], max(len(visible), self._passed_on)
        return self._let_through(self._boundaries.add_chunk(new))

    def finish(self) -> Iterator[str]:
        """The last sentence of a message that ended properly."""
        last, self._boundaries = self._boundaries.finish(), SentenceBoundaryDetector()
        self._written, self._passed_on = "", 0
        return self._let_through([last])

    def _let_through(self, sentences: Iterable[str]) -> Iterator[str]:
        for written in sentences:
            sentence = screened(written, self._screen)
            whole = " ".join([*self.sentences, sentence])
            self.full |= len(self.sentences) >= MOST_SENTENCES or len(whole) > MOST_LETTERS
            if self.full or not any(map(str.isalnum, sentence)):
                continue
            if self.sentences:
                screened(whole, self._screen)  # harm can be spread over harmless sentences
            self.sentences.append(sentence)
            yield sentence
