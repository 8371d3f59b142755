"""`scripts/demo`: play a morning aloud, then leave the household running to be explored."""

import argparse
import asyncio
from contextlib import suppress
from pathlib import Path
import shutil
import signal
import sys
import tempfile

from .client import RefusedError
from .dashboard import PATH, add_dashboard
from .household import Household
from .morning import CHILD, SENTENCES, Morning, Reply
from .process import StageError


def main() -> None:
    """Keep the logs only if something failed."""
    parser = argparse.ArgumentParser(
        prog="scripts/demo",
        description="Play a child's morning by voice, through a real Home Assistant, broker and "
        "speech server and a simulated robot. Everything listens on loopback only.",
    )
    parser.add_argument("--once", action="store_true", help="exit after the morning")
    once = parser.parse_args().once
    folder = Path(tempfile.mkdtemp(prefix="spark-demo-"))
    try:
        finished = asyncio.run(_run(folder, once=once))
    except* (StageError, OSError) as failures:
        sys.exit(f"\nThe demo failed: {failures.exceptions[0]}\nEach program's log is in {folder}")
    shutil.rmtree(folder)
    sys.exit(0 if finished else 130)


async def _run(folder: Path, *, once: bool) -> bool:
    """Say whether the morning was played to its end."""
    finished = asyncio.Event()

    async def show(home: Household) -> None:
        print("\n==> Starting Home Assistant, mosquitto, the speech server and the robot")
        morning = await Morning.set_up(home)
        await add_dashboard(home.hass.client)
        try:
            await _play(morning)
            finished.set()
        except StageError as error:
            if once:
                raise
            # Someone who is watching may well have pressed Done or Quiet.
            print(f"\nThe morning did not go as scripted: {error}")
        if not once:
            await asyncio.gather(_stay(morning), _roam(morning))

    async with Household(folder) as home:
        showing = asyncio.create_task(show(home))
        # Only the show is cancelled, so that a second Ctrl-C cannot cut the tidying short.
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            asyncio.get_running_loop().add_signal_handler(number, showing.cancel)
        with suppress(asyncio.CancelledError):
            await showing
        print("\n==> Stopping everything")
    return finished.is_set()


async def _play(morning: Morning) -> None:
    owner = morning.home.hass.owner
    print(f"\nDashboard  {morning.home.hass.url}/{PATH}")
    print(f"Login      {owner.username} / {owner.password}")
    print(f"\n==> {CHILD}'s alarm clock rings, and an automation starts her morning routine\n")
    _print_reply(await morning.ring_alarm())
    for done, sentence in enumerate(SENTENCES, start=1):
        reply = await morning.finish_step(sentence)
        missed = f"  [understood only at try {reply.repeats + 1}]" if reply.repeats else ""
        print(f"{CHILD:>7}  {reply.said}{missed}")
        _print_reply(reply)
        if (await morning.status())["step"] != (done if done < len(SENTENCES) else None):
            raise StageError(f"Step {done} did not lead to the next. SPARK heard {reply.heard!r}")
    print("\nEach time runs from the last word, or the alarm, to the robot's first sound.")


def _print_reply(reply: Reply) -> None:
    print(f"{'SPARK':>7}  {reply.words}  [{reply.seconds * 1000:.0f} ms]", flush=True)


async def _stay(morning: Morning) -> None:
    """Print what the robot says, since its speaker is simulated."""
    hass = morning.home.hass
    print(f"\nOpen {hass.url}/{PATH} as {hass.owner.username} / {hass.owner.password}")
    print(
        "Start a routine there, and SPARK's words appear here. Ctrl-C stops everything.\n",
        flush=True,
    )
    calls = await hass.client.subscribe("subscribe_events", event_type="call_service")
    while True:
        call = (await calls.get())["data"]
        if call["service"] == "announce" and (words := call["service_data"].get("message")):
            print(f"{'SPARK':>7}  {words}", flush=True)


async def _roam(morning: Morning) -> None:
    """Keep the robot wandering on the dashboard until someone stops it or takes the controls."""
    client, child = morning.home.hass.client, morning.device
    await client.call("spark.allow_camera", device_id=child, allowed=True)
    await client.call("spark.allow_wheels", device_id=child, allowed=True)
    wander = {"device_id": child, "ability": "wander", "args": {"seconds": 60}}
    with suppress(RefusedError):
        while (await client.send("spark/do", **wander))["status"] == "done":
            pass


if __name__ == "__main__":
    main()
