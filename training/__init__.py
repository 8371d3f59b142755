"""Teaches Whisper short utterances, high voices and noisy rooms. See docs/training.md."""
