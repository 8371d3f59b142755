"""What adults choose from Home Assistant: permissions, and a few tastes."""

from functools import partial
from typing import Any

from .commands import Choice, FailedError, Flag, Number
from .motion.wheels import MAX_SPEED
from .robot import Robot

DEFAULTS = {
    "wheels_allowed": False,
    "camera_allowed": False,
    "speed": 30,
    "button": "talk",
    "idle_gaze": True,
    "charger_tones": False,
}


def offer_preferences(robot: Robot) -> None:
    """Restore them into the state, and offer the commands that change them."""

    async def configure(**given: Any) -> None:
        changes = {key: value for key, value in given.items() if value is not None}
        robot.update(**changes)
        if not robot.store.put(**changes):
            raise FailedError("It holds for now, but could not be saved for a restart", "storage")

    async def allow(key: str, *, allowed: bool) -> None:
        await configure(**{key: allowed})

    robot.update(**{key: robot.store.get(key, default) for key, default in DEFAULTS.items()})
    robot.command("allow_wheels", partial(allow, "wheels_allowed"), allowed=Flag())
    robot.command("allow_camera", partial(allow, "camera_allowed"), allowed=Flag())
    robot.command(
        "configure",
        configure,
        speed=Number(1, MAX_SPEED, default=None),
        button=Choice("talk", "done", default=None),
        idle_gaze=Flag(default=None),
        charger_tones=Flag(default=None),
    )
