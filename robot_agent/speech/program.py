"""What `spark-speech` does once its flags are read."""

import argparse
import asyncio
from contextlib import suppress
import os
import signal

from robot_agent.pairing import FILE_NAME, Pairing
from robot_agent.whisper import Whisper, fetch_whisper

from .connection import Service
from .description import describe
from .recogniser import Recogniser
from .server import serve
from .voices import Voices, fetch_voice, installed_voices, open_model


def run(options: argparse.Namespace) -> None:
    """Fetch what is missing, then serve until stopped."""
    model = fetch_whisper(options.model)
    chosen = [fetch_voice(voice) for voice in options.voice]
    if options.download_only:
        return
    # Only the default is loaded now, and a damaged one should not wait to fail in a reply.
    for file in chosen[1:]:
        open_model(file)
    whisper = Whisper(model, threads=min(4, len(os.sched_getaffinity(0))))
    recogniser = Recogniser(whisper, options.patience)
    voices = Voices(chosen + installed_voices(), options.pace)
    with suppress(KeyboardInterrupt, asyncio.CancelledError):
        asyncio.run(_serve(options, recogniser, voices))


async def _serve(options: argparse.Namespace, recogniser: Recogniser, voices: Voices) -> None:
    pairing = Pairing(options.state_dir / FILE_NAME, options.allow)

    def service(name: str, *, quick: bool) -> Service:
        info = describe(name, recogniser.languages, voices)
        return Service(info, recogniser, voices, quick)

    servers = [serve(service("spark-speech", quick=True), pairing, *options.uri)]
    if options.patient_uri:
        patient = service("spark-speech-patient", quick=False)
        servers.append(serve(patient, pairing, *options.patient_uri))
    serving = asyncio.gather(*servers)
    asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, serving.cancel)
    await serving
