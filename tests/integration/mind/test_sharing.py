"""The feed, and Bluesky at its wire."""

import json
import re

from aiohttp import web
import pytest
from pytest_homeassistant_custom_component.common import async_mock_service

from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
from stage.claude import Answer

WONDER = "A single cloud can weigh as much as a hundred elephants."


class Bluesky:
    """Stores records by key. `mishaps` befall the coming posts in turn."""

    def __init__(self):
        self.password, self.access = "app-password", 0
        self.records, self.calls, self.mishaps = {}, [], []

    async def handle(self, request):
        self.calls.append(method := request.match_info["method"])
        if method == "putRecord":
            return await self._put(request)
        if method == "createSession" and (await request.json())["password"] != self.password:
            return web.json_response({"error": "AuthenticationRequired"}, status=401)
        return web.json_response({"did": "did:x", "accessJwt": self.access, "refreshJwt": "r"})

    async def _put(self, request):
        if request.headers["Authorization"] != f"Bearer {self.access}":
            return web.json_response({"error": "ExpiredToken"}, status=400)
        mishap = self.mishaps.pop(0) if self.mishaps else None
        if mishap == "rate limit":
            reset = str(round(dt_util.utcnow().timestamp()) + 1200)
            return web.json_response({}, status=429, headers={"RateLimit-Reset": reset})
        body = await request.json()
        self.records[body["rkey"]] = body["record"]
        return web.Response(status=502) if mishap == "lost answer" else web.json_response({})


@pytest.fixture
async def bluesky(socket_enabled, aiohttp_server):
    bluesky, app = Bluesky(), web.Application()
    app.router.add_post("/xrpc/com.atproto.{area}.{method}", bluesky.handle)
    bluesky.url = str((await aiohttp_server(app)).make_url(""))
    return bluesky


@pytest.fixture
def share(hass, family, child, model, idle):
    async def share(**answers):
        flows = hass.config_entries.subentries
        flow = await flows.async_init((family.entry.entry_id, "feed"), context={"source": "user"})
        result = await flows.async_configure(flow["flow_id"], answers)
        await idle()
        return result

    return share


@pytest.fixture
def wonders(family, child, model, idle):
    """Let SPARK have its next public thought, and give the feed."""

    async def wonders(text=WONDER, salience=0.9):
        def think(request):
            public = "public notebook" in request["system"]
            thought = text if public else "Ada had a hard morning at home today."
            return Answer(json.dumps({"thought": thought, "salience": salience}))

        model.usual = think
        await family.wait(hours=3 if dt_util.now().hour < 10 else 24)
        await idle()
        return (await child.do("list_posts"))["posts"]

    return wonders


@pytest.fixture
async def waiting(share, wonders, bluesky):
    await share(username="@spark.test", password=bluesky.password, url=bluesky.url)
    return (await wonders())[0]["id"]


async def test_there_is_no_feed_until_a_parent_asks(model, child, wonders):
    assert await wonders() == []
    assert not [each for each in model.requests if "public notebook" in each["system"]]


async def test_a_public_thought_is_made_knowing_nothing_of_the_home(child, model, share, wonders):
    await child.do("remember", text="Asks how much a cloud weighs")
    await share()
    assert [post["text"] for post in await wonders()] == [WONDER]
    (request,) = (each for each in model.requests if "public notebook" in each["system"])
    assert not re.search("Ada|child|Asks|morning", json.dumps(request))


@pytest.mark.parametrize(
    ("text", "salience"),
    [
        ("One single cloud can weigh as much as a hundred elephants!", 0.9),
        ("Soap bubbles borrow their colours from thin films.", 0.3),
        ("Ada would enjoy how soap bubbles get their colours.", 0.9),
        ("Soap bubbles borrow their colours from thin", 0.9),
        ("Soap bubbles borrow colours. " * 12, 0.9),
    ],
)
async def test_a_repeated_dull_personal_or_broken_thought_is_left_out(
    share, wonders, text, salience
):
    await share()
    await wonders()
    assert len(await wonders(text, salience)) == 1


async def test_only_an_approved_post_leaves_and_only_once(hass, child, waiting, bluesky, idle):
    passed_on = async_mock_service(hass, "test", "pass_on")
    automation = {
        "triggers": {"trigger": "spark.post_approved", "target": {"device_id": child.device_id}},
        "actions": {"action": "test.pass_on", "data": {"text": "{{ trigger.text }}"}},
    }
    assert await async_setup_component(hass, "automation", {"automation": automation})
    assert bluesky.records == {}
    for _ in range(2):
        await child.do("approve_post", post=waiting)
        await idle()
    assert [call.data["text"] for call in passed_on] == [WONDER]
    assert [record["text"] for record in bluesky.records.values()] == [WONDER]
    assert re.fullmatch("[2-7a-j][2-7a-z]{12}", waiting)


async def test_a_rejected_post_cannot_be_approved_later(child, waiting, bluesky, idle):
    await child.do("reject_post", post=waiting)
    await child.do("approve_post", post=waiting)
    await idle()
    assert bluesky.records == {}


async def test_a_lost_answer_a_restart_a_rate_limit_and_an_old_token_give_one_post(
    family, child, waiting, bluesky, idle
):
    bluesky.mishaps = ["lost answer", "rate limit"]
    await child.do("approve_post", post=waiting)
    await idle()
    await family.restart()
    await idle()
    bluesky.calls.clear()
    bluesky.access += 1
    for calls in ([], ["putRecord", "refreshSession", "putRecord"]):
        await family.wait(minutes=11)
        await idle()
        assert bluesky.calls == calls
    assert len(bluesky.records) == 1
    assert (await child.do("list_posts"))["posts"][0]["stage"] == "shared"


async def test_a_wrong_password_is_explained(family, child, share, waiting, bluesky, idle):
    bluesky.password = "changed"
    await child.do("approve_post", post=waiting)
    await idle()
    assert "bluesky_login" in family.issues
    assert (await share())["errors"] == {"base": "one_feed"}
