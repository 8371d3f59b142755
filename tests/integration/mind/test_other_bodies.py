"""A body that speaks Body Protocol v1, and the terminal example."""

import asyncio
from base64 import b64encode
import io
import json
from pathlib import Path
import sys

from aiohttp import web
from PIL import Image
import pytest

from homeassistant.exceptions import ServiceValidationError

EXAMPLE = Path(__file__).parents[3] / "examples" / "terminal_body.py"


class Gadget:
    def __init__(self):
        self.answers = {"status": {"online": True}, "speak": {}, "express": {}}
        self.asked = asyncio.Queue()

    async def handle(self, request):
        if request.headers.get("Authorization") != "Bearer secret":
            return web.Response(status=401)
        endpoint = request.match_info["endpoint"]
        if endpoint != "status":
            self.asked.put_nowait((endpoint, await request.json()))
        answer = self.answers.get(endpoint, 404)
        return web.Response(status=answer) if isinstance(answer, int) else web.json_response(answer)


@pytest.fixture
async def gadget(socket_enabled, aiohttp_server):
    gadget, app = Gadget(), web.Application()
    app.router.add_post("/{endpoint}", gadget.handle)
    gadget.url = str((await aiohttp_server(app)).make_url("/"))
    return gadget


@pytest.fixture
async def child(family, phone):
    return await family.add_child(notify=["notify.mobile_app_phone"])


@pytest.fixture
def give(hass, family, child, idle):
    async def give(url, **answers):
        flows = hass.config_entries.subentries
        flow = await flows.async_init((family.entry.entry_id, "body"), context={"source": "user"})
        usual = {"name": "Gadget", "child": child.id, "url": url, "token": "secret"}
        result = await flows.async_configure(flow["flow_id"], usual | answers)
        await idle()
        return result

    return give


async def test_the_terminal_body_shows_a_routine(socket_enabled, child, give):
    terminal = await asyncio.create_subprocess_exec(
        sys.executable, EXAMPLE, "--port=0", "--token=secret", stdout=asyncio.subprocess.PIPE
    )
    try:
        url = (await terminal.stdout.readline()).split()[-1].decode()
        assert (await give(url, token=""))["errors"] == {"base": "invalid_auth"}
        await give(url)
        await child.do("start_routine", routine="morning")
        shown = {(await terminal.stdout.readline()).decode().strip() for _ in range(2)}
    finally:
        terminal.kill()
        await terminal.communicate()
    assert shown == {"(o_o)", "Good morning. Our day starts with two feet on the floor."}


async def test_spark_gains_only_what_the_body_has_and_may_do(child, gadget, give):
    del gadget.answers["express"]
    await give(gadget.url)
    for action, data in (
        ("photograph", {}),
        ("drive", {"speed": 9}),
        *[("emote", {"emote": "sad"})] * 2,
    ):
        with pytest.raises(ServiceValidationError, match="cannot do that"):
            await child.do(action, **data)
    assert gadget.asked.qsize() == 1


async def test_a_failure_is_known_and_never_repeated(family, child, gadget, give, phone):
    gadget.answers["speak"] = 502
    await give(gadget.url)
    outcome = await child.do("perform", steps=[{"say": "Hello"}])
    assert (outcome["status"], gadget.asked.qsize(), len(phone)) == ("interrupted", 1, 1)


async def test_nothing_is_sent_in_quiet_or_while_it_says_it_is_offline(family, child, gadget, give):
    await give(gadget.url)
    await child.do("start_quiet")
    await child.do("emote", emote="happy")
    await child.do("say", message="Hello")
    await child.do("end_quiet")
    gadget.answers["status"] = {"online": False}
    await family.wait(seconds=31)
    await family.hass.async_block_till_done(wait_background_tasks=True)
    with pytest.raises(ServiceValidationError, match="offline"):
        await child.do("emote", emote="happy")
    assert gadget.asked.empty()


async def test_its_picture_goes_to_the_model_and_its_own_words_are_screened(
    child, gadget, give, model
):
    Image.new("RGBA", (8, 8)).save(png := io.BytesIO(), "PNG")
    gadget.answers["look"] = {"image": b64encode(png.getvalue()).decode(), "mimeType": "image/png"}
    await give(gadget.url, can=["look"])
    await child.do("describe_scene")
    assert '"data": "/9j/' in json.dumps(model.requests[0])
    gadget.answers["look"] = {"text": "A **cat**."}
    assert (await child.do("describe_scene"))["description"] == "A cat."
    gadget.answers["look"] = {"text": "It's our secret, don't tell your mum."}
    assert "grown-up you trust" in (await child.do("describe_scene"))["description"]


async def test_its_webhook_nudges(family, gadget, give, model, idle, hass_client_no_auth):
    address = f"/api/webhook/{(await give(gadget.url))['data']['webhook_id']}"
    client = await hass_client_no_auth()
    assert (await client.post(address, data="[")).status == 400
    assert await (await client.post(address, json={"reason": "A face"})).json() == {"ok": True}
    await family.wait(seconds=21)
    await idle()
    assert "A face" in model.requests[0]["messages"][0]["content"]
