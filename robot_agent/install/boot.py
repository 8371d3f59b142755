"""Turning on I2C and the Robot HAT's sound card."""

import re

from .pi import InstallError, Pi
from .sound_cards import HAT_CARDS, playback_cards

CONFIG = "/boot/firmware/config.txt"
I2C = "/dev/i2c-1"
OVERLAYS = {"v4": "hifiberry-dac", "v5": "googlevoicehat-soundcard"}
BEGIN, END = "# spark-robot setup: begin", "# spark-robot setup: end"
_OURS = re.compile(rf"\n?^{BEGIN}$.*?^{END}$\n?", re.MULTILINE | re.DOTALL)
# Two sound overlays would fight over the same pins.
_SOUND = re.compile(
    rf"^[ \t]*dtoverlay[ \t]*=[ \t]*(?:{'|'.join(OVERLAYS.values())})(?![\w-])", re.MULTILINE
)


def with_hat(config: str, hat: str) -> str:
    """The owner's config.txt, ending in a block that turns on what this HAT needs."""
    theirs = _SOUND.sub(r"#\g<0>", _OURS.sub("", config)).rstrip("\n")
    # The owner's file may end in a section for another model of Pi.
    ours = [BEGIN, "[all]", "dtparam=i2c_arm=on", f"dtoverlay={OVERLAYS[hat]}", END]
    return "\n".join([theirs, "", *ours, ""])


def enable(pi: Pi, hat: str) -> bool:
    """Turn both on for every boot, and say whether they also work without one."""
    if not (config := pi.read(CONFIG)):
        raise InstallError(f"There is no {CONFIG}. SPARK needs Raspberry Pi OS Bookworm or later.")
    if (wanted := with_hat(config, hat)) != config:
        if not pi.read(f"{CONFIG}.before-spark"):
            pi.write(f"{CONFIG}.before-spark", config)
        pi.write(CONFIG, wanted)
    pi.write("/etc/modules-load.d/spark-robot.conf", "i2c-dev\n")
    if not pi.path(I2C).exists():
        pi.succeeds("dtparam", "i2c_arm=on")
        pi.succeeds("modprobe", "i2c-dev")
    if HAT_CARDS[hat] not in playback_cards(pi):
        pi.succeeds("dtoverlay", OVERLAYS[hat])
    pi.succeeds("udevadm", "settle")
    return pi.path(I2C).exists() and HAT_CARDS[hat] in playback_cards(pi)
