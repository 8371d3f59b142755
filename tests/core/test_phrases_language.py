"""The phrasebook's laws, and that a language is only data."""

import random

from hypothesis import given, settings, strategies as st
import pytest
import yaml

from benchmarks.understanding.scoring import ENGLISH, SETS, read
from custom_components.spark.core.phrases import Meaning, Phrasebook, Situation

SENTENCES = read(SETS / "tuning.jsonl")
NO_FORMS = {"regular": [], "irregular": {}}
GERMAN = {
    "language": "de",
    "words": {
        "endings": {},
        "spellings": {"habe": ["hab"]},
        "hesitations": ["ahm"],
        "courtesies": ["bitte"],
        "small": ["die"],
    },
    "skip_words": ["schon"],
    "forms": {"past": {"regular": [["(.+)en$", r"ge\1t"]], "irregular": {}}, "other": NO_FORMS},
    "precedence": [{"complete_step": {"among_chatter": True}}],
    "expansion_rules": {
        **dict.fromkeys(("leads_on", "binds", "story"), "sagt"),
        **dict.fromkeys(
            ("hedges", "asks_about", "close_to_home", "doubt", "spoils", "unfinished"),
            "(nicht|fast)",
        ),
        **dict.fromkeys(("carries_on", "trails_off", "things"), "mit"),
        **dict.fromkeys(("opens_clause", "familiar"), "ich"),
    },
    "lists": {
        "step_word": {"wildcard": True},
        "step_did": {"wildcard": True},
        "chore_label": {"values": []},
    },
    "intents": {
        "complete_step": {
            "data": [{"sentences": ["[ich bin] fertig", "ich habe (die {step_word};{step_did})"]}]
        }
    },
}


@pytest.fixture(scope="module")
def book():
    return Phrasebook.load(ENGLISH)


def test_another_language_needs_only_data(tmp_path):
    (tmp_path / "heard").mkdir()
    (tmp_path / "heard/alles.yaml").write_text(yaml.safe_dump(GERMAN))
    german, teeth = Phrasebook.load(tmp_path), Situation(step="Zähne putzen")
    for text in ("Ähm, ich bin schon fertig!", "ich hab die Zähne geputzt"):
        assert german.understand(text, teeth) == Meaning("complete_step")
    for text in ("ich bin nicht fertig", "Papa sagt, ich bin fertig", "I'm done"):
        assert german.understand(text, teeth) is None


def test_a_missing_language_is_named(tmp_path):
    with pytest.raises(FileNotFoundError, match="no phrases in"):
        Phrasebook.load(tmp_path)


@pytest.mark.parametrize(
    "dress",
    [str.upper, "  {}\n".format, "Um, {}".format, lambda text: text.replace("'", "\u2019")],
)
def test_how_it_was_written_does_not_change_the_meaning(book, dress):
    for one in random.Random(1).sample(SENTENCES, 300):
        plain, dressed = (book.understand(t, one.situation) for t in (one.text, dress(one.text)))
        assert (plain and plain.name) == (dressed and dressed.name), one.text


@pytest.mark.parametrize("frame", ["My brother said {}", "What if {}", "Pretend {}"])
def test_a_report_inside_a_story_completes_nothing(book, frame):
    reports = [one for one in SENTENCES if one.label == "complete_step"]
    for one in reports:
        meaning = book.understand(frame.format(one.text), one.situation)
        assert meaning != Meaning("complete_step"), one.text


def test_nothing_that_was_not_meant_to_ends_quiet(book):
    for one in SENTENCES:
        meaning = book.understand(one.text, Situation(quiet=True))
        if meaning and meaning.name == "end_quiet" and one.label != "end_quiet":
            assert "ready" in one.text, one.text


WORDS = sorted({word for one in SENTENCES for word in one.text.split()})
TEXT = st.text(max_size=40) | st.lists(st.sampled_from(WORDS), max_size=12).map(" ".join)


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(text=TEXT, label=TEXT)
def test_any_text_and_label_give_a_meaning_or_none(book, text, label):
    named = ((label, "stop"),)
    meaning = book.understand(text, Situation(label, (label,), named, named, named))
    assert meaning is None or meaning.name not in {"aside", "nothing"}
    assert not (book.is_whole(text) and book.trails_off(text))
