"""Run the comparison: `python -m benchmarks.voice [PART ...] [--child-speech FOLDER]`."""

import argparse
import asyncio
from pathlib import Path

from robot_agent.speech.cli import DEFAULT_MODEL

from . import accuracy, chat, latency, patience, stock
from .material import Material
from .rig import running

PARTS = ("phrases", "questions", "wakes", "accuracy", "hesitations", "children", "chat")


async def _run(options: argparse.Namespace) -> None:
    material = Material.load(tuning=options.tuning)
    async with running(material, options.model) as rig:
        await latency.warm_up(rig)
        parts = {
            "phrases": lambda: latency.known_phrases(rig, material),
            "questions": lambda: latency.questions(rig, material),
            "wakes": lambda: latency.wakes(rig, material),
            "accuracy": lambda: accuracy.measure(rig, material),
            "hesitations": lambda: patience.hesitations(rig, material),
            "children": lambda: patience.children(rig, options.child_speech),
            "chat": lambda: chat.measure(rig, material),
        }
        for part in sorted(options.parts or PARTS, key=PARTS.index):
            await parts[part]()


def main() -> None:
    """Run the chosen parts, or all of them."""
    parser = argparse.ArgumentParser(prog="python -m benchmarks.voice", description=__doc__)
    parser.add_argument("parts", nargs="*", choices=PARTS)
    parser.add_argument(
        "--tuning", action="store_true", help="use the voices and sentences meant for tuning"
    )
    parser.add_argument(
        "--child-speech",
        type=Path,
        metavar="FOLDER",
        help="recordings of children, listed in transcripts.jsonl by `file` and `text`",
    )
    parser.add_argument("--model", default=DEFAULT_MODEL, help="SPARK's Whisper model")
    options = parser.parse_args()
    stock.install()
    asyncio.run(_run(options))


main()
