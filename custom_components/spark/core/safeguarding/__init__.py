"""Notice what an adult must hear about, and what a child must not hear.

The code knows no language: every word and rule is in `language/<lang>/safeguarding/`.
"""

from .screens import Concern, Objection, ReplyScreen, Screen

__all__ = ["Concern", "Objection", "ReplyScreen", "Screen"]
