"""The bytes and levels that the drivers put on the wire."""

import asyncio
import json
from types import SimpleNamespace

import gpiod
from gpiod.line import Bias, Edge, Value
import pytest

from robot_agent.hardware.bus import TracedBus
from robot_agent.hardware.car import Car
from robot_agent.hardware.hat import V5_UUID, Hat, detect_version
from robot_agent.hardware.pins import HeaderPins, pulse_reset
from robot_agent.hardware.simulator.hat import SimulatedHat
from robot_agent.hardware.sonar import Sonar
from robot_agent.settings import Calibration
from tests.robot.simulated_time import in_simulated_time


class Wire:
    def __init__(self, *replies, failures=0):
        self.sent, self.levels = [], {}
        self.replies, self.failures = list(replies), failures

    def write_i2c_block_data(self, address, register, data):
        assert address == 0x14
        if self.failures:
            self.failures -= 1
            raise OSError(121, "Remote I/O error")
        self.sent.append(bytes([register, *data]).hex(" "))

    def read_byte(self, address):
        self.sent.append("read")
        return self.replies.pop(0)

    def write(self, pin, *, high):
        self.levels[pin] = high

    def release(self, pin):
        pass


def car_on(wire, version="v4", **calibration):
    return Car(Hat(wire, wire, version), Calibration(**calibration))


@pytest.mark.parametrize(
    ("servo", "angle", "offset", "sent"),
    [
        ("pan", 0, 0, "20 01 33"),
        ("pan", -90, 0, "20 01 ff"),
        ("pan", 90, 0, "20 00 66"),
        ("pan", -90, 10, "20 01 ff"),
        ("tilt", 80, 0, "21 00 9f"),
        ("tilt", -10, -10, "21 01 33"),
        ("steering", -60, 0, "22 00 ee"),
        ("steering", 10, 8, "22 01 5c"),
    ],
)
def test_a_servo_gets_its_pulse_high_byte_first_and_within_its_limits(servo, angle, offset, sent):
    wire = Wire()
    getattr(car_on(wire, **{servo: offset}), servo).turn(angle)
    assert wire.sent == [sent]


@pytest.mark.parametrize(
    ("speed", "steering", "directions", "sent", "levels"),
    [
        (1, 0, (1, 1), ["2d 07 ff", "2c 07 ff"], (False, True)),
        (60, -20, (1, 1), ["2d 0c cc", "2c 0b d6"], (False, True)),
        (-60, -20, (1, 1), ["2d 0b d6", "2c 0c cc"], (True, False)),
        (20, 0, (-1, 1), ["2d 09 99", "2c 09 99"], (True, True)),
    ],
)
def test_v4_motors_have_a_duty_and_a_direction_line(speed, steering, directions, sent, levels):
    wire = Wire()
    car_on(wire, motor_directions=directions).motors.drive(speed, steering)
    assert wire.sent == sent
    assert (wire.levels[23], wire.levels[24]) == levels


def test_v5_motors_use_one_channel_of_each_pair():
    wire = Wire()
    car_on(wire, "v5").motors.drive(20, 0)
    assert wire.sent == ["2c 01 fd", "2d 00 00", "2e 00 00", "2f 01 fd"]


def test_v5_ports_three_and_four_have_timers_of_their_own():
    wire = Wire()
    car_on(wire, "v5", motor_ports=(3, 4)).motors.set_timers()
    assert [each[:2] for each in wire.sent] == ["50", "54", "51", "55", "52", "56"]


@in_simulated_time
async def test_v5_leaves_its_microphone_and_charge_lines_alone():
    wire = Wire()
    car = car_on(wire, "v5")
    await car.start()
    car.motors.drive(-30, 10)
    car.hat.set_amplifier(True)
    assert wire.levels[12]
    assert not {20, 23} & wire.levels.keys()


@in_simulated_time
async def test_starting_stops_the_motors_before_anything_else():
    wire = Wire()
    await car_on(wire).start()
    assert wire.sent[:4] == ["2d 00 00", "2c 00 00"] * 2


def test_the_battery_is_read_one_byte_at_a_time():
    wire = Wire(0x0D, 0x00)
    assert car_on(wire).hat.read_volts() == pytest.approx(8.046, abs=0.001)
    assert wire.sent == ["13 00 00", "read", "read"]


def test_a_passing_bus_error_is_retried_and_a_lasting_one_never_reads_as_zero():
    assert car_on(Wire(1, 0, failures=2)).hat.read_input(0) == 256
    with pytest.raises(OSError, match="switched on"):
        car_on(Wire(failures=3)).hat.read_input(0)


@in_simulated_time
async def test_the_floor_is_unknown_until_every_input_has_woken():
    world = SimulatedHat()
    car = car_on(world)
    await car.start()
    assert car.hat.read_floor() == [2571, 3085, 3599]
    await asyncio.sleep(0.52)
    assert car.hat.read_floor()[0] != 2571
    assert car.sees_edge() is None
    await car.warm_up()
    assert car.sees_edge() is False


@in_simulated_time
async def test_a_trace_has_one_line_for_each_transaction(tmp_path):
    world = SimulatedHat()
    hat = Hat(TracedBus(world, tmp_path / "trace"), world, "v4")
    hat.read_input(1)
    hat.read_firmware()
    assert [json.loads(line) for line in (tmp_path / "trace").read_text().splitlines()] == [
        {"address": 20, "write": [22, 0, 0]},
        {"address": 20, "read": 1},
        {"address": 20, "read": 1},
        {"address": 20, "write": [5]},
        {"address": 20, "read": 3},
    ]


def test_only_the_v5_uuid_makes_a_v5(tmp_path):
    assert detect_version(tmp_path) == "v4"
    (tmp_path / "hat").mkdir()
    (tmp_path / "hat/uuid").write_text(V5_UUID + "\0")
    assert detect_version(tmp_path) == "v5"


@pytest.fixture
def kernel(monkeypatch):
    """Stands in for the GPIO character device."""
    kernel = SimpleNamespace(settings={}, values=[], released=[], echo=[], queued=[])

    def request_lines(path, config, consumer):
        kernel.settings |= config
        (pin,) = config

        def set_value(pin, value):
            kernel.values.append((pin, value))
            if (pin, value) == (27, Value.INACTIVE):
                kernel.queued += kernel.echo

        return SimpleNamespace(
            set_value=set_value,
            get_value=lambda _: Value.INACTIVE,
            wait_edge_events=lambda _: bool(kernel.queued),
            read_edge_events=lambda: [kernel.queued.pop(0) for _ in list(kernel.queued)],
            release=lambda: kernel.released.append(pin),
        )

    monkeypatch.setattr(gpiod, "request_lines", request_lines)
    return kernel


def edge(kind, microseconds):
    return gpiod.EdgeEvent(
        gpiod.EdgeEvent.Type[f"{kind}_EDGE"].value, microseconds * 1000, 22, 0, 0
    )


@pytest.mark.parametrize(
    ("echo", "distance"),
    [
        ([edge("RISING", 500), edge("FALLING", 3413)], pytest.approx(50, abs=0.1)),
        ([], None),
        ([edge("FALLING", 3413)], None),
        ([edge("RISING", 500), edge("FALLING", 38500)], None),
    ],
)
@in_simulated_time
async def test_the_sonar_trusts_only_a_whole_new_echo(kernel, echo, distance):
    kernel.queued, kernel.echo = [edge("RISING", 0), edge("FALLING", 100)], echo
    assert await Sonar(HeaderPins("/dev/gpiochip0")).measure() == distance
    assert kernel.settings[22].edge_detection == Edge.BOTH
    assert kernel.settings[22].bias == Bias.PULL_DOWN


def test_the_button_is_pulled_up_and_pressed_when_low(kernel):
    assert Hat(Wire(), HeaderPins("/dev/gpiochip0"), "v4").is_pressed()
    assert kernel.settings[25].bias == Bias.PULL_UP


def test_the_reset_line_is_given_back_for_the_watchdog(kernel):
    pulse_reset(HeaderPins("/dev/gpiochip0"))
    assert kernel.values == [(5, Value.INACTIVE), (5, Value.ACTIVE)]
    assert kernel.released == [5]
