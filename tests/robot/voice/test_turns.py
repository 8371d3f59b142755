"""Opening and closing the microphone."""

import asyncio
from contextlib import suppress
from itertools import groupby
import random
from unittest.mock import Mock

import pytest
from wyoming.event import Event

from robot_agent.commands import RefusedError
from robot_agent.voice.audio import DeviceError
from robot_agent.voice.ears import Ears
from tests.robot.simulated_time import in_simulated_time
from tests.robot.voice.home import stream
from tests.robot.voice.scene import clip, scene

SHORT = clip("reply")[:11_000]


@in_simulated_time
async def test_a_press_sends_the_words_and_the_reply_is_played():
    async with scene() as it:
        await it.ask()
        it.home.reply(clip("reply"))
        await it.until("idle")

        (run,) = it.home.runs
        assert run.holds(clip("done"))
        assert it.activities == ["listening", "thinking", "speaking", "idle"]
        assert [len(sound.audio) for sound in it.sounds] == [len(clip("reply"))]
        assert it.events == []


@in_simulated_time
async def test_no_audio_leaves_unless_it_shows_that_it_is_listening():
    async with scene() as it:
        await it.say("done")
        assert it.home.runs == []

        it.press()
        assert it.activity == "listening"
        await asyncio.sleep(0.5)
        it.home.send(Event("voice-stopped"))
        await it.say("wait")

        assert it.activity == "thinking"
        assert it.home.runs[0].seconds == pytest.approx(0.5, abs=0.03)


@in_simulated_time
async def test_silence_after_a_press_is_never_transcribed():
    async with scene() as it:
        it.press()
        assert await it.until("idle") == pytest.approx(8, abs=0.1)
        assert (it.home.runs[0].cancelled, it.home.runs[0].stopped) == (True, False)
        assert it.sounds == []


@in_simulated_time
async def test_a_turn_that_the_engine_never_ends_is_transcribed_after_a_long_pause():
    async with scene() as it:
        it.press()
        await it.say("done")
        assert await it.until("thinking") == pytest.approx(6, abs=0.3)
        await asyncio.sleep(0.01)
        assert it.home.runs[0].stopped


@in_simulated_time
async def test_a_second_press_ends_the_turn():
    async with scene() as it:
        it.press()
        await it.say("done")
        it.press()
        await asyncio.sleep(0.01)
        assert (it.activity, it.home.runs[0].stopped) == ("thinking", True)


@pytest.mark.parametrize("listen_comes", ["before the transcript", "before", "during", "after"])
@in_simulated_time
async def test_a_follow_up_waits_for_the_end_of_playback(listen_comes):
    async def maybe_listen(moment):
        if moment == listen_comes:
            await it.command("listen")

    async with scene() as it:
        it.press()
        await it.say("done")
        await maybe_listen("before the transcript")
        it.home.transcribe()
        await asyncio.sleep(0.01)
        await maybe_listen("before")
        it.home.reply(SHORT)
        await asyncio.sleep(0.4)
        await maybe_listen("during")
        assert (it.activity, len(it.home.runs), it.home.played) == ("speaking", 1, 0)
        await asyncio.sleep(0.3)
        await maybe_listen("after")
        await asyncio.sleep(0.01)
        assert (it.activity, len(it.home.runs), it.home.played) == ("listening", 2, 1)


@in_simulated_time
async def test_it_is_busy_through_a_turn_but_not_in_a_follow_up_until_the_child_speaks():
    async with scene() as it:
        busy = [it.robot.state["busy"]]
        it.robot.on("state", lambda: busy.append(it.robot.state["busy"]))
        await it.ask()
        await it.command("listen")
        it.home.reply(SHORT)
        await it.until("listening")
        assert [value for value, _ in groupby(busy)] == [False, True, False]
        await it.say("no")
        assert it.robot.state["busy"]


@in_simulated_time
async def test_follow_ups_stop_after_five_until_spark_asks_a_question():
    async with scene() as it:
        it.press()
        while it.activity == "listening":
            await it.say("no")
            it.home.transcribe()
            await it.command("listen")
            it.home.reply(SHORT)
            await asyncio.sleep(0.6)
        assert len(it.home.runs) == 1 + 5

        await asyncio.sleep(2)
        it.home.announce(SHORT)
        await it.command("listen", question=True)
        await it.until("listening", within=1)


@in_simulated_time
async def test_an_announcement_in_a_silent_follow_up_plays_and_the_window_reopens():
    async with scene() as it:
        await it.ask()
        await it.command("listen")
        it.home.reply(SHORT)
        await it.until("listening")
        it.home.announce(SHORT)
        await asyncio.sleep(1.2)
        await it.say("done")
        assert len(it.sounds) == 2
        assert it.home.runs[-1].holds(clip("done"))


@in_simulated_time
async def test_an_announcement_never_talks_over_the_child_or_costs_their_words():
    async with scene() as it:
        it.press()
        await it.say("done", then=0)
        it.home.announce(SHORT)
        await it.say("wait")
        assert (it.sounds, it.home.played) == ([], 1)
        assert it.home.runs[-1].holds(clip("done"))
        assert it.home.runs[-1].holds(clip("wait"))


@pytest.mark.parametrize("overtakes_transcript", [False, True])
@in_simulated_time
async def test_an_empty_reply_ends_the_turn_in_silence(overtakes_transcript):
    async with scene() as it:
        it.press()
        await it.say("done")
        it.home.transcribe()
        if not overtakes_transcript:
            await asyncio.sleep(0.1)
        await it.command("end_turn")
        await it.until("idle", within=0.05)
        await asyncio.sleep(1)
        assert it.sounds == []


MISHAPS = {
    "no answer": lambda home: home.transcribe(),
    "an error": lambda home: home.fail("stt-stream-failed"),
    "no words": lambda home: home.fail("stt-no-text-recognized"),
    "a restart": lambda home: home.disconnect(),
    "a clean restart": lambda home: (home.send(Event("pause-satellite")), home.disconnect()),
    "a dead connection": lambda home: home.hang(),
}


@pytest.mark.parametrize("mishap", MISHAPS)
@in_simulated_time
async def test_a_failed_turn_is_acknowledged_once_and_the_next_one_works(mishap):
    async with scene() as it:
        it.press()
        await it.say("done")
        MISHAPS[mishap](it.home)
        await it.until("idle")
        await asyncio.sleep(1.5)
        assert len(it.tones) == 1

        it.home.disconnect()
        await it.home.connect(it.port)
        await it.ask()
        assert it.home.runs[-1].holds(clip("done"))


@pytest.mark.parametrize(("quiet", "tones"), [(False, 1), (True, 0)])
@in_simulated_time
async def test_a_press_without_home_assistant_is_acknowledged_except_in_quiet(quiet, tones):
    async with scene() as it:
        await it.rest(quiet=quiet)
        it.home.disconnect()
        await asyncio.sleep(0.1)
        it.press()
        await asyncio.sleep(1)
        assert (it.activities, len(it.tones)) == ([], tones)


@in_simulated_time
async def test_an_announcement_that_hangs_ends_in_idle_and_is_reported():
    async with scene() as it:
        it.home.send(*stream(SHORT)[:-1])
        await it.until("speaking")
        await it.until("idle")
        assert not it.robot.state["health"]["speaker"]["ok"]

        it.home.announce(SHORT)
        await asyncio.sleep(0.6)
        assert (it.home.played, len(it.sounds[-1].audio)) == (2, len(SHORT))
        assert it.robot.state["health"]["speaker"]["ok"]


@in_simulated_time
async def test_mute_drops_the_turn_refuses_every_way_in_and_survives_a_restart(tmp_path):
    async with scene(tmp_path) as it:
        it.press()
        await it.say("no", then=0)
        await it.command("mute", muted=True)
        assert it.activity == "idle"
        await asyncio.sleep(0.1)
        assert (it.home.runs[0].cancelled, it.home.runs[0].stopped) == (True, False)

    async with scene(tmp_path) as it:
        it.press()
        with pytest.raises(RefusedError):
            await it.command("listen", question=True)
        await it.say("done")
        assert (it.home.runs, it.robot.state["muted"]) == ([], True)

        await it.command("mute", muted=False)
        await asyncio.sleep(0.05)
        await it.ask("wait")
        assert it.home.runs[0].holds(clip("wait"))


@in_simulated_time
async def test_home_assistants_own_mute_switch_closes_the_microphone():
    async with scene() as it:
        it.press()
        it.home.send(Event("pause-satellite"))
        await it.until("idle", within=0.05)
        it.press()
        await it.say("done")
        assert (len(it.home.runs), it.home.runs[0].seconds, it.sounds) == (1, 0, [])


@in_simulated_time
async def test_home_assistants_mute_switch_stays_silent_when_its_connection_lapses():
    async with scene() as it:
        await it.ask()
        it.home.send(Event("pause-satellite"))
        it.home.hang()
        await asyncio.sleep(15)
        it.press()
        await asyncio.sleep(1)
        assert it.sounds == []


@in_simulated_time
async def test_a_press_during_a_clean_restart_is_acknowledged():
    async with scene() as it:
        MISHAPS["a clean restart"](it.home)
        await asyncio.sleep(5)
        assert it.sounds == []
        it.press()
        await asyncio.sleep(1)
        assert len(it.tones) == 1


@pytest.mark.parametrize("deafness", ["mute", "mute and unmute", "unplugged"])
@in_simulated_time
async def test_an_announcement_plays_if_the_microphone_closed_before_the_transcript(
    deafness, monkeypatch
):
    async with scene() as it:
        it.press()
        await it.say("done")
        it.home.send(Event("voice-stopped"))
        await it.until("thinking")
        if deafness == "unplugged":
            monkeypatch.setattr(Ears, "hear", Mock(side_effect=DeviceError("Unplugged")))
        else:
            await it.command("mute", muted=True)
            await it.command("mute", muted=deafness == "mute")
        await asyncio.sleep(0.1)
        it.home.announce(SHORT)
        await it.until("idle", within=2)
        assert it.activities == ["listening", "thinking", "speaking", "idle"]
        assert [len(sound.audio) for sound in it.sounds] == [len(SHORT)]
        assert not it.robot.state["busy"]


@in_simulated_time
async def test_a_cancelling_that_is_never_answered_only_delays_the_next_turn():
    async with scene() as it:
        it.home.answers_cancelling = False
        it.press()
        await it.until("idle")
        it.press()
        await it.say("done", then=5)
        assert it.home.runs[-1].holds(clip("done"))


@pytest.mark.parametrize("seed", range(4))
@in_simulated_time
async def test_any_order_of_events_ends_in_idle_and_the_next_turn_works(seed):
    chance = random.Random(seed)
    async with scene() as it:
        happenings = [
            it.press,
            it.press,
            it.home.transcribe,
            lambda: it.home.reply(SHORT),
            lambda: it.home.announce(SHORT),
            lambda: it.home.fail(chance.choice(["intent-failed", "stt-no-text-recognized"])),
            lambda: it.home.send(Event(chance.choice(["voice-stopped", "timer-finished"]))),
            lambda: it.say("no", then=0),
            lambda: it.say("no", then=0),
            lambda: it.command(chance.choice(["listen", "end_turn", "hush"])),
            lambda: it.command("mute", muted=chance.random() < 0.3),
        ]
        for _ in range(80):
            if waiting := chance.choice(happenings)():
                with suppress(RefusedError):
                    await waiting
            await asyncio.sleep(chance.choice([0, 0.01, 0.3]))
        await it.command("mute", muted=False)
        await it.until("idle")
        await it.command("hush")
        await asyncio.sleep(2)

        await it.ask()
        assert it.home.runs[-1].holds(clip("done"))
