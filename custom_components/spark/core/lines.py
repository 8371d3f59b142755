"""The fixed lines that SPARK speaks or sends, from a language's data."""

from collections.abc import Iterator, Mapping
from pathlib import Path
import random
from typing import Any, Self

import yaml


def read_yaml(path: Path) -> Any:
    """Read one of SPARK's own data files."""
    return yaml.load(path.read_bytes(), yaml.CSafeLoader)


class Lines:
    """Lines by dotted key. A list offers variants, and `one` and `other` follow `count`."""

    def __init__(self, variants: Mapping[str, list[str]]) -> None:
        self.variants = variants

    @classmethod
    def load(cls, language_folder: Path) -> Self:
        files = sorted(language_folder.glob("lines/*.yaml"))
        return cls({key: lines for file in files for key, lines in _flatten(read_yaml(file))})

    def __contains__(self, key: str) -> bool:
        return key in self.variants

    def __call__(self, key: str, /, **blanks: object) -> str:
        """The line with its blanks filled. What fills a blank is never read as a template."""
        if key not in self.variants:
            key += ".one" if blanks.get("count") == 1 else ".other"
        return random.choice(self.variants[key]).format_map(blanks)


def _flatten(tree: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, list[str]]]:
    for name, branch in tree.items():
        if isinstance(branch, Mapping):
            yield from _flatten(branch, f"{prefix}{name}.")
        else:
            yield f"{prefix}{name}", branch if isinstance(branch, list) else [branch]
