"""What any user may see of a child's routines."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from ...core.library import Library
from ...core.routine import Routine, Step
from ...core.run import Run


def view(library: Library, runs: Sequence[Run], undo_until: datetime | None) -> dict[str, Any]:
    """The routines' share of the status. `runs` ends with the one in hand."""
    run = runs[-1] if runs else None
    left = run.time_left(run.paused_at) if run and run.paused_at else None
    whole = run.due_at - run.step_started_at if run and run.due_at else None
    return {
        "routine": run and run.routine.id,
        "routine_name": run and run.routine.name,
        "step": run and run.index,
        "step_label": run and run.step.label,
        "steps": len(run.routine.steps) if run else 0,
        "paused": bool(run and run.paused),
        "stalled": bool(run and run.stalled),
        "step_ends_at": _text(run.ends_at if run else None),
        "step_seconds": None if whole is None else whole.total_seconds(),
        "paused_seconds_left": None if left is None else left.total_seconds(),
        "current_step": run and _step(run.step),
        "next_step": _step(run.following[0]) if run and run.following else None,
        "leave_at": _text(run.leave_at if run else None),
        "offers_essentials": bool(run and run.offered_essentials and run.can_shorten),
        "undo_finish_until": _text(undo_until),
        "set_aside": [_routine(each.routine) for each in runs[:-1]],
        "routines": [_routine(routine) for routine in library],
    }


def _step(step: Step) -> dict[str, Any]:
    return {key: getattr(step, key) for key in ("id", "label", "icon", "photo", "minutes")}


def _routine(routine: Routine) -> dict[str, Any]:
    return {"id": routine.id, "name": routine.name, "icon": routine.icon}


def _text(at: datetime | None) -> str | None:
    return at.isoformat() if at else None
