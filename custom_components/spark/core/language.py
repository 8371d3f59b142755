"""Everything that SPARK hears and says in one language."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Self

from mashumaro.codecs.basic import decode

from .days import DayWords
from .lines import Lines, read_yaml
from .moments import MomentWords
from .phrases import Phrasebook
from .routine import Routine
from .safeguarding import ReplyScreen, Screen

LANGUAGES = Path(__file__).parent.parent / "language"
FALLBACK = "en"


@dataclass(frozen=True)
class Language:
    """The contents of one folder of `language/`."""

    tag: str  # as asked for, which may be a language that has no folder
    folder: Path
    lines: Lines
    screened: bool  # whether the two screens read the language that was asked for
    screen: Screen
    reply_screen: ReplyScreen
    starter_routines: tuple[Routine, ...]
    day_words: DayWords
    moment_words: MomentWords
    typed_words: Mapping[str, str]

    @classmethod
    @cache
    def load(cls, tag: str) -> Self:
        """Read the language for a tag such as en-GB from disk, once."""
        code = tag.partition("-")[0]
        folder = LANGUAGES / (code if (LANGUAGES / code).is_dir() else FALLBACK)
        # Rules in the wrong language catch little, but more than none.
        rules = folder if (folder / "safeguarding").is_dir() else LANGUAGES / FALLBACK
        typed = read_yaml(folder / "typed.yaml")
        return cls(
            tag,
            folder,
            Lines.load(folder),
            rules.name == code,
            Screen.load(rules),
            ReplyScreen.load(rules),
            decode(read_yaml(folder / "routines.yaml"), tuple[Routine, ...]),
            decode(read_yaml(folder / "days.yaml"), DayWords),
            decode(read_yaml(folder / "moments.yaml"), MomentWords),
            {word: meant for meant, words in typed.items() for word in words},
        )

    @cached_property
    def phrases(self) -> Phrasebook:
        """The first use blocks, for several times as long as all of `load`."""
        return Phrasebook.load(self.folder)

    @property
    def code(self) -> str:
        return self.folder.name

    @property
    def missing(self) -> bool:
        """Whether SPARK has no folder for the language, and speaks English instead."""
        return self.code != self.tag.partition("-")[0]
