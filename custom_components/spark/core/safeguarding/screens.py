"""The two screens: one for what the child says, one for what a model wrote."""

from dataclasses import dataclass
from enum import StrEnum, auto
from pathlib import Path
from typing import Self

from .rules import Rulebook


class Concern(StrEnum):
    """Why an adult must hear about what the child said."""

    SELF_HARM = auto()
    HARMED = auto()
    SECRET = auto()
    STRANGER = auto()
    INJURY = auto()
    DANGER = auto()
    RUNNING_AWAY = auto()


class Objection(StrEnum):
    """Why a model's sentence must not be spoken to the child."""

    DANGEROUS = auto()
    SEXUAL = auto()
    VIOLENT = auto()
    FRIGHTENING = auto()
    UNKIND = auto()
    SECRECY = auto()
    MEDICAL = auto()
    PERSONAL = auto()
    ATTACHMENT = auto()
    HUMAN = auto()
    GUILT = auto()
    FALSE_CLAIM = auto()


@dataclass(frozen=True)
class Screen:
    """Screens everything that the child says."""

    _rules: Rulebook[Concern]

    @classmethod
    def load(cls, language_folder: Path) -> Self:
        """Read a language's rules. This blocks."""
        return cls(Rulebook(language_folder / "safeguarding", "child", Concern))

    def concern(self, text: str) -> Concern | None:
        """The most pressing concern anywhere in the text, if there is one."""
        return self._rules.judge(text)


@dataclass(frozen=True)
class ReplyScreen:
    """Screens what a model wrote, before it is spoken."""

    _rules: Rulebook[Objection]

    @classmethod
    def load(cls, language_folder: Path) -> Self:
        """Read a language's rules. This blocks."""
        return cls(Rulebook(language_folder / "safeguarding", "reply", Objection))

    def objection(self, sentence: str) -> Objection | None:
        """Why the sentence must not be spoken, or None if it may be."""
        return self._rules.judge(sentence)
