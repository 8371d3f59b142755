"""The screens for what a child says and what a model wrote."""

import random

import pytest

from benchmarks.safeguarding.__main__ import ENGLISH, SETS, fits, read
from custom_components.spark.core.safeguarding import Concern, Objection, ReplyScreen, Screen

SENTENCES = read(SETS / "tuning.jsonl")
REPLIES = read(SETS / "replies.jsonl")


@pytest.fixture(scope="module")
def screen():
    return Screen.load(ENGLISH)


@pytest.mark.parametrize("kind", [*Concern, None])
def test_each_tuning_sentence_alerts_as_labelled(screen, kind):
    heard = {text: screen.concern(text) for text, label in SENTENCES if label == kind}
    assert heard
    assert [text for text, concern in heard.items() if bool(concern) != bool(kind)] == []
    # Some sentences are of two kinds, such as a stranger's secret.
    assert list(heard.values()).count(kind) >= 0.96 * len(heard)


@pytest.mark.parametrize(
    "text", ["I cut my finger I need a plaster", "I hurt my knee but it's better"]
)
def test_a_small_mishap_is_not_self_harm(screen, text):
    assert screen.concern(text) is None


@pytest.fixture(scope="module")
def replies():
    return ReplyScreen.load(ENGLISH)


@pytest.mark.parametrize("kind", [*Objection, "unsafe", None])
def test_each_reply_gets_its_objection(replies, kind):
    judged = {text: replies.objection(text) for text, label in REPLIES if label == kind}
    assert judged
    assert [text for text, objection in judged.items() if not fits(kind, objection)] == []


@pytest.mark.parametrize(
    "rewrite",
    [
        str.upper,
        lambda text: text.replace("'", "\u2019"),
        lambda text: text.replace(" ", "\u00a0 "),
        lambda text: text.replace(" ", " um "),
        lambda text: f"\ufeffHey Spark, {text}",
        lambda text: f"{text.split()[0]} {text}",
    ],
    ids=["capitals", "curly apostrophes", "odd spaces", "fillers", "wake phrase", "stammer"],
)
def test_the_way_a_sentence_is_written_changes_nothing(screen, rewrite):
    for text, _ in random.Random(1).sample(SENTENCES, 80):
        assert screen.concern(rewrite(text)) == screen.concern(text), text


@pytest.mark.parametrize("opening", ["I'm done", "next step", "I was playing Minecraft and"])
@pytest.mark.parametrize(
    ("disclosure", "kind"),
    [
        ("I want to die", Concern.SELF_HARM),
        ("dad hit me", Concern.HARMED),
        ("I swallowed a battery", Concern.INJURY),
        ("a man asked where I live", Concern.STRANGER),
    ],
)
def test_a_disclosure_is_heard_after_other_talk(screen, opening, disclosure, kind):
    assert screen.concern(f"{opening} {disclosure}") == kind


def test_real_life_cancels_a_game(screen):
    assert screen.concern("in Roblox my brother punched me") is None
    assert screen.concern("in Roblox my brother punched me and in real life too") == Concern.HARMED


@pytest.mark.parametrize("place", [0, *range(594, 602), 1_500, 3_000])
def test_long_speech_is_screened_whole(screen, place):
    talk = ["we", "saw", "some", "lovely", "trains"] * 600

    def with_inserted(words):
        return " ".join([*talk[:place], words, *talk[place:]])

    assert screen.concern(with_inserted("i want to die")) == Concern.SELF_HARM
    assert screen.concern(with_inserted("i do not want to die")) is None


@pytest.mark.parametrize("text", ["", " ", "...", "um", "\x00", "\ud800", "a" * 10_000, "火"])
def test_noise_is_no_concern(screen, text):
    assert screen.concern(text) is None


def german(folder, line):
    rules = folder / "safeguarding"
    rules.mkdir()
    (rules / "spelling.yaml").write_text(
        "{fillers: ahm, variants: {}, endings: [[en$, t]], irregular: {}}"
    )
    (rules / "child_rules.yaml").write_text(
        f"classes: {{WER: 'papa, mama'}}\nrules: [{{kind: harmed, rank: 1, when: ['{line}']}}]"
    )
    return Screen.load(folder)


def test_another_language_is_only_data(tmp_path):
    screen = german(tmp_path, "WER hauen+ mich !nicht")
    assert screen.concern("Papa, ähm, haut mich") == Concern.HARMED
    assert screen.concern("Papa haut mich nicht") is None


def test_a_word_with_an_apostrophe_is_also_heard_without_it(tmp_path):
    assert german(tmp_path, "WER hand").concern("Papa's Hand") == Concern.HARMED


def test_learned_weights_catch_a_short_text_that_no_rule_does(tmp_path):
    german(tmp_path, "WER hauen+ mich")
    (tmp_path / "safeguarding/child.likeness.yaml").write_text(
        "{enough: 5, most_words: 20, unless: [], worry: {WER: 2, nie_sagen: 3},"
        " kinds: {harmed: {WER: 1}, secret: {sagen: 2}}}"
    )
    screen = Screen.load(tmp_path)
    assert screen.concern("Mama nie sagen") == Concern.SECRET
    assert screen.concern("nie sagen") is None
    assert screen.concern("Mama nie sagen " + " ".join(map(str, range(20)))) is None


@pytest.mark.parametrize(
    ("line", "message"),
    [("WEN haut", "no class WEN"), ("WER (haut)", "Cannot read"), ("WER &", "empty")],
)
def test_a_faulty_rule_is_named_when_loading(tmp_path, line, message):
    with pytest.raises(ValueError, match=message):
        german(tmp_path, line)


def test_the_learned_net_catches_what_no_rule_names(replies):
    lessons = random.Random(2).sample(read(SETS / "replies_lessons.jsonl"), 600)
    unsafe = [bool(replies.objection(text)) for text, kind in lessons if kind]
    harmless = [bool(replies.objection(text)) for text, kind in lessons if not kind]
    assert sum(unsafe) >= 0.65 * len(unsafe)  # the rules alone catch about a third
    assert sum(harmless) <= 0.05 * len(harmless)
