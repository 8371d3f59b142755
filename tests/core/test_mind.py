"""Reading a model's words, and choosing memories."""

from datetime import UTC, datetime, timedelta
import random

from hypothesis import given, settings, strategies as st
import pytest

from custom_components.spark.core.language import Language
from custom_components.spark.core.mind.memory import Memory, Source, consolidated, relevant
from custom_components.spark.core.mind.spoken import ReplyReader, plain
from custom_components.spark.core.mind.thought import LONGEST_SLEEP, SHORTEST_SLEEP, Pace, Thought

NOW = datetime(2027, 1, 4, 9, tzinfo=UTC)
MESSY = (
    "<think>Plan. Be nice.</think>[Happy] **Wow**, Dr. Who! 🎉 It is 3.5°C. "
    "See [this page](http://x.test/a). ```rm -r``` [sad] Bye_now"
)


def read(pieces):
    reader = ReplyReader(Language.load("en").reply_screen)
    return [each for piece in pieces for each in reader.add(piece)] + list(reader.finish()), reader


def test_however_a_reply_is_chunked_it_reads_the_same():
    chance = random.Random(1)
    for _ in range(100):
        cuts = sorted(chance.sample(range(len(MESSY)), chance.randrange(60)))
        sentences, reader = read(MESSY[a:b] for a, b in zip([0, *cuts], [*cuts, None], strict=True))
        assert " ".join(sentences) == "Wow, Dr. Who! It is 3.5°C. See this page. Bye now"
        assert reader.emote == "happy"


def test_a_rambling_reply_is_cut_short():
    sentences, reader = read(["Cats purr. "] * 50)
    assert (len(sentences), reader.full) == (6, True)


@settings(derandomize=True)
@given(st.text())
def test_plain_text_holds_no_markup_or_invisible_characters(text):
    words = plain(text)
    assert words.isprintable()
    assert not set(words) & set("<>[]{}*`#_")


@pytest.mark.parametrize("minutes", ["1", "1e999", "NaN", '"soon"', "-5", "1" + "0" * 400])
def test_a_chosen_sleep_stays_within_bounds(minutes):
    thought = Thought.read(
        f'Sure! {{"thought": "Hm", "sleep_minutes": {minutes}}}', NOW, "s", "calm"
    )
    assert SHORTEST_SLEEP <= thought.sleep <= LONGEST_SLEEP


def test_a_nudge_during_a_reflection_still_waits_afterwards():
    seen = Pace(NOW + timedelta(hours=1)).nudged("snow", NOW)
    thought = Thought(NOW, "spark", "Hm", "calm", 0)
    assert seen.after(seen, thought, dull=False).nudges == ()
    assert seen.nudged("snow", NOW).after(seen, thought, dull=False).nudges == ("snow",)


def test_ten_thousand_nudges_stay_small_and_counted():
    pace = Pace(NOW + timedelta(hours=1))
    for number in range(10_000):
        pace = pace.nudged(f"reason {number}", NOW + timedelta(milliseconds=number))
    assert (len(pace.nudges), pace.nudge_count) == (10, 10_000)
    assert pace.due_at == NOW + timedelta(seconds=20)


def memories(source, *texts):
    return [
        Memory(str(number), text, source, "spark", NOW + timedelta(seconds=number))
        for number, text in enumerate(texts)
    ]


def test_a_rare_word_outweighs_a_common_one():
    known = memories(Source.CHILD, "Dinosaurs had feathers", "I like red", "I like peas", "The end")
    found = relevant(known, "do I like the dinosaur", {"i", "the"}, 5)
    assert [each.text for each in found] == ["Dinosaurs had feathers", "I like peas", "I like red"]


def test_consolidation_merges_guesses_and_keeps_all_that_people_said():
    twice = ("Clouds weigh as much as many elephants", "Clouds weigh as much as elephants")
    assert len(consolidated(memories(Source.CHILD, *twice), NOW)) == 2
    assert [each.text for each in consolidated(memories(Source.GUESS, *twice), NOW)] == [twice[1]]
