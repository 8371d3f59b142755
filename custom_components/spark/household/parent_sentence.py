"""A parent's own Assist sentence about a child.

Home Assistant would make a wildcard of `{child}`, which catches whatever a child says in its place
before the safeguarding screen can. So each child's name is written out instead.
"""

from functools import partial
import re
from typing import cast, override

import probatio

from homeassistant.components.conversation import ConversationInput
from homeassistant.components.conversation.agent_manager import get_agent_manager
from homeassistant.components.conversation.trigger import is_valid_sentence
from homeassistant.config_entries import SIGNAL_CONFIG_ENTRY_CHANGED
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.helpers import config_validation as cv, entity_registry as er
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.script import ScriptRunResult
from homeassistant.helpers.trigger import (
    Trigger,
    TriggerActionRunner,
    TriggerConfig,
    TriggerNotTriggeredReporter,
)
from homeassistant.helpers.typing import ConfigType, VolDictType

from ..const import DOMAIN
from .companion import Companion
from .filters import aimed_at, config_schema
from .household import Household

_CHILD = re.compile(r"\{\s*child\s*\}", re.IGNORECASE)


def _sentence(value: object) -> str:
    """Assist ignores punctuation in what it hears, so a sentence with any would never match."""
    sentence = re.sub(r"[.,!?]", "", cv.string(value)).strip()
    if not sentence or "{" in _CHILD.sub("", sentence):
        raise probatio.Invalid("a sentence needs words, and {child} is its only blank")
    return sentence


OPTIONS: VolDictType = {
    probatio.Required("sentences"): probatio.All(
        probatio.EnsureList(), probatio.Length(min=1), [_sentence], is_valid_sentence
    )
}


def _spelled_out(sentence: str, name: str) -> str:
    """With the whole or the first name, kept from being read as template syntax."""
    words = re.findall(r"\w[\w'\u2019-]*", name)
    return _CHILD.sub(lambda _: f"({' '.join(words)}|{' '.join(words[:1])})", sentence)


def _may_be_a_child(household: Household, said: ConversationInput) -> bool:
    """Whether it was said to SPARK, or at any child's speaker."""
    registry = er.async_get(household.hass)
    if (agent := registry.async_get(said.agent_id)) and agent.platform == DOMAIN:
        return True
    children = household.companions.values()
    speakers = {each.entity_id for child in children for each in child.voice.speakers}
    devices = {entity.device_id for entity in map(registry.async_get, speakers) if entity}
    return said.satellite_id in speakers or said.device_id in devices - {None}


class ParentSentenceTrigger(Trigger):
    """Follows the family, as children are added, renamed and removed."""

    @classmethod
    @override
    async def async_validate_config(cls, hass: HomeAssistant, config: ConfigType) -> ConfigType:
        return cast("ConfigType", config_schema(OPTIONS)(config))

    def __init__(self, hass: HomeAssistant, config: TriggerConfig) -> None:
        super().__init__(hass, config)
        self._target = config.target
        self._sentences: list[str] = (config.options or {})["sentences"]
        self._registered: list[CALLBACK_TYPE] = []

    @override
    async def async_attach_runner(
        self,
        run_action: TriggerActionRunner,
        did_not_trigger: TriggerNotTriggeredReporter | None = None,
    ) -> CALLBACK_TYPE:
        register = partial(self._register, run_action)
        register()
        stop_following = async_dispatcher_connect(self._hass, SIGNAL_CONFIG_ENTRY_CHANGED, register)

        @callback
        def detach() -> None:
            stop_following()
            self._unregister()

        return detach

    @callback
    def _register(self, run_action: TriggerActionRunner, *_change: object) -> None:
        self._unregister()
        self._registered = [
            get_agent_manager(self._hass).register_trigger(
                [_spelled_out(sentence, child.name) for sentence in self._sentences],
                partial(_async_heard, run_action, child),
            )
            for entry in self._hass.config_entries.async_loaded_entries(DOMAIN)
            for child in aimed_at(entry.runtime_data, self._target)
        ]

    @callback
    def _unregister(self) -> None:
        while self._registered:
            self._registered.pop()()


async def _async_heard(
    run_action: TriggerActionRunner, child: Companion, said: ConversationInput, _match: object
) -> str | None:
    """Run the automation, and give its reply."""
    if _may_be_a_child(child.household, said):
        return ""
    details = {"child": child.name, "device_id": child.device_id}
    result = await run_action(details, "parent's sentence", said.context)
    reply = result.conversation_response if isinstance(result, ScriptRunResult) else None
    return reply if isinstance(reply, str) else None
