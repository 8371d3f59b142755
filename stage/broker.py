"""The MQTT broker."""

import os
from pathlib import Path
import shutil

from .process import HOST, Process, StageError


class Broker(Process):
    """Mosquitto on loopback, open to anyone unless `settings` says otherwise."""

    name = "mosquitto"

    def __init__(self, folder: Path, settings: str = "allow_anonymous true") -> None:
        super().__init__(folder)
        # Started by root, mosquitto would otherwise become a user who cannot read its folder.
        user = "user root\n" if os.geteuid() == 0 else ""
        (folder / "mosquitto.conf").write_text(
            f"{user}set_tcp_nodelay true\nlistener {self.port} {HOST}\n{settings}\n"
        )

    def command(self) -> list[str]:
        # Debian keeps it in /usr/sbin, which is not on an ordinary user's path.
        program = shutil.which("mosquitto") or shutil.which("mosquitto", path="/usr/sbin")
        if program is None:
            raise StageError("mosquitto is not installed. Run scripts/setup.")
        return [program, "-c", str(self.folder / "mosquitto.conf")]
