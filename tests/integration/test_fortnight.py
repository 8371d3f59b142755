"""Two children for a fortnight, through a clock change, two homes and random outages."""

from collections import Counter
from datetime import date, timedelta
import random

from homeassistant.util import dt as dt_util
from tests.integration.calendars import Calendar, history, local, until
from tests.integration.devices import Satellite

DAYS = [date(2027, 3, 22) + timedelta(days=count) for count in range(14)]
HOLIDAYS = {
    day for day in DAYS if day.weekday() > 4 or date(2027, 3, 26) <= day <= date(2027, 3, 29)
}
AWAY = {"Ada": set(), "Ben": set(DAYS[8:12])}
SICK = {"Ada": {DAYS[2]}, "Ben": set()}
# When each routine should start, and how a parent scheduled it.
ROUTINES = {
    "School": ("07:30", {"leave_at": "7:36", "day_types": "school"}),
    "Evening": ("19:30", {"at": "7.30pm", "day_types": "school, holiday, sick"}),
}
WARNING = "In 5 minutes, it's time for the bus."
STEPS = ("first", "second", "third")
MINUTE = timedelta(minutes=1)


def expected(name, routine, day):
    """Why this start should be dropped, whatever else happens."""
    if day in AWAY[name]:
        return "away"
    if routine == "School" and day in SICK[name]:
        return "sick"
    return "holiday" if routine == "School" and day in HOLIDAYS else None


class Fortnight:
    """Plays the family, and keeps its own account of what should have been heard."""

    def __init__(self, family, seed):
        self.family = family
        self.luck = random.Random(seed)
        self.children, self.speakers = {}, {}
        self.outages = []

    async def move_in(self, hass):
        await until(self.family, f"{DAYS[0]} 06:00")
        calendar = await Calendar.create(hass)
        calendar.all_day("Easter holidays", "2027-03-26", 4)
        calendar.all_day("Ben: Dad's week", str(DAYS[8]), 4)
        calendar.all_day("Ada off sick", str(DAYS[2]))
        for day in set(DAYS) - HOLIDAYS:
            calendar.timed("the bus", f"{day} 07:35", f"{day} 08:00")
        for name in AWAY:
            self.speakers[name] = speaker = await Satellite.create(hass, name.lower())
            self.children[name] = child = await self.family.add_child(
                name,
                speaker=speaker.entity_id,
                calendars=[calendar.entity_id],
                transitions={"warnings": ["5"]},
                days={"away": ["Dad's week"]},
            )
            for routine, (_, when) in ROUTINES.items():
                steps = [{"label": s, "cue": f"{routine} {s}.", "minutes": 2} for s in STEPS]
                await child.do("save_routine", name=routine, steps=steps, schedules=when)

    async def live_through(self, due):
        """From just before a start until both children have finished."""
        await self.family.wait(seconds=(due - MINUTE - dt_util.utcnow()).total_seconds())
        while dt_util.utcnow() < due or self.busy():
            if self.luck.random() < 0.1:
                down, since = self.luck.choice([0, 1, 4, 25]) * MINUTE, dt_util.utcnow()
                self.outages.append((since, since + down))
                await self.family.restart(down_for=down)
            else:
                await self.family.wait(minutes=1)
            for child in self.busy():
                if self.luck.random() < 0.6:
                    await child.do("complete_step")

    def busy(self):
        children = self.children.values()
        return [child for child in children if child.state("sensor", "step").state != "unknown"]

    def missed(self, due, grace=15 * MINUTE):
        return any(since < due and back > due + grace for since, back in self.outages)


async def test_every_cue_is_given_once_or_dropped_for_a_reason(hass, family, engines):
    fortnight = Fortnight(family, seed=2)
    await fortnight.move_in(hass)
    dropped = {name: [] for name in AWAY}
    for day in DAYS:
        for routine, (at, _) in ROUTINES.items():
            await fortnight.live_through(due := local(f"{day} {at}"))
            for name, speaker in fortnight.speakers.items():
                reason = expected(name, routine, day) or (fortnight.missed(due) and "restart")
                cues = [] if reason else [f"{routine} {step}." for step in STEPS]
                assert [line for line in speaker.said if line.startswith(routine)] == cues
                warned = routine == "School" and not (reason or fortnight.missed(due, MINUTE / 2))
                assert (WARNING in speaker.said) == warned
                assert not (reason and speaker.said)
                assert max(Counter(speaker.said).values(), default=1) == 1
                dropped[name] += [(due.isoformat(), reason)] if reason else []
                speaker.said.clear()
    for name, child in fortnight.children.items():
        rows = await history(child, "start_dropped")
        assert [(row["due"], row["reason"]) for row in rows] == dropped[name]
    reasons = {reason for each in dropped.values() for _, reason in each}
    assert reasons == {"away", "sick", "holiday", "restart"}
    assert len(fortnight.outages) >= 10
