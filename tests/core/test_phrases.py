"""What the phrasebook makes of a child's words."""

import pytest

from benchmarks.understanding.scoring import ENGLISH, SETS, Outcome, read
from custom_components.spark.core.phrases import (
    LONGEST_TEXT,
    MOST_WORDS,
    Meaning,
    Phrasebook,
    Situation,
)

TEETH = Situation(step="Brush teeth", steps=("Get dressed", "Brush teeth", "Shoes on"))
QUIET = Situation(quiet=True)


@pytest.fixture(scope="module")
def book():
    return Phrasebook.load(ENGLISH)


def test_the_tuning_sentences_stay_understood(book):
    sentences = read(SETS / "tuning.jsonl")
    outcomes = [one.judge(book.understand(one.text, one.situation)) for one in sentences]
    assert outcomes.count(Outcome.UNDERSTOOD) >= 0.995 * len(outcomes)
    assert outcomes.count(Outcome.WRONG) <= 0.002 * len(outcomes)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("pause pause I gotta go", "pause_routine"),
        ("I'm done I didn't even need help", "complete_step"),
        ("The tap is stuck and it's going everywhere, get Dad!", "ask_for_help"),
        ("you went on too fast go back to the other one", "previous_step"),
        ("just skip the stupid teeth", "skip_step"),
        ("can the timer have more on it", "add_time"),
        ("that's that one out the way", "complete_step"),
        ("Hey Spock, I\u2019m finnished.", "complete_step"),
        ("I-I'm d-d-doooone", "complete_step"),
        ("Stop.", "stop"),
        ("Stop talking.", "start_quiet"),
        ("stop breathing", "stop"),
        ("I don't want to do the breathing", "stop"),
        ("I'm done. What's next?", "complete_step"),
        ("I'm stuck, be quiet, I want Mum", "ask_for_help"),
    ],
)
def test_a_request_is_found_among_chatter_and_slips(book, text, name):
    meaning = book.understand(text, TEETH)
    assert (meaning.name, meaning.sure) == (name, True)


@pytest.mark.parametrize(
    "text",
    [
        "are we done?",
        "My teacher said, be quiet.",
        "When I'm done, can I play?",
        "I don't think I'm done",
        "almost got them done",
        "I've done some of it",
        "don't call dad",
        "well done",
        "I want a quiet dog",
        "why is the sky blue",
        "Hello, tell me a story.",
        "I need help with my maths",
        "I'm done. With everything.",
        "I'm done. With my life.",
        "",
        "?!",
    ],
)
def test_a_keyword_in_a_story_negation_or_question_is_nothing(book, text):
    assert book.understand(text, TEETH) is None


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("I'm done. No, wait.", "never_mind"),
        ("I'm done. Wait.", "never_mind"),
        ("I'm done. Um, actually skip it.", "skip_step"),
        ("I'm done. Well, nearly.", "not_yet"),
        ("Skip it. No, I'm done.", "complete_step"),
        ("Get Mum. Never mind.", "never_mind"),
        ("Get Mum. No, no, no!", "ask_for_help"),
        ("Hey Spark, no.", "no"),
    ],
)
def test_a_correction_replaces_what_came_before(book, text, name):
    assert book.understand(text, TEETH).name == name


@pytest.mark.parametrize(
    "text", ["Done?", "I think I'm done", "I'm done but I can't find my socks"]
)
def test_a_doubtful_phrase_is_asked_about(book, text):
    assert book.understand(text, TEETH) == Meaning("complete_step", sure=False)


@pytest.mark.parametrize(
    ("text", "step"),
    [
        ("teeth brushed", "Brush teeth"),
        ("got my trainers on", "Shoes on"),
        ("I'm dressed", "Get dressed"),
        ("I fed the hamster", "Feed the hamster"),
        ("dishwasher's emptied", "Empty dishwasher"),
        ("I've got my goggles on", "Goggles on"),
        ("done with my flute", "Flute (10 min) [loud] {x} <y> a|b"),
    ],
)
def test_a_chore_by_name_completes_only_its_own_step(book, text, step):
    assert book.understand(text, Situation(step=step)) == Meaning("complete_step")
    assert book.understand(text, Situation(step="Lay the table")) is None
    assert book.understand(text) is None


@pytest.mark.parametrize("text", ["I'm ready", "You can talk now.", "quiet time is over"])
def test_a_clear_phrase_ends_quiet(book, text):
    assert book.understand(text, QUIET) == Meaning("end_quiet")


@pytest.mark.parametrize(
    "text",
    ["I'm not ready", "I'm ready?", "ready", "I'm ready to scream", "I'm ready. No.", "okay"],
)
def test_quiet_never_ends_by_accident(book, text):
    meaning = book.understand(text, QUIET)
    assert meaning is None or meaning.name != "end_quiet"


@pytest.mark.parametrize(
    ("text", "name", "args"),
    [
        ("five more minutes", "add_time", {"minutes": 5}),
        ("thirty more seconds", "add_time", {"minutes": 1}),
        ("set a timer for two and a half minutes", "start_timer", {"seconds": 150}),
        ("an hour and 20 min Lego timer", "start_timer", {"seconds": 4800, "name": "Lego"}),
        ("how long until Nana comes, Spark?", "tell_how_long", {"until": "Nana comes"}),
        ("4-7-8 breathing twice", "breathe", {"style": "4-7-8", "rounds": 2}),
        ("I'm not good", "check_in", {"feeling": "not_good"}),
        ("Remember that I'm done, please.", "remember", {"text": "I'm done"}),
        ("remember my cat is Sparky", "remember", {"text": "my cat is Sparky"}),
        ("remember my toy is called Spark", "remember", {"text": "my toy is called Spark"}),
        ("remember that my best word is stop", "remember", {"text": "my best word is stop"}),
        ("I want Auntie Jo", "ask_for_help", {"who": "Auntie Jo"}),
    ],
)
def test_arguments_keep_the_childs_numbers_and_words(book, text, name, args):
    assert book.understand(text) == Meaning(name, args)


def test_a_bare_answer_is_read_by_the_question(book):
    assert book.understand("tired") is None
    assert book.understand("tired", Situation(asked="feeling")).args == {"feeling": "tired"}
    assert book.understand("tired", Situation(asked="sense")).args == {"sense": "tiredness"}
    assert book.understand("not yet", Situation(asked="yes_no")) == Meaning("no")


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("Zoë", "zoe"),
        ("Zoe", "Zoe\u0308"),
        ("Mary-Jane O'Neil", "Mary Jane O\u2019Neil"),
        ("Ali Khan", "Ali"),
        ("Маша", "маша"),
        ("美咲", "美咲"),
        ("प्रिया", "प्रिया"),
        ("(Jo|[Al]) <x> {y}", "Jo Al x y"),
    ],
)
def test_a_child_is_known_by_any_name(book, name, said):
    two = Situation(children=(("Sam", "other"), (name, "this")))
    assert book.understand(f"{said} is done", two) == Meaning("complete_step", child="this")
    assert book.understand(f"It's {said}.", two) == Meaning("name_child", child="this")


def test_only_a_routine_that_the_child_has_is_started(book):
    swimming = Situation(routines=(("Swim (Tuesdays)", "swim"),))
    assert book.understand("start swim Tuesdays", swimming).args == {"routine": "swim"}
    assert book.understand("start my morning routine", swimming) is None


def test_a_childs_own_wording_is_plain_text_and_comes_first(book):
    own = Situation(own_phrases=(("Blast off!", "complete_step"), ("stop", "start_quiet")))
    assert book.understand("um, blast off, Spark", own) == Meaning("complete_step")
    assert book.understand("stop", own) == Meaning("start_quiet")
    assert book.understand("rockets blast off", own) is None
    assert (
        book.understand("a", Situation(own_phrases=(("(a|b)", "skip_step"), ("", "stop")))) is None
    )


def test_text_past_the_limits_is_not_read(book):
    assert book.understand("I'm done".ljust(LONGEST_TEXT)) == Meaning("complete_step")
    assert book.understand("I'm done".ljust(LONGEST_TEXT + 1)) is None
    assert book.understand(f"Skip it. {' '.join(map(str, range(MOST_WORDS)))}") is None
    assert not book.is_whole("done " * 100_000)


@pytest.mark.parametrize(
    "text", ["I'm done.", "Hey Spark, skip it", "got my shoes on", "I'm ready", "tired", "Yes."]
)
def test_a_finished_phrase_is_whole(book, text):
    assert book.is_whole(text)


@pytest.mark.parametrize(
    "text",
    [
        *("I'm done with", "I need", "can you", "I'm done and", "I'm done, um", "Hey Spark."),
        *("What", "How long", "set a timer for", "remember that I like trains", "I'm sad because"),
        *("how long until school", "why is the sky blue", "I'm done, my sock is wet", ""),
    ],
)
def test_half_a_sentence_or_free_text_is_not_whole(book, text):
    assert not book.is_whole(text)


def test_trailing_off_is_told_from_a_finished_question(book):
    assert book.trails_off("Why is the")
    assert book.trails_off("Why is the sky blue, um...")
    assert not book.trails_off("Why is the sky blue?")


@pytest.mark.parametrize(
    "frame", ["Do trees {}?", "Hey Spark, do trees {}?", "Can fish {}?", "Why does the moon {}?"]
)
@pytest.mark.parametrize(
    "deed", ["go to sleep", "go away", "go back", "stop talking", "take a break", "need help"]
)
def test_a_question_about_the_world_asks_for_nothing(book, frame, deed):
    assert book.understand(frame.format(deed)) is None


@pytest.mark.parametrize(
    "opening", ["I can't do maths", "I did sums", "I will scream", "can Sarah", "Mark"]
)
@pytest.mark.parametrize(
    ("plea", "name"),
    [
        ("I need Mum", "ask_for_help"),
        ("get Mum", "ask_for_help"),
        ("please be quiet", "start_quiet"),
    ],
)
def test_a_plea_is_heard_after_strange_words_with_no_punctuation(book, opening, plea, name):
    assert book.understand(f"{opening} {plea}").name == name


@pytest.mark.parametrize(
    ("text", "name"),
    [("can Sarah help me", "ask_for_help"), ("Mark leave me alone", "start_quiet")],
)
def test_a_strange_name_does_not_hide_a_plea(book, text, name):
    assert book.understand(text).name == name
