"""One turn of open chat, from the request to the last sentence."""

import asyncio
from collections.abc import Callable, Iterable, Mapping
import json
from typing import TYPE_CHECKING, Any

import probatio

from homeassistant.exceptions import HomeAssistantError

from ...const import LOGGER
from ...core.mind.spoken import ReplyReader, UnsafeError
from ..ability import Ability, Call, Outcome, RefusedError, Sharing
from ..roles import Caller, Way
from . import tools
from .allowance import CapError
from .models import Host, ModelError, Written

if TYPE_CHECKING:
    from ..companion import Companion

DEADLINE_SECONDS = 12
MOST_ROUNDS = 3
MOST_TOOLS_A_ROUND = 3


class Exchange:
    """Gives each screened sentence to `speak`, and a calm line for anything that goes wrong."""

    def __init__(
        self,
        child: Companion,
        call: Call,
        offered: Mapping[str, Ability],
        speak: Callable[[str], object],
    ) -> None:
        self._child = child
        self._call = call
        self._offered = offered
        self._speak = speak
        self._reader = ReplyReader(child.household.language.reply_screen)
        self._shown: str | None = None
        self._objection: UnsafeError | None = None
        self.worth_keeping = False  # false after any trouble, and after an alert

    @property
    def reply(self) -> str:
        """The model's own sentences, without the fixed lines of any tool."""
        return " ".join(self._reader.sentences)

    async def async_run(self, host: Host, system: object, messages: list[dict[str, Any]]) -> None:
        request: dict[str, Any] = {"system": system, "messages": messages}
        if self._offered:
            request["tools"] = [tools.described(ability) for ability in self._offered.values()]
        self._child.body.move("emote", self._call.kind, emote="thinking")
        try:
            async with asyncio.timeout(DEADLINE_SECONDS):
                await self._async_rounds(host, request)
        except UnsafeError as objection:
            LOGGER.debug("A reply was withheld: %s", objection)
            self._speak(self._child.lines("chat.withheld"))
        except CapError:
            self._speak(self._child.lines("chat.enough"))
        except ModelError, TimeoutError:
            self._speak(self._child.lines("chat.trouble"))

    async def _async_rounds(self, host: Host, request: dict[str, Any]) -> None:
        for _ in range(MOST_ROUNDS):
            written = await self._child.allowance.async_ask(host, request, self._read)
            if written.stop_reason == "refusal":
                raise UnsafeError("refusal")
            if written.stop_reason != "max_tokens":
                self._say(self._reader.finish())
            asking = written.stop_reason == "tool_use"
            if asking and not await self._async_use_tools(written, request["messages"]):
                return
            if self._objection:
                raise self._objection
            if not asking:
                break
        if not self.reply:
            raise ModelError("no words")
        self.worth_keeping = True

    def _read(self, text: str) -> None:
        if not (self._reader.full or self._objection):
            self._say(self._reader.add(text))

    def _say(self, sentences: Iterable[str]) -> None:
        """What is not to be said is still read to its end, since it may raise an alert."""
        try:
            for sentence in () if self._objection else sentences:
                self._speak(sentence)
                if (emote := self._reader.emote or "curious") != self._shown:
                    self._shown = emote
                    self._child.body.move("emote", self._call.kind, emote=emote)
        except UnsafeError as objection:
            self._objection = objection

    async def _async_use_tools(self, written: Written, messages: list[dict[str, Any]]) -> bool:
        """Say whether the model should go on. A tool's own line is true, so it ends the turn."""
        results, ended = [], False
        uses = [block for block in written.blocks if block["type"] == "tool_use"]
        for number, use in enumerate(uses):
            name = str(use.get("name"))
            ability = self._offered.get(name) if number < MOST_TOOLS_A_ROUND else None
            outcome = await self._async_use(ability, use.get("input")) if ability else None
            if outcome and ability and (outcome.words or ability.urgent):
                ended = True
                self._child.voice.expect(outcome.question)
                self._speak(outcome.words)
            results.append(
                {
                    "type": "tool_result",
                    "tool_use_id": use.get("id"),
                    "is_error": outcome is None,
                    "content": json.dumps(tools.visible(outcome.data)) if outcome else "refused",
                }
            )
        messages += [
            {"role": "assistant", "content": written.blocks},
            {"role": "user", "content": results},
        ]
        return not ended

    async def _async_use(self, ability: Ability, args: object) -> Outcome | None:
        if self._objection and not ability.urgent:
            return None
        child, known = self._child, self._call.caller.known
        caller = Caller(Way.MODEL, context=self._call.caller.context, known=known)
        children = child.voice.sharers if ability.sharing is Sharing.ALL and not known else [child]
        try:
            checked = tools.checked(child, ability, args)
            outcomes = [
                await each.async_perform(ability.name, checked, caller) for each in children
            ]
        except UnsafeError as objection:
            self._objection = objection
            return None
        except RefusedError as refusal:
            return Outcome(refusal.line(child.lines))
        except HomeAssistantError, probatio.Invalid:
            return None
        return outcomes[0]
