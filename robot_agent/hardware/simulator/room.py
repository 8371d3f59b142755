"""A room with a table in it, and a car that rolls about on the table.

Lengths are centimetres and angles degrees: x runs right, y down, and headings clockwise.
"""

from dataclasses import dataclass, field
import math

WHEELBASE = 9.5
NOSE = 16.0  # ahead of the rear axle, where the sonar is
TAIL = 5.0
HALF_WIDTH = 7.0
FLOOR_SENSOR_LEAD = 3.7  # ahead of the front tyres
FLOOR_SENSOR_SPACING = 2.5
SONAR_HALF_ANGLE = 15.0

Point = tuple[float, float]
Obstacle = tuple[float, float, float]


@dataclass
class Pose:
    """The middle of the rear axle, and the way the car faces."""

    x: float = 80.0
    y: float = 100.0
    heading: float = 0.0

    def point(self, ahead: float, right: float = 0) -> Point:
        angle = math.radians(self.heading)
        cos, sin = math.cos(angle), math.sin(angle)
        return self.x + ahead * cos - right * sin, self.y + ahead * sin + right * cos

    def rolled(self, distance: float, steering: float) -> "Pose":
        """Where a bicycle would be after that distance."""
        turn = math.degrees(distance * math.tan(math.radians(steering)) / WHEELBASE)
        x, y = Pose(self.x, self.y, self.heading + turn / 2).point(distance)
        return Pose(x, y, (self.heading + turn) % 360)


@dataclass
class Room:
    """Four walls, round obstacles, and a table with a drop wherever it meets no wall."""

    width: float = 360
    depth: float = 260
    table: tuple[float, float, float, float] = (0, 0, 360, 200)
    obstacles: list[Obstacle] = field(default_factory=lambda: [(250, 40, 12)])

    def has_floor(self, point: Point) -> bool:
        left, top, right, bottom = self.table
        return left <= point[0] <= right and top <= point[1] <= bottom

    def carries(self, pose: Pose) -> bool:
        """Whether the middles of both axles are on the table."""
        return self.has_floor((pose.x, pose.y)) and self.has_floor(pose.point(WHEELBASE))

    def touches(self, pose: Pose) -> bool:
        """Whether the car's body meets a wall or an obstacle."""
        reach = NOSE + HALF_WIDTH
        if not (reach < pose.x < self.width - reach and reach < pose.y < self.depth - reach):
            for ahead in (NOSE, -TAIL):
                for right in (HALF_WIDTH, -HALF_WIDTH):
                    x, y = pose.point(ahead, right)
                    if not (0 < x < self.width and 0 < y < self.depth):
                        return True
        for x, y, radius in self.obstacles:
            ahead, right = Pose(0, 0, -pose.heading).point(x - pose.x, y - pose.y)
            gap = math.hypot(max(ahead - NOSE, -TAIL - ahead, 0), max(abs(right) - HALF_WIDTH, 0))
            if gap < radius:
                return True
        return False

    def echo(self, pose: Pose) -> float:
        """The distance to the nearest thing within the sonar's cone."""
        x, y = pose.point(NOSE)
        # A thing is nearest along its own bearing, or else along the cone's closer side.
        bearings = [90 * round(pose.heading / 90)]
        bearings += [round(math.degrees(math.atan2(b - y, a - x))) for a, b, _ in self.obstacles]
        offsets = {-SONAR_HALF_ANGLE, SONAR_HALF_ANGLE}
        for bearing in bearings:
            offset = (bearing - pose.heading + 180) % 360 - 180
            if abs(offset) < SONAR_HALF_ANGLE:
                offsets.add(offset)
        return min(self.ray((x, y), pose.heading + offset) for offset in offsets)

    def ray(self, start: Point, heading: float) -> float:
        """How far a straight line runs before it meets something."""
        x, y = start
        cos, sin = math.cos(math.radians(heading)), math.sin(math.radians(heading))
        reach = min(
            (self.width * (cos > 0) - x) / cos if cos else math.inf,
            (self.depth * (sin > 0) - y) / sin if sin else math.inf,
        )
        for centre_x, centre_y, radius in self.obstacles:
            along = (centre_x - x) * cos + (centre_y - y) * sin
            across = (centre_y - y) * cos - (centre_x - x) * sin
            if along > 0 and abs(across) < radius:
                reach = min(reach, along - math.sqrt(radius**2 - across**2))
        return max(reach, 0)
