"""The owner's own files, as they really come."""

from hypothesis import given, settings, strategies as st
import pytest

from robot_agent.install import boot, sunfounder
from robot_agent.install.broker import parse_address
from robot_agent.settings import Calibration

VENDOR = """# robot-hat config and calibration value of robots

picarx_dir_servo = 1.0
picarx_dir_servo = -4.4
picarx_cam_pan_servo = 2
picarx_cam_tilt_servo=0.8
picarx_dir_motor = [1, -1]
line_reference = [900, 900, 900]
cliff_reference = [200.0, 210, 220]
"""
IMPORTED = Calibration(2, 0.8, -4.4, motor_directions=(1, -1), cliff=(200, 210, 220))
CONFIG_LINES = st.sampled_from(
    [
        *("", "# a note", "[pi5]", "[all]", "dtparam=audio=on", "#dtparam=i2c_arm=on"),
        *("dtoverlay=hifiberry-dac", " dtoverlay=googlevoicehat-soundcard\r"),
        "dtoverlay=hifiberry-dacplus",
    ]
)


@pytest.mark.parametrize(
    "text",
    [
        VENDOR,
        VENDOR.rstrip(),
        "\ufeff" + VENDOR.replace("\n", "\r\n"),
        VENDOR.replace("cam_pan_servo", "cam_servo1").replace("cam_tilt_servo", "cam_servo2"),
    ],
)
def test_sunfounders_calibration_is_read(tmp_path, text):
    (file := tmp_path / "picar-x.conf").write_text(text, "utf-8", newline="")
    assert sunfounder.read(file) == IMPORTED


@pytest.mark.parametrize(
    "line",
    [
        "picarx_dir_servo = nan",
        "picarx_dir_servo = 80",
        "picarx_dir_servo =",
        "picarx_dir_motor = [1, 0]",
        "picarx_dir_motor = 1",
        "cliff_reference = [200, 200]",
        "cliff_reference = [0, 0, 0]",
    ],
)
def test_an_unusable_calibration_names_its_line(tmp_path, line):
    (file := tmp_path / "picar-x.conf").write_text(f"# mine\n{line}\n")
    with pytest.raises(ValueError, match="line 2"):
        sunfounder.read(file)


def test_an_older_calibration_is_found_in_a_home_folder(pi):
    pi.write("/home/pi/.config/picar-x/picar-x.conf", VENDOR)
    assert sunfounder.read(sunfounder.find(pi)) == IMPORTED


@settings(derandomize=True, max_examples=50, deadline=None, database=None)
@given(st.lists(CONFIG_LINES), st.sampled_from(["v4", "v5"]), st.sampled_from(["v4", "v5"]))
def test_config_txt_keeps_the_owners_lines_and_has_one_sound_card(lines, first, second):
    original = "\n".join(lines)
    config = boot.with_hat(boot.with_hat(original, first), second)

    assert config == boot.with_hat(original, second)
    assert config.replace("#", "").startswith(original.replace("#", "").rstrip("\n"))
    overlays = {f"dtoverlay={name}" for name in boot.OVERLAYS.values()}
    active = [line.strip() for line in config.split("\n")]
    assert [line for line in active if line in overlays] == [f"dtoverlay={boot.OVERLAYS[second]}"]
    assert active.count("dtoverlay=hifiberry-dacplus") == lines.count("dtoverlay=hifiberry-dacplus")


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("HomeAssistant.local", ("homeassistant.local", None)),
        ("mqtts://192.0.2.1:8883/", ("192.0.2.1", 8883)),
        ("[2001:db8::1]:1883", ("2001:db8::1", 1883)),
    ],
)
def test_addresses_are_taken_as_people_paste_them(typed, address):
    assert parse_address(typed) == address


@pytest.mark.parametrize("typed", ["", "my broker", "host:port", "host:99999", "192.0..2"])
def test_what_is_no_address_is_asked_again(typed):
    with pytest.raises(ValueError, match="such as"):
        parse_address(typed)
