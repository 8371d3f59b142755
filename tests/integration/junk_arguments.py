"""Seeded requests for any ability, most of which get past its schema."""

from functools import cache
import random
from typing import Any

import probatio

from custom_components.spark.abilities import ABILITIES
from tests import junk

PLAUSIBLE = (
    *("morning", "help", "self_harm", "sad", "noise", "box", "left", "happy", "circle", "chime"),
    *("school", "low", "today", "07:45", "2027-01-04T07:45:00", 5, 30),
    [{"emote": "happy", "seconds": 0.1}],
)


@cache
def _accepted(name: str, field: str) -> list[Any]:
    """What a field does not refuse in good order."""
    schema, accepted = probatio.Schema(ABILITIES[name].fields[field]), []
    for value in (*PLAUSIBLE, *junk.VALUES):
        try:
            schema(value)
        except probatio.Invalid:
            continue
        except Exception:  # noqa: BLE001, S110 (sending it shows whether SPARK copes)
            pass
        accepted.append(value)
    return accepted


def arguments(name: str, chance: random.Random) -> Any:
    if name == "import_routines":
        return {"yaml": junk.routine_file(chance)}
    if name == "save_routine":
        return junk.spoiled(junk.ROUTINE, chance)
    args = {
        str(field): chance.choice(_accepted(name, field) or junk.VALUES)
        for field in ABILITIES[name].fields
        if isinstance(field, probatio.Required) or chance.random() < 0.7
    }
    return junk.spoiled(args, chance) if args and chance.random() < 0.3 else args
