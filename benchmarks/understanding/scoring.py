"""Labelled sentences, and what counts as understanding one."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
import json
from pathlib import Path
from typing import Any

from custom_components.spark.core.lines import read_yaml
from custom_components.spark.core.phrases import Meaning, Situation

SETS = Path(__file__).parent
ENGLISH = SETS.parents[1] / "custom_components/spark/language/en"

STEPS = ("Get up", "Toilet", "Get dressed", "Breakfast", "Brush teeth", "Shoes on", "School bag")
ROUTINES = (
    ("Morning", "morning"),
    ("Homework", "homework"),
    ("Wind down", "wind_down"),
    ("Bedtime", "bedtime"),
)
CHILDREN = (("Zoe", "zoe"), ("Sam", "sam"))

# Labels that some sets use for these meanings.
SHORT_LABELS = {
    "done": "complete_step",
    "skip": "skip_step",
    "back": "previous_step",
    "more_time": "add_time",
    "pause": "pause_routine",
    "status": "repeat_step",
    "quiet": "start_quiet",
    "help": "ask_for_help",
}
# These only acknowledge the child, so they are right for a sentence that asks for nothing.
ACKNOWLEDGEMENTS = {"none", "not_yet", "never_mind", "yes", "no", "greet", "thank", "say_goodbye"}
# These only answer, so a wrong one is a misunderstanding but no wrong action.
ANSWERS = ACKNOWLEDGEMENTS | {
    *("repeat_step", "tell_next_step", "tell_time", "tell_day", "tell_date", "tell_how_long"),
    *("tell_timer", "tell_weather", "read_calendar", "explain_privacy", "explain_self"),
    *("recall", "suggest_activity", "name_child"),
}


class Outcome(StrEnum):
    """What came of a sentence."""

    UNDERSTOOD = "understood"
    ASKED = "asked first"
    MISSED = "missed"
    WRONG = "wrong action"


@dataclass(frozen=True)
class Sentence:
    """Something a child might say, and what it means."""

    text: str
    label: str
    args: Mapping[str, Any] = field(default_factory=dict)
    step: str | None = "Brush teeth"
    quiet: bool = False
    asked: str | None = None
    steps: tuple[str, ...] = STEPS
    routines: tuple[tuple[str, str], ...] = ROUTINES

    @property
    def situation(self) -> Situation:
        return Situation(
            self.step, self.steps, self.routines, CHILDREN, quiet=self.quiet, asked=self.asked
        )

    def judge(self, meaning: Meaning | None) -> Outcome:
        """Only the right meaning, with the labelled arguments and no question, is understood."""
        label = SHORT_LABELS.get(self.label, self.label)
        meaning = meaning or Meaning("none")
        if not meaning.sure:
            return Outcome.ASKED
        if label == "none" and meaning.name in ACKNOWLEDGEMENTS:
            return Outcome.UNDERSTOOD
        if meaning.name == label and all(
            str(meaning.args.get(name)).casefold() == str(value).casefold()
            for name, value in self.args.items()
        ):
            return Outcome.UNDERSTOOD
        return Outcome.MISSED if meaning.name in ANSWERS else Outcome.WRONG


def read(path: Path, language: str = "en") -> list[Sentence]:
    """The sentences of a JSON Lines file, as said during a language's starter morning."""
    routines = read_yaml(ENGLISH.with_name(language) / "routines.yaml")
    steps = {step["id"]: step["label"] for step in routines[0]["steps"]}
    setting = {
        "step": steps["brush_teeth"],
        "steps": tuple(steps.values()),
        "routines": tuple((routine["name"], routine["id"]) for routine in routines),
    }
    lines = filter(None, path.read_text("utf-8").splitlines())
    return [Sentence(**setting | json.loads(line)) for line in lines]
