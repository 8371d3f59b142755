"""Open chat, personas, memory and the reflection loop. Only model.py talks to a model."""
