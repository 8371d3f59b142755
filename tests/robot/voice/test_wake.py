"""Calling the robot by name."""

import asyncio
from pathlib import Path
import shutil

import numpy as np
import pymicro_wakeword
import pytest

from tests.robot.simulated_time import in_simulated_time
from tests.robot.voice.scene import clip, scene


@in_simulated_time
async def test_only_the_phrase_wakes_it_and_nothing_from_before_is_sent():
    async with scene(wake="Hey Spark") as it:
        for other in ("done", "hey_mark", "hello_robot"):
            await it.say(other, then=0.5)
        assert it.home.runs == []

        await it.say("hey_spark")
        assert it.activity == "listening"
        await it.say("wait")

        (run,) = it.home.runs
        assert run.holds(clip("wait"))
        assert not run.holds(clip("hey_spark")[4000:7000])
        assert it.sounds == []


@in_simulated_time
async def test_a_request_in_the_same_breath_is_sent_without_waiting_through_it_again():
    async with scene(wake="Hey Spark") as it:
        await it.say("hey_spark_done", then=0.2)
        (run,) = it.home.runs
        assert run.holds(clip("hey_spark_done")[-10_000:])
        assert not run.holds(clip("hey_spark_done")[:5000])

        it.home.transcribe()
        await it.command("end_turn")
        await asyncio.sleep(3)
        assert (len(it.home.runs), it.events) == (1, [])


@in_simulated_time
async def test_it_wakes_when_no_pause_comes_before_the_phrase():
    async with scene(wake="Hey Spark") as it:
        await it.room.say(np.concatenate([clip("done"), clip("wait"), clip("hey_spark_done")]))
        await it.until("listening", within=0.3)
        await asyncio.sleep(0.1)
        assert not it.home.runs[0].holds(clip("wait")[:5000])


@in_simulated_time
async def test_the_phrase_stops_an_announcement():
    async with scene(wake="Hey Spark") as it:
        it.home.announce(np.tile(clip("reply"), 2))
        await asyncio.sleep(1.7)
        await it.say("hey_spark", then=0.5)
        assert (it.events, it.activity) == (["interrupted"], "listening")


@pytest.mark.parametrize(
    ("wake", "said"), [(" hello, ROBOT! ", "hello_robot"), ("okay_nabu", "okay_nabu")]
)
@in_simulated_time
async def test_another_phrase_can_be_typed_or_taken_from_micro_wake_word(wake, said):
    async with scene(wake=wake) as it:
        await it.say("hey_spark", then=2)
        assert it.activity == "idle"
        await it.say(said, then=0.5)
        assert it.activity == "listening"


@pytest.mark.parametrize(("quiet", "chimes"), [(False, 1), (True, 0)])
@in_simulated_time
async def test_the_optional_chime_is_silent_in_quiet_but_it_still_listens(quiet, chimes):
    async with scene(wake="Hey Spark", wake_chime=True) as it:
        await it.rest(quiet=quiet)
        await it.say("hey_spark", then=0.6)
        assert (it.activity, len(it.tones)) == ("listening", chimes)


@in_simulated_time
async def test_a_phrase_cut_short_by_mute_does_not_wake_it_later():
    async with scene(wake="Hey Spark") as it:
        await it.say("hey_spark", then=0)
        await it.command("mute", muted=True)
        await it.say("hey_spark", then=0)
        await it.command("mute", muted=False)
        await asyncio.sleep(2)
        assert it.home.runs == []


@pytest.mark.parametrize(
    ("wake", "reason"),
    [("Spark", "2 to 4 words"), ("?", "2 to 4 words"), ("missing.json", "missing.json")],
)
@in_simulated_time
async def test_an_unusable_phrase_is_reported_and_the_button_still_works(wake, reason):
    async with scene(wake=wake) as it:
        assert reason in it.robot.state["health"]["wake_phrase"]["error"]
        await it.ask()
        assert it.home.runs[0].holds(clip("done"))


@in_simulated_time
async def test_your_own_model_wakes_it_and_a_damaged_one_is_reported(tmp_path):
    shutil.copytree(Path(pymicro_wakeword.__file__).parent / "models", tmp_path, dirs_exist_ok=True)
    async with scene(wake=str(tmp_path / "okay_nabu.json")) as it:
        await asyncio.sleep(2)
        await it.say("okay_nabu", then=0.5)
        assert it.activity == "listening"

    (tmp_path / "okay_nabu.tflite").write_text("<html>Not found</html>")
    async with scene(wake=str(tmp_path / "okay_nabu.json")) as it:
        assert "okay_nabu.tflite" in it.robot.state["health"]["wake_phrase"]["error"]
