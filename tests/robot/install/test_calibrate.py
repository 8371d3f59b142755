import pytest

from robot_agent.hardware.simulator import hat as simulator
from robot_agent.install import bench as workbench
from robot_agent.install.calibrate import calibrate
from robot_agent.install.pi import InstallError
from robot_agent.install.simulated import SimulatedBench
from robot_agent.settings import Calibration, Settings

YES, NO, READY = ("Calibrate", ""), ("Calibrate", "no"), ("press Enter", "")


@pytest.fixture(autouse=True)
def quick_hardware(monkeypatch):
    monkeypatch.setattr(workbench, "SPIN_TICKS", 1)


def saved(bench):
    return Settings.load(bench.pi.state_dir).calibration


def test_each_servo_moves_the_way_that_was_typed(bench, person):
    seen = {}

    def look(name):
        seen[name] = getattr(bench.world, name)
        return "ok"

    person(YES, *(("wheels", typed) for typed in ("left 4,5", "up", "r", "right 90")))
    person(("wheels", lambda: look("steering")), ("head", "Right 6"), ("head", lambda: look("pan")))
    person(("level", "u5"), ("level", lambda: look("tilt")), NO, NO)

    calibrate(bench)

    assert seen == pytest.approx({"steering": -3.5, "pan": 6, "tilt": 5}, abs=0.6)
    assert saved(bench) == Calibration(steering=-3.5, pan=-6, tilt=-5)


def test_a_wheel_that_runs_backwards_is_reversed_and_both_end_still(bench, person):
    def answer(number):
        assert bench.world.wheel_power == 0
        return number

    person(NO, YES, READY, ("happened", lambda: answer("1")), ("happened", lambda: answer("2")), NO)
    calibrate(bench)
    assert saved(bench).motor_directions == (1, -1)


def test_a_v5s_motors_are_found_in_any_ports(pi, person):
    pi.write("/proc/device-tree/hat/uuid", "9daeea78-0000-076e-0032-582369ac3e02\0")
    bench = SimulatedBench(pi)
    person(NO, YES, READY, *(("happened", answer) for answer in "3132"), NO)
    calibrate(bench)
    assert saved(bench) == Calibration(motor_ports=(2, 4), motor_directions=(1, -1))


def test_the_edge_is_set_between_the_floor_and_thin_air(bench, pi, person, monkeypatch):
    monkeypatch.setattr(simulator, "FLOOR", 400)
    Settings(on_blocks=True).save(pi.state_dir)
    person(NO, YES, READY, READY)
    calibrate(bench)
    assert saved(bench).cliff == pytest.approx((260, 260, 260), abs=15)


def test_a_floor_as_dark_as_a_drop_changes_nothing(bench, person, monkeypatch):
    monkeypatch.setattr(simulator, "FLOOR", 60)
    person(NO, NO, YES, READY, READY)
    with pytest.raises(InstallError, match="paler floor"):
        calibrate(bench)
    assert saved(bench) == Calibration()
