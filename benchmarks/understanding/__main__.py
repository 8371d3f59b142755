"""Score and time the phrasebook: `python -m benchmarks.understanding [--misses] [FILE ...]`."""

import argparse
from collections import Counter
import gc
from pathlib import Path
import random
from statistics import median
from time import perf_counter

from custom_components.spark.core.phrases import MOST_WORDS, Phrasebook

from .scoring import ENGLISH, SETS, Outcome, Sentence, read


def score(path: Path, language: str, *, show_misses: bool) -> None:
    """Print a set's figures, from a new phrasebook so that first calls are timed too."""
    book = Phrasebook.load(ENGLISH.with_name(language))
    _settle()
    outcomes: Counter[Outcome] = Counter()
    times = []
    for sentence in read(path, language):
        situation = sentence.situation
        started = perf_counter()
        meaning = book.understand(sentence.text, situation)
        times.append(perf_counter() - started)
        outcome = sentence.judge(meaning)
        outcomes[outcome] += 1
        if show_misses and outcome is not Outcome.UNDERSTOOD:
            print(f"  {outcome}: {sentence.text!r} is {sentence.label}, heard as {meaning}")
    shares = ", ".join(f"{outcomes[one] / len(times):.1%} {one}" for one in Outcome)
    print(f"{path.name}: {len(times)} sentences, {shares}; {_summary(times)}")


def time_the_longest() -> None:
    """Time sentences at the length limit, strung together from pieces of real requests."""
    started = perf_counter()
    book = Phrasebook.load(ENGLISH)
    print(f"loading: {perf_counter() - started:.2f} s")
    sentences = read(SETS / "tuning.jsonl")
    _settle()
    draw = random.Random(0)
    times = []
    for _ in range(1000):
        words = " ".join(one.text for one in draw.sample(sentences, MOST_WORDS)).split()
        # Contractions count as two words, so leave them room.
        sentence = Sentence(" ".join(words[: MOST_WORDS - 8]), "none")
        started = perf_counter()
        book.understand(sentence.text, sentence.situation)
        times.append(perf_counter() - started)
    print(f"longest sentences: {_summary(times)}")


def _settle() -> None:
    """Run the full garbage collection that loading brings on, so that no one call is charged it."""
    gc.collect()


def _summary(times: list[float]) -> str:
    figures = {"first": times[0], "median": median(times), "worst": max(times)}
    return ", ".join(f"{name} {seconds * 1000:.2f} ms" for name, seconds in figures.items())


def main() -> None:
    """Run the benchmark."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="sets to score instead of our own")
    parser.add_argument("--misses", action="store_true", help="list what was not understood")
    parser.add_argument("--language", default="en", help="a folder of language/")
    arguments = parser.parse_args()
    sets = SETS if arguments.language == "en" else SETS / arguments.language
    for path in arguments.files or sorted(sets.glob("*.jsonl")):
        score(path, arguments.language, show_misses=arguments.misses)
    if not arguments.files and sets == SETS:
        time_the_longest()


if __name__ == "__main__":
    main()
