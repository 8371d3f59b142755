"""A stand-in for Claude that speaks the Messages API's wire format, faults included."""

import asyncio
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
import json
import re
from typing import Any, Self

from aiohttp import web

KEY = "stand-in-key"
MODEL = "claude-haiku-5-5"
ERRORS = {401: "authentication_error", 404: "not_found_error", 429: "rate_limit_error"}

type Request = dict[str, Any]


@dataclass(frozen=True)
class Answer:
    """One message, or one way of failing."""

    text: str = ""
    tools: list[tuple[str, Any]] = field(default_factory=list)
    stop_reason: str | None = None
    status: int = 200
    # After the text: "hang", "cut" (the connection), "end" (with no ending), "error" or "garbage".
    fault: str | None = None


def tokens_in(request: Request) -> int:
    """About what a provider would count, at four bytes a token."""
    return len(json.dumps(request)) // 4


class Claude:
    """Gives the queued `answers` in turn, and then whatever `usual` makes of the request."""

    def __init__(
        self, *, first_token_seconds: float = 0, tokens_a_second: float = float("inf")
    ) -> None:
        self.answers: deque[Answer] = deque()
        self.usual: Callable[[Request], Answer] = lambda _: Answer("[happy] What a good question.")
        self.requests: list[Request] = []
        self.keys: list[str] = []
        self.key: str | None = KEY  # None accepts any, as a local server does
        self.asked = asyncio.Event()
        self._first_token_seconds = first_token_seconds
        self._token_seconds = 1 / tokens_a_second

    async def __aenter__(self) -> Self:
        app = web.Application(middlewares=[self._check_key], client_max_size=2**24)
        app.router.add_get("/v1/models", self._models)
        app.router.add_get("/v1/models/{model}", self._model)
        app.router.add_post("/v1/messages", self._messages)
        self._runner = web.AppRunner(app, handler_cancellation=True, access_log=None)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *_error: object) -> None:
        await self._runner.cleanup()

    @web.middleware
    async def _check_key(self, request: web.Request, handler: Any) -> web.StreamResponse:
        self.keys.append(request.headers.get("Authorization", "").removeprefix("Bearer "))
        return await handler(request) if self.key in {None, self.keys[-1]} else _failure(401)

    async def _models(self, _request: web.Request) -> web.Response:
        models = [_described(name) for name in ("claude-sonnet-5-5", MODEL)]
        return web.json_response({"data": models, "has_more": False})

    async def _model(self, request: web.Request) -> web.Response:
        return web.json_response(_described(request.match_info["model"]))

    async def _messages(self, request: web.Request) -> web.StreamResponse:
        self.requests.append(body := await request.json())
        self.asked.set()
        answer = self.answers.popleft() if self.answers else self.usual(body)
        if answer.status != 200:
            return _failure(answer.status)
        response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
        await response.prepare(request)
        loop = asyncio.get_running_loop()
        due = loop.time() + self._first_token_seconds
        for event in _events(answer, body):
            if event["type"] == "content_block_delta":
                await asyncio.sleep(due - loop.time())
                due += self._token_seconds
            await response.write(f"event: {event['type']}\ndata: {json.dumps(event)}\n\n".encode())
        if answer.fault == "hang":
            await asyncio.Event().wait()
        elif answer.fault == "garbage":
            await response.write(b"event: content_block_delta\ndata: {not json\n\n")
        elif answer.fault == "cut" and request.transport:
            request.transport.close()
        return response


def _error(status: int) -> dict[str, Any]:
    kind = ERRORS.get(status, "overloaded_error")
    return {"type": "error", "error": {"type": kind, "message": f"Stand-in {kind}"}}


def _failure(status: int) -> web.Response:
    return web.json_response(_error(status), status=status)


def _described(model: str) -> dict[str, Any]:
    yes, no = {"supported": True}, {"supported": False}
    thinking = {"adaptive": yes, "between_tools": no, "disabled": yes, "enabled": no}
    plain = (
        "batch",
        "citations",
        "code_execution",
        "image_input",
        "pdf_input",
        "structured_outputs",
    )
    return {
        "type": "model",
        "id": model,
        "display_name": model,
        "created_at": "2026-10-01T00:00:00Z",
        "max_tokens": 64000,
        "capabilities": dict.fromkeys(plain, yes)
        | {
            "context_management": no,
            "effort": yes | dict.fromkeys(("low", "medium", "high", "max"), yes),
            "server_tools": no | {"code_execution": no, "web_search": no},
            "thinking": yes | {"types": thinking},
        },
    }


def _events(answer: Answer, request: Request) -> Iterator[dict[str, Any]]:
    usage = {"input_tokens": tokens_in(request), "output_tokens": 1}
    message = {"id": "msg_1", "type": "message", "role": "assistant", "content": []}
    yield {
        "type": "message_start",
        "message": message | {"model": request["model"], "usage": usage},
    }
    # Words, long words' pieces and marks: close to a real tokeniser's four letters a token.
    tokens = re.findall(r"\s*\w{1,7}|\s*\W", answer.text)
    blocks: list[tuple[dict[str, Any], list[dict[str, Any]]]] = []
    if tokens:
        deltas = [{"type": "text_delta", "text": token} for token in tokens]
        blocks.append(({"type": "text", "text": ""}, deltas))
    for number, (name, args) in enumerate(answer.tools):
        use = {"type": "tool_use", "id": f"toolu_{number}", "name": name, "input": {}}
        blocks.append((use, [{"type": "input_json_delta", "partial_json": json.dumps(args)}]))
    for index, (block, deltas) in enumerate(blocks):
        yield {"type": "content_block_start", "index": index, "content_block": block}
        yield from ({"type": "content_block_delta", "index": index, "delta": d} for d in deltas)
        if not answer.fault:
            yield {"type": "content_block_stop", "index": index}
    if answer.fault == "error":
        yield _error(529)
    elif not answer.fault:
        reason = answer.stop_reason or ("tool_use" if answer.tools else "end_turn")
        ending = {"stop_reason": reason, "stop_sequence": None}
        yield {"type": "message_delta", "delta": ending, "usage": {"output_tokens": len(tokens)}}
        yield {"type": "message_stop"}
