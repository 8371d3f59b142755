"""Whisper with its own weights frozen, and a small low-rank change to each that can be learnt."""

from pathlib import Path

from peft import LoraConfig, inject_adapter_in_model
from peft.tuners.lora import LoraLayer
from safetensors.torch import save_file
import torch
from transformers import WhisperModel

from .lessons import NOT_TAUGHT, Lesson

RANK = 8
LAYERS = ("q_proj", "k_proj", "v_proj", "out_proj", "fc1", "fc2")
LEARNING_RATE = 5e-4


class Student:
    """Learns one lesson at a time."""

    def __init__(self, model: str, lessons: int) -> None:
        torch.manual_seed(0)
        self._whisper = WhisperModel.from_pretrained(f"openai/whisper-{model}")
        settings = LoraConfig(r=RANK, lora_alpha=RANK, target_modules=list(LAYERS))
        inject_adapter_in_model(settings, self._whisper)
        self._learnt = [each for each in self._whisper.parameters() if each.requires_grad]
        self._optimiser = torch.optim.AdamW(self._learnt, weight_decay=0.05)
        self._schedule = torch.optim.lr_scheduler.OneCycleLR(
            self._optimiser, LEARNING_RATE, lessons, pct_start=0.05, anneal_strategy="linear"
        )

    def learn(self, lesson: Lesson) -> float:
        """Take one step, and give the loss before it."""
        loss = self._loss(lesson)
        torch.autograd.backward(loss)
        torch.nn.utils.clip_grad_norm_(self._learnt, 1)
        self._optimiser.step()
        self._optimiser.zero_grad()
        self._schedule.step()
        return float(loss.item())

    def save(self, file: Path, strength: float) -> None:
        """Each weight's change is its `up` times its `down`: this share of what was learnt."""
        factors = {
            f"{name}.weight.{side}": (share * factor["default"].weight.detach()).half()
            for name, layer in self._whisper.named_modules()
            if isinstance(layer, LoraLayer)
            for side, factor, share in (("down", layer.lora_A, 1), ("up", layer.lora_B, strength))
        }
        save_file(factors, file)

    def _loss(self, lesson: Lesson) -> torch.Tensor:
        whisper, wanted = self._whisper, torch.from_numpy(lesson.wanted)
        # Transformers insists on a window of the configured length.
        positions = lesson.spectrograms.shape[-1] // 2
        whisper.config.max_source_positions = positions
        whisper.encoder.embed_positions.num_embeddings = positions
        states = whisper(
            torch.from_numpy(lesson.spectrograms),
            decoder_input_ids=torch.from_numpy(lesson.given),
            use_cache=False,
        ).last_hidden_state
        logits = states[wanted != NOT_TAUGHT] @ whisper.decoder.embed_tokens.weight.T
        return torch.nn.functional.cross_entropy(logits, wanted[wanted != NOT_TAUGHT])
