"""A child's conversation agent."""

from collections.abc import AsyncGenerator
from typing import override

from homeassistant.components import conversation, tts
from homeassistant.components.assist_pipeline.runtime import KEY_ASSIST_PIPELINE
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry as er, intent, llm
from homeassistant.helpers.entity import EntityDescription
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .entity import SparkEntity, add_for_each_child
from .household.household import SparkConfigEntry
from .household.talk import Reply

PARALLEL_UPDATES = 0
AGENT = EntityDescription(key="spark")


async def async_setup_entry(
    hass: HomeAssistant, entry: SparkConfigEntry, add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Set up the agents."""
    add_for_each_child(entry, add_entities, lambda child: [SparkAgent(child, AGENT)])


class SparkAgent(SparkEntity, conversation.ConversationEntity):
    """Hands what was said to the child's companion."""

    _attr_supports_streaming = True

    @property
    @override
    def supported_languages(self) -> list[str]:
        return [self.companion.household.language.code]

    @override
    async def _async_handle_message(
        self, user_input: conversation.ConversationInput, chat_log: conversation.ChatLog
    ) -> conversation.ConversationResult:
        talk = self.companion.household.talk(self.companion, self._satellite(user_input))
        reply = await talk.async_reply(user_input.text, user_input.context)
        if reply.personal:
            _keep_out_of_disk_cache(self.hass, chat_log.conversation_id)
        said = [
            content.content or ""
            async for content in chat_log.async_add_delta_content_stream(
                self.entity_id, _deltas(reply)
            )
            if isinstance(content, conversation.AssistantContent)
        ]
        response = intent.IntentResponse(language=user_input.language)
        response.async_set_speech(speech := "".join(said).strip())
        asks = reply.may_ask and (not reply.streamed or speech.endswith("?"))
        return conversation.ConversationResult(
            response, chat_log.conversation_id, continue_conversation=asks
        )

    def _satellite(self, user_input: conversation.ConversationInput) -> str | None:
        if user_input.satellite_id or not user_input.device_id:
            return user_input.satellite_id
        entities = er.async_entries_for_device(er.async_get(self.hass), user_input.device_id)
        return next((e.entity_id for e in entities if e.domain == "assist_satellite"), None)


async def _deltas(reply: Reply) -> AsyncGenerator[conversation.AssistantContentDeltaDict]:
    yield {"role": "assistant", "content": ""}
    waiting = reply.streamed
    async for sentence in reply.sentences:
        yield {"content": f"{sentence} "}
        if waiting:
            # A pipeline holds speech back until 60 characters or a tool call have come.
            yield {"tool_calls": [llm.ToolInput("speak", {}, external=True)]}
            waiting = False


@callback
def _keep_out_of_disk_cache(hass: HomeAssistant, conversation_id: str) -> None:
    """Stop the pipeline that is about to speak this reply from saving it in tts/."""
    for runs in hass.data[KEY_ASSIST_PIPELINE].pipeline_debug.values():
        for run in runs.values():
            start = (run.events[0].data if run.events else None) or {}
            if start.get("conversation_id") != conversation_id or "tts_output" not in start:
                continue
            if stream := tts.async_get_stream(hass, start["tts_output"]["token"]):
                stream.use_file_cache = False
