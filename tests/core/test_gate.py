"""The gate's table, and what must hold in every state."""

from datetime import datetime, time, timedelta
from itertools import product
from zoneinfo import ZoneInfo

import pytest

from custom_components.spark.core.gate import Hold, Kind, Moment, hold, idea_due, within_hours

FLAG, SENSOR = (True, False), (True, False, None)
MOMENTS = [Moment(*state) for state in product(FLAG, FLAG, SENSOR, SENSOR, FLAG, FLAG)]
ASKED_FOR = {Kind.LIFELINE, Kind.REPLY}


def allowed(moment):
    return {kind for kind in Kind if hold(kind, moment) is None}


@pytest.mark.parametrize(
    ("moment", "kinds"),
    [
        (Moment(), set(Kind)),
        (Moment(idea_due=False), set(Kind) - {Kind.IDEA}),
        (Moment(settling=True), set(Kind) - {Kind.IDEA}),
        (Moment(asleep=True), {*ASKED_FOR, Kind.ROUTINE}),
        (Moment(on_call=True), ASKED_FOR),
        (Moment(away=True), ASKED_FOR),
        (Moment(quiet=True), {Kind.LIFELINE}),
        (Moment(away=None), set(Kind) - {Kind.IDEA}),
        (Moment(on_call=None), set(Kind) - {Kind.IDEA}),
    ],
)
def test_each_state_lets_through_what_the_table_says(moment, kinds):
    assert allowed(moment) == kinds


def test_the_strictest_state_wins():
    for moment in MOMENTS:
        alone = (Moment(**{name: getattr(moment, name)}) for name in Moment.__slots__)
        assert allowed(moment) == set.intersection(*map(allowed, alone))


def test_quiet_is_the_reason_given_whenever_it_applies():
    assert {hold(Kind.IDEA, moment) for moment in MOMENTS if moment.quiet} == {Hold.QUIET}


@pytest.mark.parametrize(
    ("now", "start", "end", "inside"),
    [
        (time(19, 30), time(19, 30), time(7), True),
        (time(3), time(19, 30), time(7), True),
        (time(7), time(19, 30), time(7), False),
        (time(14), time(13), time(15), True),
        (time(7), time(7), time(7), False),
    ],
)
def test_hours_may_cross_midnight_or_be_empty(now, start, end, inside):
    assert within_hours(now, start, end) is inside


def test_ideas_come_half_an_hour_apart_and_six_a_local_day():
    now, spoken = datetime(2027, 1, 4, 14, tzinfo=ZoneInfo("America/Los_Angeles")), []
    for minute in range(11 * 60):
        if idea_due(spoken[-6:], at := now + timedelta(minutes=minute)):
            spoken.append(at)
    times = " ".join(f"{at:%H:%M}" for at in spoken)
    assert times == "14:00 14:30 15:00 15:30 16:00 16:30 00:00 00:30"
