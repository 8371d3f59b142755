"""A child's routines, and how an edit joins them."""

from collections.abc import Sequence
from dataclasses import replace
from uuid import uuid4

from .routine import Routine, Step, plain

type Library = tuple[Routine, ...]


def named(library: Library, name: str) -> Routine | None:
    """The routine of this name."""
    wanted = plain(name)
    return next((each for each in library if plain(each.name) == wanted), None)


def with_id(library: Library, routine_id: str) -> Routine | None:
    """The routine with this id."""
    return next((each for each in library if each.id == routine_id), None)


def added(library: Library, routine: Routine, slug: str) -> Library:
    """With a new routine, whose id is the slug of its name, numbered if that is taken."""
    ids = (slug, *(f"{slug}_{number}" for number in range(2, len(library) + 2)))
    free = next(each for each in ids if not with_id(library, each))
    return (*library, replace(routine, id=free, revision=1, steps=_identified(routine.steps, ())))


def replaced(library: Library, old: Routine, new: Routine) -> Library:
    """With a routine edited. Saving it unchanged makes nobody else's copy stale."""
    steps = _identified(new.steps, old.steps)
    new = replace(new, id=old.id, revision=old.revision, steps=steps)
    if new != old:
        new = replace(new, revision=old.revision + 1)
    return tuple(new if each is old else each for each in library)


def _identified(steps: Sequence[Step], before: Sequence[Step]) -> tuple[Step, ...]:
    """Give each step the id it had: by its own word, by its label, or by its position."""
    free = {step.id: step for step in before}
    ids = [free.pop(step.id).id if step.id in free else "" for step in steps]
    for place, step in enumerate(steps):
        alike = (old.id for old in free.values() if plain(old.label) == plain(step.label))
        if not ids[place] and (found := next(alike, None)):
            ids[place] = free.pop(found).id
    # An editor that sends ids has said which steps are new.
    if not any(step.id for step in steps):
        for place, old in enumerate(before[: len(steps)]):
            if not ids[place] and old.id in free:
                ids[place] = old.id
    return tuple(
        replace(step, id=found or uuid4().hex[:8]) for step, found in zip(steps, ids, strict=True)
    )
