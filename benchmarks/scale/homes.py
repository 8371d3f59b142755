"""Households of each size, written into the storage of a stopped Home Assistant."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
import json
from pathlib import Path
from random import Random
import shutil

from stage.claude import KEY, MODEL
from stage.client import Json
from stage.home_assistant import HomeAssistant
from stage.household import Household

DAYS = 89
POSTS = 100
WORDS = ["dinosaurs", "trains", "pasta", "swimming", "grandma", "drawing", "space", "cats", "rain"]


@dataclass(frozen=True)
class Size:
    """All but the children and robots are for each child."""

    children: int
    robots: int
    routines: int
    steps: int
    records: int
    memories: int


SIZES = {
    "family": Size(children=2, robots=1, routines=10, steps=8, records=3_000, memories=500),
    "tenfold": Size(children=20, robots=10, routines=10, steps=8, records=3_000, memories=500),
    "limits": Size(children=1, robots=1, routines=99, steps=50, records=50_000, memories=1_950),
}


def routine(number: int, steps: int) -> Json:
    """A routine with two schedules, neither of which falls due in the morning."""
    return {
        "name": f"{WORDS[number % len(WORDS)].title()} {number}" if number else "Morning",
        "id": f"routine_{number}",
        "schedules": [{"at": f"{hour}:{number % 60:02}"} for hour in (15, 18)],
        "steps": [
            {"id": f"s{n}", "label": f"Job {n}", "cue": f"Now for job {n}.", "minutes": 5}
            | {"essential": n % 2 == 0}
            for n in range(steps)
        ],
    }


async def furnish(home: Household, size: Size, model_url: str) -> None:
    """Leave Home Assistant stopped, with a household of this size."""
    folder = home.folder / "hass"
    shutil.copytree(Path(__file__).parent / "probe", folder / "custom_components" / "probe")
    hass = await home.start_hass({"probe": None})
    await home.add_mqtt()
    await hass.client.add_integration("local_calendar", {"calendar_name": "Family"})
    await hass.client.add_integration("spark", {"name": "Ada"})
    await hass.client.entity("calendar", platform="local_calendar")
    for hours in (7, 9):
        start = datetime.now(UTC).replace(microsecond=0) + timedelta(hours=hours)
        span = {"dtstart": start.isoformat(), "dtend": (start + timedelta(hours=1)).isoformat()}
        event = span | {"summary": "Swimming", "rrule": "FREQ=DAILY"}
        await hass.client.send("calendar/event/create", entity_id="calendar.family", event=event)
    await hass.stop()
    with spark_entry(hass) as entry:
        entry["options"] = {"api_key": KEY, "base_url": model_url, "model": MODEL}
        entry["subentries"] = [_child(number, size) for number in range(size.children)]
        for child in entry["subentries"]:
            _write_child(hass, child["subentry_id"], size)
        entry["subentries"].append(_subentry("feed", "feed", "Feed", {}))
        posts = [{"text": "Rain has a smell.", "at": _ago(n).isoformat()} for n in range(POSTS)]
        _write(hass, f"{entry['entry_id']}.household", posts=posts)


@contextmanager
def spark_entry(hass: HomeAssistant) -> Iterator[Json]:
    """SPARK's config entry, to edit."""
    file = hass.folder / ".storage" / "core.config_entries"
    stored = json.loads(file.read_text())
    yield next(entry for entry in stored["data"]["entries"] if entry["domain"] == "spark")
    file.write_text(json.dumps(stored))


def _subentry(kind: str, key: str, title: str, data: Json) -> Json:
    return dict(subentry_type=kind, subentry_id=key, title=title, data=data, unique_id=None)  # noqa: C408


def _child(number: int, size: Size) -> Json:
    settings = {
        "robot": f"r{number % size.robots}",
        "calendars": ["calendar.family"],
        "notify": ["notify.persistent_notification"],
        "mind": {"daily_tokens": 10_000_000},
    }
    return _subentry("child", f"child{number}", f"Child {number}", settings)


def _write_child(hass: HomeAssistant, child: str, size: Size) -> None:
    chance = Random(child)
    step = {"what": "step_done", "routine": "routine_0", "routine_name": "Morning", "way": "voice"}
    records = [
        step
        | {"at": _ago(DAYS * left / size.records).timestamp(), "seconds": chance.randint(30, 400)}
        | {"step": f"Job {left % 8}", "step_id": f"s{left % 8}", "planned_seconds": 300}
        | {"reminders": chance.randint(0, 2), "stuck": 0}
        for left in range(size.records, 0, -1)
    ]
    memories = [
        {"id": f"m{n}", "source": "parent", "persona": "spark", "at": _ago(n / 50).isoformat()}
        | {
            "text": "Likes {} and {} more than {}, since day {}.".format(
                *chance.sample(WORDS, 3), n
            )
        }
        for n in range(size.memories)
    ]
    _write(hass, f"{child}.history", records=records)
    _write(hass, f"{child}.memories", memories=memories)
    _write(
        hass, f"{child}.routines", routines=[routine(n, size.steps) for n in range(size.routines)]
    )


def _write(hass: HomeAssistant, shelf: str, **values: object) -> None:
    for serial, copy in enumerate("ab", 1000):
        key = f"spark.{shelf}.{copy}"
        stored = {"version": 1, "key": key, "data": values | {"serial": serial}}
        (hass.folder / ".storage" / key).write_text(json.dumps(stored))


def _ago(days: float) -> datetime:
    return datetime.now(UTC) - timedelta(days=days)
