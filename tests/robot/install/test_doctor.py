import asyncio

import pytest

from robot_agent.install import broker as broker_check, system, voice_test
from robot_agent.install.doctor import doctor
from robot_agent.install.pi import InstallError
from robot_agent.install.simulated import stand_in
from robot_agent.pairing import FILE_NAME, Pairing
from robot_agent.settings import Broker, Calibration, Settings


def faults(capsys):
    lines = [line for line in capsys.readouterr().out.splitlines() if line.startswith("FAULT")]
    return dict(line.removeprefix("FAULT  ").split(": ", 1) for line in lines)


def address(broker):
    return Broker("127.0.0.1", broker.port, "spark", "open sésame")


def test_a_sound_robot_passes_and_is_started_again(bench, pi, calls, start_broker, capsys):
    Settings(broker=address(start_broker())).save(pi.state_dir)
    Pairing(pi.state_dir / FILE_NAME).pair(["192.0.2.1"])
    system.start_robot(pi, "v4")

    assert (doctor(bench, quick=True), faults(capsys)) == (0, {})
    assert calls()[-2:] == [f"systemctl {verb} {system.ROBOT}" for verb in ("stop", "start")]
    assert bench.world.levels == {}


def test_every_fault_is_found_in_one_run_with_its_remedy(bench, pi, start_broker, capsys):
    (broker := start_broker()).stop()
    dark = Calibration(cliff=(2000, 2000, 2000))
    Settings(broker=address(broker), calibration=dark).save(pi.state_dir)
    system.start_robot(pi, "v4")
    stand_in(pi, "/usr/bin/systemctl", '[ "$1" != is-active ]')
    pi.write("/sys/class/hwmon/hwmon1/name", "rpi_volt\n")
    pi.write("/sys/class/hwmon/hwmon1/in0_lcrit_alarm", "1\n")
    pi.write("/proc/asound/pcm", "00-00: DAC : DAC : playback 1\n")
    bench.world.sonar_broken = True
    bench.world.cells.volts = 6.7
    remedies = {
        "Robot service": "journalctl",
        "Power": "Charge",
        "Broker": "Mosquitto is running",
        "Home Assistant": "Devices & services",
        "Sound cards": "Plug in a USB one",
        "Battery": "Charge",
        "Floor sensors": "calibrate",
        "Sonar": "D2",
    }

    assert doctor(bench, quick=True) == 1

    found = faults(capsys)
    assert found.keys() == remedies.keys()
    assert all(remedy in found[part] for part, remedy in remedies.items())


@pytest.mark.parametrize(
    ("voice", "faulty"),
    [
        ({"speaker": "plughw:CARD=sndrpigooglevoi"}, {"Sound cards"}),
        ({"speaker": "plughw:CARD=Device"}, {"Sound cards"}),
        ({"microphone": "spark_hat_microphone"}, {"Sound cards"}),
        ({"microphone": "hw:Webcam,0"}, {"Sound cards"}),
        ({"speaker": "plughw:CARD=sndrpihifiberry,DEV=0", "microphone": "plughw:1,0"}, set()),
        ({"wake": "/home/pi/hello.json"}, {"Wake model"}),
        ({"wake": "/var/lib/spark-robot/missing.json"}, {"Wake model"}),
        ({"wake": "/var/lib/spark-robot/hello.json"}, set()),
    ],
)
def test_a_chosen_device_or_wake_model_that_the_service_lacks_is_a_fault(
    bench, pi, start_broker, capsys, voice, faulty
):
    Settings(broker=address(start_broker()), voice=voice).save(pi.state_dir)
    for folder in ("/home/pi", "/var/lib/spark-robot"):
        pi.write(f"{folder}/hello.json", "{}")
    doctor(bench, quick=True)
    assert faults(capsys).keys() - {"Robot service", "Home Assistant"} == faulty


def test_a_silent_hat_is_reported_and_nothing_is_made_up(bench, capsys):
    bench.world.bus_errors = 1
    assert doctor(bench, quick=True) == 1
    assert "switched on" in faults(capsys)["Robot HAT"]


def test_a_broker_that_forbids_the_robots_topics_is_a_fault(start_broker, tmp_path, monkeypatch):
    (rules := tmp_path / "acl").write_text("user spark\ntopic readwrite other/#\n")
    monkeypatch.setattr(broker_check, "ANSWER_SECONDS", 3)
    with pytest.raises(InstallError, match="read and write spark/picar/#"):
        broker_check.try_broker(address(start_broker(f"acl_file {rules}")), "picar")


def test_a_microphone_that_hears_nothing_is_a_fault(bench, monkeypatch):
    monkeypatch.setattr(voice_test, "LISTEN_SECONDS", 0.3)
    monkeypatch.setattr(bench, "let_person_say", lambda _: asyncio.sleep(0))
    with pytest.raises(InstallError, match="heard no speech"):
        voice_test.try_microphone(bench, Settings(voice={"wake": "none"}))
