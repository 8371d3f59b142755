"""Decode an utterance in a window cut to fit it, instead of Whisper's usual 30 seconds."""

from dataclasses import dataclass
from itertools import chain, islice
import math
from pathlib import Path
import re
from typing import TypeAlias

import ctranslate2
from tokenizers import Tokenizer

from robot_agent.downloads import ModelError

from .spectrogram import RATE, Samples, snug_window, spectrogram

LONGEST_SECONDS = 30
# In the folder of a model that has learnt to hear in a window no longer than the words.
ADAPTED_MARK = "adapted"
# In a shorter window, or without silence after the words, any other model repeats itself.
SHORTEST_WINDOW_SECONDS = 10
TRAILING_SECONDS = 3

Encoded: TypeAlias = ctranslate2.StorageView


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
            self._tokenizer = Tokenizer.from_buffer((folder / "tokenizer.json").read_bytes())
        except (OSError, RuntimeError, ValueError) as err:
            raise ModelError(f"Cannot load the Whisper model in {folder}: {err}") from err
        self.is_adapted = (folder / ADAPTED_MARK).exists()

    @property
    def languages(self) -> list[str]:
        """The codes of the languages that this model knows."""
        if not self._model.is_multilingual:
            return ["en"]
        tokens = self._tokenizer.get_added_tokens_decoder().values()
        return re.findall(r"<\|([a-z]{2,3})\|>", "".join(token.content for token in tokens))

    def encode(self, audio: Samples) -> Encoded:
        """Prepare up to 30 s of 16 kHz audio in -1..1 for the questions below."""
        roomy = max(SHORTEST_WINDOW_SECONDS, len(audio) // RATE + TRAILING_SECONDS)
        seconds = snug_window(len(audio)) if self.is_adapted else roomy
        window = spectrogram(audio, self._model.n_mels, min(seconds, LONGEST_SECONDS))
        return self._model.encode(ctranslate2.StorageView.from_array(window[None]))

    def guesses(
        self, encoded: Encoded, seconds: float, language: str, prompt: str, count: int
    ) -> list[Heard]:
        """The likeliest transcripts of these `seconds` of audio, best first.

        Several cost little more than one. Words in `prompt` become likelier.
        """
        start = self._start(language, prompt)
        # Nobody speaks faster than this, so the cap only cuts a loop short.
        most = int(8 + (10 if self._model.is_multilingual else 7) * seconds)
        (result,) = self._model.generate(
            encoded,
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

    def log_probabilities(self, encoded: Encoded, words: list[str]) -> list[float]:
        """How likely each word is, if the audio opens with those before it."""
        tokens = [self._tokens(f" {word}") for word in words]
        # `align` adds the last token of the start itself.
        start, frames = self._start("en", "")[:-1], 2 * encoded.shape[1]
        (result,) = self._model.align(encoded, start, [list(chain(*tokens))], frames)
        chances = (math.log(chance + 1e-30) for chance in result.text_token_probs)
        return [sum(islice(chances, len(word))) for word in tokens]

    def end_of(self, encoded: Encoded, opening: str, seconds: float) -> float:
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
