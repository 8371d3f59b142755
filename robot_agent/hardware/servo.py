"""The three servos."""

from dataclasses import dataclass

from .hat import FULL_SCALE, Hat

TIMER = (0, 351, FULL_SCALE)  # 50 Hz
PAN = (-90, 90)
TILT = (-35, 65)
STEERING = (-30, 30)


@dataclass
class Servo:
    """A servo whose positive angles turn right or up."""

    hat: Hat
    channel: int
    limits: tuple[int, int]
    sign: int
    offset: float
    angle: float = 0

    def turn(self, angle: float) -> None:
        low, high = self.limits
        angle = min(max(angle, low), high)
        raw = min(max(self.offset + self.sign * angle, -90), 90)
        microseconds = 500 + (raw + 90) * 2000 / 180
        self.hat.set_channel(self.channel, int(microseconds / 20_000 * FULL_SCALE))
        self.angle = angle
