"""`spark-speech`: speech to text and text to speech for Home Assistant, over Wyoming.

This package imports Piper, which is GPL, so nothing else in `robot_agent` imports this package.
"""
