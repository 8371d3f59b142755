"""Home Assistant's usual speech servers, in an environment of their own."""

import os
from pathlib import Path
import shutil
import subprocess
import sys

from robot_agent.downloads import cache_folder
from robot_agent.speech.cli import DEFAULT_VOICE
from robot_agent.speech.voices import fetch_voice
from robot_agent.whisper import fetch_whisper
from stage.process import HOST, Process

# faster-whisper cannot read files with the newer PyAV that Home Assistant pins.
PACKAGES = ("wyoming-faster-whisper==3.8.1", "wyoming-piper==2.5.2", "av<17")
ENVIRONMENT = cache_folder() / "stock"
PYTHON = ENVIRONMENT / "bin" / "python"

# Each is a model and flags. The first is what the server chooses by itself on x86.
AS_IT_COMES = ("base", "--beam-size=5")
TUNED = ("base.en", "--beam-size=1", "--vad-endpointing=0.7")


def install() -> None:
    """Fetch the stock servers, unless they are there already."""
    if not (ENVIRONMENT / "bin" / "wyoming-piper").exists():
        # Set-up keeps a uv of its own where the system has none.
        uv = [shutil.which("uv") or cache_folder() / "bin" / "uv", "--no-config", "--quiet"]
        subprocess.run([*uv, "venv", "--clear", "-p", sys.executable, ENVIRONMENT], check=True)
        subprocess.run([*uv, "pip", "install", "-p", PYTHON, *PACKAGES], check=True)


class StockWhisper(Process):
    """wyoming-faster-whisper, with one thread a core as `spark-speech` has."""

    name = "wyoming-faster-whisper"

    def __init__(self, folder: Path, model: str, *flags: str) -> None:
        super().__init__(folder)
        self._flags = (f"--model={fetch_whisper(model)}", *flags)

    def command(self) -> list[str]:
        return [
            *(str(PYTHON), "-m", "wyoming_faster_whisper", f"--uri=tcp://{HOST}:{self.port}"),
            *(f"--data-dir={self.folder}", "--language=en", "--stt-library=faster-whisper"),
            *("--compute-type=int8", f"--cpu-threads={min(4, len(os.sched_getaffinity(0)))}"),
            *self._flags,
        ]


class StockPiper(Process):
    """wyoming-piper, with SPARK's voice."""

    name = "wyoming-piper"

    def command(self) -> list[str]:
        return [
            *(str(PYTHON), "-m", "wyoming_piper", f"--uri=tcp://{HOST}:{self.port}"),
            *(f"--voice={DEFAULT_VOICE}", f"--data-dir={fetch_voice(DEFAULT_VOICE).parent}"),
            f"--download-dir={self.folder}",
        ]
