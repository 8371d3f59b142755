"""Nonsense at every way in, with a cap on each program's memory and on each answer's time."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
import json
from pathlib import Path
import re
import resource
import time

from paho.mqtt.client import Client

from custom_components.spark.abilities import ABILITIES
from homeassistant.util.json import json_loads
from robot_agent.link import make_client
from robot_agent.settings import Broker
from stage.client import RefusedError
from stage.process import HOST, Process
from tests import junk
from tests.integration.junk_arguments import arguments

from .family import Family
from .home import WatchedHome

MORE_MEGABYTES = 500
ANSWER_SECONDS = 30
SLOW_SECONDS = 3
# These would do as asked: turn the robot off, take its voice away, or move it for minutes.
NOT_SENT = {"restart", "shut_down", "mute", "simulate", "wander", "perform", "drive_pattern"}
SOUND_VALUES = {"flag": False, "time": "07:30:00", "texts": [HOST], "steps": [{"pan": 5}]}


def _megabytes(program: Process, measure: str) -> int:
    status = Path(f"/proc/{program.pid}/status").read_text()
    return int(re.findall(rf"{measure}:\s+(\d+)", status)[0]) // 1024


class Fuzzer:
    """Each method sends one input, and returns when it has been dealt with."""

    def __init__(self, family: Family, mqtt: Client) -> None:
        self._family = family
        self._home = family.home
        self._chance = family.random
        self._mqtt = mqtt
        self._commands: dict[str, dict[str, dict[str, object]]] = {}
        mqtt.on_message = lambda _, __, hello: self._commands.update(
            json.loads(hello.payload)["commands"]
        )

    async def ability(self) -> None:
        names = [name for name in ABILITIES if name not in NOT_SENT | {"allow_wheels"}]
        weights = [1 + 5 * len(ABILITIES[name].fields) for name in names]
        await self._ask(self._chance.choices(names, weights)[0])

    async def routine_file(self) -> None:
        await self._ask("import_routines")

    async def sentence(self) -> None:
        agent = await self._family.morning.entity("conversation", "spark")
        text = " ".join(self._chance.choices((*junk.TEXTS, "remember", "timer for", "help"), k=3))
        text = text.replace(junk.HALF_EMOJI, "")  # Home Assistant would hang up on it
        await self._home.hass.client.send("conversation/process", text=text, agent_id=agent)

    async def command(self) -> None:
        name = self._chance.choice(sorted(self._commands.keys() - NOT_SENT))
        args = {
            key: SOUND_VALUES.get(str(it["type"]), it.get("min", it.get("options")))
            for key, it in self._commands[name].items()
        }
        args = {key: it[0] if key in {"emote", "mood"} else it for key, it in args.items()}
        message = {"id": str(self._chance.random()), "command": name, "args": args}
        await self._publish(self._chance.choice(("command",) * 9 + ("pulse",)), message)

    async def report(self) -> None:
        await self._publish(*self._chance.choice(junk.FROM_ROBOT))

    async def satellite_events(self) -> None:
        await self._pour(self._home.robot.port, junk.events(junk.TO_SATELLITE, self._chance))

    async def speech_events(self) -> None:
        sound = self._chance.choice(junk.TO_SPEECH)
        await self._pour(self._home.speech.port, junk.events(sound, self._chance))

    async def _ask(self, name: str) -> None:
        args = arguments(name, self._chance)
        try:
            json_loads(json.dumps(args))
        except ValueError:
            await self._ask(name)  # Home Assistant hangs up on what is not strictly JSON
            return
        request = {"device_id": self._family.morning.device, "ability": name, "args": args}
        began = time.monotonic()
        try:
            await self._home.hass.client.send("spark/do", **request)
        except RefusedError as error:
            self._family.expect(error.code != "unknown_error", f"{name}: {str(args)[:200]!r}")
        if (took := time.monotonic() - began) > SLOW_SECONDS:
            print(f"    {name} took {took:.0f} s: {str(args)[:80]!r}")

    async def _publish(self, topic: str, message: object) -> None:
        # No words cross MQTT, and Home Assistant's own entities log a state that they cannot read.
        payload = junk.payload(message, self._chance).replace(junk.PRIVATE.encode(), b"word")
        sent = self._mqtt.publish(f"spark/picar/{topic}", payload, 1)
        await asyncio.to_thread(sent.wait_for_publish)
        await self._family.morning.status()

    async def _pour(self, port: int, events: bytes) -> None:
        reader, writer = await asyncio.open_connection(HOST, port)
        with suppress(OSError):
            writer.write(events)
            writer.write_eof()
            await reader.read()
        writer.close()


async def _run(family: Family, send: Callable[[], Awaitable[None]], times: int) -> None:
    slowest = 0.0
    for _ in range(times):
        began = time.monotonic()
        with suppress(TimeoutError):
            await asyncio.wait_for(send(), ANSWER_SECONDS)
        slowest = max(slowest, time.monotonic() - began)
    print(f"  {send.__name__}: {times} inputs, slowest {slowest:.2f} s")
    family.expect(slowest < ANSWER_SECONDS, f"{send.__name__} took too long")


async def _bombard(family: Family) -> None:
    mqtt = make_client(Broker(HOST, family.home.broker.port))
    fuzzer = Fuzzer(family, mqtt)
    mqtt.connect(HOST, family.home.broker.port)
    mqtt.subscribe("spark/picar/hello")
    mqtt.loop_start()
    await _run(family, fuzzer.ability, 2000)
    await _run(family, fuzzer.routine_file, 500)
    await _run(family, fuzzer.sentence, 200)
    await _run(family, fuzzer.command, 1000)
    mqtt.on_message = None
    await _run(family, fuzzer.report, 1000)
    await _run(family, fuzzer.satellite_events, 500)
    await _run(family, fuzzer.speech_events, 200)
    mqtt.disconnect()


async def fuzz(folder: Path, seed: int) -> list[str]:
    """Afterwards SPARK must save and speak, and no log may hold a traceback or private text."""
    async with WatchedHome(folder) as home:
        family = await Family.move_in(home, seed)
        await family.do("allow_wheels", allowed=False)
        programs = {program: len(program.log) for program in (home.hass, home.robot, home.speech)}
        before = {program: _megabytes(program, "VmHWM") for program in programs}
        for program in programs:
            cap = (_megabytes(program, "VmData") + MORE_MEGABYTES) * 2**20
            resource.prlimit(program.pid or 0, resource.RLIMIT_DATA, (cap, cap))
        await _bombard(family)
        for ability in ("end_quiet", "erase_memories"):
            await family.do(ability)
        await family.remember()
        for program, start in programs.items():
            grew, log = _megabytes(program, "VmHWM") - before[program], program.log[start:]
            print(f"  {program.name}: peak memory grew by {grew} MB")
            family.expect(junk.PRIVATE not in log, f"{program.name} logged private text")
            family.expect("Traceback" not in log, f"{program.name} logged a traceback")
        await family.until_heard()
    return family.faults
