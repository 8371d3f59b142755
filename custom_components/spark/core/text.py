"""Text from outside, made fit to keep."""


def whole(text: str) -> str:
    """With a question mark for each half of a character, such as an emoji that was cut in two.

    UTF-8 cannot hold one, so it would fail a save, and Home Assistant would log the text.
    """
    return text if text.isascii() else text.encode(errors="replace").decode()
