import asyncio

import pytest

from robot_agent.speech.knowledge import LANGUAGES, ExpectedPhrases, PhraseKnowledge
from stage.speech import Speech


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """The real program, with the real models."""
    voices = ("--voice=en_US-ljspeech-medium", "--voice=en_US-john-medium")
    speech = Speech(tmp_path_factory.mktemp("speech"), *voices)
    asyncio.run(speech.start())
    yield speech
    asyncio.run(speech.stop())


@pytest.fixture(scope="session")
def english():
    return PhraseKnowledge(LANGUAGES / "en", ExpectedPhrases())
