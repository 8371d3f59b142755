"""The few things that the robot remembers across a restart."""

from collections.abc import Callable
import json
import os
from pathlib import Path
from typing import Any

VERSION = 1


def write_json(path: Path, data: dict[str, Any]) -> None:
    """Replace a private file so that a power cut leaves either the old one or the new."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    draft = path.with_suffix(".new")
    draft.touch(mode=0o600)
    with draft.open("w", encoding="utf-8") as file:
        json.dump(data, file, indent=2, ensure_ascii=False)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)
    folder = os.open(path.parent, os.O_RDONLY)
    try:
        os.fsync(folder)
    finally:
        os.close(folder)


class Store:
    """Values kept in one file. A failing disk is reported and never stops the robot."""

    def __init__(self, path: Path, report: Callable[[str | None], None]) -> None:
        self._path = path
        self._report = report
        self._values: dict[str, Any] = {}
        self._saved = True
        try:
            self._values = dict(json.loads(path.read_bytes())["values"])
        except FileNotFoundError:
            pass
        except (OSError, ValueError, KeyError, TypeError) as error:
            report(f"{path.name} is unreadable, so the defaults apply: {error}")

    def get(self, key: str, default: Any = None) -> Any:
        return self._values.get(key, default)

    def put(self, **values: Any) -> bool:
        """Remember the values, and say whether they reached the disk."""
        merged = self._values | values
        if merged == self._values and self._saved:
            return True
        self._values = merged
        try:
            write_json(self._path, {"version": VERSION, "values": merged})
        except OSError as error:
            self._saved = False
            self._report(f"Could not save {self._path.name}: {error.strerror}")
        else:
            self._saved = True
            self._report(None)
        return self._saved
