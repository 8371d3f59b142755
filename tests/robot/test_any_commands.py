"""Whatever is sent, in whatever order, the wheels keep to the rules."""

import asyncio
import json

from hypothesis import given, settings, strategies as st

from robot_agent import clock
from robot_agent.inbox import Message
from tests.robot import simulated_time
from tests.robot.rig import running

TOP_DUTY = int(0.8 * 4095)  # speed 60
SERVO_TICKS = {0x20: (102, 511), 0x21: (159, 386), 0x22: (238, 375)}

junk = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=5), inner, max_size=2)
    ),
    max_leaves=3,
)


def number(low, high):
    return st.one_of(*[st.floats(low, high)] * 6, st.floats(3 * low - 1, 3 * high), junk)


def command(name, **args):
    return st.tuples(st.just(name), st.fixed_dictionaries(args))


leg = {"speed": number(-60, 60), "steering": number(-30, 30), "seconds": number(0.1, 10)}
commands = st.one_of(
    command("allow_wheels", allowed=st.just(value=True)),
    command("allow_wheels", allowed=st.booleans() | junk),
    command("drive", **leg),
    command("drive", direction=st.sampled_from(["forward", "backward", "left", "right"])),
    command("configure", speed=number(1, 60)),
    command("drive_pattern", pattern=st.just("figure_of_eight"), speed=number(1, 60)),
    command("wander", seconds=number(1, 8)),
    command("perform", steps=st.lists(st.fixed_dictionaries(leg), max_size=3)),
    command("look", pan=number(-90, 90), tilt=number(-35, 65)),
    command("steer", angle=number(-30, 30)),
    command("rest", quiet=st.booleans()),
    *(command(name) for name in ("stop", "scan", "face_nearest")),
)


async def follow(script):
    async with running(only=()) as rig:
        allowed, tasks = False, []
        for (name, args), pause in script:
            before = len(rig.powered())
            tasks.append(rig.start(name, **args))
            await asyncio.sleep(0.001)
            if name == "allow_wheels" and isinstance(args["allowed"], bool):
                allowed = args["allowed"]
            assert rig.guard.armed or not rig.world.wheel_power
            await asyncio.sleep(pause)
            if not allowed or name == "stop":
                assert not rig.world.wheel_power
                assert len(rig.powered()) == before
        last_command_at = clock.now()
        results = await asyncio.gather(*tasks)
        assert clock.now() - last_command_at < 35
        assert not rig.world.wheel_power
        assert all(result["status"] != "failed" for result in results)
        for _, register, ticks in rig.world.writes:
            low, high = SERVO_TICKS.get(register, (0, TOP_DUTY))
            assert low <= ticks <= high


@settings(derandomize=True, deadline=None, max_examples=150, database=None)
@given(st.lists(st.tuples(commands, st.sampled_from([0, 0.05, 0.5, 3])), min_size=4, max_size=12))
def test_no_sequence_drives_without_permission_or_beyond_the_limits(script):
    simulated_time.run(follow(script))


@settings(derandomize=True, deadline=None, max_examples=10, database=None)
@given(
    st.lists(
        st.binary(max_size=30)
        | junk.map(json.dumps).map(str.encode)
        | st.fixed_dictionaries(
            {"id": st.uuids().map(str), "command": st.sampled_from(["drive", "look"]), "args": junk}
        ).map(lambda message: json.dumps(message).encode()),
        min_size=30,
    )
)
@simulated_time.in_simulated_time
async def test_nonsense_is_refused_with_a_reason_and_moves_nothing(payloads):
    async with running(wheels=True, only=()) as rig:
        for payload in [
            *payloads,
            b"[" * 4000,
            b'{"id":"a","command":"look","args":{"pan":1e999}}',
        ]:
            result = await rig.inbox.handle(Message(payload))
            assert result["status"] == "refused"
            assert result["reason"]
        assert rig.world.writes == []
