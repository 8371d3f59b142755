"""The voice as a part of the robot: its devices, its server and its commands."""

import argparse
import asyncio
from contextlib import ExitStack, aclosing, suppress
from ipaddress import ip_address

from robot_agent.commands import FailedError, Flag, Number, RefusedError, Texts
from robot_agent.downloads import ModelError
from robot_agent.pairing import FILE_NAME, Pairing
from robot_agent.robot import Robot
from robot_agent.settings import host_and_port

from .advert import advertise, reachable_addresses
from .alsa import AlsaMicrophone, AlsaOutput
from .audio import DeviceError, Microphone, Output
from .ears import Ears
from .echo import Echo
from .link import Link
from .options import VoiceOptions
from .simulated_room import SimulatedRoom
from .speaker import DEFAULT_VOLUME, Speaker
from .turns import Phase, Turns
from .wake import Spotter, load_spotter

MICROPHONE_RETRY_SECONDS = 2
MODEL_RETRY_SECONDS = 60
ADDRESS_CHECK_SECONDS = 30
NOISE_STEP_DB = 3


class Voice:
    """A Wyoming satellite on the robot's microphone and speaker, or in a simulated room."""

    def __init__(
        self, robot: Robot, args: argparse.Namespace, room: SimulatedRoom | None = None
    ) -> None:
        self._robot = robot
        self._name = f"spark-{robot.id}"
        self._options = options = VoiceOptions.choose(args, robot.settings.voice)
        self._room = room or (SimulatedRoom() if robot.simulated else None)
        self._microphone: Microphone = self._room or AlsaMicrophone(options.microphone)
        self._output: Output = self._room or AlsaOutput(options.speaker)
        self._pairing = Pairing(robot.state_dir / FILE_NAME, options.allow)
        self._link = Link(self._name, self._pairing)
        echo = Echo()
        self._speaker = Speaker(robot, self._output, echo)
        self._ears = Ears(echo, self._note_noise)
        self._turns = Turns(robot, self._link, self._ears, self._speaker)
        self._link.on_event, self._link.on_lost = self._turns.receive, self._turns.lose_home
        self._spotter: Spotter | None = None
        self._muted: bool = robot.store.get("muted", default=False)
        self._unmuted = asyncio.Event()
        self._newly_paired = asyncio.Event()

    async def run(self) -> None:
        """Listen and speak until cancelled."""
        server = await asyncio.start_server(self._link.serve, *host_and_port(self._options.listen))
        with ExitStack() as leaving:
            leaving.callback(self._stop)
            leaving.callback(server.close)
            leaving.callback(self._robot.on("talk", self._press))
            leaving.callback(self._robot.on("done", self._turns.hush))
            leaving.callback(self._robot.on("hush", self._turns.hush))
            leaving.callback(self._robot.on("activity", self._activity_changed))
            self._join_robot()
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._record())
                tasks.create_task(self._load_spotter())
                tasks.create_task(self._introduce(*server.sockets[0].getsockname()[:2]))
                if isinstance(self._output, AlsaOutput):
                    tasks.create_task(self._output.run())
                if self._room:
                    tasks.create_task(self._room.serve(self._robot.state_dir, self._press))

    def _join_robot(self) -> None:
        robot = self._robot
        robot.speaker = self._speaker
        self._speaker.volume = robot.store.get("volume", DEFAULT_VOLUME)
        robot.update(volume=self._speaker.volume, muted=self._muted, busy=False, noise=None)
        robot.command("listen", self._listen, question=Flag(default=False))
        robot.command("end_turn", self._end_turn)
        robot.command("hush", self._hush)
        robot.command("pair", self._pair, addresses=Texts())
        robot.command("set_volume", self._set_volume, volume=Number(0, 100))
        robot.command("mute", self._mute, muted=Flag())

    def _stop(self) -> None:
        self._robot.speaker = None
        self._link.close()
        self._go_deaf()
        self._turns.lose_home()
        self._turns.hush()

    async def _listen(self, *, question: bool) -> None:
        if not self._turns.can_hear:
            raise RefusedError("The microphone is muted or not working", "cannot_hear")
        self._turns.follow_up(question=question)

    async def _end_turn(self) -> None:
        self._turns.end_turn()

    async def _hush(self) -> None:
        self._turns.hush()

    async def _pair(self, addresses: list[str]) -> None:
        try:
            changed = await asyncio.to_thread(self._pairing.pair, addresses)
        except ValueError as err:
            raise RefusedError("Each address must be an IP address", "bad_arguments") from err
        except OSError as err:
            raise FailedError(f"Cannot store the addresses: {err}") from err
        if changed:
            self._link.drop_unpaired()
            self._newly_paired.set()

    async def _set_volume(self, volume: float) -> None:
        self._speaker.volume = volume
        self._robot.update(volume=volume)
        self._robot.store.put(volume=volume)

    async def _mute(self, *, muted: bool) -> None:
        self._muted = muted
        if muted:
            self._unmuted.clear()
            self._go_deaf()
        else:
            self._unmuted.set()
        self._robot.update(muted=muted)
        self._robot.store.put(muted=muted)

    def _press(self) -> None:
        self._turns.press(chime=self._options.wake_chime)

    def _wake(self, start: int) -> None:
        self._turns.call(start, chime=self._options.wake_chime)

    def _activity_changed(self, activity: str) -> None:
        # What was said in a turn is dealt with, and must not wake the robot afterwards.
        if self._spotter and activity == Phase.LISTENING:
            self._spotter.forget()

    def _note_noise(self, level: float) -> None:
        shown = self._robot.state["noise"]
        if shown is None or abs(level - shown) >= NOISE_STEP_DB:
            self._robot.update(noise=round(level))

    def _go_deaf(self, *, broken: bool = False) -> None:
        self._turns.go_deaf(broken=broken)
        self._robot.update(noise=None)
        if self._spotter:
            self._spotter.forget()

    async def _record(self) -> None:
        """While muted, the microphone is not even open."""
        while True:
            if self._muted:
                await self._unmuted.wait()
                continue
            try:
                await self._record_until_muted()
            except DeviceError as err:
                self._robot.report("microphone", err)
                self._go_deaf(broken=True)
                await asyncio.sleep(MICROPHONE_RETRY_SECONDS)

    async def _record_until_muted(self) -> None:
        async with aclosing(self._microphone.frames()) as frames:
            async for audio in frames:
                if self._muted:
                    return
                if not self._turns.can_hear:
                    self._turns.can_hear = True
                    self._robot.report("microphone")
                frame = self._ears.hear(audio)
                self._turns.hear(frame)
                if self._spotter and self._turns.phase is not Phase.LISTENING:
                    self._spotter.hear(frame)

    async def _load_spotter(self) -> None:
        """The button works meanwhile, since the first start may find no network for the model."""
        while True:
            try:
                self._spotter = await asyncio.to_thread(
                    load_spotter, self._options.wake, self._ears, self._wake
                )
            except ModelError as err:
                self._robot.report("wake_phrase", err)
                await asyncio.sleep(MODEL_RETRY_SECONDS)
            else:
                self._robot.report("wake_phrase")
                return

    async def _introduce(self, bound: str, port: int) -> None:
        """Say where the satellite is, again whenever that changes or someone new may connect."""
        while True:
            self._newly_paired.clear()
            addresses = reachable_addresses(bound)
            self._robot.introduce(satellite={"port": port, "addresses": addresses})
            advert = asyncio.create_task(self._advertise(bound, addresses, port))
            try:
                while not self._newly_paired.is_set() and addresses == reachable_addresses(bound):
                    with suppress(TimeoutError):
                        async with asyncio.timeout(ADDRESS_CHECK_SECONDS):
                            await self._newly_paired.wait()
            finally:
                advert.cancel()
                await asyncio.wait([advert])

    async def _advertise(self, bound: str, addresses: list[str], port: int) -> None:
        self._robot.report("satellite")
        if self._options.advertise and not ip_address(bound).is_loopback:
            try:
                await advertise(self._name, addresses, port)
            except OSError as err:
                self._robot.report("satellite", f"Cannot advertise: {err}")
