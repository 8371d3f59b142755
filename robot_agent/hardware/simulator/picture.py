"""What the simulated camera sees, as a JPEG of flat blocks that needs no imaging library."""

import math
import struct

from .room import NOSE, Pose, Room

COLUMNS, ROWS = 80, 60  # blocks of 8 pixels square
FIELD_OF_VIEW = 65
EYE_HEIGHT, WALL_HEIGHT = 10, 60


def draw(room: Room, pose: Pose, pan: float, tilt: float) -> bytes:
    """The room in grey, with nearer walls lighter."""
    degrees_per_block = FIELD_OF_VIEW / COLUMNS
    columns = []
    for column in range(COLUMNS):
        heading = pose.heading + pan + (column - COLUMNS / 2) * degrees_per_block
        distance = room.ray(pose.point(NOSE), heading)
        foot = math.degrees(math.atan2(-EYE_HEIGHT, distance))
        top = math.degrees(math.atan2(WALL_HEIGHT - EYE_HEIGHT, distance))
        columns.append((foot, top, round(90 + 130 / (1 + distance / 120))))
    shades = []
    for row in range(ROWS):
        angle = tilt + (ROWS / 2 - row) * degrees_per_block
        shades += [
            70 if angle < foot else 235 if angle > top else wall for foot, top, wall in columns
        ]
    return _encode(shades)


def _encode(shades: list[int]) -> bytes:
    """A baseline JPEG in which each block has its mean and nothing else."""
    bits, previous = [], 128
    for shade in shades:
        change, previous = shade - previous, shade
        size = abs(change).bit_length()
        value = f"{change if change > 0 else change + (1 << size) - 1:0{size}b}" if size else ""
        bits.append(f"{size:04b}{value}0")  # the final 0 ends the block
    text = "".join(bits)
    text += "1" * (-len(text) % 8)
    scan = int(text, 2).to_bytes(len(text) // 8).replace(b"\xff", b"\xff\x00")
    segments = (
        (0xDB, bytes([0] + [8] * 64)),  # quantisation: one step is one shade
        (0xC0, struct.pack(">BHH4B", 8, ROWS * 8, COLUMNS * 8, 1, 1, 0x11, 0)),
        (0xC4, bytes([0x00, 0, 0, 0, 12, *[0] * 12, *range(12)])),  # twelve four-bit sizes
        (0xC4, bytes([0x10, 1, *[0] * 15, 0])),  # one one-bit end of block
        (0xDA, bytes([1, 1, 0, 0, 63, 0])),
    )
    header = b"".join(
        struct.pack(">BBH", 0xFF, kind, len(data) + 2) + data for kind, data in segments
    )
    return b"\xff\xd8" + header + scan + b"\xff\xd9"
