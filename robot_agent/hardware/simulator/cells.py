"""The simulated battery."""

from dataclasses import dataclass
from random import Random

# Volts an hour.
IDLE_DRAIN = 0.05  # gentler than a real Pi's, so that a demonstration can stay up all day
MOTOR_DRAIN = 1.5
CHARGE_RATE = 0.5
FULL = 8.4


@dataclass
class Cells:
    """Two lithium-ion cells that drain, charge, sag under load and read noisily."""

    volts: float = 8.2
    charging: bool = False

    def run(self, seconds: float, load: float) -> None:
        rate = CHARGE_RATE if self.charging else -IDLE_DRAIN - MOTOR_DRAIN * load
        self.volts = min(max(self.volts + rate * seconds / 3600, 0), FULL)

    def read(self, random: Random, load: float) -> float:
        if random.random() < 0.01:
            return random.choice((0, 5.5))
        servo_dip = 0.17 * random.random() ** 3
        return max(self.volts - servo_dip - 0.25 * load + random.gauss(0, 0.008), 0)
