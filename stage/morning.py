"""A household with one child and her robot, in which a morning can be played by voice."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, replace
import time
from typing import Self

from robot_agent.voice.room import Played, Room

from .child_voice import child_says
from .client import Json
from .household import Household
from .process import StageError

CHILD = "Zoe"
PIPELINE = f"SPARK {CHILD}"
ALARM = "input_button.alarm_clock"
# One for each step of the starter routine.
SENTENCES = (
    "I'm done.",
    "Finished.",
    "I got dressed.",
    "All done.",
    "I brushed my teeth.",
    "I did it.",
    "I'm done.",
)
BREATH_SECONDS = 0.7
REPLY_SECONDS = 20
TRIES = 3
HEAD_REGISTERS = (0x20, 0x21)


class NoAnswerError(StageError):
    """SPARK said nothing."""


@dataclass(frozen=True)
class Reply:
    """What SPARK did when it was spoken to, or when the alarm rang."""

    words: str
    sound: Played
    seconds: float  # from the child's last word, or the alarm, to SPARK's first sound
    head_moved: bool
    said: str = ""  # by the child
    heard: str = ""  # by the speech server
    repeats: int = 0  # times that the child was not understood first


def _with_wake_phrase(sentence: str) -> str:
    return f"Hey Spark. {sentence}"


def _record_child() -> None:
    """Clips are cached, so none has to be made while the robot waits."""
    for sentence in SENTENCES:
        child_says(sentence)
        child_says(_with_wake_phrase(sentence))


class Morning:
    """Everything that a parent sets up, through the same forms and APIs."""

    def __init__(self, home: Household, satellite: str, device: str) -> None:
        self.home = home
        self.satellite = satellite
        self.device = device
        self._client = home.hass.client

    @classmethod
    async def set_up(cls, home: Household) -> Self:
        configuration = {
            "homeassistant": {"country": "GB"},
            "input_button": {"alarm_clock": {"name": "Alarm clock", "icon": "mdi:alarm"}},
        }
        await home.start_broker()
        async with asyncio.TaskGroup() as starting:
            starting.create_task(home.start_hass(configuration))
            starting.create_task(home.start_speech())
            starting.create_task(home.start_robot())
            starting.create_task(asyncio.to_thread(_record_child))
        await home.add_mqtt()
        await home.add_wyoming(home.speech.port)
        satellite = await home.add_satellite()
        client = home.hass.client
        await client.add_integration("spark", {"name": CHILD, "speaker": satellite})
        device = (await client.entity("conversation", platform="spark"))["device_id"]
        start = {"action": "spark.start_routine", "target": {"device_id": device}}
        await home.hass.add_automation(
            "Morning",
            {
                "triggers": [{"trigger": "state", "entity_id": ALARM, "not_from": "unavailable"}],
                "actions": [start | {"data": {"routine": "morning"}}],
            },
        )
        morning = cls(home, satellite, device)
        await morning.until_listening()
        return morning

    async def until_listening(self) -> None:
        """Wait until the robot is connected, and SPARK has selected its own pipeline on it."""
        select = await self._client.entity("select", translation_key="pipeline")
        await self._client.until_state(select["entity_id"], PIPELINE)
        await self._client.until_state(self.satellite, "idle")

    async def entity(self, domain: str, key: str) -> str:
        """The id of one of the child's entities."""
        entry = await self._client.entity(domain, device_id=self.device, translation_key=key)
        return str(entry["entity_id"])

    async def status(self) -> Json:
        statuses = await self._client.ask("spark.get_status", device_id=self.device)
        status: Json = statuses[self.device]
        return status

    async def ring_alarm(self) -> Reply:
        """Set off the automation, and hear the first step."""
        calls = await self._client.subscribe("subscribe_events", event_type="call_service")
        async with self.home.robot.room() as room:
            rang, head = time.monotonic(), self._head_writes()
            await self._client.call("input_button.press", entity_id=ALARM)
            sound = await self._hear(room, "the alarm")
        while (call := calls.get_nowait()["data"])["service"] != "announce":
            pass
        words = call["service_data"]["message"]
        return Reply(words, sound, sound.started - rang, self._head_writes() > head)

    async def finish_step(self, sentence: str) -> Reply:
        """Piper never makes the same clip twice, and a few are misheard. A child would repeat."""
        step = (await self.status())["step"]
        for take in range(TRIES):
            reply = None
            with suppress(NoAnswerError):
                reply = await self.say(sentence, take)
            if (await self.status())["step"] != step:
                if reply is None:
                    raise StageError(f"The routine moved on after {sentence!r}, but in silence")
                return replace(reply, repeats=take)
        outcome = f"heard {reply.heard!r}" if reply else "did not answer"
        raise StageError(f"{sentence!r} did not finish the step in {TRIES} tries. SPARK {outcome}")

    async def say(self, sentence: str, take: int = 0) -> Reply:
        """Have the child speak in the robot's room, calling it first unless it is listening."""
        satellite = await self._client.state(self.satellite)
        if not satellite or satellite["state"] != "listening":
            sentence = _with_wake_phrase(sentence)
        audio = await asyncio.to_thread(child_says, sentence, take=take)
        async with self.home.robot.room() as room:
            spoken = await room.say(audio)
            head = self._head_writes()
            sound = await self._hear(room, repr(sentence))
        events = await self._last_answered_run()
        return Reply(
            words=events["intent-end"]["intent_output"]["response"]["speech"]["plain"]["speech"],
            sound=sound,
            seconds=sound.started - spoken.ended,
            head_moved=self._head_writes() > head,
            said=sentence,
            heard=events["stt-end"]["stt_output"]["text"].strip(),
        )

    async def _hear(self, room: Room, cause: str) -> Played:
        try:
            sound = await asyncio.wait_for(room.next_sound(), REPLY_SECONDS)
        except TimeoutError:
            raise NoAnswerError(f"SPARK did not answer {cause}") from None
        if sound.kind != "speech":
            raise StageError(f"The robot answered {cause} with its tone for a failure")
        await asyncio.sleep(BREATH_SECONDS)
        return sound

    async def _last_answered_run(self) -> Json:
        """The data of each event in the latest Assist run that got a reply."""
        send = self._client.send
        pipelines = (await send("assist_pipeline/pipeline/list"))["pipelines"]
        ours = next(each["id"] for each in pipelines if each["name"] == PIPELINE)
        runs = await send("assist_pipeline/pipeline_debug/list", pipeline_id=ours)
        for listed in reversed(runs["pipeline_runs"]):
            run = await send(
                "assist_pipeline/pipeline_debug/get",
                pipeline_id=ours,
                pipeline_run_id=listed["pipeline_run_id"],
            )
            if "intent-end" in (events := {each["type"]: each["data"] for each in run["events"]}):
                return events
        raise StageError("The robot spoke, but not in answer to the child")

    def _head_writes(self) -> int:
        return sum(each.get("write", [0])[0] in HEAD_REGISTERS for each in self.home.robot.bus())
