"""What the whole voice makes of sounds in its simulated room."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle, product
import re
from statistics import median
from time import process_time

import numpy as np

from benchmarks.voice.material import Material
from robot_agent.speech.voices import Voices, fetch_voice
from robot_agent.voice.audio import FULL_SCALE, RATE, Audio, to_audio
from robot_agent.voice.simulated_room import Acoustics
from robot_agent.whisper import Whisper, fetch_whisper
from stage.child_voice import child_says, household_sound, in_a_room
from tests.robot.voice.scene import Scene, scene

INTERRUPTIONS = ("No, wait.", "Hang on.", "Not my socks.", "I need help.")
REPLIES = (
    "Breakfast is next, and the bowls are in the low cupboard.",
    "A day on Venus lasts longer than its whole year. Isn't that odd?",
    "That sounds hard. We can take it slowly, one sock at a time.",
)
ROOMS = {
    "default": Acoustics(),
    "faint echo": Acoustics(echo_db=-30),
    "loud and distorted": Acoustics(echo_db=0, overdrive=2),
    "loud and late": Acoustics(echo_db=0, delay=0.15, jitter=0.04),
}


def _share(outcomes: Sequence[bool]) -> str:
    return f"{sum(outcomes)} of {len(outcomes)} ({sum(outcomes) / len(outcomes):.0%})"


async def _settle(it: Scene) -> None:
    """End whatever turn is open, and let its window for carrying on pass."""
    await it.command("hush")
    await it.command("mute", muted=True)
    await asyncio.sleep(2)
    await it.command("mute", muted=False)
    await asyncio.sleep(0.2)


async def _wakes_for(it: Scene, audio: Audio) -> bool:
    await it.room.say(audio)
    await asyncio.sleep(0.3)
    woke = bool(it.activity == "listening")
    await _settle(it)
    return woke


def _amid(speech: Audio, noise: str, seed: int) -> Audio:
    """Speech 10 dB above a household sound or another voice, or with steady noise."""
    if noise.endswith("dB"):
        return in_a_room(speech, seed, before=1, after=0.3, snr_db=float(noise.split()[-2]))
    audio = in_a_room(speech, seed, before=1, after=0.3, snr_db=30)
    if noise == "talk":
        other = np.resize(child_says(REPLIES[seed % 3], "john"), len(audio))
    else:
        other = household_sound(noise, 1 + len(audio) / RATE, seed)[: len(audio)]
    return to_audio(audio + other * 10 ** (-10 / 20))


async def wakes(wake: str, material: Material) -> None:
    """Print how often the phrase wakes the robot, and how often something like it does."""
    phrase, speakers, everything = wake.replace("_", " "), material.speakers, []
    calls = [phrase + rest for rest in material.after_waking]
    async with scene(wake=wake) as it:
        for noise in ("steady 15 dB", "steady 5 dB", "motor", "music", "clatter", "talk"):
            cases = enumerate(product(speakers, calls, range(2)), len(everything))
            heard = [
                await _wakes_for(it, _amid(child_says(call, who, take), noise, seed))
                for seed, (who, call, take) in cases
            ]
            everything += heard
            print(f"{noise}: {_share(heard)}")
        print(f"all: {_share(everything)}")
        near = [
            await _wakes_for(it, _amid(child_says(text, who), "steady 15 dB", seed))
            for seed, (who, text) in enumerate(product(speakers, material.near_misses))
        ]
        print(f"near misses that woke it: {_share(near)}")
        over = []
        for (who, take), reply in zip(product(speakers, range(8)), cycle(_replies())):
            it.home.announce(np.tile(reply, 2))
            await asyncio.sleep(0.5 + take / 4)
            over.append(await _wakes_for(it, child_says(f"{phrase}.", who, take % 2)))
        print(f"over an announcement: {_share(over)}")


async def false_wakes(wake: str, speech: Audio) -> None:
    """Print when speech without the phrase wakes the robot, and what listening to it costs."""
    began = process_time()
    async with scene(wake=wake) as it:
        # Ending each false turn at once leaves all of the recording to the spotter.
        it.robot.on("activity", lambda doing: doing == "listening" and it.home.fail("unwanted"))
        for start in range(0, len(speech), 60 * RATE):
            before = len(it.home.runs)
            await it.room.say(speech[start : start + 60 * RATE])
            if len(it.home.runs) > before:
                print(f"woke in minute {start // (60 * RATE)}")
    seconds = len(speech) / RATE
    print(f"{len(it.home.runs)} false wakes in {seconds / 60:.0f} minutes")
    print(f"CPU: {(process_time() - began) / seconds:.1%} of a core")


def _replies() -> list[Audio]:
    piper = Voices([fetch_voice("en_US-ljspeech-medium")], pace=1)
    return [np.frombuffer(piper.synthesise(text, piper.default), np.int16) for text in REPLIES]


async def _reply(it: Scene, reply: Audio) -> None:
    await it.ask()
    it.events.clear()
    it.home.reply(reply)
    await it.until("speaking")


async def _stops_itself(it: Scene, reply: Audio) -> bool:
    await _reply(it, reply)
    await asyncio.sleep(len(reply) / 22_050 + 0.5)
    await _settle(it)
    return bool(it.events)


async def _interrupt(
    it: Scene, reply: Audio, words: Audio, at: float
) -> tuple[float, Audio] | None:
    """How long after the first sound the reply stopped, and what was sent."""
    await _reply(it, reply)
    await asyncio.sleep(at)
    heard = await it.room.say(words)
    await asyncio.sleep(0.3)
    sent = np.frombuffer(bytes(it.home.runs[-1].audio), np.int16)
    outcome = (it.sounds[-1].ended - heard.started, sent) if it.events else None
    await _settle(it)
    return outcome


async def echoes(speakers: Sequence[str]) -> None:
    """Print how well the child is heard over a reply, and whether the robot hears itself."""
    whisper, replies = Whisper(fetch_whisper("base.en")), _replies()

    def is_exact(audio: Audio, text: str) -> bool:
        encoded = whisper.encode((audio / FULL_SCALE).astype(np.float32))
        heard = whisper.guesses(encoded, len(audio) / RATE, "en", "", 1)[0].text
        return re.findall(r"\w+", heard.lower()) == re.findall(r"\w+", text.lower())

    cases = list(product(speakers, INTERRUPTIONS))
    alone = [is_exact(child_says(text, who), text) for who, text in cases]
    print(f"word for word with the robot silent: {_share(alone)}")
    for name, room in ROOMS.items():
        own, delays, exact = [], [], []
        for seed, (who, text) in enumerate(cases):
            # A new robot each time, because its first reply is the hardest to cancel.
            async with scene(acoustics=replace(room, seed=100 + seed)) as it:
                for turn in range(seed, seed + 6):
                    reply = replies[turn % 3]
                    if turn % 2:
                        own.append(await _stops_itself(it, reply))
                    elif got := await _interrupt(it, reply, child_says(text, who), turn % 10 / 5):
                        delays.append(got[0])
                        exact.append(is_exact(got[1], text))
        print(
            f"{name}: stopped itself {_share(own)}; heard {len(delays)} of {len(own)}, "
            f"after a median {median(delays) * 1000:.0f} ms; word for word {_share(exact)}"
        )
