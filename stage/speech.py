"""The speech server."""

from pathlib import Path

from .process import HOST, Process, free_port, program


class Speech(Process):
    """`spark-speech`, with quick endings on `port` and patient ones on `patient_port`."""

    name = "spark-speech"

    def __init__(self, folder: Path, *options: str) -> None:
        super().__init__(folder)
        self.patient_port = free_port()
        self._options = options

    def command(self) -> list[str]:
        return [
            program(self.name),
            f"--uri=tcp://{HOST}:{self.port}",
            f"--patient-uri=tcp://{HOST}:{self.patient_port}",
            f"--state-dir={self.folder}",
            *self._options,
        ]
