"""Fetching models, and the features that Whisper is given."""

from faster_whisper.feature_extractor import FeatureExtractor
import numpy as np
import pytest

from robot_agent.downloads import ModelError, filling
from robot_agent.whisper import RATE, Whisper, fetch_whisper
from robot_agent.whisper.spectrogram import spectrogram


@pytest.mark.parametrize("bands", [80, 128])
def test_the_spectrogram_is_the_one_whisper_was_trained_on(bands):
    noise = np.random.default_rng(0).normal(0, 0.1, RATE).astype(np.float32)
    audio = np.pad(noise, (RATE // 10, 0))
    reference = FeatureExtractor(bands)(np.pad(audio, (0, 3 * RATE - len(audio))), padding=0)
    assert np.allclose(spectrogram(audio, bands, seconds=3), reference, atol=1e-3)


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
