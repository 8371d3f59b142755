"""Open chat, for a sentence that is no known phrase."""

import probatio

from ..household.ability import Call, Outcome, RefusedError, Sharing, ability
from ..household.companion import Companion
from ..household.roles import Role, Way
from .photos import picture_in


@ability(fields={probatio.Required("text"): str}, role=Role.ADULT, also={Way.VOICE})
async def chat(companion: Companion, call: Call) -> Outcome:
    """Answer with the model if a parent has chosen one, and else with a kind fixed line."""
    text = call.args["text"].strip()
    if (host := companion.chat.host) is None or not text:
        return Outcome(companion.lines("talk.unknown"), ends_talk=True)
    if not companion.allowance.may_chat:
        return Outcome(companion.lines("chat.enough"), ends_talk=True)
    return Outcome(stream=companion.chat.async_answer(host, text, call), personal=True)


@ability(action=True, sharing=Sharing.ANY)
async def describe_scene(companion: Companion, call: Call) -> Outcome:
    """Send one photo to the model. No model can ask for this itself."""
    if (host := companion.chat.host) is None:
        raise RefusedError("no_model")
    seen = await companion.body.async_command("photograph", {}, None)
    if own_words := seen.data.get("description"):
        description = companion.chat.retell(own_words)
    else:
        description = await companion.chat.async_describe(host, picture_in(seen), call)
    return Outcome(description, data={"description": description}, personal=True)


@ability(role=Role.ADULT, action=True)
async def clear_chat(companion: Companion, call: Call) -> Outcome:
    """Forget the recent turns."""
    companion.chat.clear()
    return Outcome()
