"""`spark-robot setup`: from a fresh Raspberry Pi OS to a robot that speaks and listens."""

from dataclasses import replace
from functools import partial
import re
import secrets
import socket

from robot_agent import live_view
from robot_agent.settings import FILE, Calibration, Settings

from . import boot, network, sunfounder, system
from .bench import Bench
from .broker import NameTakenError, ask_broker, parse_address, try_broker
from .doctor import HAT_ADVICE, Report, check_voice
from .pi import InstallError, Pi
from .sound_cards import HAT_CARDS, device, microphones
from .terminal import ask, choose, confirm, heading, say

SPEECH_KILOBYTES = 1_700_000  # a Pi sold as 2 GB


def setup(bench: Bench) -> int:
    """It can be run again at any time: Enter keeps each earlier answer."""
    pi = bench.pi
    heading(pi.model)
    system.prepare(pi)
    with pi.as_robot():
        is_new = not (pi.state_dir / FILE).exists()
        settings = Settings.load(pi.state_dir)
    hat = bench.hat(settings)
    if not boot.enable(pi, hat):
        say("I2C and sound are turned on, but need a restart. Run: sudo reboot")
        say("Then carry on with: sudo spark-robot setup")
        return 1
    say(f"I2C and sound are on, for a Robot HAT {hat}.")
    with system.robot_paused(pi):
        # Each part is saved as it is finished, so that an interruption loses little.
        for step in (partial(_connect, is_new=is_new), _choose_sound, _choose_extras):
            settings = step(bench, settings)
            with pi.as_robot():
                settings.save(pi.state_dir)
        _offer_speech(pi, settings)
        works = _speak_and_listen(bench, settings)
        system.start_robot(pi, hat)
    say(f"\nThe robot is running as {settings.id}, and will start with the Pi.")
    say("Home Assistant now offers it under Settings > Devices & services.")
    say("Before you allow its wheels, run: sudo spark-robot calibrate")
    if not works:
        say("Mend the faults above, then try again with: sudo spark-robot doctor")
    return 0 if works else 1


def _connect(bench: Bench, settings: Settings, *, is_new: bool) -> Settings:
    heading("Home Assistant")
    found = network.search(bench.interfaces())
    for server in (homes := found[network.HOME_ASSISTANT]):
        say(f"Found {server.name} at {server.address}.")
    known = [*settings.voice.get("allow", ()), *(server.address for server in homes)]
    home = ask("Home Assistant's address", _resolve, [*known, bench.usual_home_assistant][0])
    others = [each for each in settings.voice.get("allow", [])[1:] if each != home]
    settings = replace(settings, voice=settings.voice | {"allow": [home, *others]})

    heading("MQTT broker")
    say("With the Mosquitto app, any Home Assistant user can log in. Make one for the robot.")
    broker = settings.broker
    if is_new:
        beside = [each for each in found[network.MQTT] if each.address == home]
        server = next(iter(beside + found[network.MQTT]), network.Found("", home, broker.port))
        broker = replace(broker, host=server.address, port=server.port)
    while True:
        broker = ask_broker(bench.pi, broker)
        try:
            return _name(replace(settings, broker=broker))
        except InstallError as error:
            say(f"  {error}\n")


def _resolve(answer: str) -> str:
    host, _ = parse_address(answer)
    try:
        # The satellite listens on IPv4, so that is the address that Home Assistant comes from.
        return socket.gethostbyname(host)
    except OSError:
        raise ValueError(
            f"Cannot find {host}. Type the IPv4 address that Home Assistant shows under "
            "Settings > System > Network."
        ) from None


def _name(settings: Settings) -> Settings:
    """Two Pis often share a host name, so the broker is asked whether the id is free."""
    while True:
        try:
            say(f"Good: {try_broker(settings.broker, settings.id)}.")
        except NameTakenError as error:
            say(f"  {error}")
            settings = ask("This robot's id", partial(_with_id, settings))
        else:
            return settings


def _with_id(settings: Settings, robot_id: str) -> Settings:
    return replace(settings, id=robot_id)


def _choose_sound(bench: Bench, settings: Settings) -> Settings:
    heading("Microphone")
    voice = settings.voice | {"speaker": _speaker(settings, bench.hat(settings))}
    while not (found := microphones(bench.pi)):
        say("There is no microphone, and Robot HAT v4 has none of its own. Plug in a USB one.")
        if not confirm("Look again?", default=True):
            return replace(settings, voice=voice)
    devices = list(found)
    chosen = devices.index(voice["microphone"]) if voice.get("microphone") in found else 0
    if len(devices) > 1:
        chosen = choose("Which one?", list(found.values()), chosen)
    say(f"Using: {found[devices[chosen]]}.")
    return replace(settings, voice=voice | {"microphone": devices[chosen]})


def _speaker(settings: Settings, hat: str) -> str:
    """A speaker of the owner's own stays. The HAT's follows the HAT, which may have changed."""
    before: str = settings.voice.get("speaker", "")
    is_own = before and before not in map(device, HAT_CARDS.values())
    return before if is_own else device(HAT_CARDS[hat])


def _choose_extras(bench: Bench, settings: Settings) -> Settings:
    heading("Calibration and camera")
    if settings.calibration == Calibration() and (file := sunfounder.find(bench.pi)):
        try:
            settings = replace(settings, calibration=sunfounder.read(file))
            say(f"Imported SunFounder's calibration from {file}.")
        except (OSError, ValueError) as error:
            say(f"SunFounder's calibration was not imported. {file}: {error}")
    view, password = settings.live_view, ""
    if confirm("Serve a live view for Frigate or go2rtc?", default=bool(view.password)):
        password = view.password or secrets.token_urlsafe(18)
        address = f"{bench.interfaces()[0]}:{view.port}{live_view.PATH.decode()}"
        say(f"Once you allow the camera, it is at http://{live_view.USER}:{password}@{address}")
    return replace(settings, live_view=replace(view, password=password))


def _offer_speech(pi: Pi, settings: Settings) -> None:
    heading("Speech server")
    say("SPARK answers soonest with spark-speech, on this Pi or better still a faster computer.")
    say("It is a download of about 500 MB, and includes Piper, which is under the GPL.")
    memory = re.search(r"MemTotal: *(\d+)", pi.read("/proc/meminfo"))
    fits = bool(memory and int(memory[1]) >= SPEECH_KILOBYTES)
    if not fits:
        say("This Pi has under 2 GB of memory, which is too little for it.")
    is_first_time = not system.is_installed(pi, system.ROBOT)
    usual = system.is_installed(pi, system.SPEECH) or (fits and is_first_time)
    if confirm("Run it on this Pi?", default=usual):
        system.start_speech(pi, settings.voice["allow"])
    else:
        system.remove(pi, system.SPEECH)


def _speak_and_listen(bench: Bench, settings: Settings) -> bool:
    heading("Speaking and listening")
    report = Report()
    try:
        with bench.pi.as_robot(), bench.car(settings) as car:
            check_voice(report, bench, settings, car)
    except OSError as error:
        report.fault("Robot HAT", f"{error}. {HAT_ADVICE}")
    return not report.faults
