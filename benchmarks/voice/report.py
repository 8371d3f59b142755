"""Tables go to standard output as Markdown, and each turn to standard error as it happens."""

from collections.abc import Iterable, Sequence
import sys


def print_table(title: str, heads: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print a table under a title."""
    lines = (f"| {' | '.join(map(str, row))} |" for row in [heads, ["---"] * len(heads), *rows])
    print("", title, "", *lines, sep="\n", flush=True)


def note(progress: str) -> None:
    """Show one turn."""
    print(progress, file=sys.stderr)
