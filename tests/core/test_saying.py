"""Times in words, both ways."""

from datetime import date, time, timedelta

import pytest

from custom_components.spark.core import saying
from custom_components.spark.core.language import Language
from custom_components.spark.core.lines import Lines

ENGLISH = Language.load("en")
LINES, WORDS = ENGLISH.lines, ENGLISH.moment_words


def test_every_minute_of_the_day_is_said_differently_and_read_back():
    times = [time(hour, minute) for hour in range(24) for minute in range(60)]
    assert len({saying.clock(LINES, at) for at in times}) == len(times)
    for at in times:
        if at != time(12):
            assert at in WORDS.times(saying.clock(LINES, at)), saying.clock(LINES, at)


def test_another_language_needs_only_data():
    german = {"clock.minute.30": ["halb {next_hour12}"], "clock.period.0": ["{time}"]}
    assert saying.clock(Lines(german), time(16, 30)) == "halb 5"


@pytest.mark.parametrize(
    ("seconds", "words"),
    [
        (0.2, "1 second"),
        (45, "45 seconds"),
        (89, "1 minute"),
        (3590, "1 hour"),
        (7260, "2 hours and 1 minute"),
    ],
)
def test_lengths_are_rounded_as_people_round_them(seconds, words):
    assert saying.rough_length(LINES, timedelta(seconds=seconds)) == words


@pytest.mark.parametrize(("day", "ordinal"), [(1, "1st"), (11, "11th"), (12, "12th"), (23, "23rd")])
def test_dates_have_their_ordinals(day, ordinal):
    assert f"the {ordinal} of March" in saying.whole_date(LINES, date(2027, 3, day))


@pytest.mark.parametrize(
    ("text", "times"),
    [
        ("5 o'clock", [time(5), time(17)]),
        ("4.30 P.M.", [time(16, 30)]),
        ("it's twenty five past six", [time(6, 25), time(18, 25)]),
        ("17:05", [time(17, 5)]),
        ("midnight", [time(0)]),
        ("99", []),
        ("year 3 assembly", []),
    ],
)
def test_a_spoken_time_is_read(text, times):
    assert WORDS.times(text) == times


@pytest.mark.parametrize(
    ("summary", "title", "minutes"),
    [
        ("Judo (travel 20)", "Judo", 20),
        ("Judo - Travel time: 20 mins", "Judo", 20),
        ("Judo [15 min drive]", "Judo", 15),
        ("Judo !!-10", "Judo", 10),
        ("Judo travel 1 hour", "Judo travel 1 hour", None),
        ("Travel 9:30 train", "Travel 9:30 train", None),
        ("10 minute walk", "10 minute walk", None),
        ("Judo !!01:30", "Judo", 90),
    ],
)
def test_travel_time_is_taken_out_of_a_title(summary, title, minutes):
    assert WORDS.title_and_travel(summary) == (title, minutes and timedelta(minutes=minutes))
