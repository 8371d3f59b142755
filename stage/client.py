"""Home Assistant's REST and WebSocket APIs, as one user."""

import asyncio
from collections.abc import Callable
from itertools import count
from typing import Any

import aiohttp

from .process import StageError, until

type Json = dict[str, Any]


class RefusedError(StageError):
    """Home Assistant answered with an error."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(f"{code}: {message}")
        self.code = code


class Client:
    """One user's connection. It reconnects after a restart; subscriptions do not."""

    def __init__(self, session: aiohttp.ClientSession, url: str, token: str) -> None:
        self.url = url
        self.token = token
        self._session = session
        self._ids = count(1)
        self._socket: aiohttp.ClientWebSocketResponse[bool] | None = None
        self._reader: asyncio.Task[None] | None = None
        self._connecting = asyncio.Lock()
        self._results: dict[int, asyncio.Future[Json]] = {}
        self._events: dict[int, asyncio.Queue[Json]] = {}

    async def rest(self, method: str, path: str, body: Json | None = None) -> Any:
        headers = {"Authorization": f"Bearer {self.token}"}
        async with self._session.request(
            method, self.url + path, json=body, headers=headers
        ) as response:
            if not response.ok:
                raise RefusedError(str(response.status), await response.text())
            return await response.json()

    async def send(self, command: str, /, **fields: Any) -> Any:
        """The result of a WebSocket command."""
        return await self._send({"type": command, **fields})

    async def subscribe(self, command: str, /, **fields: Any) -> asyncio.Queue[Json]:
        """The events that follow a WebSocket command."""
        events: asyncio.Queue[Json] = asyncio.Queue()
        await self._send({"type": command, **fields}, events)
        return events

    async def call(self, action: str, /, **data: Any) -> None:
        """Perform an action, such as `spark.start_routine`."""
        domain, service = action.split(".")
        await self.send("call_service", domain=domain, service=service, service_data=data)

    async def ask(self, action: str, /, **data: Any) -> Any:
        """Perform an action and give its response."""
        domain, service = action.split(".")
        result = await self.send(
            "call_service", domain=domain, service=service, service_data=data, return_response=True
        )
        return result["response"]

    async def state(self, entity_id: str) -> Json | None:
        try:
            state: Json = await self.rest("GET", f"/api/states/{entity_id}")
        except RefusedError as error:
            if error.code == "404":
                return None
            raise
        return state

    async def until_state(
        self, entity_id: str, wanted: str | Callable[[str], bool], seconds: float = 20
    ) -> Json:
        async def check() -> Json | None:
            if (state := await self.state(entity_id)) is None:
                return None
            fits = wanted(state["state"]) if callable(wanted) else state["state"] == wanted
            return state if fits else None

        return await until(check, f"{entity_id} to be {wanted}", seconds)

    async def entity(self, domain: str, **fields: str) -> Json:
        """The registry entry with these fields, such as `platform`, once there is one."""

        async def find() -> Json | None:
            entries: list[Json] = await self.send("config/entity_registry/list")
            for entry in entries:
                if entry["entity_id"].startswith(f"{domain}.") and fields.items() <= entry.items():
                    return entry
            return None

        return await until(find, f"a {domain} entity with {fields}")

    async def add_integration(self, domain: str, *answers: Json) -> Json:
        """Fill in a config flow's forms in turn, and give the new entry."""
        flows = "/api/config/config_entries/flow"
        step = await self.rest("POST", flows, {"handler": domain})
        for answer in answers:
            step = await self.rest("POST", f"{flows}/{step['flow_id']}", answer)
        if step["type"] != "create_entry":
            raise StageError(f"Setting up {domain} ended at {step}")
        entry: Json = step["result"]
        return entry

    async def close(self) -> None:
        if self._socket and self._reader:
            await self._socket.close()
            await self._reader

    async def _send(self, message: Json, events: asyncio.Queue[Json] | None = None) -> Any:
        socket = await self._connect()
        number = next(self._ids)
        result = self._results[number] = asyncio.get_running_loop().create_future()
        if events is not None:
            self._events[number] = events
        await socket.send_json({**message, "id": number})
        answer = await result
        if not answer["success"]:
            raise RefusedError(answer["error"]["code"], answer["error"]["message"])
        return answer["result"]

    async def _connect(self) -> aiohttp.ClientWebSocketResponse[bool]:
        async with self._connecting:
            if self._socket is None or self._socket.closed:
                socket = await self._session.ws_connect(f"{self.url}/api/websocket", max_msg_size=0)
                await socket.receive_json()
                await socket.send_json({"type": "auth", "access_token": self.token})
                if (answer := await socket.receive_json())["type"] != "auth_ok":
                    raise RefusedError(answer["type"], answer["message"])
                self._socket = socket
                self._reader = asyncio.create_task(self._read(socket))
            return self._socket

    async def _read(self, socket: aiohttp.ClientWebSocketResponse[bool]) -> None:
        async for frame in socket:
            if frame.type is not aiohttp.WSMsgType.TEXT:
                break
            message = frame.json()
            if message["type"] == "event":
                self._events[message["id"]].put_nowait(message["event"])
            elif (result := self._results.pop(message["id"], None)) and not result.done():
                result.set_result(message)
        while self._results:
            if not (result := self._results.popitem()[1]).done():
                result.set_exception(StageError("Home Assistant closed the connection"))
