"""The wall clock is set while SPARK runs."""

from datetime import timedelta

import pytest

from homeassistant.util import dt as dt_util


@pytest.fixture
def set_clock(hass, family, freezer, monkeypatch):
    """Move the wall clock alone, and wait until SPARK has noticed."""

    async def jump(**duration):
        by, steady = timedelta(**duration), hass.loop.time
        freezer.tick(by)
        monkeypatch.setattr(hass.loop, "time", lambda: steady() - by.total_seconds())
        await family.wait(seconds=6)

    return jump


@pytest.mark.parametrize("hours", [-30, -1, 8])
async def test_a_step_keeps_its_time_left(family, child, satellite, set_clock, hours):
    await child.do("save_routine", name="Bath", steps=[{"label": "Soak", "minutes": 5}])
    await child.do("start_routine", routine="bath")
    await family.wait(seconds=54)
    await set_clock(hours=hours)
    ends_at = dt_util.parse_datetime((await child.status())["step_ends_at"])
    assert round((ends_at - dt_util.utcnow()).total_seconds()) == 240
    assert len(satellite.said) == 1


async def test_a_slow_clock_that_is_put_right_still_starts_the_routine(child, set_clock):
    await child.do("save_routine", name="Tea", steps=["Wash"], schedules=[{"at": "16:00"}])
    await set_clock(hours=8, minutes=31)
    assert (await child.status())["routine"] == "tea"


async def test_a_run_from_before_a_long_power_cut_is_not_revived(family, child, set_clock):
    await child.do("start_routine", routine="morning")
    await family.restart(down_for=timedelta(minutes=1))
    await set_clock(hours=8)
    assert (await child.status())["routine"] is None


async def test_an_alert_is_still_repeated_after_the_clock_goes_back(
    family, child, phone, set_clock
):
    await child.press("help")
    await set_clock(hours=-1)
    await family.wait(minutes=3)
    assert len(phone) >= 2


async def test_a_clock_that_is_years_out_for_a_while_erases_nothing(family, child, set_clock):
    await child.do("check_in", feeling="sad")
    await child.press("help")
    await child.do("acknowledge_alert")
    await set_clock(days=900)
    await child.do("start_quiet")
    await family.wait(seconds=11)
    await set_clock(days=-900)
    assert "sad" in (await child.do("export_history"))["csv"]
    assert (await child.do("list_alerts"))["alerts"]


async def test_a_timer_a_buffer_and_a_call_keep_their_time_left(family, child, set_clock):
    await child.do("start_timer", seconds=300)
    await child.do("start_buffer", minutes=5)
    await child.do("set_on_call", on_call=True)
    await family.wait(seconds=54)
    await set_clock(hours=8)
    status = await child.status()
    for end in (status["timers"][0]["ends_at"], status["buffer_until"]):
        assert round((dt_util.parse_datetime(end) - dt_util.utcnow()).total_seconds()) == 240
    assert status["on_call"]
