"""The robot's sounds: a few soft notes each, made when they are needed."""

from array import array
import asyncio
from functools import cache
import math

from .commands import FailedError
from .robot import Robot

RATE = 22050
LOUDNESS = 0.2
NOTE_SECONDS = 0.18
RING_SECONDS = 0.7
ATTACK_SECONDS = 0.03  # a slow start, since a click is what startles

# Semitones above middle C, all from one pentatonic scale, so that no two notes clash.
SOUNDS = {
    "chime": (12,),
    "success": (7, 12, 16),
    "hello": (4, 9),
    "goodnight": (12, 9, 7, 4),
}
CHARGER_TONES = {"plugged": (0, 7), "unplugged": (7, 0)}


@cache
def render(sound: str) -> bytes:
    """16-bit mono audio."""
    notes = (SOUNDS | CHARGER_TONES)[sound]
    gap, ring = round(NOTE_SECONDS * RATE), round(RING_SECONDS * RATE)
    samples = [0.0] * (gap * (len(notes) - 1) + ring)
    for place, semitones in enumerate(notes):
        step = math.tau * 261.63 * 2 ** (semitones / 12) / RATE
        for index in range(ring):
            swell = min(index / (ATTACK_SECONDS * RATE), 1) * (1 - index / ring) ** 3
            tone = math.sin(step * index) + 0.15 * math.sin(2 * step * index)
            samples[place * gap + index] += swell * tone
    return array("h", (round(sample * LOUDNESS * 32767) for sample in samples)).tobytes()


async def play(robot: Robot, sound: str) -> None:
    """Play a sound to its end."""
    if robot.speaker is None:
        raise FailedError("The voice is not running, so there is no speaker", "no_speaker")
    # A Pi takes long enough over this to starve the watchdog of a drive.
    await robot.speaker.play(await asyncio.to_thread(render, sound), RATE)
