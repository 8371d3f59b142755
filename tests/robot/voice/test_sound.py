"""Volume, tones, timers and the noise level."""

import asyncio

import numpy as np
import pytest
from wyoming.event import Event

from robot_agent.clock import now
from robot_agent.voice.simulated_room import Acoustics
from tests.robot.simulated_time import in_simulated_time
from tests.robot.voice.home import stream
from tests.robot.voice.scene import clip, scene

STEADY = np.full(2205, 10_000, np.int16)
TIMER = Event("timer-finished", {"id": "egg"})


async def loudness(it):
    it.home.announce(STEADY)
    await asyncio.sleep(0.2)
    return it.sounds[-1].audio.max()


@in_simulated_time
async def test_an_announcement_starts_at_once_with_no_chime_and_exactly_as_sent():
    async with scene() as it:
        await it.command("set_volume", volume=100)
        sent = now()
        it.home.send(*stream(clip("reply"), size=1001))
        await asyncio.sleep(3.5)

        (sound,) = it.sounds
        assert sound.started - sent < 0.021
        assert np.array_equal(sound.audio, clip("reply"))
        assert it.amplifier == [True, False]


@in_simulated_time
async def test_speech_at_another_rate_keeps_its_length():
    async with scene() as it:
        it.home.send(*stream(clip("done"), rate=16_000))
        await asyncio.sleep(1.2)
        (sound,) = it.sounds
        assert sound.ended - sound.started == pytest.approx(len(clip("done")) / 16_000, abs=0.005)


@in_simulated_time
async def test_volume_survives_a_restart_and_sleep_hours_soften_it(tmp_path):
    async with scene(tmp_path) as it:
        await it.command("set_volume", volume=50)
    async with scene(tmp_path) as it:
        assert (it.robot.state["volume"], await loudness(it)) == (50, 2500)
        await it.rest(at="22:00:00")
        assert await loudness(it) == 1000


@in_simulated_time
async def test_speech_still_plays_in_quiet_because_home_assistant_decides_on_that():
    async with scene() as it:
        await it.rest(quiet=True)
        assert await loudness(it) == 6400


@in_simulated_time
async def test_the_bodys_sound_waits_for_speech_and_stops_when_cancelled():
    async with scene() as it:
        it.home.announce(np.tile(STEADY, 5))
        await it.until("speaking")
        playing = asyncio.create_task(it.robot.speaker.play(np.tile(STEADY, 20).tobytes(), 22_050))
        await asyncio.sleep(1)
        playing.cancel()
        await asyncio.sleep(0.01)

        lengths = [(sound.kind, round(sound.ended - sound.started, 1)) for sound in it.sounds]
        assert lengths == [("speech", 0.5), ("tone", 0.5)]


@pytest.mark.parametrize(("quiet", "rings"), [(False, 1), (True, 0)])
@in_simulated_time
async def test_a_timer_rings_gently_and_briefly_but_not_in_quiet(quiet, rings):
    async with scene() as it:
        await it.rest(quiet=quiet)
        it.home.send(TIMER)
        await asyncio.sleep(1)
        await it.rest(quiet=False)
        await asyncio.sleep(9)
        assert (len(it.sounds), it.amplifier[-1:]) == (rings, [False] * rings)
        assert all(np.abs(ring.audio).max() < 0.25 * 2**15 for ring in it.sounds)


@in_simulated_time
async def test_a_timer_waits_for_the_turn_to_end_and_the_button_only_stops_it():
    async with scene() as it:
        await it.ask()
        it.home.send(TIMER)
        it.home.reply(STEADY)
        await asyncio.sleep(2)
        it.press()
        assert [sound.kind for sound in it.sounds] == ["speech", "tone"]
        assert it.activity == "idle"


@pytest.mark.parametrize("reminder", [[TIMER], stream(clip("reply"))], ids=["timer", "speech"])
@in_simulated_time
async def test_a_reminder_that_was_cut_off_does_not_come_back(reminder):
    async with scene() as it:
        it.home.send(*reminder)
        await asyncio.sleep(0.5)
        it.home.disconnect()
        await asyncio.sleep(0.1)
        await it.home.connect(it.port)
        await asyncio.sleep(3)
        assert [round(sound.ended - sound.started, 1) for sound in it.sounds] == [0.5]
        assert (it.activity, it.amplifier) == ("idle", [True, False])


@in_simulated_time
async def test_the_noise_level_leaves_out_the_robot_and_is_unknown_when_muted():
    async with scene(acoustics=Acoustics(echo_db=0, noise_db=-50)) as it:
        it.home.announce(clip("reply"))
        await asyncio.sleep(9)
        assert it.robot.state["noise"] == -50
        await it.command("mute", muted=True)
        assert it.robot.state["noise"] is None
