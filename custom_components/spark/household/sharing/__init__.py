"""Sharing thoughts that know nothing of the child or the home."""
