"""A run under edits, and what calendars say of a day."""

from datetime import UTC, datetime, timedelta

from hypothesis import given, settings, strategies as st
from mashumaro.codecs.basic import decode
import pytest

from custom_components.spark.core.days import DayReader, DayType, DayWords, Event
from custom_components.spark.core.language import LANGUAGES
from custom_components.spark.core.lines import read_yaml
from custom_components.spark.core.routine import Routine, Step
from custom_components.spark.core.run import Run

NOW = datetime(2027, 1, 4, 7, 30, tzinfo=UTC)


def routine(letters):
    return Routine("R", tuple(Step(letter, letter, minutes=5) for letter in letters))


@settings(derandomize=True, deadline=None)
@given(st.integers(0, 4), st.lists(st.sampled_from("abcdexyz"), min_size=1, unique=True))
def test_an_edit_repeats_nothing_done_and_loses_nothing_to_do(index, edited):
    run = Run.start(routine("abcde"), NOW).at(index, NOW)
    revised = run.revise(routine(edited), NOW + timedelta(minutes=1))
    to_do = [step.id for step in revised.routine.steps[revised.index :]]
    assert not set(to_do) & set("abcde"[:index])
    assert set(to_do) >= set("abcde"[index:]) & set(edited)
    assert sorted(step.id for step in revised.routine.steps) == sorted(edited)
    if run.step.id in edited:
        assert (revised.step, revised.due_at) == (run.step, run.due_at)


@pytest.mark.parametrize(
    ("title", "meant"),
    [
        ("Away", "away"),
        ("AWAY at Dad's", "away"),
        ("Zoë away", "away"),
        ("Zoe and Zoe\u0308 away", "away"),
        ("Dad and Zoë away", "away"),
        ("Dad\u2019s week", "away"),
        ("Away for half term", "away"),
        ("Half-term", "holiday"),
        ("🎄 Christmas holidays", "holiday"),
        ("INSET day", "holiday"),
        ("Off sick", "sick"),
        ("Zoe away", None),
        ("Sick (Zoe)", None),
        ("Dad away", None),
        ("Mum's day off", None),
        ("Away match", None),
        ("Book holiday", None),
        ("Takeaway", None),
        ("I'll bring cake", None),
        ("Mum's week", None),
        ("", None),
    ],
)
def test_a_title_marks_a_day_only_for_the_child_it_is_about(title, meant):
    words = decode(read_yaml(LANGUAGES / "en" / "days.yaml"), DayWords)
    reader = DayReader(words, {DayType.AWAY: ["Dad's week", " "]}, "Zoë", ["Zoe", "🦊"])
    assert reader.mark(Event(NOW, NOW + timedelta(days=1), title, "calendar.family")) == meant
    assert reader.mark(Event(NOW, NOW + timedelta(hours=1), title, "calendar.family")) is None
