"""Water and medicine."""

from functools import partial
from typing import Any

import probatio

from homeassistant.helpers import config_validation as cv
from homeassistant.util import dt as dt_util

from ..household.ability import Call, Outcome, ability
from ..household.companion import Companion
from ..household.roles import Role
from ..household.time.medicine import Dose
from ..household.time.plans import day_of
from .fields import text

_for_adults = partial(ability, role=Role.ADULT)


@ability()
async def record_water(companion: Companion, call: Call) -> Outcome:
    """Note that the child has had a drink."""
    companion.water.drank()
    companion.history.record("water")
    return Outcome(companion.lines("water.noted"), emote="happy")


# Urgent, since quiet must not keep this from the adults.
@ability(fields={probatio.Optional("asking", default=False): cv.boolean}, urgent=True)
async def report_medicine(companion: Companion, call: Call) -> Outcome:
    """Pass on to the adults what the child says or asks about medicine. It records no dose."""
    asking = call.args["asking"]
    companion.medicine.pass_on(asking=asking)
    words = companion.lines("medicine.asked" if asking else "medicine.reported")
    return Outcome(words, personal=True)


@_for_adults(
    fields={
        probatio.Optional("medicine"): text(100),
        probatio.Optional("again", default=False): cv.boolean,
    },
    action=True,
)
async def record_dose(companion: Companion, call: Call) -> Outcome:
    """Record that a dose was given just now. A second is refused unless it is meant `again`."""
    medicine = call.args.get("medicine")
    dose = companion.medicine.record(medicine, call.caller, again=call.args["again"])
    return Outcome(data={"id": dose.id, "at": dose.at.isoformat()})


@_for_adults(fields={probatio.Required("dose"): cv.string})
async def remove_dose(companion: Companion, call: Call) -> Outcome:
    """Take back a dose that was recorded by mistake."""
    companion.medicine.remove(call.args["dose"], call.caller.user_name)
    return Outcome()


@_for_adults(reads=True)
async def list_doses(companion: Companion, call: Call) -> Outcome:
    """Today's doses, its scheduled times, and when the child said that they had had one."""
    medicine, now = companion.medicine, dt_util.now()
    due = [
        {"at": at.isoformat(), "given": medicine.given(at)} for at in medicine.due_on_day_of(now)
    ]
    said = medicine.reported.value
    reported_at = said.isoformat() if said and day_of(said) == now.date() else None
    doses = [_shown(dose) for dose in medicine.today]
    return Outcome(data={"doses": doses, "due": due, "reported_at": reported_at})


def _shown(dose: Dose) -> dict[str, Any]:
    return {"id": dose.id, "at": dose.at.isoformat(), "medicine": dose.medicine, "by": dose.by}
