"""A household with SPARK's dashboard, for the browser tests, the benchmark and the screenshots."""

from datetime import UTC, datetime, timedelta
import json
import random
import time
from typing import Any, Self

from .client import Client, Json
from .home_assistant import User
from .household import Household
from .process import until
from .robot import Robot

PATH = "dashboard-spark"
CHILD = "Zoe"
FEELINGS = ("good", "good", "okay", "excited", "great", "tired", "sad", "worried", "angry")


async def add_dashboard(client: Client) -> None:
    """Store what the "Add dashboard" dialog stores for SPARK, and open on it."""
    await client.send("lovelace/dashboards/create", url_path=PATH, title="SPARK", icon="mdi:robot")
    strategy = {"strategy": {"type": "custom:spark"}}
    await client.send("lovelace/config/save", url_path=PATH, config=strategy)
    await client.send("frontend/set_system_data", key="core", value={"default_panel": PATH})


class VoicelessRobot(Robot):
    """Leaves the speaking to the tablet, and needs no speech model."""

    def command(self) -> list[str]:
        return [*super().command(), "--no-voice"]

    async def is_ready(self) -> bool:
        return True  # it has no port; Home Assistant's discovery shows when it is up


class Dashboard:
    """One child with a simulated robot and no speaker, a parent, and a non-admin tablet."""

    def __init__(self, home: Household, tablet: User, agent: Json) -> None:
        self.home = home
        self.parent = home.hass.owner
        self.tablet = tablet
        self.device: str = agent["device_id"]
        self.entry: str = agent["config_entry_id"]
        self.child_path = f"/{PATH}/child-{self.device[:8]}"
        self._child_id: str = agent["config_subentry_id"]

    @classmethod
    async def set_up(cls, home: Household) -> Self:
        await home.start_broker()
        home.robot = await home.start(VoicelessRobot(home.folder / "picar", home.broker.port))
        await home.start_hass()
        await home.add_mqtt()
        client = home.hass.client
        (found, *_) = await until(
            lambda: client.send("config_entries/flow/progress"), "the robot to be discovered"
        )
        flow = f"/api/config/config_entries/flow/{found['flow_id']}"
        await client.rest("POST", flow, {"name": CHILD})
        await add_dashboard(client)
        agent = await client.entity("conversation", platform="spark")
        dashboard = cls(home, await home.hass.add_user("Tablet"), agent)
        await dashboard.until(body_online=True)
        return dashboard

    async def do(self, ability: str, /, **args: Any) -> Any:
        """Use an ability as the parent's card would."""
        send = self.parent.client.send
        return await send("spark/do", device_id=self.device, ability=ability, args=args)

    async def status(self) -> Json:
        status: Json = await self.do("get_status")
        return status

    async def until(self, **wanted: object) -> None:
        async def reached() -> bool:
            return wanted.items() <= (await self.status()).items()

        await until(reached, f"a status with {wanted}")

    async def reload(self) -> None:
        path = f"/api/config/config_entries/entry/{self.entry}/reload"
        await self.parent.client.rest("POST", path)

    async def invent_history(self, days: int, routines_a_day: int = 2) -> int:
        """Replace the child's history with a made-up one, and say how many records it has."""
        routines = (await self.do("list_routines"))["routines"]
        chance, now = random.Random(1), datetime.now(UTC)
        records = [
            record
            for day in range(days, 0, -1)
            for place in range(routines_a_day)
            for record in _invent_run(
                routines[place % len(routines)], (now - timedelta(days=day)).timestamp(), chance
            )
        ]
        await self.do("erase_history")
        # The copy with the higher serial is the one that is read.
        key = f"spark.{self._child_id}.history.a"
        stored = {
            "version": 1,
            "key": key,
            "data": {"records": records, "serial": int(time.time())},
        }
        (self.home.hass.folder / ".storage" / key).write_text(json.dumps(stored))
        await self.reload()
        return len(records)


def _invent_run(routine: Json, at: float, chance: random.Random) -> list[Json]:
    records: list[Json] = [
        {
            "at": at,
            "what": "step_done",
            "routine": routine["id"],
            "routine_name": routine["name"],
            "step": step["label"],
            "step_id": step["id"],
            "seconds": (step["minutes"] or 2) * chance.uniform(40, 60 + 25 * (place % 3)),
            "planned_seconds": (step["minutes"] or 0) * 60 or None,
            "reminders": chance.randint(0, place % 3),
        }
        for place, step in enumerate(routine["steps"])
    ]
    if chance.random() < 1 / 3:
        hours = chance.choice((-1, 0, 7, 8, 8, 8, 9, 9, 10, 11))
        records.append({"at": at + hours * 3600, "what": "quiet_started"})
    if chance.random() < 2 / 3:
        records.append({"at": at, "what": "check_in", "feeling": chance.choice(FEELINGS)})
    return records
