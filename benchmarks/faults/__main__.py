"""Run the trials, and exit with status 1 if any found a fault."""

import argparse
import asyncio
from importlib import import_module
import os
from pathlib import Path
import subprocess
import sys
from tempfile import TemporaryDirectory
import time

INSIDE = "SPARK_IN_NAMESPACE"
# Each trial's module is imported when it is wanted, since the fuzzer's loads Home Assistant.
TRIALS = {
    "kills": "kills",
    **dict.fromkeys(("network", "disk", "damage", "clock"), "mishaps"),
    "fuzz": "fuzz",
}


def main() -> None:
    """Everything runs in network and mount namespaces of its own."""
    parser = argparse.ArgumentParser(prog="python -m benchmarks.faults", description=__doc__)
    parser.add_argument("trials", nargs="*", choices=TRIALS, help="all of them by default")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--keep", type=Path, help="a new folder in which to leave the logs")
    args = parser.parse_args()
    if INSIDE not in os.environ:
        alone = ["unshare", "--map-root-user", "--net", "--mount", *sys.orig_argv]
        sys.exit(subprocess.call(alone, env=os.environ | {INSIDE: "1", "PYTHONUNBUFFERED": "1"}))
    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
    faults = []
    with TemporaryDirectory() as temporary:
        for name in args.trials or TRIALS:
            print(f"{name}:")
            trial = getattr(import_module(f".{TRIALS[name]}", __package__), name)
            more = {"times": args.kills} if name == "kills" else {}
            began = time.monotonic()
            found = asyncio.run(trial(Path(args.keep or temporary, name), args.seed, **more))
            faults += found
            print(f"  {len(found)} faults, in {time.monotonic() - began:.0f} s")
    sys.exit(bool(faults))


main()
