"""Choosing a model, and offering SPARK to other assistants."""

import probatio
import pytest

from homeassistant.core import Context
from homeassistant.helpers import llm
from stage.claude import KEY, MODEL, Claude


async def submit(family, answers):
    flows = family.hass.config_entries.options
    flow = await flows.async_init(family.entry.entry_id)
    return await flows.async_configure(flow["flow_id"], answers)


async def test_the_key_is_checked_and_the_models_are_listed(hass, family, child, claude, idle):
    form = await submit(family, {"api_key": f" {KEY}\n", "base_url": f"{claude.url}/v1/"})
    assert form["data_schema"].schema["model"].config["options"] == ["claude-sonnet-5-5", MODEL]
    await hass.config_entries.options.async_configure(form["flow_id"], {})
    await idle()
    assert family.entry.options == {"api_key": KEY, "base_url": claude.url, "model": MODEL}
    assert await child.types("why is ice cold") == "What a good question."


async def test_a_wrong_key_or_address_is_explained(family, child, claude):
    async with Claude() as gone:
        pass
    for url, error in (
        (claude.url, "invalid_auth"),
        (gone.url, "cannot_connect"),
        ("localhost:11434", "bad_url"),
    ):
        form = await submit(family, {"api_key": "wrong", "base_url": url})
        assert form["errors"] == {"base": error}
    assert family.entry.options == {}


async def test_a_rejected_key_is_asked_for_again(hass, family, child, model, idle):
    model.key = "renewed"
    assert "isn't working" in await child.types("why is ice cold")
    (flow,) = hass.config_entries.flow.async_progress()
    result = await hass.config_entries.flow.async_configure(flow["flow_id"], {"api_key": "renewed"})
    await idle()
    assert result["reason"] == "reauth_successful"
    assert await child.types("why is ice cold") == "What a good question."


async def test_reflection_can_use_another_host_which_never_sees_the_key(
    family, child, claude, idle, monkeypatch
):
    monkeypatch.setenv("ANTHROPIC_API_KEY", KEY)
    async with Claude() as local:
        local.key = None
        chat = {"api_key": KEY, "base_url": claude.url, "model": MODEL}
        await submit(family, chat | {"reflection": {"base_url": local.url, "model": "small"}})
        await idle()
        await family.wait(minutes=61)
        await idle()
    assert [request["model"] for request in local.requests] == ["small"]
    assert KEY not in local.keys
    assert claude.requests == []


async def test_other_assistants_get_the_childs_routine_and_care_tools(
    hass, family, child, satellite
):
    context = llm.LLMContext("test", Context(), "en", "conversation", None)
    api = await llm.async_get_api(hass, llm.LLM_API_ASSIST, context)
    names = {tool.name.removeprefix("spark__") for tool in api.tools}
    assert {"start_routine", "start_quiet", "breathe", "ask_for_help"} <= names
    assert not names & {"end_quiet", "say", "recall", "remember", "drive", "list_alerts"}
    await api.async_call_tool(llm.ToolInput("spark__start_routine", {"routine": "morning"}))
    status = await api.async_call_tool(llm.ToolInput("spark__get_status", {"child": "Ada"}))
    await family.settle()
    assert status.data["routine"] == "morning"
    assert "needs_adult" not in status.data
    assert len(satellite.said) == 1
    with pytest.raises(probatio.Invalid):
        await api.async_call_tool(llm.ToolInput("spark__add_time", {"minutes": -1}))


async def test_another_assistant_learns_that_nobody_was_reached(hass, family, engines):
    await family.add_child()
    context = llm.LLMContext("test", Context(), "en", "conversation", None)
    api = await llm.async_get_api(hass, llm.LLM_API_ASSIST, context)
    args = {"who": "this is our secret, so don't tell your mum"}
    result = await api.async_call_tool(llm.ToolInput("spark__ask_for_help", args))
    assert result.data == {"status": "unreached"}
