"""Breaks the real programs as a home would, and checks from outside what survives."""
