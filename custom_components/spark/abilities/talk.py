"""The small words of a conversation."""

from ..household.ability import Ability, Call, Handler, Outcome, Sharing, ability
from ..household.companion import Companion


def _asked(companion: Companion) -> bool:
    return companion.voice.question is not None


async def _answer(companion: Companion, call: Call, handler: Handler | None) -> Outcome:
    companion.voice.expect(None)
    return await handler(companion, call) if handler else Outcome(companion.lines("talk.okay"))


@ability(fits=_asked)
async def yes(companion: Companion, call: Call) -> Outcome:
    """Agree to what SPARK has just asked."""
    question = companion.voice.question
    return await _answer(companion, call, question.on_yes if question else None)


@ability(fits=_asked)
async def no(companion: Companion, call: Call) -> Outcome:
    """Decline what SPARK has just asked."""
    question = companion.voice.question
    return await _answer(companion, call, question.on_no if question else None)


def _fixed(name: str, *, emote: str | None = None, ends_talk: bool = False) -> Ability:
    """An ability that only says the line `talk.<name>`."""

    async def handler(companion: Companion, call: Call) -> Outcome:
        return Outcome(companion.lines(f"talk.{name}"), emote=emote, ends_talk=ends_talk)

    return Ability(name, handler, sharing=Sharing.ANY)


greet = _fixed("greet", emote="happy")
thank = _fixed("thank", emote="shy", ends_talk=True)
say_goodbye = _fixed("say_goodbye", ends_talk=True)
never_mind = _fixed("never_mind")
not_yet = _fixed("not_yet", ends_talk=True)
explain_self = _fixed("explain_self")
