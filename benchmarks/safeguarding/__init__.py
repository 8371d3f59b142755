"""Scores and times the safeguarding screen."""
