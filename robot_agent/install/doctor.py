"""`spark-robot doctor`: try each part, and say how to mend what fails."""

import asyncio
from collections.abc import Callable
from contextlib import aclosing
from functools import partial
from pathlib import Path
from statistics import median
import time

from robot_agent.battery import PLAUSIBLE_VOLTS, WARNINGS, percent_of
from robot_agent.hardware.car import Car
from robot_agent.pairing import FILE_NAME, Pairing
from robot_agent.settings import FILE, Settings, SettingsError, VoiceSettings
from robot_agent.system import has_undervoltage
from robot_agent.voice.wake import is_model_file

from . import system
from .bench import Bench
from .boot import I2C
from .broker import try_broker
from .calibrate import floor_levels
from .pi import STATE_DIR, InstallError, Pi, is_hidden
from .sound_cards import HAT_CARDS, capture_cards, card_of, microphones, playback_cards
from .terminal import confirm, say
from .voice_test import try_microphone, try_speaker

SET_UP = "Run: sudo spark-robot setup"
BUTTON_SECONDS = 10
HAT_ADVICE = (
    "Check that the HAT is switched on, has a charged battery and sits on all 40 pins, and that "
    "no SunFounder program is running."
)


class Report:
    """Prints a line for each check, and counts the faults."""

    def __init__(self) -> None:
        self.faults = 0

    def check(self, part: str, test: Callable[[], str]) -> None:
        try:
            say(f"ok     {part}: {test()}")
        except (InstallError, SettingsError, OSError) as error:
            self.fault(part, str(error))

    def fault(self, part: str, advice: str) -> None:
        self.faults += 1
        say(f"FAULT  {part}: {advice}")


def doctor(bench: Bench, *, quick: bool) -> int:
    """The exit status is 1 if anything needs mending."""
    pi, report = bench.pi, Report()
    report.check("Robot service", partial(_service, pi, system.ROBOT))
    if system.is_installed(pi, system.SPEECH):
        report.check("Speech service", partial(_service, pi, system.SPEECH))
    report.check("Power", partial(_power, pi))
    with system.robot_paused(pi), pi.as_robot():
        settings = Settings.load(pi.state_dir)
        report.check("Broker", partial(_broker, pi, settings))
        report.check("Home Assistant", partial(_paired, pi))
        voice = VoiceSettings.read(settings.voice)
        report.check("Sound cards", partial(_sound_cards, pi, bench.hat(settings), voice))
        if is_model_file(voice.wake):
            report.check("Wake model", partial(_wake_model, pi, voice.wake.strip()))
        report.check("Camera", lambda: asyncio.run(_camera(bench)))
        try:
            with bench.car(settings) as car:
                _check_sensors(report, car)
                if not quick:
                    _check_with_person(report, bench, settings, car)
        except OSError as error:
            advice = HAT_ADVICE if pi.path(I2C).exists() else f"I2C is off. {SET_UP}"
            report.fault("Robot HAT", f"{error}. {advice}")
    say(f"\n{report.faults} to mend." if report.faults else "\nEverything works.")
    return 1 if report.faults else 0


def check_voice(report: Report, bench: Bench, settings: Settings, car: Car) -> None:
    """The speak-and-listen test."""
    report.check("Speaker", partial(try_speaker, bench, settings, car.hat))
    report.check("Microphone", partial(try_microphone, bench, settings))


def _check_sensors(report: Report, car: Car) -> None:
    firmware = ".".join(map(str, car.hat.read_firmware()))
    report.check("Robot HAT", lambda: f"{car.hat.version}, firmware {firmware}")
    report.check("Battery", partial(_battery, car))
    report.check("Floor sensors", partial(_floor, car))
    report.check("Sonar", partial(_sonar, car))


def _check_with_person(report: Report, bench: Bench, settings: Settings, car: Car) -> None:
    report.check("Servos", partial(_servos, car))
    report.check("Light and button", partial(_light_and_button, bench, car))
    check_voice(report, bench, settings, car)
    if not settings.on_blocks and confirm("Try the wheels?", default=False):
        report.check("Wheels", partial(_wheels, bench, car))


def _service(pi: Pi, unit: str) -> str:
    if not system.is_installed(pi, unit):
        raise InstallError(f"It is not installed. {SET_UP}")
    if not system.is_running(pi, unit):
        raise InstallError(f"It is not running. To see why: journalctl --unit {unit} --lines 30")
    return "running"


def _power(pi: Pi) -> str:
    if has_undervoltage(pi.root):
        raise InstallError("The Pi's supply is too low. Charge the battery, and unplug USB extras.")
    return "no undervoltage reported"


def _broker(pi: Pi, settings: Settings) -> str:
    if not (pi.state_dir / FILE).exists():
        raise InstallError(f"None has been chosen. {SET_UP}")
    return try_broker(settings.broker, settings.id)


def _paired(pi: Pi) -> str:
    if addresses := Pairing(pi.state_dir / FILE_NAME).addresses:
        return f"paired with {', '.join(addresses)}"
    raise InstallError(
        "SPARK has not met this robot yet. In Home Assistant, connect the MQTT integration to the "
        "same broker, install SPARK, and add the robot under Settings > Devices & services."
    )


def _sound_cards(pi: Pi, hat: str, voice: VoiceSettings) -> str:
    if HAT_CARDS[hat] not in playback_cards(pi):
        raise InstallError(f"The HAT's sound card is missing. {SET_UP}")
    if not (found := microphones(pi)):
        raise InstallError(f"There is no microphone. Plug in a USB one. {SET_UP}")
    for part, name, cards in (
        ("speaker", voice.speaker, playback_cards(pi)),
        ("microphone", voice.microphone, capture_cards(pi)),
    ):
        if (card := card_of(name)) and card not in cards:
            raise InstallError(
                f"voice.{part} is {name}, which is not there. "
                f"Plug it in, or take it out of {FILE}. {SET_UP}"
            )
    return f"the HAT's speaker, and {', '.join(found.values())}"


def _wake_model(pi: Pi, wake: str) -> str:
    """Doctor has the service's user, but can see folders that the service cannot."""
    if is_hidden(Path("/", wake)) or not pi.path(wake).is_file():
        raise InstallError(
            f"The service cannot see {wake}. Put the .json and .tflite in {STATE_DIR}, "
            "and give voice.wake the whole path."
        )
    return wake


async def _camera(bench: Bench) -> str:
    """The picture is thrown away. SPARK does its main job without a camera."""
    try:
        async with asyncio.timeout(15), aclosing(bench.film()) as pictures:
            await anext(pictures)
    except OSError:
        return "none, which is fine. If there is one, reseat its ribbon with the power off."
    return "it gives pictures"


def _battery(car: Car) -> str:
    volts = median(car.hat.read_volts() for _ in range(7))
    if not PLAUSIBLE_VOLTS[0] < volts < PLAUSIBLE_VOLTS[1]:
        raise InstallError(f"It reads {volts:.1f} V. Plug the battery in, and switch the HAT on.")
    if (percent := percent_of(volts)) <= WARNINGS[-1]:
        raise InstallError(f"It is down to {percent}%. Charge it through the HAT's USB-C socket.")
    return f"{volts:.1f} V, about {percent}%"


def _floor(car: Car) -> str:
    levels = floor_levels(car)
    if any(level <= limit for level, limit in zip(levels, car.calibration.cliff, strict=True)):
        raise InstallError(
            f"They read {levels}, which counts as a drop. If the robot is on its floor, run: "
            "sudo spark-robot calibrate"
        )
    return f"they read {levels}"


def _sonar(car: Car) -> str:
    if (distance := asyncio.run(car.sonar.measure())) is None:
        raise InstallError(
            "No echo. Face the robot towards a wall a step away, and check its cable: "
            "trigger in D2, echo in D3."
        )
    return f"something is {distance:.0f} cm ahead"


def _servos(car: Car) -> str:
    for servo in (car.pan, car.tilt, car.steering):
        for angle in (20, 0):
            servo.turn(angle)
            time.sleep(0.3)
    if not confirm("Did the head turn, then the head lift, then the front wheels turn?"):
        raise InstallError("Check the plugs: pan in P0, tilt in P1 and steering in P2.")
    return "all three move"


def _light_and_button(bench: Bench, car: Car) -> str:
    say("When the HAT's small LED is lit, press its USR button.")
    car.hat.set_led(on=True)
    try:
        bench.let_person_press()
        deadline = time.monotonic() + BUTTON_SECONDS
        while not car.hat.is_pressed():
            if time.monotonic() > deadline:
                raise InstallError("No press came. Check that the HAT sits firmly on all 40 pins.")
            time.sleep(0.02)
    finally:
        car.hat.set_led(on=False)
    return "the press arrived"


def _wheels(bench: Bench, car: Car) -> str:
    bench.put("air")
    for motor in (0, 1):
        asyncio.run(bench.spin(car, motor))
    if not confirm("Did each back wheel turn, as if to drive forwards?"):
        raise InstallError("Run: sudo spark-robot calibrate")
    return "both drive forwards"
