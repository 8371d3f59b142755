"""How long to wait for more, given what has been said so far."""


class Endings:
    """Waits in seconds of silence."""

    def __init__(self, patience: float) -> None:
        self._patience = patience

    def wait_after(self, text: str, language: str, *, quick: bool) -> float:
        return self._patience
