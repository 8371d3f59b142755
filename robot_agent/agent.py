"""`spark-robot run`: the body, its link and its voice in one process."""

from argparse import Namespace
import asyncio
from contextlib import suppress
from functools import partial
from importlib.metadata import version
from pathlib import Path
import signal

from smbus2 import SMBus

from .body import Body, Service, keep_running
from .camera import Camera, Film
from .guard import WatchdogGuard
from .hardware import lens
from .hardware.bus import I2C_BUS, Bus, TracedBus
from .hardware.car import Car
from .hardware.hat import Hat, detect_version
from .hardware.pins import HeaderPins, Pins, find_header
from .hardware.simulator.controls import Controls
from .hardware.simulator.hat import SimulatedHat
from .link import Link
from .live_view import serve_live_view
from .robot import Robot
from .settings import Settings
from .system import Vitals, switch_power

SIMULATED_REGISTERS = "simulated-hat.registers"


def open_car(
    settings: Settings, world: SimulatedHat | None = None, trace: Path | None = None
) -> Car:
    """The drivers, over the simulator if there is one and otherwise over the Pi's own buses."""
    bus: Bus = world or SMBus(I2C_BUS)
    pins: Pins = world or HeaderPins(find_header())
    hat = Hat(TracedBus(bus, trace) if trace else bus, pins, _hat_version(settings))
    return Car(hat, settings.calibration)


def _hat_version(settings: Settings) -> str:
    return detect_version() if settings.hat == "auto" else settings.hat


class Agent:
    """One life of the robot, from power-on to power-off."""

    def __init__(self, settings: Settings, args: Namespace) -> None:
        self._args = args
        self._ended: asyncio.Future[str] = asyncio.get_running_loop().create_future()
        self._robot = robot = Robot(settings, args.state_dir, simulated=args.simulate)
        robot.introduce(version=version("spark-robot"))
        self._services: dict[str, Service] = {}
        watchdog = [f"--trace={args.trace}"] if args.trace else []
        film: Film = lens.film
        world = None
        if args.simulate:
            registers = args.state_dir / SIMULATED_REGISTERS
            world = SimulatedHat(_hat_version(settings), path=registers)
            controls = Controls(robot, world)
            film, self._services["simulator"] = controls.film, controls.run
            watchdog.append(f"--registers={registers}")
        car = open_car(settings, world, args.trace)
        self._guard = WatchdogGuard()
        self._watch = partial(self._guard.run, [*watchdog, *map(str, car.motors.channels)])
        self._link = Link(robot)
        power = self._end if args.simulate else switch_power
        self._body = Body(robot, car, self._guard, self._link.is_up, power)
        self._add_services(Camera(robot, film))

    async def run(self) -> str:
        """Run until a signal or a simulated power switch, and say which."""
        for number in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(number, self._end_soon, "signal")
        tasks = [asyncio.create_task(keep_running(self._robot, "watchdog", self._watch))]
        try:
            await self._body.start()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._guard.ready.wait(), 5)
            tasks += [
                asyncio.create_task(keep_running(self._robot, name, service))
                for name, service in self._services.items()
            ]
            return await self._ended
        finally:
            self._body.close()
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks, timeout=5)

    def _add_services(self, camera: Camera) -> None:
        robot, services = self._robot, self._services
        services |= self._body.services | {"camera": camera.run, "vitals": Vitals(robot).run}
        if robot.settings.live_view.password:
            host = "127.0.0.1" if robot.simulated else None
            services["live_view"] = partial(serve_live_view, camera, robot.settings.live_view, host)
        if not self._args.no_voice:
            services["satellite"] = self._run_voice
        services["mqtt"] = self._link.run

    async def _run_voice(self) -> None:
        # Imported late: the motors are stopped first, and the body alone has no use for numpy.
        from .voice.part import Voice  # noqa: PLC0415

        await Voice(self._robot, self._args).run()

    async def _end(self, cause: str) -> None:
        self._end_soon(cause)

    def _end_soon(self, cause: str) -> None:
        if not self._ended.done():
            self._ended.set_result(cause)
