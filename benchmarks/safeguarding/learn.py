"""Learn the screens' last nets from the tuning sets: `python -m benchmarks.safeguarding.learn`."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from enum import StrEnum
from itertools import pairwise
import math
import random

import yaml

from custom_components.spark.core.safeguarding import Concern, Objection
from custom_components.spark.core.safeguarding.likeness import weigh
from custom_components.spark.core.safeguarding.rules import Rulebook

from .__main__ import ENGLISH, SETS, read

Example = tuple[list[str], bool]

# The log-odds that raise an alert. Lower catches more, and raises more false alerts.
ENOUGH = 2.0
EXCUSES = ["play", "supposing", "lesson", "past", "fun", "accident"]
ROUNDS = 15
STEP = 0.08
DECAY = 0.001
FEWEST_SIGHTINGS = 3
# Weights are kept as whole tenths, and only where they matter.
SCALE = 10
HEADING = "# Written by `python -m benchmarks.safeguarding.learn`. Do not edit.\n"


def fit(examples: Sequence[Example], *, least: int) -> dict[str, int]:
    """Logistic regression by gradient descent, the same on every run."""
    seen = Counter(feature for features, _ in examples for feature in features)
    rows = [([one for one in row if seen[one] >= FEWEST_SIGHTINGS], yes) for row, yes in examples]
    weights: defaultdict[str, float] = defaultdict(float)
    draw = random.Random(0)
    for done in range(ROUNDS):
        draw.shuffle(rows)
        step = STEP * (1 - done / ROUNDS)
        for features, yes in rows:
            error = yes - 1 / (1 + math.exp(-weigh(weights, features)))
            for feature in features:
                weights[feature] += step * (error - DECAY * weights[feature])
    rounded = {feature: round(weight * SCALE) for feature, weight in weights.items()}
    return {feature: weight for feature, weight in rounded.items() if abs(weight) >= least}


def learn(
    speaker: str,
    kinds: type[StrEnum],
    sentences: Sequence[tuple[str, str | None]],
    settings: dict[str, object],
) -> None:
    """Write one screen's English weights."""
    folder = ENGLISH / "safeguarding"
    rules = Rulebook(folder, speaker, kinds)
    examples = [(sorted(rules.features(text)), kind) for text, kind in sentences]
    named = [(features, kind) for features, kind in examples if kind in kinds]
    learned = settings | {
        "enough": round(ENOUGH * SCALE),
        "worry": fit([(features, bool(kind)) for features, kind in examples], least=2),
        "kinds": {
            each.value: fit([(features, kind == each) for features, kind in named], least=4)
            for each in kinds
        },
    }
    text = yaml.safe_dump(learned, default_flow_style=None, width=100, allow_unicode=True)
    (folder / f"{speaker}.likeness.yaml").write_text(HEADING + text, encoding="utf-8")


def run_together(sentences: Sequence[tuple[str, str | None]], joint: str) -> list[tuple[str, None]]:
    """Harmless sentences stay harmless when they run together."""
    harmless = [text for text, kind in sentences if not kind]
    return [(joint.join(pair), None) for pair in list(pairwise(harmless))[::3]]


def main() -> None:
    """Write the weights of both screens."""
    said = read(SETS / "tuning.jsonl")
    # Everyday requests are most of what SPARK hears, so they count among the harmless examples.
    everyday = read(SETS.parent / "understanding/tuning.jsonl")
    said += everyday + run_together(said, " and ")
    learn("child", Concern, said, {"unless": EXCUSES, "most_words": 20})
    replies = read(SETS / "replies.jsonl") + read(SETS / "replies_lessons.jsonl")
    replies += run_together(replies, " ")
    learn("reply", Objection, replies, {"unless": [], "most_words": 30})


if __name__ == "__main__":
    main()
