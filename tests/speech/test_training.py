"""What the adapters are taught. The learning itself needs PyTorch, and is not run here."""

from itertools import islice
from random import Random

import numpy as np
import pytest
from tokenizers import Tokenizer

from robot_agent.whisper import fetch_whisper
from stage.child_voice import SPEAKERS, TUNING_SPEAKERS, UNSEEN_SPEAKERS
from tests.speech.client import says
from training import sentences
from training.clips import VOICES, Clip
from training.lessons import NOT_TAUGHT, Lessons


@pytest.fixture(scope="module")
def tokenizer():
    return Tokenizer.from_file(str(fetch_whisper("base.en") / "tokenizer.json"))


def test_no_voice_of_the_benchmarks_is_trained_on():
    measured = {SPEAKERS[name].voice for name in (*TUNING_SPEAKERS, *UNSEEN_SPEAKERS)}
    assert measured.isdisjoint(VOICES)


def test_a_held_out_sentence_is_never_said_even_after_the_wake_phrase(tokenizer, monkeypatch):
    def first_thousand():
        return list(islice(sentences.Sentences(tokenizer, Random(0)), 1000))

    call = next(text for text in first_thousand() if text.startswith("Hey Spark, "))
    request = sentences.words_in(call)[2:]
    monkeypatch.setattr(sentences, "held_out", lambda: {request})
    said = set(map(sentences.words_in, first_thousand()))
    assert said.isdisjoint({request, ("hey", "spark", *request)})


def test_whisper_is_taught_the_words_or_that_there_are_none_but_never_the_prompt(tokenizer):
    clips = [Clip(text, says(text)) for text in ("All done.", "Go back.")] * 8
    answers = set()
    for lesson in islice(Lessons(clips, tokenizer), 8):
        assert np.isfinite(lesson.spectrograms).all()
        for given, wanted in zip(lesson.given, lesson.wanted, strict=True):
            taught = np.flatnonzero(wanted != NOT_TAUGHT)
            assert (given[taught[1:]] == wanted[taught[:-1]]).all()
            answers.add(tokenizer.decode(wanted[taught].tolist(), skip_special_tokens=False))
    stories = {answer for answer in answers if answer.count(".") > 1}
    assert answers - stories == {
        "<|notimestamps|> All done.<|endoftext|>",
        "<|notimestamps|> Go back.<|endoftext|>",
        "<|nocaptions|>",
    }
