"""`python -m benchmarks.listening wake|false-wakes|echo|silence|idle`."""

import argparse
import asyncio
import logging
from pathlib import Path

from benchmarks.voice.material import Material
from robot_agent.voice.room import read_audio
from tests.robot.simulated_time import run

from . import accuracy, costs


def main() -> None:
    """Run one benchmark. Accuracy needs no clock, so it runs in simulated time."""
    parser = argparse.ArgumentParser(prog="python -m benchmarks.listening")
    parser.add_argument("benchmark", choices=["wake", "false-wakes", "echo", "silence", "idle"])
    parser.add_argument("--speech", type=Path, help="a recording without the wake phrase")
    parser.add_argument("--wake", default="Hey Spark", help="as for spark-robot run")
    parser.add_argument("--tuning", action="store_true", help="use the voices meant for tuning")
    args = parser.parse_args()
    material = Material.load(tuning=args.tuning)
    logging.disable(logging.WARNING)
    match args.benchmark:
        case "wake":
            run(accuracy.wakes(args.wake, material))
        case "false-wakes" if args.speech:
            run(accuracy.false_wakes(args.wake, asyncio.run(read_audio(args.speech))))
        case "false-wakes":
            parser.error("false-wakes needs --speech")
        case "echo":
            run(accuracy.echoes(material.speakers))
        case "silence":
            asyncio.run(costs.time_to_silence())
        case "idle":
            asyncio.run(costs.idle(args.wake))


main()
