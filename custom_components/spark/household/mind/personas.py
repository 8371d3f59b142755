"""Who SPARK is for this child. Each persona has its own voice and its own memories."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from homeassistant.components import tts
from homeassistant.components.assist_pipeline import Pipeline, async_update_pipeline

from ..ability import RefusedError
from ..part import Part
from ..storage import Kept

if TYPE_CHECKING:
    from ..companion import Companion

SUBENTRY_PERSONA = "persona"
CONF_CHARACTER = "character"
CONF_VOICE = "voice"
BUILT_IN = ("spark", "robot", "gremlin")


@dataclass(frozen=True, slots=True)
class Persona:
    """A manner of speaking. The safety rules are not part of it."""

    id: str
    name: str
    character: str
    voice: str | None = None

    @property
    def option(self) -> str:
        """How the select shows it. Only a built-in id has a translation."""
        return self.id if self.id in BUILT_IN else self.name


class Personas(Part):
    """A pipeline fixes the voice, so changing persona changes the speaker's pipeline."""

    def __init__(self, companion: Companion) -> None:
        super().__init__(companion)
        built_in = (
            Persona(key, self.lines(f"persona.{key}.name"), self.lines(f"persona.{key}.character"))
            for key in BUILT_IN
        )
        written = (
            Persona(
                each.subentry_id, each.title, each.data[CONF_CHARACTER], each.data.get(CONF_VOICE)
            )
            for each in companion.household.entry.get_subentries_of_type(SUBENTRY_PERSONA)
        )
        self.all = {persona.id: persona for persona in (*built_in, *written)}
        self._chosen = companion.live.keep("persona", str, BUILT_IN[0])
        # The voice that each persona last had, which a parent may have set in the pipeline.
        self._voices: Kept[dict[str, str]] = companion.live.keep("voices", dict[str, str], {})

    async def async_start(self) -> None:
        if self._chosen.value not in self.all:
            await self.async_choose(BUILT_IN[0])

    @property
    def current(self) -> Persona:
        return self.all.get(self._chosen.value, self.all[BUILT_IN[0]])

    async def async_choose(self, id_or_name: str) -> None:
        by_name = {persona.name.casefold(): persona for persona in self.all.values()}
        if (persona := self.all.get(id_or_name, by_name.get(id_or_name.casefold()))) is None:
            raise RefusedError("unknown_persona", persona=id_or_name)
        leaving = self._chosen.value
        self._chosen.set(persona.id)
        pipeline = self.companion.household.pipelines.made_for(self.companion.voice.speaker_id)
        if pipeline and pipeline.tts_voice and leaving != persona.id:
            self._voices.set(self._voices.value | {leaving: pipeline.tts_voice})
            await async_update_pipeline(
                self.hass, pipeline, tts_voice=self._voice(persona, pipeline)
            )

    def _voice(self, persona: Persona, pipeline: Pipeline) -> str | None:
        """Its own voice if the engine has that, or else one that no other persona has."""
        engine = tts.get_engine_instance(self.hass, pipeline.tts_engine or "")
        offered = engine.async_get_supported_voices(pipeline.tts_language or "") if engine else ()
        voices = [voice.voice_id for voice in offered or ()]
        unused = (voice for voice in voices if voice not in self._voices.value.values())
        wanted = (persona.voice, self._voices.value.get(persona.id), *unused)
        return next((voice for voice in wanted if voice in voices), pipeline.tts_voice)

    def status(self) -> dict[str, Any]:
        return {"persona": self.current.name}
