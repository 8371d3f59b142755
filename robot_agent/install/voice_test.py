"""The speak-and-listen test, through the robot's own speaker, microphone and wake phrase."""

from argparse import Namespace
import asyncio
from contextlib import aclosing, suppress
from pathlib import Path
import tempfile
import wave

import numpy as np

from robot_agent.downloads import ModelError
from robot_agent.hardware.hat import Hat
from robot_agent.settings import Settings
from robot_agent.voice.alsa import AlsaOutput
from robot_agent.voice.audio import Audio, DeviceError, Microphone, Output
from robot_agent.voice.ears import Ears
from robot_agent.voice.echo import Echo
from robot_agent.voice.options import VoiceOptions
from robot_agent.voice.wake import MICRO_MODELS, is_model_file, load_spotter

from .bench import Bench
from .pi import InstallError, Pi
from .terminal import confirm, say

LISTEN_SECONDS = 10
BUSY = "If it is busy, stop whatever else uses sound, such as PulseAudio or PipeWire."


def synthesise(pi: Pi, words: str) -> Audio:
    """A plain voice that needs no model. Its rate is the speaker's."""
    with tempfile.TemporaryDirectory() as folder:
        file = str(Path(folder, "words.wav"))
        pi.run("espeak-ng", "-v", "en-us", "-s", "150", "-a", "70", "-w", file, "--", words)
        with wave.open(file) as sound:
            return np.frombuffer(sound.readframes(sound.getnframes()), np.int16)


def try_speaker(bench: Bench, settings: Settings, hat: Hat) -> str:
    """Raises InstallError if the person hears nothing."""
    _, output = bench.sound(VoiceOptions.choose(Namespace(), settings.voice))
    hat.set_amplifier(on=True)
    try:
        asyncio.run(_play(output, synthesise(bench.pi, "Hello. I am Spark.")))
    except DeviceError as error:
        raise InstallError(f"{error}. {BUSY}") from None
    finally:
        hat.set_amplifier(on=False)
    if not confirm("Did the robot say hello?"):
        raise InstallError(
            "It played, but made no sound. Check that the HAT is switched on and sits firmly on "
            f"all 40 pins. If it is not a {hat.version}, set `hat` in settings.json."
        )
    return "it speaks"


def try_microphone(bench: Bench, settings: Settings) -> str:
    """Raises InstallError unless the robot wakes."""
    options = VoiceOptions.choose(Namespace(), settings.voice)
    try:
        return asyncio.run(_listen(bench, bench.sound(options)[0], options.wake))
    except DeviceError as error:
        raise InstallError(f"{error}. Plug it in, or choose another with setup. {BUSY}") from None
    except ModelError as error:
        raise InstallError(str(error)) from None


async def _play(output: Output, audio: Audio) -> None:
    # A real speaker keeps its player ready in the background.
    player = asyncio.create_task(
        output.run() if isinstance(output, AlsaOutput) else asyncio.sleep(0)
    )
    try:
        await output.open("speech")
        output.write(audio)
        await asyncio.wait_for(output.drain(), LISTEN_SECONDS)
    except TimeoutError:
        raise DeviceError("The speaker hangs") from None
    finally:
        output.close()
        player.cancel()
        await asyncio.wait([player])


async def _listen(bench: Bench, microphone: Microphone, wake: str) -> str:
    ears, woke, spoke = Ears(Echo(), lambda _: None), asyncio.Event(), False
    spotter = load_spotter(wake, ears, lambda *_: woke.set())
    phrase = "Hello" if spotter is None else _spoken(wake)
    say(f'Now say "{phrase}", from where your child would stand.')
    person = asyncio.create_task(bench.let_person_say(phrase))
    with suppress(TimeoutError):
        async with asyncio.timeout(LISTEN_SECONDS), aclosing(microphone.frames()) as frames:
            async for audio in frames:
                frame = ears.hear(audio)
                spoke |= frame.speech
                if spotter:
                    spotter.hear(frame)
                if woke.is_set() or (spoke and spotter is None):
                    await person
                    return f'it heard "{phrase}"'
    if spoke:
        raise InstallError(f'It heard speech, but not "{phrase}". Try nearer, in a quiet room.')
    raise InstallError(
        "It heard no speech. Check that the microphone is not covered or muted, and raise its "
        "capture level with `alsamixer` (F6 chooses the card, F4 shows capture)."
    )


def _spoken(wake: str) -> str:
    is_model = wake in MICRO_MODELS or is_model_file(wake)
    return Path(wake).stem.replace("_", " ") if is_model else wake
