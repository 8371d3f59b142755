from dataclasses import replace
from pathlib import Path
import shutil
import socket
import subprocess

import pytest
from zeroconf import ServiceInfo, Zeroconf

from robot_agent.install import boot, network, system
from robot_agent.install.pi import InstallError, this_pi
from robot_agent.install.setup import setup
from robot_agent.install.simulated import stand_in
from robot_agent.settings import Broker, Calibration, Settings
from tests.robot.live import live_robot

PASSWORD = "open sésame"
HOME = ("Home Assistant's address", "")


def login(broker, password=PASSWORD):
    address = ("broker's address", f"mqtt://127.0.0.1:{broker.port}/")
    return address, ("TLS", ""), ("User name", ""), ("Password", password)


def interrupted(bench):
    """Run setup until the answers run out, and give what it has saved."""
    with pytest.raises(EOFError):
        setup(bench)
    return Settings.load(bench.pi.state_dir)


def test_a_fresh_pi_ends_up_running_and_hears_its_name(
    bench, pi, person, calls, start_broker, capsys
):
    broker = start_broker()
    stand_in(pi, "/usr/bin/id", "exit 1")
    pi.path("/usr/bin/arecord").unlink()
    pi.write("/opt/picar-x/picar-x.conf", "picarx_dir_servo = -4.4\n")
    person(
        ("Home Assistant's address", "http://localhost:8123/lovelace/0"),
        *login(broker, "wrong"),
        *login(broker),
        ("live view", ""),
        ("on this Pi", "Y"),
        ("say hello", "yes"),
    )

    assert setup(bench) == 0

    settings, printed = Settings.load(pi.state_dir), capsys.readouterr().out
    assert "refused the user name or password" in printed
    assert 'it heard "Hey Spark"' in printed
    assert settings.broker == Broker("127.0.0.1", broker.port, "spark", PASSWORD)
    assert settings.calibration == Calibration(steering=-4.4)
    assert settings.live_view.password == ""
    assert settings.voice == {
        "allow": ["127.0.0.1"],
        "microphone": "plughw:CARD=Device",
        "speaker": "plughw:CARD=sndrpihifiberry",
    }
    assert (pi.state_dir / "settings.json").stat().st_mode & 0o777 == 0o600
    public = [file.read_text() for file in pi.root.rglob("*") if file.is_file()]
    assert not any(PASSWORD in text for text in (printed, *public))
    assert "apt-get install --yes --no-install-recommends alsa-utils" in calls()
    assert any(call.startswith("useradd --system") for call in calls())
    pip = next(call for call in calls() if "pip install" in call)
    assert "piper-tts" in pip
    assert "spark-robot" not in pip
    assert "--allow 127.0.0.1" in pi.read(f"{system.UNITS}/{system.SPEECH}")
    assert calls()[-2:] == [f"systemctl {verb} {system.ROBOT}" for verb in ("enable", "restart")]


def test_a_second_run_keeps_everything_on_enter(bench, pi, person, calls, start_broker):
    before = Settings(
        id="picar",
        broker=Broker("127.0.0.1", start_broker().port, "spark", PASSWORD),
        calibration=Calibration(pan=3),
        voice={
            "allow": ["127.0.0.2", "127.0.0.3"],
            "microphone": "plughw:CARD=Device",
            "speaker": "plughw:CARD=Other",
            "wake": "Hello Rover",
        },
    )
    before.save(pi.state_dir)
    system.start_robot(pi, "v4")
    pi.write("/opt/picar-x/picar-x.conf", "picarx_cam_pan_servo = 9\n")
    person(*[("", "")] * 6)

    assert interrupted(bench) == before
    assert calls()[-2:] == [f"systemctl {verb} {system.ROBOT}" for verb in ("stop", "start")]


def test_advertised_servers_are_offered(bench, person, start_broker, monkeypatch):
    monkeypatch.setattr(network, "SEARCH_SECONDS", 3)
    broker = start_broker()
    adverts = (network.HOME_ASSISTANT, "127.0.0.9", 8123), (network.MQTT, "127.0.0.1", broker.port)
    person(HOME, ("broker's address", ""), *login(broker)[1:])
    with Zeroconf(interfaces=["127.0.0.1"]) as zeroconf:
        for number, (kind, address, port) in enumerate(adverts):
            where = {"addresses": [socket.inet_aton(address)], "server": f"host{number}.local."}
            zeroconf.registry.async_add(ServiceInfo(kind, f"Home.{kind}", port, **where))
        settings = interrupted(bench)
    assert (settings.voice["allow"], settings.broker.port) == (["127.0.0.9"], broker.port)


def test_a_private_authority_is_copied_where_the_robot_can_read_it(
    bench, pi, person, start_broker, tmp_path, capsys
):
    certificate, key = tmp_path / "my ca.pem", tmp_path / "key.pem"
    request = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=a"
    )
    files = "-addext", "subjectAltName=IP:127.0.0.1", "-out", certificate, "-keyout", key
    subprocess.run([*request.split(), *files], check=True, capture_output=True)
    address, _, *user = login(start_broker(f"certfile {certificate}\nkeyfile {key}"))
    person(HOME, address, ("TLS", "yes"), ("CA file", ""), *user)
    person(address, ("TLS", ""), ("CA file", str(key)), ("CA file", f"'{certificate}'"), *user)

    broker = interrupted(bench).broker

    printed = capsys.readouterr().out
    assert "certificate is not trusted" in printed
    assert "not a PEM certificate" in printed
    assert broker.tls
    assert Path(broker.ca_file).parent == pi.state_dir
    assert Path(broker.ca_file).read_text() == certificate.read_text()


def test_a_second_robot_cannot_take_the_first_ones_id(bench, pi, person, tmp_path):
    with live_robot(tmp_path) as first:
        first.start()
        replace(first.settings, id=first.id).save(pi.state_dir)
        person(HOME, ("address", ""), ("TLS", ""), ("User", "none"), ("id", "a b"), ("id", "two"))
        assert interrupted(bench).id == "two"


def test_a_v5_offers_its_own_microphone_after_a_plugged_in_one(bench, pi, person, start_broker):
    pi.write("/proc/device-tree/hat/uuid", "9daeea78-0000-076e-0032-582369ac3e02\0")
    pi.write(
        "/proc/asound/cards",
        " 0 [vc4hdmi0       ]: vc4-hdmi - vc4-hdmi-0\n                      vc4-hdmi-0\n"
        " 2 [sndrpigooglevoi]: RPi-simple - snd_rpi_googlevoicehat_soundcar\n"
        " 3 [Device         ]: USB-Audio - USB PnP Sound Device\n",
    )
    pi.write(
        "/proc/asound/pcm",
        "00-00: MAI PCM : MAI PCM : playback 1\n02-00: HiFi : HiFi : playback 1 : capture 1\n"
        "03-00: USB Audio : USB Audio : capture 1\n",
    )
    person(HOME, *login(start_broker()), ("Which", "3"), ("Which", "2"))

    voice = interrupted(bench).voice

    assert voice["speaker"] == "plughw:CARD=sndrpigooglevoi"
    assert f"pcm.{voice['microphone']} " in pi.read(system.FILES["alsa.conf"])
    assert "dtoverlay=googlevoicehat-soundcard" in pi.read(boot.CONFIG)


def test_the_speaker_follows_a_change_of_hat(bench, pi, person, start_broker):
    broker = Broker("127.0.0.1", start_broker().port, "spark", PASSWORD)
    voice = {"speaker": "plughw:CARD=sndrpigooglevoi", "microphone": "spark_hat_microphone"}
    Settings(hat="v4", broker=broker, voice=voice).save(pi.state_dir)
    person(*[("", "")] * 5)

    voice = interrupted(bench).voice

    assert voice["speaker"] == "plughw:CARD=sndrpihifiberry"
    assert voice["microphone"] == "plughw:CARD=Device"


def test_the_speech_service_takes_the_owners_flags_and_setup_keeps_them(pi):
    system.start_speech(pi, [])
    assert 'SPARK_SPEECH_FLAGS=""' in pi.read(system.SPEECH_FLAGS)
    pi.write(system.SPEECH_FLAGS, 'SPARK_SPEECH_FLAGS="--patience 2"')
    system.start_speech(pi, [])
    unit = pi.read(f"{system.UNITS}/{system.SPEECH}")
    assert "--patience 2" in pi.read(system.SPEECH_FLAGS)
    assert f"\nEnvironmentFile=-{system.SPEECH_FLAGS}\n" in unit
    assert " $SPARK_SPEECH_FLAGS\n" in unit


def test_it_asks_for_a_restart_before_any_question_when_i2c_stays_off(bench, pi, person, capsys):
    pi.path(boot.I2C).unlink()
    original = pi.read(boot.CONFIG)
    assert setup(bench) == 1
    assert "sudo reboot" in capsys.readouterr().out
    assert pi.read(f"{boot.CONFIG}.before-spark") == original
    assert "dtparam=i2c_arm=on" in pi.read(boot.CONFIG)


def test_any_other_computer_is_left_alone(tmp_path, monkeypatch):
    monkeypatch.setattr("robot_agent.install.pi.Pi.model", "")
    with pytest.raises(InstallError, match="not a Raspberry Pi"):
        this_pi(tmp_path)


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="needs systemd")
def test_systemd_accepts_the_units(pi):
    system.start_robot(pi, "v5")
    system.start_speech(pi, ["192.0.2.1"])
    units = [pi.path(f"{system.UNITS}/{unit}") for unit in (system.ROBOT, system.SPEECH)]
    checked = subprocess.run(
        ["systemd-analyze", "verify", *units], capture_output=True, text=True, check=False
    )
    assert "spark" not in checked.stderr
    assert all("\nUser=spark-robot\n" in unit.read_text() for unit in units)
