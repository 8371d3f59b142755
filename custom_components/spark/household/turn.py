"""One thing that a child said, kept for a moment in case they had not finished."""

from collections.abc import Iterable
from datetime import timedelta
from typing import TYPE_CHECKING

from homeassistant.core import callback
from homeassistant.util import dt as dt_util

from .ability import Outcome

if TYPE_CHECKING:
    from .companion import Companion

CARRY_ON_WITHIN = timedelta(seconds=10)


class Turn:
    """Remembers how things stood before, so that a quick answer can be taken back."""

    def __init__(self, text: str, children: Iterable[Companion]) -> None:
        self.text = text
        self.began = self.ended = dt_util.utcnow()
        self.outcome = Outcome()
        self.concerning = False
        self.final = False
        self.carried_on = False
        self._questions = {child: child.voice.question for child in children}
        self._before = {
            kept: kept.value
            for child in self._questions
            for shelf in child.shelves
            for kept in shelf.kept.values()
            if kept.undoable
        }
        self._after = dict(self._before)

    @property
    def recent(self) -> bool:
        return dt_util.utcnow() - self.began < CARRY_ON_WITHIN

    @callback
    def end(self) -> None:
        self.ended = dt_util.utcnow()
        self._after = {kept: kept.value for kept in self._before}

    @callback
    def undo(self) -> None:
        """Put back what this turn changed, unless something else has changed it since."""
        if self.final:
            return
        for kept, before in self._before.items():
            if kept.value is self._after[kept]:
                kept.set(before)
        for child, question in self._questions.items():
            child.history.take_back(self.began, self.ended)
            child.voice.expect(question)
