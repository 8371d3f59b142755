"""Say something to one robot, and note when each stage of its answer happened."""

import asyncio
from dataclasses import dataclass, field
from datetime import datetime
from enum import Enum, auto
import json
import math
import time
import uuid

import numpy as np

from robot_agent.voice.room import Played, Room
from stage.client import Client, Json, RefusedError
from stage.process import until

from .material import Clip

LONGEST_ANSWER_SECONDS = 12


class Opening(Enum):
    """How the microphone comes to be open."""

    FOLLOW_UP = auto()
    BUTTON = auto()
    WAKE_PHRASE = auto()


@dataclass(frozen=True)
class Answer:
    """Times are seconds after the last word, and infinite for what never happened."""

    transcript: str
    reply: str
    stages: dict[str, float]
    """When each of the pipeline's events came, such as `stt-end`."""
    first_sound: float


@dataclass
class SetUp:
    """A robot and the pipeline that it speaks to."""

    name: str
    client: Client
    robot_id: str
    satellite: str
    room: Room
    carries_on: bool
    """Whether later runs count. The robot sends speech that follows an early ending as a new run,
    which a stock satellite would not do, and which stock Assist would not join to the first."""
    port: int
    """Where its speech-to-text server listens."""
    pipeline_id: str = ""
    _is_listening: bool = False
    _sounds: list[Played] = field(default_factory=list)
    _seen_runs: set[str] = field(default_factory=set)

    async def say(self, clip: Clip, opening: Opening) -> Answer:
        if not await self._is_idle():
            await self.hush()
        if opening is Opening.FOLLOW_UP:
            await self._ask()
        await self._new_runs()
        self._sounds.clear()
        heard = await self.room.say(clip.audio, press=opening is Opening.BUTTON)
        last_word = heard.started + clip.speech_ends
        await self._until_answering(last_word)
        await asyncio.sleep(0.6)
        await self.hush()
        sounds = [sound for sound in self._sounds if sound.kind == "speech"]
        onsets = [onset - last_word for onset in map(_onset, sounds) if onset > last_word]
        runs = (await self._new_runs())[: None if self.carries_on else 1]
        clock = time.time() - time.monotonic() + last_word
        return Answer(
            " / ".join(run["stt-end"]["data"]["stt_output"]["text"].strip() for run in runs),
            _reply(runs[-1]) if runs else "",
            {
                stage: datetime.fromisoformat(event["timestamp"]).timestamp() - clock
                for stage, event in (runs[-1] if runs else {}).items()
            },
            min(onsets, default=math.inf),
        )

    async def follow_robot(self) -> None:
        """Keep track of the robot's sounds and its listening light, until cancelled."""
        states = await self.client.subscribe("mqtt/subscribe", topic=f"spark/{self.robot_id}/state")

        async def collect_sounds() -> None:
            while True:
                self._sounds.append(await self.room.next_sound())

        async with asyncio.TaskGroup() as group:
            group.create_task(collect_sounds())
            while True:
                state = json.loads((await states.get())["payload"])
                self._is_listening = state["simulation"]["pose"]["led"]

    async def _until_answering(self, last_word: float) -> None:
        while time.monotonic() < last_word + LONGEST_ANSWER_SECONDS:
            has_answered = any(sound.started > last_word for sound in self._sounds)
            if has_answered or await self._state() == "responding":
                return
            await asyncio.sleep(0.2)

    async def _is_idle(self) -> bool:
        return not self._is_listening and await self._state() == "idle"

    async def _state(self) -> str | None:
        return (await self.client.state(self.satellite) or {}).get("state")

    async def hush(self) -> None:
        """Cut a reply short, to save time."""

        async def is_idle() -> bool:
            await self._command("hush")
            await asyncio.sleep(0.2)
            return await self._is_idle()

        await until(is_idle, f"the {self.name} robot to fall idle", 60)

    async def _ask(self) -> None:
        async def has_asked() -> bool:
            await self._command("listen", question=True)
            question = {"entity_id": self.satellite, "message": "Yes?", "preannounce": False}
            try:
                await self.client.call("assist_satellite.announce", **question)
            except RefusedError:
                # SPARK had just begun a line of its own.
                await self.hush()
                return False
            return True

        await until(has_asked, f"the {self.name} robot to be free")

        async def is_listening() -> bool:
            return self._is_listening

        await until(is_listening, f"the {self.name} robot to listen")

    async def _command(self, command: str, **args: object) -> None:
        payload = json.dumps({"id": uuid.uuid4().hex, "command": command, "args": args})
        await self.client.call(
            "mqtt.publish", topic=f"spark/{self.robot_id}/command", payload=payload
        )

    async def _new_runs(self) -> list[dict[str, Json]]:
        """The events, by type, of each run that has got a transcript since the last call."""
        ours = {"pipeline_id": self.pipeline_id}
        runs = []
        listed = await self.client.send("assist_pipeline/pipeline_debug/list", **ours)
        for run_id in (run["pipeline_run_id"] for run in listed["pipeline_runs"]):
            if run_id not in self._seen_runs:
                run = await self.client.send(
                    "assist_pipeline/pipeline_debug/get", pipeline_run_id=run_id, **ours
                )
                events = {event["type"]: event for event in reversed(run["events"])}
                if "stt-end" in events:
                    self._seen_runs.add(run_id)
                    runs.append(events)
        return runs


def _reply(run: dict[str, Json]) -> str:
    return str(run["tts-start"]["data"]["tts_input"]) if "tts-start" in run else ""


def _onset(sound: Played) -> float:
    """When a sound could first be heard, since a voice may open with silence."""
    audible = np.flatnonzero(np.abs(sound.audio.astype(int)) > 100)
    return sound.started + audible[0] / sound.rate if audible.size else math.inf
