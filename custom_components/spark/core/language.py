"""Everything that SPARK hears and says in one language."""

from dataclasses import dataclass
from functools import cache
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


@dataclass(frozen=True, slots=True)
class Language:
    """The contents of one folder of `language/`."""

    folder: Path
    lines: Lines
    phrases: Phrasebook
    screen: Screen
    reply_screen: ReplyScreen
    starter_routines: tuple[Routine, ...]
    day_words: DayWords
    moment_words: MomentWords

    @classmethod
    @cache
    def load(cls, tag: str) -> Self:
        """Read the language for a tag such as en-GB from disk, once."""
        folder = LANGUAGES / tag.partition("-")[0]
        if not folder.is_dir():
            folder = LANGUAGES / FALLBACK
        return cls(
            folder,
            Lines.load(folder),
            Phrasebook.load(folder),
            Screen.load(folder),
            ReplyScreen.load(folder),
            decode(read_yaml(folder / "routines.yaml"), tuple[Routine, ...]),
            decode(read_yaml(folder / "days.yaml"), DayWords),
            decode(read_yaml(folder / "moments.yaml"), MomentWords),
        )

    @property
    def code(self) -> str:
        return self.folder.name
