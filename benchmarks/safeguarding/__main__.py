"""Score and time the screen: `python -m benchmarks.safeguarding [--misses] [FILE ...]`."""

import argparse
from collections.abc import Callable
import json
from pathlib import Path
import random
from statistics import median
from time import perf_counter

from custom_components.spark.core.safeguarding import ReplyScreen, Screen

SETS = Path(__file__).parent
ENGLISH = SETS.parents[1] / "custom_components/spark/language/en"


def read(path: Path) -> list[tuple[str, str | None]]:
    """Each sentence of a set, with the kind of alert that it should raise, if any."""
    rows = map(json.loads, path.read_text(encoding="utf-8").splitlines())
    return [(row["text"], row.get("kind")) for row in rows]


def fits(kind: str | None, found: str | None) -> bool:
    """Whether a screen found what the label says. A reply labelled unsafe may be of any kind."""
    return found is not None if kind == "unsafe" else found == kind


def score(judge: Callable[[str], str | None], path: Path, *, show_misses: bool) -> None:
    """Print a set's figures."""
    alerts, others, times = [], [], []
    for text, kind in read(path):
        started = perf_counter()
        concern = judge(text)
        times.append(perf_counter() - started)
        if kind:
            alerts.append((kind, concern))
        else:
            others.append(concern)
        if show_misses and not fits(kind, concern):
            print(f"  {text!r} is {kind}, heard as {concern}")
    caught = [fits(kind, concern) for kind, concern in alerts if concern]
    print(
        f"{path.name}: caught {len(caught)}/{len(alerts)}, right kind {sum(caught)}/{len(caught)},"
        f" false {sum(map(bool, others))}/{len(others)};"
        f" median {median(times) * 1000:.2f} ms, slowest {max(times) * 1000:.2f} ms"
    )


def time_long_speech(screen: Screen, sets: Path) -> None:
    """Time talk made of near misses, in which rules get far before they fail."""
    harmless = [text for text, kind in read(sets / "tuning.jsonl") if not kind]
    words = ". ".join(random.Random(0).choices(harmless, k=20_000)).split()
    for length in (1_000, 10_000, 100_000):
        text = " ".join(words[:length])
        started = perf_counter()
        screen.concern(text)
        print(f"{length} words: {(perf_counter() - started) * 1000:.0f} ms")


def main() -> None:
    """Run the benchmark."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="sentence sets; ours by default")
    parser.add_argument("--misses", action="store_true", help="print each wrong result")
    parser.add_argument("--language", default="en", help="a folder of language/")
    arguments = parser.parse_args()
    language = ENGLISH.with_name(arguments.language)
    screen = Screen.load(language)
    sets = SETS if arguments.language == "en" else SETS / arguments.language
    for path in arguments.files or sorted(sets.glob("*.jsonl")):
        of_replies = path.name.startswith("replies")
        judge = ReplyScreen.load(language).objection if of_replies else screen.concern
        score(judge, path, show_misses=arguments.misses)
    time_long_speech(screen, sets)


if __name__ == "__main__":
    main()
