"""Writing a child's routines, and saying what kind of day it is."""

from dataclasses import replace
from functools import partial

import probatio

from homeassistant.helpers import config_validation as cv
from homeassistant.util import dt as dt_util, slugify

from ..core.days import DayType
from ..core.gate import Kind
from ..core.library import Library, added, named, replaced, with_id
from ..core.routine import Routine, Step
from ..core.routine_file import read_file, write_file
from ..core.routine_format import MOST_ROUTINES, as_data, read_routine
from ..core.typed import MistypedError
from ..household.ability import Call, Outcome, RefusedError, ability
from ..household.companion import Companion
from ..household.roles import Role
from .fields import one_of, text

SETTINGS = ("icon", "schedules", "reminders", "fade_cues")
FROM_CALENDARS = "automatic"

_for_adults = partial(ability, role=Role.ADULT, action=True)


def _refusal(companion: Companion, mistake: MistypedError) -> RefusedError:
    path = [str(each + 1) if isinstance(each, int) else each[:40] for each in mistake.path]
    line = [companion.lines("place.line", line=mistake.line)] if mistake.line else []
    place = ", ".join([*line, *([" / ".join(path)] if path else [])])
    return RefusedError(
        f"routine_{mistake.problem}",
        place=place or companion.lines("place.whole"),
        **mistake.blanks,
    )


def _with(library: Library, old: Routine | None, new: Routine) -> Library:
    if old:
        return replaced(library, old, new)
    if len(library) >= MOST_ROUTINES:
        raise RefusedError("too_many_routines", most=MOST_ROUTINES)
    return added(library, new, slugify(new.name)[:60])


@_for_adults(
    fields={
        probatio.Required("name"): object,
        probatio.Required("steps"): object,
        **{probatio.Optional(key): object for key in ("id", "revision", *SETTINGS)},
    }
)
async def save_routine(companion: Companion, call: Call) -> Outcome:
    """Add a routine, or replace the one of this id or name. Settings left out stay as they are."""
    try:
        new = read_routine(call.args, companion.household.language.typed_words)
    except MistypedError as mistake:
        raise _refusal(companion, mistake) from mistake
    library = companion.routines.library
    namesake = named(library.value, new.name)
    old = with_id(library.value, new.id) if new.id else namesake
    checked = call.args.get("revision") is not None
    if namesake and (namesake is not old or (checked and not new.revision)):
        raise RefusedError("routine_name_taken", routine=namesake.name)
    if checked and new.revision != (old.revision if old else 0):
        raise RefusedError("routine_changed" if old else "routine_deleted", routine=new.name)
    if old:
        new = replace(new, **{key: getattr(old, key) for key in SETTINGS if key not in call.args})
    library.set(_with(library.value, old, new))
    return Outcome(data=as_data(named(library.value, new.name)))


@_for_adults(
    fields={probatio.Required("routine"): text(100), probatio.Optional("revision"): cv.positive_int}
)
async def delete_routine(companion: Companion, call: Call) -> Outcome:
    """Delete a routine, and close it if it is running."""
    routine, library = companion.routines.find(call.args["routine"]), companion.routines.library
    if call.args.get("revision", routine.revision) != routine.revision:
        raise RefusedError("routine_changed", routine=routine.name)
    library.set(tuple(each for each in library.value if each is not routine))
    return Outcome()


@_for_adults(fields={probatio.Required("yaml"): str})
async def import_routines(companion: Companion, call: Call) -> Outcome:
    """Add a file's routines, replacing those of the same names. A bad file changes nothing."""
    words = companion.household.language.typed_words
    try:
        routines = await companion.hass.async_add_executor_job(read_file, call.args["yaml"], words)
    except MistypedError as mistake:
        raise _refusal(companion, mistake) from mistake
    library = companion.routines.library.value
    data: dict[str, list[str]] = {"added": [], "replaced": []}
    for routine in routines:
        old = named(library, routine.name)
        library = _with(library, old, routine)
        data["replaced" if old else "added"].append(routine.name)
    companion.routines.library.set(library)
    return Outcome(data=data)


@_for_adults(fields={probatio.Optional("routine"): text(100)}, reads=True)
async def export_routines(companion: Companion, call: Call) -> Outcome:
    """All the routines, or one, as YAML without any history."""
    routines = companion.routines
    chosen = [routines.find(call.args["routine"])] if call.args else routines.library.value
    return Outcome(data={"yaml": await companion.hass.async_add_executor_job(write_file, chosen)})


@_for_adults(reads=True)
async def list_routines(companion: Companion, call: Call) -> Outcome:
    """Every routine in full, as `save_routine` takes it."""
    library = companion.routines.library.value
    return Outcome(data={"routines": await companion.hass.async_add_executor_job(as_data, library)})


@ability(
    fields={
        probatio.Required("label"): text(100),
        probatio.Optional("cue", default=""): text(500, least=0),
    },
    role=Role.ADULT,
    kind=Kind.ROUTINE,
)
async def preview_step(companion: Companion, call: Call) -> Outcome:
    """Say a step's cue as the child would hear it, whether or not it has been saved."""
    words = companion.routines.full_cue(Step(call.args["label"], cue=call.args["cue"]))
    return Outcome(words, data={"words": words}, topic="preview")


@_for_adults(
    fields={
        probatio.Required("day_type"): one_of(*map(str, DayType), FROM_CALENDARS),
        probatio.Optional("date"): cv.date,
    }
)
async def set_day_type(companion: Companion, call: Call) -> Outcome:
    """Override the calendars for one day, by default today."""
    today, chosen = dt_util.now().date(), call.args["day_type"]
    if (day := call.args.get("date", today)) < today:
        raise RefusedError("day_has_passed", date=day)
    companion.days.choose(day, None if chosen == FROM_CALENDARS else DayType(chosen))
    return Outcome()
