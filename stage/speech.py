"""The speech server."""

from pathlib import Path
import sys

from .process import HOST, Process, free_port


class Speech(Process):
    """`spark-speech`, with quick endings on `port` and patient ones on `patient_port`."""

    name = "spark-speech"

    def __init__(self, folder: Path, *options: str) -> None:
        super().__init__(folder)
        self.patient_port = free_port()
        self._options = options

    def command(self) -> list[str]:
        return [
            str(Path(sys.executable).with_name("spark-speech")),
            f"--uri=tcp://{HOST}:{self.port}",
            f"--patient-uri=tcp://{HOST}:{self.patient_port}",
            *self._options,
        ]
