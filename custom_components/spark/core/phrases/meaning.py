"""What goes into understanding a sentence, and what comes out."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Situation:
    """What is going on when the child speaks."""

    step: str | None = None
    """The label of the current step."""
    steps: tuple[str, ...] = ()
    """The labels of the running routine."""
    routines: tuple[tuple[str, str], ...] = ()
    """Each routine's spoken name and id."""
    children: tuple[tuple[str, str], ...] = ()
    """Each child's name and id."""
    own_phrases: tuple[tuple[str, str], ...] = ()
    """The child's own wordings, each with the name of its meaning."""
    quiet: bool = False
    asked: str | None = None
    """What SPARK has just asked for: `yes_no`, `feeling`, `sense` or `child`."""


@dataclass(frozen=True)
class Meaning:
    """What the child asked for, as an ability's name and arguments."""

    name: str
    args: Mapping[str, Any] = field(default_factory=dict)
    sure: bool = True
    """False when SPARK should ask before acting."""
    child: str | None = None
    """The id of the child whom the sentence names."""
