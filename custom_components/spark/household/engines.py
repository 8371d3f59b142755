"""Choosing the speech engines for a speaker."""

from collections.abc import Iterable, Mapping

from homeassistant.components import stt, tts
from homeassistant.components.assist_pipeline import async_get_pipeline
from homeassistant.core import HomeAssistant
from homeassistant.util import language as language_util

from .wyoming import PATIENT_SPEECH, QUICK_SPEECH, program_behind

type Settings = Mapping[str, str | None]


def choose_ears(hass: HomeAssistant, language: str, *, robot: bool) -> Settings:
    """The pipeline's speech-to-text settings.

    Quick endings are for robots alone: other satellites would lose the rest of a sentence.
    """
    ours = (QUICK_SPEECH, PATIENT_SPEECH) if robot else (PATIENT_SPEECH,)
    usual = (async_get_pipeline(hass).stt_engine, stt.async_default_engine(hass))
    for engine_id in _ranked(hass, stt.DOMAIN, ours, usual):
        if not robot and program_behind(hass, engine_id) == QUICK_SPEECH:
            continue
        engine = stt.async_get_speech_to_text_engine(hass, engine_id)
        if engine and (dialect := _dialect(hass, language, engine.supported_languages)):
            return {"stt_engine": engine_id, "stt_language": dialect}
    return {"stt_engine": None, "stt_language": None}


def choose_voice(hass: HomeAssistant, language: str) -> Settings:
    """The pipeline's text-to-speech settings."""
    usual = async_get_pipeline(hass)
    others = (usual.tts_engine, tts.async_default_engine(hass))
    for engine_id in _ranked(hass, tts.DOMAIN, (QUICK_SPEECH, PATIENT_SPEECH), others):
        engine = tts.get_engine_instance(hass, engine_id)
        if engine and (dialect := _dialect(hass, language, engine.supported_languages)):
            voices = [each.voice_id for each in engine.async_get_supported_voices(dialect) or ()]
            voice = usual.tts_voice if usual.tts_voice in voices else next(iter(voices), None)
            return {"tts_engine": engine_id, "tts_language": dialect, "tts_voice": voice}
    return {"tts_engine": None, "tts_language": None, "tts_voice": None}


def _ranked(
    hass: HomeAssistant, domain: str, ours: Iterable[str], usual: Iterable[str | None]
) -> list[str]:
    """SPARK's own server, then what the household already uses, then anything."""
    every = hass.states.async_entity_ids(domain)
    own = [each for program in ours for each in every if program_behind(hass, each) == program]
    return [*own, *filter(None, usual), *every]


def _dialect(hass: HomeAssistant, language: str, offered: Iterable[str] | None) -> str | None:
    matches = language_util.matches(language, offered or (), country=hass.config.country)
    return next(iter(matches), None)
