"""Whether a spoken phrase leads to the right action, and whether noise leads to any words."""

from collections import Counter

import numpy as np
from wyoming.asr import Transcribe, Transcript
from wyoming.audio import AudioChunk, AudioStart, AudioStop
from wyoming.client import AsyncTcpClient

from benchmarks.understanding.scoring import ENGLISH, STEPS
from custom_components.spark.core.phrases import Phrasebook, Situation
from stage.child_voice import RATE, Pcm, household_sound
from stage.process import HOST, StageError

from .material import Material
from .report import note, print_table
from .rig import Rig

BRUSHING = Situation(step="Brush teeth", steps=STEPS)
NOISES = ("fan", "motor", "music", "clatter")


async def measure(rig: Rig, material: Material) -> None:
    """Every set-up's transcripts go to SPARK's phrasebook, so only the hearing differs."""
    book = Phrasebook.load(ENGLISH)
    labelled = [
        (label, clip)
        for label, texts in [*material.phrases.items(), (None, material.chat)]
        for clip in material.by_everyone(texts)
    ]
    phrases = sum(label is not None for label, _ in labelled)
    noises = [household_sound(kind, 4, seed) for kind in NOISES for seed in range(100, 105)]
    rows = []
    for name, setup in rig.setups.items():
        tally: Counter[str] = Counter()
        for label, clip in labelled:
            text = await transcribe(setup.port, clip.audio[: int((clip.speech_ends + 0.15) * RATE)])
            meaning = book.understand(text, BRUSHING)
            acted = meaning.name if meaning and meaning.sure else None
            if acted:
                tally["right" if acted == label else "wrong"] += 1
            if acted != label:
                note(f"{name:12} {clip.text} -> {text} ({acted})")
        worded = sum([bool(await transcribe(setup.port, noise)) for noise in noises])
        right, wrong = _share(tally["right"], phrases), _share(tally["wrong"], len(labelled))
        rows.append([name, right, wrong, f"{worded}/{len(noises)}"])
    heads = ["Set-up", "Right action", "Wrong action", "Noises that became words"]
    print_table("Spoken phrase to action", heads, rows)


def _share(count: int, total: int) -> str:
    return f"{count / total:.1%} ({count}/{total})"


async def transcribe(port: int, audio: Pcm) -> str:
    """What the server on `port` makes of audio that is sent all at once."""
    async with AsyncTcpClient(HOST, port) as client:
        chunk = AudioChunk(RATE, 2, 1, np.ascontiguousarray(audio).tobytes())
        for event in (Transcribe(language="en"), AudioStart(RATE, 2, 1), chunk, AudioStop()):
            await client.write_event(event.event())
        while answer := await client.read_event():
            if Transcript.is_type(answer.type):
                return Transcript.from_event(answer).text.strip()
    raise StageError(f"The server on port {port} gave no transcript")
