"""The head, the sounds, and what the robot does of its own accord."""

from array import array
import asyncio
from itertools import groupby, pairwise
from random import Random

import pytest

from robot_agent import clock
from robot_agent.motion.head import EMOTES
from robot_agent.sounds import SOUNDS
from tests.robot.rig import DAYTIME, outcome, running
from tests.robot.simulated_time import in_simulated_time


@in_simulated_time
async def test_a_look_starts_at_once_eases_and_takes_the_time_asked():
    async with running() as rig:
        began = clock.now()
        assert await rig.send("look", pan=60, seconds=2) == "done"
        times, _, ticks = zip(*rig.head_writes(), strict=True)
        steps = [before - after for before, after in pairwise(ticks)]
        assert times[0] == began
        assert times[-1] - began == pytest.approx(2, abs=0.05)
        assert max(steps[:5] + steps[-5:]) < max(steps)
        assert rig.world.pan == pytest.approx(60, abs=0.5)
        assert (rig.state["pan"], rig.state["tilt"]) == (60, 0)


@pytest.mark.parametrize("gap", [0, 0.2])
@in_simulated_time
async def test_a_look_keeps_the_goal_of_the_axis_that_it_leaves_out(gap):
    async with running() as rig:
        first = rig.start("look", pan=60)
        await asyncio.sleep(gap)
        assert await rig.send("look", tilt=20) == "done"
        await first
        assert (rig.state["pan"], rig.state["tilt"]) == (60, 20)


@in_simulated_time
async def test_a_look_that_was_stopped_is_not_finished_by_the_next():
    async with running() as rig:
        await asyncio.gather(
            rig.start("look", pan=60), rig.start("stop"), rig.start("look", tilt=20)
        )
        assert (rig.state["pan"], rig.state["tilt"]) == (0, 20)


@in_simulated_time
async def test_an_angle_beside_a_direction_counts():
    async with running() as rig:
        await rig.send("look", direction="left", tilt=20)
        assert (rig.state["pan"], rig.state["tilt"]) == (-50, 20)


@pytest.mark.parametrize("emote", EMOTES)
@in_simulated_time
async def test_each_emote_moves_the_head_but_never_with_a_snap(emote):
    async with running() as rig:
        await rig.send("look", pan=90, seconds=0.1)
        assert await rig.send("emote", emote=emote) == "done"
        pans = [ticks for _, register, ticks in rig.head_writes() if register == 0x20]
        assert max(abs(before - after) for before, after in pairwise(pans)) <= 14  # six degrees
        assert rig.world.pan == pytest.approx(EMOTES[emote][-1].pan, abs=0.5)
        assert rig.state["emote"] == emote


@in_simulated_time
async def test_the_four_sounds_differ_and_are_gentle():
    async with running() as rig:
        for sound in SOUNDS:
            assert await rig.send("play_sound", sound=sound) == "done"
        assert len(set(rig.sounds)) == 4
        for samples in (array("h", pcm) for pcm in rig.sounds):
            assert 3000 < max(map(abs, samples)) < 13000
            assert max(map(abs, samples[:20] + samples[-20:])) < 300


@in_simulated_time
async def test_a_sound_without_a_speaker_is_not_called_done():
    async with running() as rig:
        rig.robot.speaker = None
        assert await rig.send("play_sound") == "failed no_speaker"
        assert await rig.send("perform", steps=[{"sound": "chime"}]) == "failed no_speaker"


@in_simulated_time
async def test_a_step_of_a_performance_moves_head_and_wheels_and_sounds_together():
    async with running(wheels=True) as rig:
        steps = [{"pan": 40, "speed": 20, "sound": "hello", "seconds": 2}, {"emote": "shy"}]
        performance = rig.start("perform", steps=steps)
        await asyncio.sleep(1)
        assert rig.sounds
        assert rig.world.wheel_power
        assert 5 < rig.world.pan < 35
        assert outcome(await performance) == "done"
        assert rig.state["pan"] == -40
        assert await rig.send("perform", steps=[{}] * 13) == "refused bad_arguments"


async def glances(mood):
    async with running(only=["gaze"]) as rig:
        await rig.send("mood", mood=mood)
        await asyncio.sleep(900)
        assert (rig.state["pan"], rig.state["tilt"]) == (0, 0)
        return sum(later[0] - earlier[0] > 1 for earlier, later in pairwise(rig.head_writes()))


@in_simulated_time
async def test_the_idle_gaze_follows_the_mood_and_stays_out_of_the_recorder():
    assert await glances("excited") > 2 * await glances("sleepy") > 0


@in_simulated_time
async def test_a_command_takes_the_head_from_the_idle_gaze_and_keeps_it_for_a_while():
    async with running() as rig:
        for _ in range(600):
            if not rig.head_writes():
                await asyncio.sleep(0.1)
        assert rig.head_writes()
        assert await rig.send("look", pan=-70) == "done"
        await asyncio.sleep(25)
        assert rig.world.pan == pytest.approx(-70, abs=0.5)


@in_simulated_time
async def test_the_voice_has_poses_that_give_way_to_commands():
    async with running() as rig:
        tilts = set()
        for activity in ("listening", "thinking", "speaking"):
            rig.robot.show(activity)
            await asyncio.sleep(1)
            tilts.add(round(rig.world.tilt))
            assert rig.world.levels[26] == (activity == "listening")
        assert len(tilts) == 3
        emote = rig.start("emote", emote="sad")
        await asyncio.sleep(0.1)
        rig.robot.show("listening")
        assert outcome(await emote) == "done"


@in_simulated_time
async def test_someone_who_comes_close_and_stays_is_noticed_once():
    async with running() as rig:
        for seconds, expected in ((1, 0), (10, 1), (10, 1)):
            await asyncio.sleep(3)
            assert not rig.state["someone_near"]
            await rig.send("simulate", obstacle=20)
            await asyncio.sleep(seconds)
            assert len(rig.named("approach")) == expected
            await rig.send("simulate", obstacle=0)
        assert rig.state["someone_near"]
        assert rig.world.tilt == pytest.approx(25, abs=1)


@in_simulated_time
async def test_a_still_room_changes_the_state_only_a_few_times_an_hour():
    async with running(only=["battery", "sonar", "gaze"]) as rig:
        await asyncio.sleep(5)
        changes = []
        rig.robot.on("state", lambda: changes.append(clock.now()))
        await asyncio.sleep(3600)
        assert len(changes) < 20


@pytest.mark.parametrize("share_heard", [0.1, 0.5, 0.9])
@in_simulated_time
async def test_an_echo_that_comes_and_goes_stays_out_of_the_recorder(share_heard):
    async with running(only=["sonar"]) as rig:
        chance, changes = Random(0), []

        async def measure():
            return 398 if chance.random() < share_heard else None

        rig.car.sonar.measure = measure
        rig.robot.on("state", lambda: changes.append(rig.state["distance"]))
        await asyncio.sleep(3600)
        assert len(list(groupby(changes))) < 20


@in_simulated_time
async def test_an_unplugged_sonar_is_reported_until_it_is_back():
    async with running(only=["sonar"]) as rig:
        for is_broken in (True, False):
            await rig.send("simulate", sonar_broken=is_broken)
            await asyncio.sleep(10)
            assert (rig.state["distance"] is None) == is_broken
            assert rig.state["health"]["sonar"]["ok"] != is_broken


@pytest.mark.parametrize("rest", [{"quiet": True}, {"now": "19:31:00"}, {"now": "03:00:00"}])
@in_simulated_time
async def test_at_rest_the_robot_starts_nothing_but_still_does_as_it_is_asked(rest):
    async with running(hat="v5") as rig:
        await rig.send("configure", charger_tones=True)
        await rig.send("rest", **DAYTIME | rest)
        await asyncio.sleep(2)
        await rig.send("simulate", charging=True, obstacle=20)
        rig.robot.show("listening")
        await asyncio.sleep(5)
        rig.robot.show("idle")
        await asyncio.sleep(120)
        assert not rig.head_writes()
        assert not rig.sounds
        assert await rig.send("play_sound", sound="goodnight") == "done"
        assert await rig.send("emote", emote="happy") == "done"


@in_simulated_time
async def test_sleep_hours_begin_and_end_with_no_word_from_home():
    async with running(only=["gaze"]) as rig:
        await rig.send("rest", **DAYTIME | {"now": "19:25:00"})
        bedtime = clock.now() + 300
        morning = bedtime + 11.5 * 3600
        await asyncio.sleep(12 * 3600)
        times = [time for time, _, _ in rig.head_writes()]
        assert times[0] < bedtime < morning < times[-1]
        assert not [time for time in times if bedtime + 7 < time < morning]


@in_simulated_time
async def test_after_a_restart_the_robot_keeps_still_until_it_is_told_the_time(tmp_path):
    async with running(tmp_path):
        pass
    async with running(tmp_path, told=False, only=["gaze"]) as rig:
        await asyncio.sleep(24 * 3600)
        assert not rig.head_writes()
        await rig.send("rest", **DAYTIME)
        await asyncio.sleep(60)
        assert rig.head_writes()


@in_simulated_time
async def test_quiet_cuts_short_whatever_is_moving():
    async with running(wheels=True) as rig:
        busy = [await rig.start_driving(), rig.start("look", pan=50), rig.start("play_sound")]
        await asyncio.sleep(0.1)
        await rig.send("rest", quiet=True)
        assert not rig.world.wheel_power
        assert [outcome(await each) for each in busy] == ["interrupted quiet"] * 3


@in_simulated_time
async def test_quiet_from_the_button_holds_until_home_has_heard_of_it():
    async with running() as rig:
        await rig.send("simulate", press="long")
        seen = []
        for quiet in (False, True, False):
            await rig.send("rest", quiet=quiet)
            seen.append((rig.state["quiet"], rig.state["quiet_pressed"]))
        assert seen == [(True, True), (True, False), (False, False)]
        assert rig.published == [("button", '{"event_type": "long_press"}')]


@in_simulated_time
async def test_quiet_from_the_button_is_ended_from_afar_and_never_by_more_presses(tmp_path):
    async with running(tmp_path) as rig:
        for press in ("long", "long", "short", "short", "long"):
            await rig.send("simulate", press=press)
        assert rig.state["quiet"]
        assert await rig.send("end_quiet") == "done"
        assert (rig.state["quiet"], rig.state["quiet_pressed"]) == (False, False)
    async with running(tmp_path, told=False) as rig:
        assert not rig.state["quiet"]


@in_simulated_time
async def test_a_quiet_that_the_integration_keeps_is_not_ended_behind_its_back():
    async with running() as rig:
        await rig.send("simulate", press="long")
        await rig.send("rest", quiet=True)
        assert await rig.send("end_quiet") == "refused quiet"
        assert rig.state["quiet"]


@in_simulated_time
async def test_one_end_of_sleep_hours_can_be_moved_alone():
    async with running() as rig:
        await rig.send("rest", quiet=False, sleep_from="11:00:00")
        assert rig.robot.rest.asleep


@in_simulated_time
async def test_a_short_press_talks_or_says_done_but_only_stops_a_moving_robot():
    async with running(wheels=True) as rig:
        rig.robot.on("talk", lambda: rig.events.append({"event": "talk"}))
        await rig.send("simulate", press="short")
        await rig.send("configure", button="done")
        await rig.send("simulate", press="short")
        drive = await rig.start_driving()
        await rig.send("simulate", press="short")
        assert outcome(await drive) == "interrupted stopped"
        assert [event["event"] for event in rig.events] == ["talk", "done_pressed"]
