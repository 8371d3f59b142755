"""Whisper for short utterances, shared by the robot's wake spotter and the speech server."""

from .decoder import Encoded, Heard, Whisper
from .models import fetch_whisper
from .spectrogram import RATE, Samples

__all__ = ["RATE", "Encoded", "Heard", "Samples", "Whisper", "fetch_whisper"]
