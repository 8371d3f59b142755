"""SPARK's voice beside stock Assist. docs/benchmarks/voice.md has the method and the figures."""
