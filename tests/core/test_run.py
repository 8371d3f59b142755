"""A run under edits, and what calendars say of a day."""

from datetime import UTC, datetime, timedelta
import re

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


def reader_for(child, *siblings, language="en"):
    words = decode(read_yaml(LANGUAGES / language / "days.yaml"), DayWords)
    return DayReader(words, {DayType.AWAY: ["At Papa's"]}, child, siblings)


def all_day(title):
    return Event(NOW, NOW + timedelta(days=1), title, "calendar.family")


FAMILY_TITLES = {
    ("en", None): """
        Sarah away; Tom away for work; Away: Dad; Away (Tom); Sarah - away; Away for work
        Team away day; Away day; Cousins staying with us; Staying with us: Jo; Work away
        Dog staying at kennels; Mum & Dad away, Ada at home; Ada at home and Dad away
        Dad away - Ada with Gran; Away: Dad, Ada at home; Ada's friend staying with us
        Ada: Dad away; Ada's teacher off sick; Ada at school, Ben off sick; Ben off sick
        Ben, off sick; Sick leave Mum; Sarah day off; Sarah on holiday; Holiday request
        Ben: half term, Ada at school; Ada at school, Ben at Papa's; Ada staying with us
        Away: Mum's work trip; Ada & Ben's nanny off sick
    """,
    ("en", "away"): """
        Ada away at camp; Ada Smith away; Ada is staying with Gran; Ada, Ben and Tom away
        Ben & Ada away; Kids away; Away: Ada; Away (Ada, Ben); Away - Dad's; Away with Dad
        Ada: away - Cornwall; Staying at Gran's; Ada's sleepover at Max's; Year 6 residential
        At Papa's; Mum away, Ada at Papa's; Family holiday - away in Spain; Other home
    """,
    ("en", "sick"): """
        Sick day; Ada home sick; Ada, off sick; Off sick (tummy bug); Ill with flu
        Ben at school, Ada off sick; Ada off sick, Dad away for work
    """,
    ("en", "holiday"): """
        Half term; School holidays; Bank Holiday; Oakwood half term; Ada & Ben half term
        Half term with Dad; Summer vacation; Holiday in Spain; Ada's day off; Half term, Dad away
    """,
    ("de", None): """
        Sarah verreist; Verreist: Papa; Tom Urlaub; Urlaub Mama; Lena schläft bei uns
        Ada in der Schule, Ben krank; Klassenfahrt Ben; Hund übernachtet bei Oma
    """,
    ("de", "away"): "Verreist; Ada schläft bei Oma; Klassenfahrt 4b; Ada und Ben sind verreist",
    ("de", "sick"): "Krank; Ada hat Fieber; Ada ist krank, Ben in der Schule",
    ("de", "holiday"): "Sommerferien Bayern; Urlaub in Italien; Schulfrei",
}


@pytest.mark.parametrize(("language", "meant"), FAMILY_TITLES)
def test_a_personal_mark_counts_only_alone_or_with_the_child_as_its_subject(language, meant):
    reader = reader_for("Ada Smith", "Ben Smith", language=language)
    titles = re.split(r"; |\n +", FAMILY_TITLES[language, meant].strip())
    assert {title: reader.mark(all_day(title)) for title in titles} == dict.fromkeys(titles, meant)


def test_children_who_share_a_first_name_go_by_their_whole_names():
    reader = reader_for("Mary Jane", "Mary Ann")
    assert reader.mark(all_day("Mary Jane off sick")) == "sick"
    assert reader.mark(all_day("Mary Ann off sick")) is None


@pytest.mark.parametrize(
    ("title", "spoken"),
    [
        ("Mum: meeting about Ada's diagnosis", False),
        ("Mum & Dad: meeting about Ada", False),
        ("Mum (work): call about Ada", False),
        ("Dad - ring Ada's doctor", False),
        ("[Mum] Ada's assessment", False),
        ("Ben: CAMHS, Ada at Gran's", False),
        ("Judo for Ben", False),
        ("Mum and Ada: swimming", True),
        ("Swimming with Dad: goggles", True),
        ("Ada: dentist with Mum", True),
        ("Coach trip - zoo", True),
    ],
)
def test_somebody_elses_prefix_wins_over_the_childs_name(title, spoken):
    assert reader_for("Ada Smith", "Ben Smith").concerns_child(all_day(title)) == spoken


@pytest.mark.parametrize(
    ("language", "title", "said"),
    [
        ("en", "Away", "your trip"),
        ("en", "Ada away with Gran", "your trip with Gran"),
        ("en", "Staying at Gran's (Ada)", "your stay at Gran's"),
        ("en", "Dad's week", "Dad's week"),
        ("de", "Ada schläft bei Oma", "deine Übernachtung bei Oma"),
    ],
)
def test_a_stay_is_named_in_words_that_fit_a_sentence(language, title, said):
    assert reader_for("Ada", language=language).spoken(title) == said
