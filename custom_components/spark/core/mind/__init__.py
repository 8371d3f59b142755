"""The rules of open chat, memory and reflection."""
