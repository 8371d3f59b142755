"""One thing that a child said, kept for a moment in case they had not finished."""

from collections.abc import Sequence
from datetime import timedelta
from typing import TYPE_CHECKING

from homeassistant.core import callback
from homeassistant.util import dt as dt_util

from .ability import Outcome
from .understanding import Request, understand

if TYPE_CHECKING:
    from .companion import Companion

CARRY_ON_WITHIN = timedelta(seconds=10)
FINISHED_WITHIN = timedelta(minutes=1)


class Turn:
    """Remembers how things stood before, so that a quick answer can be taken back."""

    def __init__(self, text: str, children: Sequence[Companion]) -> None:
        self.text = text
        self.child = children[0]  # whom the reply is for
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

    @property
    def unfinished(self) -> bool:
        """Whether the child carried on, so lately that the rest can still be on its way."""
        return self.carried_on and dt_util.utcnow() - self.began < FINISHED_WITHIN

    @callback
    def said_by(self, child: Companion) -> Request:
        """What it meant, now that the child is known. It may answer a question of theirs."""
        child.voice.expect(self._questions[child])
        return understand(self.text, [child])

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
