"""The child speaks when it is not their turn."""

import asyncio

import numpy as np
import pytest
from wyoming.event import Event

from robot_agent.clock import now
from robot_agent.voice.simulated_room import Acoustics
from tests.robot.simulated_time import in_simulated_time
from tests.robot.voice.home import stream
from tests.robot.voice.scene import clip, scene


@in_simulated_time
async def test_speech_stops_a_reply_and_is_sent():
    async with scene() as it:
        await it.ask()
        it.home.reply(clip("reply"))
        await asyncio.sleep(1.7)
        heard = await it.room.say(clip("wait"))

        assert it.sounds[0].ended < heard.started + 0.4
        assert (it.events, it.activity, it.home.played) == (["interrupted"], "listening", 1)
        assert it.home.runs[1].seconds > heard.ended - heard.started


@pytest.mark.parametrize("cause", ["talk", "done", "hush", "quiet"])
@in_simulated_time
async def test_a_stopped_reply_falls_silent_at_once_and_its_rest_never_plays(cause):
    async with scene() as it:
        await it.ask()
        events = stream(clip("reply"))
        it.home.send(*events[:20])
        await asyncio.sleep(0.2)
        stopped = now()
        if cause == "quiet":
            await it.rest(quiet=True)
        elif cause == "hush":
            await it.command("hush")
        else:
            it.robot.signal(cause)
        assert it.amplifier == [True, False]
        it.home.send(*events[20:])
        await asyncio.sleep(1)

        assert [sound.ended for sound in it.sounds] == [stopped]
        assert it.amplifier == [True, False]
        assert it.activity == ("listening" if cause == "talk" else "idle")


@in_simulated_time
async def test_the_rest_of_a_stopped_reply_stays_out_of_the_next():
    async with scene() as it:
        old, new = stream(clip("reply")), stream(np.full(20_000, 1000, np.int16), size=1500)
        await it.ask()
        it.home.send(*old[:40])
        await asyncio.sleep(0.1)
        await it.ask("no")
        it.home.send(*new[:5], *old[40:], *new[5:])
        await it.until("idle")
        assert (len(it.sounds[1].audio), np.ptp(it.sounds[1].audio)) == (20_000, 0)


@pytest.mark.parametrize(
    "acoustics",
    [Acoustics(), Acoustics(echo_db=6, overdrive=2), Acoustics(0, delay=0.15, jitter=0.04)],
)
@in_simulated_time
async def test_spark_never_takes_its_own_question_for_the_answer(acoustics):
    async with scene(acoustics=acoustics, wake="Hey Spark") as it:
        it.home.announce(clip("reply"))
        await asyncio.sleep(4)
        assert it.home.runs == []

        await it.ask()
        await it.command("listen")
        it.home.reply(clip("reply"))
        await it.until("listening")
        await asyncio.sleep(1)

        assert it.events == []
        assert np.abs(np.frombuffer(it.home.runs[1].audio, np.int16)).max() < 0.02 * 2**15


@in_simulated_time
async def test_talk_in_the_room_neither_stops_an_announcement_nor_leaves_the_robot():
    async with scene() as it:
        it.home.announce(clip("reply"))
        await asyncio.sleep(1.7)
        await it.say("wait")
        await it.until("idle")
        assert (it.home.runs, len(it.sounds[0].audio)) == ([], len(clip("reply")))


@in_simulated_time
async def test_a_question_can_be_answered_before_it_ends():
    async with scene() as it:
        await it.command("listen", question=True)
        it.home.announce(clip("reply"))
        await asyncio.sleep(1.7)
        await it.say("wait")
        assert (it.events, it.activity) == (["interrupted"], "listening")


@pytest.mark.parametrize("starts", [-0.6, -0.2, -0.03, 0.1, 1.3])
@pytest.mark.parametrize("answer", ["slow", "empty", "error"])
@in_simulated_time
async def test_words_after_a_quick_ending_arrive_whole_however_they_fall(starts, answer):
    """`starts` counts from the transcript's arrival, which the network may have held up."""
    async with scene() as it:
        await it.rest(quiet=True)
        it.press()
        await it.say("done")
        it.home.reading.clear()
        asyncio.get_running_loop().call_later(0.7, it.home.transcribe)
        asyncio.get_running_loop().call_later(0.71, it.home.reading.set)
        await asyncio.sleep(0.7 + starts)
        saying = asyncio.create_task(it.say("no", then=1))
        await asyncio.sleep(0.02 - starts)
        if answer == "empty":
            await it.command("end_turn")
        elif answer == "error":
            it.home.fail("intent-failed")
        await saying

        assert it.events == ["carried_on"]
        assert it.home.runs[1].holds(clip("no"))
        assert not it.home.runs[1].holds(clip("done")[-6000:-3000])


@in_simulated_time
async def test_an_ending_before_the_robot_has_noticed_the_pause_repeats_nothing():
    async with scene() as it:
        it.press()
        await it.say("done", then=0.03)
        it.home.transcribe()
        await asyncio.sleep(2)
        assert (it.events, len(it.home.runs)) == ([], 1)


@in_simulated_time
async def test_a_reply_is_not_played_to_a_child_who_has_carried_on():
    async with scene() as it:
        await it.ask()
        saying = asyncio.create_task(it.say("wait"))
        await asyncio.sleep(0.3)
        it.home.reply(clip("reply"))
        await saying
        assert (it.events, it.sounds) == (["carried_on"], [])
        assert it.home.runs[1].holds(clip("wait"))


@in_simulated_time
async def test_carrying_on_over_the_reply_stops_it():
    async with scene() as it:
        await it.ask()
        it.home.reply(clip("reply"))
        await asyncio.sleep(0.4)
        await it.say("wait")
        assert (it.events, it.activity) == (["carried_on"], "listening")
        assert len(it.sounds[0].audio) < len(clip("reply")) / 3


@in_simulated_time
async def test_words_spoken_while_a_stock_engine_decodes_wait_for_its_transcript():
    async with scene() as it:
        it.press()
        await it.say("done", then=0.7)
        it.home.send(Event("voice-stopped"))
        await it.say("wait", then=2)
        it.press()
        assert (len(it.home.runs), it.home.runs[0].cancelled) == (1, False)

        it.home.send(Event("transcript", {"text": "Words"}))
        await asyncio.sleep(0.6)
        assert it.events == ["carried_on"]
        assert it.home.runs[1].holds(clip("wait"))


@pytest.mark.parametrize("ending", ["no words", "mute"])
@in_simulated_time
async def test_carrying_on_without_words_says_so(ending):
    async with scene() as it:
        await it.ask()
        await it.say("no", then=0.5)
        if ending == "mute":
            await it.command("mute", muted=True)
        else:
            it.home.fail("stt-no-text-recognized")
        await it.until("idle", within=0.05)
        await asyncio.sleep(1)
        assert (it.events, it.sounds) == (["carried_on", "nothing_more"], [])


@in_simulated_time
async def test_speech_well_after_the_turn_stays_on_the_robot():
    async with scene() as it:
        await it.ask()
        await it.command("end_turn")
        await asyncio.sleep(1.6)
        await it.say("wait")
        assert (it.events, len(it.home.runs)) == ([], 1)


@in_simulated_time
async def test_a_television_cannot_carry_on_for_ever():
    async with scene() as it:
        await it.ask()
        for _ in range(13):
            await it.command("end_turn")
            await it.say("no")
            it.home.transcribe()
            await asyncio.sleep(0.01)
        assert it.events == ["carried_on"] * 10
