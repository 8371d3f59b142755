"""Routine files as parents type them."""

from dataclasses import replace
from datetime import time
from pathlib import Path

from hypothesis import given, settings, strategies as st
import pytest

from custom_components.spark.core import typed
from custom_components.spark.core.language import LANGUAGES
from custom_components.spark.core.routine import Routine, Schedule, Step
from custom_components.spark.core.routine_file import read_file, write_file
from custom_components.spark.core.typed import MistypedError

seeded = settings(derandomize=True, deadline=None, max_examples=60)
CLEAN = """\
routines:
  - name: School morning
    schedules:
      - at: "07:30"
        days: [mon, tue, wed, thu, fri]
        day_types: [school]
    steps:
      - label: Teeth
        minutes: 5
        essential: true
      - label: "No"
"""
BY_HAND = """\
Name: School  morning
Schedule:
  Time: 7:30
  Days: Mon - FRI
  Day types: School days
STEPS:
- Label: Teeth
  Duration: 5 Min
  Essential: Yes
  cue:
  photo: ~
- No
-
"""


def schedule(line):
    return read_file(f"name: A\nsteps: [B]\nschedule:\n  leave_at: 23:59\n  {line}")[0].schedules[0]


def mistake(text):
    with pytest.raises(MistypedError) as caught:
        read_file(text)
    return caught.value


@pytest.mark.parametrize(
    "text",
    [
        BY_HAND,
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        f"---\n{CLEAN}---\n",
        CLEAN.replace('"07:30"', "“7.30am”"),
        CLEAN.replace(" ", "\u00a0"),
        f"```yaml\n{CLEAN}```",
        BY_HAND.replace(" - ", "\u2013"),
    ],
)
def test_a_file_typed_by_hand_means_the_same_as_a_clean_one(text):
    assert read_file(text) == read_file(CLEAN)
    assert [step.label for step in read_file(text)[0].steps] == ["Teeth", "No"]


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        *((each, time(7, 30)) for each in ("7:30", "7.30", "7.30am", "7:30 A.M.", "0730", "7h30")),
        *((each, time(19, 30)) for each in ("19:30:00", "7:30PM", "19.30 pm")),
        ("7pm", time(19)),
        ("12:05 am", time(0, 5)),
        ("12pm", time(12)),
        ("Noon", time(12)),
    ],
)
def test_times(written, meant):
    assert schedule(f"at: {written}").at == meant


@pytest.mark.parametrize("written", ["7", "7.3", "24:00", "7:60", "13am", "0pm", "soon", 450, 7.3])
def test_a_doubtful_time_is_refused(written):
    with pytest.raises(MistypedError):
        typed.clock(written)


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        *((each, 5) for each in (5, 5.0, "5", "05", "5m", "5 mins.", "5 Minutes", "300s")),
        *((each, 1.5) for each in ("1.5", "1,5", "90 sec", "1 min 30 s", "1m30s")),
        *((each, 90) for each in ("1h 30m", "1.5 hours", "1h30")),
        (0, None),
    ],
)
def test_durations(written, meant):
    assert typed.minutes(written) == meant


@pytest.mark.parametrize("written", ["2:30", "-5", "1,000", "nan", "1e3", "5 days", 241, True, [5]])
def test_a_doubtful_duration_is_refused(written):
    with pytest.raises(MistypedError):
        typed.minutes(written)


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("Mon", (0,)),
        ("tues, Thursdays and SUN", (1, 3, 6)),
        ("Mon Wed Fri", (0, 2, 4)),
        ("Mo/We", (0, 2)),
        ("Fri to Mon", (0, 4, 5, 6)),
        ("[Weds, weekends]", (2, 5, 6)),
        ("every day", tuple(range(7))),
        ("every Saturday", (5,)),
    ],
)
def test_days(written, meant):
    assert schedule(f"days: {written}").days == meant


@pytest.mark.parametrize("written", ["Holiday", "holidays", "[HOLIDAY]"])
def test_a_holiday_keeps_its_last_three_letters(written):
    assert schedule(f"day_types: {written}").day_types == ("holiday",)


@pytest.mark.parametrize(
    ("old", "new", "problem", "line"),
    [
        ("minutes: 5", "minutes: soon", "not_duration", 9),
        ("minutes: 5", "minuets: 5", "unknown_key", 9),
        ("minutes: 5", "label: Again", "twice", 9),
        ("minutes: 5", "LABEL: Again", "twice", 9),
        ("minutes: 5", "ends_itself: yes", "missing", 8),
        ("minutes: 5", "script: light.hall", "not_like", 9),
        ("minutes: 5", "cue: Next: teeth", "not_yaml", 9),
        ("minutes: 5", "cue: \x00", "not_yaml", 9),
        ("        minutes", "\tminutes", "not_yaml", 9),
        ("fri]", "t]", "not_day", 5),
        ("[school]", "[away]", "not_choice", 6),
        ("day_types: [school]", "leave_at: 7:00", "leaves_first", 4),
        ('label: "No"', "cue: Hello", "missing", 11),
    ],
)
def test_a_mistake_is_named_with_its_line(old, new, problem, line):
    found = mistake(CLEAN.replace(old, new))
    assert (found.problem, found.line) == (problem, line)


def test_two_routines_of_one_name_are_refused():
    assert mistake("- {name: A, steps: [B]}\n- {name: a, steps: [C]}").problem == "twice"


def test_an_anchor_shares_a_step():
    text = "- {name: A, steps: [&teeth {label: Teeth}]}\n- {name: B, steps: [*teeth]}"
    first, second = read_file(text)
    assert first.steps == second.steps == (Step("Teeth"),)


def laughs(levels):
    lists = (f"&a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, levels))
    return f"name: A\nsteps:\n- cue: [&a0 [ha], {', '.join(lists)}]"


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        (laughs(20), "not_text"),
        (laughs(40), "too_tangled"),
        ("&a [*a]", "not_yaml"),
        ("[" * 400_000, "too_tangled"),
        ("#" * 600_000, "too_long"),
        ("name: A\nsteps:\n" + "- B\n" * 101, "too_many"),
        ("", "missing"),
        ("Hello", "not_list"),
        ("name: \ud800", "not_text"),
    ],
    ids=range(9),
)
def test_what_is_no_routine_file_is_refused(text, problem):
    assert mistake(text).problem == problem


def test_the_starter_routines_obey_the_format():
    assert len(read_file((LANGUAGES / "en" / "routines.yaml").read_text())) == 4


awkward = st.sampled_from(["null", "Null", "NULL", "nUll", "~", "no", "7:30", "1e3", "a: b", "#1"])
words = (awkward | st.text(max_size=30)).map(lambda each: typed.text(each, 100)).filter(bool)
steps = st.builds(
    Step, words, cue=words, minutes=st.sampled_from([None, 0.5, 5]), essential=st.booleans()
)


@seeded
@given(words, st.lists(steps, min_size=1, max_size=3), st.times())
def test_an_export_imports_as_itself(name, steps, at):
    schedules = (Schedule(at.replace(second=0, microsecond=0, fold=0), days=(0, 6)),)
    routine = Routine(name, tuple(steps), schedules=schedules, reminders=0)
    assert read_file(write_file([replace(routine, id="x", revision=7)])) == (routine,)


@seeded
@given(st.integers(0, len(CLEAN)), st.integers(0, 9), st.text("-:[]{}&*!?|>'\"\n #a1%", max_size=4))
def test_a_damaged_file_is_read_or_refused_and_never_crashes(at, cut, typo):
    try:
        routines = read_file(CLEAN[:at] + typo + CLEAN[at + cut :])
    except MistypedError:
        return
    assert all(routine.name and routine.steps for routine in routines)


def test_the_manuals_example_is_a_routine():
    manual = (Path(__file__).parents[2] / "docs" / "routines.md").read_text()
    [routine] = read_file(manual.split("```yaml")[1].split("```")[0])
    assert (routine.schedules[0].leave_at, routine.steps[2].label) == (time(8, 15), "Feed the cat")
