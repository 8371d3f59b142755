"""Reading and erasing a child's history."""

from datetime import timedelta
from functools import partial

import probatio

from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.typing import VolDictType
from homeassistant.util import dt as dt_util

from ..core.spreadsheet import as_csv
from ..household.ability import Call, Outcome, ability
from ..household.companion import Companion
from ..household.history import KEPT_FOR, Record
from ..household.roles import Role
from .fields import number

_for_adults = partial(ability, role=Role.ADULT)
_SPAN: VolDictType = {probatio.Optional("days", default=KEPT_FOR.days): number(1, KEPT_FOR.days)}


async def _async_records(companion: Companion, call: Call) -> list[Record]:
    oldest = (dt_util.utcnow() - timedelta(days=call.args["days"])).timestamp()
    wanted = call.args.get("what")
    return [
        record
        for record in await companion.history.async_records()
        if record["at"] >= oldest and (not wanted or record["what"] in wanted)
    ]


@_for_adults(
    fields={**_SPAN, probatio.Optional("what"): probatio.All(cv.ensure_list, [str])}, reads=True
)
async def get_history(companion: Companion, call: Call) -> Outcome:
    """The records of the last days, oldest first, perhaps only of some kinds."""
    return Outcome(data={"records": await _async_records(companion, call)})


@_for_adults(fields=_SPAN, action=True, reads=True)
async def export_history(companion: Companion, call: Call) -> Outcome:
    """The history as CSV."""
    records, zone = await _async_records(companion, call), dt_util.get_default_time_zone()
    text = await companion.hass.async_add_executor_job(as_csv, records, companion.name, zone)
    return Outcome(data={"csv": text})


@_for_adults(action=True)
async def erase_history(companion: Companion, call: Call) -> Outcome:
    """Erase the whole history, and the alerts that are over. Routines stay."""
    companion.alerts.erase()
    companion.medicine.erase()
    await companion.history.async_erase()
    return Outcome()
