"""Which speakers and microphones the Pi has."""

import re

from .pi import Pi

HAT_CARDS = {"v4": "sndrpihifiberry", "v5": "sndrpigooglevoi"}
HAT_MICROPHONE = "spark_hat_microphone"  # defined in files/alsa.conf
_CARD = re.compile(r"^ *(\d+) \[(\S+) *\]: .* - (.+)$", re.MULTILINE)


def device(card: str) -> str:
    """A card's ALSA name, which unlike its number survives a reboot."""
    return f"plughw:CARD={card}"


def card_of(name: str) -> str | None:
    """The id of the card behind an ALSA device, where its name tells."""
    if name == HAT_MICROPHONE:
        return HAT_CARDS["v5"]
    named = re.search(r"(?:CARD=|hw:(?!CARD=))([A-Za-z][\w-]*)", name)
    return named[1] if named else None


def capture_cards(pi: Pi) -> dict[str, str]:
    """The description of each card that can record, by id."""
    return _cards(pi, "capture")


def playback_cards(pi: Pi) -> dict[str, str]:
    """The description of each card that can play, by id."""
    return _cards(pi, "playback")


def microphones(pi: Pi) -> dict[str, str]:
    """Descriptions by ALSA device. One that was plugged in on purpose comes before the HAT's."""
    cards = capture_cards(pi)
    on_hat = cards.pop(HAT_CARDS["v5"], None)
    found = {device(card): description for card, description in cards.items()}
    return found | ({HAT_MICROPHONE: "The Robot HAT's own microphone"} if on_hat else {})


def _cards(pi: Pi, direction: str) -> dict[str, str]:
    streams = pi.read("/proc/asound/pcm")
    able = re.findall(rf"^(\d+)-00: .* : {direction} \d", streams, re.MULTILINE)
    return {
        card: description
        for number, card, description in _CARD.findall(pi.read("/proc/asound/cards"))
        if number.zfill(2) in able
    }
