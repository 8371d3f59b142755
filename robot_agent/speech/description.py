"""What the server tells Home Assistant about itself."""

from importlib.metadata import version

from wyoming.info import (
    AsrModel,
    AsrProgram,
    Attribution,
    Info,
    TtsProgram,
    TtsVoice,
    TtsVoiceSpeaker,
)

from .voices import Voices

WHISPER = Attribution("OpenAI", "https://github.com/openai/whisper")
PIPER = Attribution("Open Home Foundation", "https://github.com/OHF-Voice/piper1-gpl")


def describe(name: str, languages: list[str], voices: Voices) -> Info:
    """The integration knows the quick address from the patient one by `name`."""
    release = version("spark-robot")
    listener = AsrProgram(
        name,
        WHISPER,
        installed=True,
        description="Whisper, with turns that end by what was said",
        version=release,
        models=[
            AsrModel(
                "whisper",
                WHISPER,
                installed=True,
                description=None,
                version=None,
                languages=languages,
            )
        ],
        requires_external_vad=False,
        prefers_auto_gain_enabled=False,
        prefers_noise_reduction_enabled=False,
    )
    speaker = TtsProgram(
        name,
        PIPER,
        installed=True,
        description="Piper, a sentence at a time",
        version=release,
        voices=[
            TtsVoice(
                voice.name,
                PIPER,
                installed=True,
                # Home Assistant sorts by this, capitals first, and gives a new pipeline the first.
                description=f"Default ({voice.name})" if voice == voices.default else voice.name,
                version=None,
                languages=[voice.language],
                speakers=[TtsVoiceSpeaker(speaker) for speaker in voice.speakers] or None,
            )
            for voice in voices.by_name.values()
        ],
        supports_synthesize_streaming=True,
    )
    return Info(asr=[listener], tts=[speaker])
