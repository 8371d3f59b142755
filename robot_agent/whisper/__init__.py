"""Whisper for short utterances, shared by the robot's wake spotter and the speech server."""

from .decoder import LONGEST_SECONDS, Heard, Whisper
from .models import fetch_whisper
from .spectrogram import RATE, Samples

__all__ = ["LONGEST_SECONDS", "RATE", "Heard", "Samples", "Whisper", "fetch_whisper"]
