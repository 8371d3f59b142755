"""What a child's words ask for, worked out from language data and no model.

The speech server ships these same files, so they import nothing else of the integration.
"""

from .book import Phrasebook
from .meaning import Meaning, Situation
from .words import LONGEST_TEXT, MOST_WORDS

__all__ = ["LONGEST_TEXT", "MOST_WORDS", "Meaning", "Phrasebook", "Situation"]
