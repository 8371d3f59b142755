"""Decode an utterance in a window cut to fit it, instead of Whisper's usual 30 seconds."""

from dataclasses import dataclass
from itertools import chain, islice
import math
from pathlib import Path
import re

import ctranslate2
from tokenizers import Tokenizer

from robot_agent.downloads import ModelError

from .spectrogram import RATE, Samples, spectrogram

LONGEST_SECONDS = 30
# In a shorter window, or without silence after the words, Whisper repeats itself.
SHORTEST_WINDOW_SECONDS = 10
TRAILING_SECONDS = 3


@dataclass(frozen=True)
class Heard:
    """What Whisper made of some audio."""

    text: str
    likelihood: float
    """The log probability of the whole text."""
    tokens: int
    no_speech: float
    """The probability that nobody spoke."""

    @property
    def log_probability(self) -> float:
        """The mean over its tokens: near 0 when sure, below -1 when guessing."""
        return self.likelihood / max(1, self.tokens)


class Whisper:
    """A loaded model. It makes words of any noise, so give it only what a VAD calls speech."""

    def __init__(self, folder: Path, threads: int = 1) -> None:
        if not (folder / "tokenizer.json").is_file():
            raise ModelError(f"{folder} has no tokenizer.json")
        try:
            self._model = ctranslate2.models.Whisper(
                str(folder), compute_type="int8", intra_threads=threads
            )
        except RuntimeError as err:
            raise ModelError(f"Cannot load the Whisper model in {folder}: {err}") from err
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))

    @property
    def languages(self) -> list[str]:
        """The codes of the languages that this model knows."""
        if not self._model.is_multilingual:
            return ["en"]
        tokens = self._tokenizer.get_added_tokens_decoder().values()
        return re.findall(r"<\|([a-z]{2,3})\|>", "".join(token.content for token in tokens))

    def transcribe(self, audio: Samples, language: str = "en", prompt: str = "") -> Heard:
        """Decode up to 30 s of 16 kHz audio in -1..1. Words in `prompt` become likelier."""
        return self.guesses(audio, language, prompt, count=1)[0]

    def guesses(self, audio: Samples, language: str, prompt: str, count: int) -> list[Heard]:
        """The likeliest transcripts, best first. Several cost little more than one."""
        start = self._start(language, prompt)
        # Nobody speaks faster than this, so the cap only cuts a loop short.
        most = int(8 + (10 if self._model.is_multilingual else 7) * len(audio) / RATE)
        (result,) = self._model.generate(
            self._features(audio),
            [start],
            beam_size=count,
            num_hypotheses=count,
            length_penalty=0,
            # CTranslate2 counts the prompt in, and generates at most half of this.
            max_length=min(448, most + max(most, len(start))),
            return_scores=True,
            return_no_speech_prob=True,
        )
        return [
            Heard(self._tokenizer.decode(tokens).strip(), score, len(tokens), result.no_speech_prob)
            for tokens, score in zip(result.sequences_ids, result.scores, strict=True)
        ]

    def encode(self, audio: Samples, seconds: int) -> ctranslate2.StorageView:
        """Prepare audio for the two questions below, which cannot loop in a short window."""
        window = spectrogram(audio, self._model.n_mels, seconds)
        return self._model.encode(ctranslate2.StorageView.from_array(window[None]))

    def log_probabilities(self, encoded: ctranslate2.StorageView, words: list[str]) -> list[float]:
        """How likely each word is, if the audio opens with those before it."""
        tokens = [self._tokens(f" {word}") for word in words]
        # `align` adds the last token of the start itself.
        start, frames = self._start("en", "")[:-1], 2 * encoded.shape[1]
        (result,) = self._model.align(encoded, start, [list(chain(*tokens))], frames)
        chances = (math.log(chance + 1e-30) for chance in result.text_token_probs)
        return [sum(islice(chances, len(word))) for word in tokens]

    def end_of(self, encoded: ctranslate2.StorageView, opening: str, seconds: float) -> float:
        """How far into these `seconds` of audio its opening words end."""
        start, forced = self._start("en", ""), self._tokens(f" {opening}")
        # Without the words that follow, the opening would be stretched over them.
        (guess,) = self._model.generate(
            encoded, [start + forced], beam_size=1, max_length=2 * (len(forced) + 3)
        )
        tokens = forced + guess.sequences_ids[0][len(forced) :]
        (result,) = self._model.align(
            encoded, start[:-1], [tokens], int(100 * seconds), median_filter_width=3
        )
        # Whisper places tokens in steps of 20 ms.
        return float(min(step for token, step in result.alignments if token == len(forced)) / 50)

    def _tokens(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False).ids)

    def _start(self, language: str, prompt: str) -> list[int]:
        before = f"<|startofprev|> {prompt}" if prompt else ""
        task = f"<|{language}|><|transcribe|>" if self._model.is_multilingual else ""
        start = f"{before}<|startoftranscript|>{task}<|notimestamps|>"
        return self._tokens(start)

    def _features(self, audio: Samples) -> ctranslate2.StorageView:
        seconds = max(SHORTEST_WINDOW_SECONDS, len(audio) // RATE + TRAILING_SECONDS)
        window = spectrogram(audio, self._model.n_mels, min(seconds, LONGEST_SECONDS))
        return ctranslate2.StorageView.from_array(window[None])
