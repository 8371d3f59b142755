"""Fetching models, and the features that Whisper is given."""

from faster_whisper.feature_extractor import FeatureExtractor
import numpy as np
import pytest

from robot_agent.downloads import ModelError, filling
from robot_agent.whisper import RATE, Whisper, fetch_whisper
from robot_agent.whisper.spectrogram import spectrogram
from tests.speech.client import says


@pytest.mark.parametrize("bands", [80, 128])
def test_the_spectrogram_is_the_one_whisper_was_trained_on(bands):
    noise = np.random.default_rng(0).normal(0, 0.1, RATE).astype(np.float32)
    audio = np.pad(noise / np.abs(noise).max(), (RATE // 10, 0))
    reference = FeatureExtractor(bands)(np.pad(audio, (0, 3 * RATE - len(audio))), padding=0)
    for loudness in (1, 0.02):
        assert np.allclose(spectrogram(audio * loudness, bands, seconds=3), reference, atol=1e-3)


def test_a_model_that_has_no_adapter_is_refused_before_any_download():
    with pytest.raises(ModelError, match=r"only spark-base\.en and spark-tiny\.en"):
        fetch_whisper("spark-small.en")


def test_a_model_without_an_adapter_hears_a_short_phrase_once():
    whisper, audio = Whisper(fetch_whisper("base.en")), says("I need more time.") / 32768
    assert not whisper.is_adapted
    (heard,) = whisper.guesses(whisper.encode(audio), len(audio) / RATE, "en", "", 1)
    assert heard.text.rstrip(".") == "I need more time"


def test_a_download_that_breaks_off_leaves_nothing_behind(tmp_path):
    def break_off():
        with filling(tmp_path / "model") as draft:
            (draft / "half").touch()
            raise ConnectionError

    with pytest.raises(ConnectionError):
        break_off()
    assert list(tmp_path.iterdir()) == []


def test_a_folder_with_a_damaged_model_is_named(tmp_path):
    (tmp_path / "model.bin").write_bytes(b"")
    (tmp_path / "tokenizer.json").write_bytes(b"")
    with pytest.raises(ModelError, match=tmp_path.name):
        Whisper(fetch_whisper(str(tmp_path)))
