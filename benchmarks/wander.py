"""Many long wanders in the simulator, in rooms that the tests never see."""

import argparse
from collections import Counter
from statistics import median

from tests.robot import simulated_time, wanders


def main() -> None:
    """Print what became of the wanders."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=1000)
    parser.add_argument("--first", type=int, default=10_000)
    parser.add_argument("--seconds", type=float, default=30)
    args = parser.parse_args()
    seeds = range(args.first, args.first + args.count)
    results = simulated_time.run(wanders.wander(seeds, args.seconds))
    print("hit something:", [each.seed for each in results if each.crashed])
    print("left the table:", [each.seed for each in results if each.fell])
    print("had a front wheel past the edge:", sum(each.overhung for each in results))
    print("endings:", dict(Counter(each.ending for each in results)))
    print("obstacles and edges met:", sum(each.hazards for each in results))
    print(f"median distance: {median(each.travelled for each in results):.0f} cm")


if __name__ == "__main__":
    main()
