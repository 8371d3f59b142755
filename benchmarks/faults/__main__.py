"""Run the trials, and exit with status 1 if any found a fault."""

import argparse
import asyncio
from functools import partial
import os
from pathlib import Path
import subprocess
import sys
from tempfile import TemporaryDirectory
import time

from . import mishaps
from .fuzz import fuzz
from .kills import kills

INSIDE = "SPARK_IN_NAMESPACE"


def main() -> None:
    """Everything runs in network and mount namespaces of its own."""
    parser = argparse.ArgumentParser(prog="python -m benchmarks.faults", description=__doc__)
    names = ("kills", "network", "disk", "damage", "clock", "fuzz")
    parser.add_argument("trials", nargs="*", choices=names, help="all of them by default")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--keep", type=Path, help="a new folder in which to leave the logs")
    args = parser.parse_args()
    if INSIDE not in os.environ:
        alone = ["unshare", "--map-root-user", "--net", "--mount", *sys.orig_argv]
        sys.exit(subprocess.call(alone, env=os.environ | {INSIDE: "1", "PYTHONUNBUFFERED": "1"}))
    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
    faults, own = [], {"kills": partial(kills, times=args.kills), "fuzz": fuzz}
    with TemporaryDirectory() as temporary:
        for name in args.trials or names:
            print(f"{name}:")
            trial = own.get(name) or getattr(mishaps, name)
            began = time.monotonic()
            faults += (found := asyncio.run(trial(Path(args.keep or temporary, name), args.seed)))
            print(f"  {len(found)} faults, in {time.monotonic() - began:.0f} s")
    sys.exit(bool(faults))


main()
