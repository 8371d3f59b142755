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
    """Values kept in a file and its spare. A failing disk is reported and never stops the robot."""

    def __init__(self, path: Path, report: Callable[[str | None], None]) -> None:
        self._paths = path.with_suffix(".spare"), path
        self._report = report
        self._values: dict[str, Any] = {}
        self._saved = True
        # Both are read, so that the next `put` mends either. The main file has the last word.
        for file in self._paths:
            try:
                self._values = dict(json.loads(file.read_bytes())["values"])
            except FileNotFoundError:
                pass
            except (OSError, ValueError, KeyError, TypeError, RecursionError) as error:
                self._saved = False
                report(f"{file.name} is unreadable: {error}")

    def get(self, key: str, default: Any = None) -> Any:
        """A value, if it is of its default's kind: "no" must not allow the wheels."""
        value = self._values.get(key, default)
        kinds = {type(value), type(default)}
        return value if default is None or len(kinds) == 1 or kinds == {int, float} else default

    def put(self, **values: Any) -> bool:
        """Remember the values, and say whether they reached the disk."""
        merged = self._values | values
        if merged == self._values and self._saved:
            return True
        self._values = merged
        try:
            # The spare goes first, so that it never holds a permission that has been withdrawn.
            for file in self._paths:
                write_json(file, {"version": VERSION, "values": merged})
        except OSError as error:
            self._saved = False
            self._report(f"Could not save {file.name}: {error.strerror}")
        else:
            self._saved = True
            self._report(None)
        return self._saved
