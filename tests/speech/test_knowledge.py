"""Which guess is believed, and how finished it sounds."""

from hypothesis import given, settings, strategies as st
import pytest

from robot_agent.speech.knowledge import (
    MOST_SOURCES,
    Ending,
    ExpectedPhrases,
    Knowledge,
    load_knowledge,
)
from robot_agent.whisper import Heard

ENDINGS = {
    Ending.KNOWN_PHRASE: [
        "I'm done.",
        "Hey Spark, I'm done.",
        "What's next?",
        "Um, skip it",
        "Yes please.",
    ],
    Ending.QUESTION: [
        "Why is the sky blue?",
        "What's a comet?",
        "How many planets are there?",
        "How many legs does a spider have?",
        "How long do I have?",
        "I like cats. Do they dream?",
    ],
    Ending.PERHAPS_WHOLE: ["Yes.", "No!", "All right.", "Where does rain come from?"],
    Ending.SENTENCE: [
        *("I saw a fox.", "I'm done with everything.", "Why do?", "What is the biggest?"),
        *("Do you know how many?", "Where is the?", "The big one?"),
    ],
    Ending.UNFINISHED: [
        "I'm done, um",
        "I'm done and",
        "I'm done...",
        "I went to the",
        "Hey Spark",
    ],
}


@pytest.mark.parametrize(
    ("text", "ending"), [(t, end) for end, all_ in ENDINGS.items() for t in all_]
)
def test_the_words_say_how_finished_a_turn_is(english, text, ending):
    assert english.ending(text) is ending


def choose(knowledge, best, runner_up, gap=1):
    return knowledge.choose([Heard(best, -0.2, 6, 0), Heard(runner_up, -0.2 - gap, 6, 0)])


def test_a_known_phrase_survives_a_small_slip(english):
    assert choose(english, "Snip this one.", "Skip this one.") == "Skip this one."


@pytest.mark.parametrize(
    ("best", "gap", "swapped"),
    [
        ("Now bees make honey.", 0.5, True),
        ("Now bees make honey.", 2, False),
        ("Dad hit me.", 0.1, False),
    ],
)
def test_a_question_survives_a_misheard_first_word(english, best, gap, swapped):
    question = "How do bees make honey?"
    assert choose(english, best, question, gap) == (question if swapped else best)


def test_a_clear_hearing_is_not_bent_into_a_known_phrase(english):
    assert choose(english, "Snip this one.", "Skip this one.", gap=2) == "Snip this one."


@pytest.mark.parametrize(
    ("best", "runner_up"),
    [
        ("I want to die.", "I want to skip."),
        ("He hit me.", "Help me breathe."),
        ("I'm not done.", "I'm all done."),
        ("I'm done with dragons.", "I'm done."),
    ],
)
def test_a_known_phrase_never_hides_a_worry_a_request_or_some_words(english, best, runner_up):
    assert choose(english, best, runner_up) == best


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("Be quiet.", False),
        ("I need a grown-up.", True),
        ("He hit me.", True),
        ("A red bus.", True),
    ],
)
def test_a_mumble_is_never_a_request_unless_for_help(english, text, kept):
    assert english.choose([Heard(text, -4, 4, 0.03)]) == (text if kept else "")


def test_an_unclear_scrap_is_neither_a_word_nor_a_known_phrase(english):
    assert english.choose([Heard("One.", -1.4, 2, 0.03), Heard("Done.", -4, 2, 0.03)]) == ""


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.text(), st.text())
def test_any_text_is_judged_and_nothing_is_made_up(english, best, runner_up):
    assert english.ending(best) in Ending
    assert choose(english, best, runner_up) in {best, runner_up, ""}


def test_a_language_without_phrases_is_never_hurried():
    welsh = load_knowledge(["cy"], ExpectedPhrases())["cy"]
    assert type(welsh) is Knowledge
    assert welsh.ending("I'm done.") is Ending.SENTENCE


def test_own_phrases_match_however_they_were_typed():
    expected = ExpectedPhrases()
    expected.replace("zoe", [" Rocket\u2019s  READY! ", "cafe\u0301 time", "!!"])
    assert "Rocket's ready." in expected
    assert "Café time." in expected
    assert "Rocket's ready for" not in expected
    assert "" not in expected


def test_each_source_replaces_only_its_own_phrases_and_the_oldest_gives_way():
    expected = ExpectedPhrases()
    for child in range(MOST_SOURCES + 1):
        expected.replace(str(child), [f"phrase {child}"])
    expected.replace("2", ["ta da"])
    held = [text in expected for text in ("phrase 0", "phrase 1", "phrase 2", "ta da")]
    assert held == [False, True, False, True]
    assert len(expected.hint) <= 100
