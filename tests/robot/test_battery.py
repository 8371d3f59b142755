"""Battery care, over hours of a noisy simulated battery."""

import asyncio

import pytest

from tests.robot.rig import DAYTIME, running
from tests.robot.simulated_time import in_simulated_time


@in_simulated_time
async def test_a_draining_battery_warns_three_times_and_shuts_down_before_the_cut_off():
    async with running(only=["battery"]) as rig:
        for step in range(300):
            if not rig.power:
                rig.world.cells.volts = 7.5 - step * 0.005
                await asyncio.sleep(10)
        percents = [event["percent"] for event in rig.named("battery_low")]
        assert percents == pytest.approx([30, 20, 10], abs=2)
        assert rig.events[-1] == {"event": "shutting_down", "cause": "battery"}
        assert rig.power == ["poweroff"]
        assert 6.5 < rig.world.cells.volts < 6.7
        assert not rig.sounds


@pytest.mark.parametrize(("volts", "seconds"), [(6.1, 1), (6.1, 20), (0, 600)])
@in_simulated_time
async def test_a_dip_or_a_missing_battery_never_shuts_down(volts, seconds):
    async with running(only=["battery"]) as rig:
        rig.world.cells.volts = volts
        await asyncio.sleep(seconds)
        assert (rig.state["battery"] is None) == (volts == 0)
        rig.world.cells.volts = 8
        await asyncio.sleep(120)
        assert not rig.power
        assert rig.state["volts"] == pytest.approx(8, abs=0.05)


@pytest.mark.parametrize(("volts", "power"), [(6.4, []), (6.1, ["poweroff"])])
@in_simulated_time
async def test_a_charger_puts_off_the_shutdown_unless_it_is_losing(volts, power):
    async with running(only=["battery"], hat="v5") as rig:
        await rig.send("simulate", volts=volts, charging=True)
        await asyncio.sleep(120)
        assert rig.power == power


@pytest.mark.parametrize("seed", range(5))
@in_simulated_time
async def test_v4_finds_a_charger_from_the_voltage_alone(seed):
    async with running(only=["battery"], wheels=True, seed=seed) as rig:
        rig.world.cells.volts = 7.6
        for charging in (False, True, False):
            await rig.send("simulate", charging=charging)
            await asyncio.sleep(360)
            for _ in range(60):
                assert rig.state["charging"] == charging
                await asyncio.sleep(30)
            assert await rig.send("drive", speed=9) == ("refused charging" if charging else "done")


@pytest.mark.parametrize(
    ("volts", "charging", "reminders"), [(7.6, False, 1), (8.2, False, 0), (7.0, True, 0)]
)
@in_simulated_time
async def test_one_evening_reminder_comes_when_it_is_needed(volts, charging, reminders):
    async with running(only=["battery"], hat="v5") as rig:
        await rig.send("simulate", volts=volts, charging=charging)
        await rig.send("rest", **DAYTIME | {"now": "18:20:00"})
        await asyncio.sleep(500)
        assert not rig.named("charge_reminder")
        await asyncio.sleep(4000)
        assert len(rig.named("charge_reminder")) == reminders


@pytest.mark.parametrize("wanted", [False, True])
@in_simulated_time
async def test_charger_tones_sound_only_when_chosen(wanted):
    async with running(hat="v5") as rig:
        if wanted:
            await rig.send("configure", charger_tones=True)
        for charging in (True, False):
            await rig.send("simulate", charging=charging)
            await asyncio.sleep(5)
        assert len(set(rig.sounds)) == 2 * wanted


@in_simulated_time
async def test_a_warning_and_a_reminder_wait_until_they_can_be_sent():
    async with running(only=["battery"]) as rig:
        rig.linked = False
        await rig.send("simulate", volts=6.85)
        await rig.send("rest", **DAYTIME | {"now": "18:45:00"})
        await asyncio.sleep(60)
        assert rig.events == []
        rig.linked = True
        await asyncio.sleep(60)
        assert [event["event"] for event in rig.events] == ["battery_low", "charge_reminder"]


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("volts", [6.3, 6.5])
@in_simulated_time
async def test_a_flat_v4_that_was_just_put_on_its_charger_stays_on(volts, seed):
    async with running(only=["battery"], seed=seed) as rig:
        await rig.send("simulate", volts=volts, charging=True)
        await asyncio.sleep(3600)
        assert (rig.power, rig.state["charging"]) == ([], True)


@pytest.mark.parametrize(
    ("hat", "volts", "fall", "seconds"),
    [("v4", 6.5, 0, 400), ("v4", 6.5, 0.002, 80), ("v4", 6.15, 0, 40), ("v5", 6.5, 0, 40)],
)
@in_simulated_time
async def test_flat_cells_with_no_charger_are_not_kept_waiting_for_one(hat, volts, fall, seconds):
    async with running(only=["battery"], hat=hat) as rig:
        for second in range(seconds):
            rig.world.cells.volts = volts - fall * second
            await asyncio.sleep(1)
        assert rig.power == ["poweroff"]
