"""Questions for the person at the terminal, asked again until the answer makes sense."""

from collections.abc import Callable, Sequence
from getpass import getpass
import sys
from typing import TypeVar

T = TypeVar("T")


def say(text: str = "") -> None:
    """Show a line."""
    sys.stdout.write(f"{text}\n")
    sys.stdout.flush()


def heading(text: str) -> None:
    """Begin a new part."""
    say(f"\n== {text} ==")


def ask(question: str, understand: Callable[[str], T], default: str = "") -> T:
    """`understand` raises ValueError, with a message for the person, to ask again."""
    hint = f" [{default}]" if default else ""
    while True:
        try:
            return understand(input(f"{question}{hint}: ").strip() or default)
        except ValueError as error:
            say(f"  {error}")


def ask_secret(question: str) -> str:
    """Nothing shows while it is typed."""
    return getpass(f"{question}: ") if sys.stdin.isatty() else input(f"{question}: ")


def wait(instruction: str) -> None:
    """Wait while the person does something."""
    input(f"{instruction}, then press Enter. ")


def confirm(question: str, *, default: bool | None = None) -> bool:
    """Without a default, Enter alone is no answer."""

    def understand(answer: str) -> bool:
        if answer.lower() not in {"y", "yes", "n", "no"}:
            raise ValueError("Please type yes or no.")
        return answer.lower().startswith("y")

    return ask(question, understand, {True: "yes", False: "no", None: ""}[default])


def choose(question: str, options: Sequence[str], default: int | None) -> int:
    """The index of the chosen option."""
    numbers = [str(number) for number in range(1, len(options) + 1)]

    def understand(answer: str) -> int:
        if answer.rstrip(".") not in numbers:
            raise ValueError(f"Please type a number from 1 to {len(options)}.")
        return numbers.index(answer.rstrip("."))

    for number, option in zip(numbers, options, strict=True):
        say(f"  {number}. {option}")
    return ask(question, understand, "" if default is None else numbers[default])
