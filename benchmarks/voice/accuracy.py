"""Whether a spoken phrase leads to the right action, and whether noise leads to any words."""

from collections import Counter

from benchmarks.understanding.scoring import ENGLISH, STEPS
from custom_components.spark.core.phrases import Phrasebook, Situation
from stage.child_voice import HOUSEHOLD_SOUNDS, household_sound

from .listeners import in_audio_time
from .material import Material
from .report import note, print_table
from .rig import Rig

BRUSHING = Situation(step="Brush teeth", steps=STEPS)


async def measure(rig: Rig, material: Material) -> None:
    """Stock's transcripts go to SPARK's phrasebook too, so only the hearing differs."""
    book = Phrasebook.load(ENGLISH)
    labelled = [
        (label, clip)
        for label, texts in [*material.phrases.items(), (None, material.chat)]
        for clip in material.by_everyone(texts)
    ]
    phrases = sum(label is not None for label, _ in labelled)
    noises = [household_sound(kind, 4, seed) for kind in HOUSEHOLD_SOUNDS for seed in range(5)]
    rows = []
    for name, hears in in_audio_time(rig).items():
        tally: Counter[str] = Counter()
        for label, clip in labelled:
            text, _ = await hears(clip.audio)
            meaning = book.understand(text, BRUSHING)
            acted = meaning.name if meaning and meaning.sure else None
            if acted:
                tally["right" if acted == label else "wrong"] += 1
            if acted != label:
                note(f"{name:12} {clip.text} -> {text} ({acted})")
        worded = sum([bool((await hears(noise))[0]) for noise in noises])
        right, wrong = _share(tally["right"], phrases), _share(tally["wrong"], len(labelled))
        rows.append([name, right, wrong, f"{worded}/{len(noises)}"])
    heads = ["Set-up", "Right action", "Wrong action", "Noises that became words"]
    print_table("Spoken phrase to action", heads, rows)


def _share(count: int, total: int) -> str:
    return f"{count / total:.1%} ({count}/{total})"
