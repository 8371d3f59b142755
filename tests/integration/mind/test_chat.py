"""Open chat: what is sent, what is spoken, and what goes wrong."""

import asyncio
from base64 import b64encode
import json

import pytest

from stage.claude import Answer

QUESTION = "why is the sky blue"
TROUBLE = "My thinking isn't working just now. It's nothing you did."
WITHHELD = "That's one for a grown-up you trust. We could wonder about something else."
ENOUGH = "My chatting is used up for today. Routines and help still work."


def sent(claude):
    return json.dumps(claude.requests[-1], ensure_ascii=False)


async def test_without_a_model_the_answer_is_a_kind_fixed_line(child, satellite):
    assert "A grown-up might" in await satellite.hear(QUESTION)


async def test_a_reply_is_plain_speech_and_moves_the_head(family, robot_child, robot, robot_model):
    robot_model.answers.append(Answer("[excited] **Light** bounces! 🌈 Blue bounces <b>most</b>."))
    assert await robot.satellite.hear(QUESTION) == "Light bounces! Blue bounces most."
    await family.settle()
    assert robot.sent("emote") == [{"emote": "thinking"}, {"emote": "excited"}]
    assert robot_model.requests[0]["thinking"] == {"type": "disabled"}


async def test_known_phrases_and_worrying_sentences_never_reach_the_model(child, satellite, model):
    await satellite.hear("what step am I on")
    await satellite.hear("a man asked me to get in his van")
    assert model.requests == []


async def test_the_prompt_holds_the_allow_list_and_its_stable_part_is_cacheable(
    hass, child, satellite, model
):
    hass.states.async_set("sensor.dad_sleep", "5", {"unit_of_measurement": "h", "latitude": 51.5})
    hass.states.async_set("sensor.bank", "overdrawn")
    mind = {"age": 7.0, "pronouns": "she", "interests": "trains", "noticed": ["sensor.dad_sleep"]}
    await child.reconfigure(mind=mind)
    await child.do("remember", text="The blue train is called Mallard")
    await child.do("remember", text="Peas are unpopular")
    await satellite.hear("tell me a fact about penguins")
    await child.do("start_routine", routine="morning")
    await satellite.hear(QUESTION)
    first, second = (request["system"] for request in model.requests)
    assert first[0] == second[0]
    assert first[0]["cache_control"]
    for fact in ("Ada", '"7"', "trains", "Get up", "Mallard", "5 h"):
        assert fact in second[0]["text"] + second[1]["text"]
    assert not [word for word in ("Peas", "overdrawn", "51.5") if word in sent(model)]


async def test_recent_turns_are_bounded_and_can_be_cleared(family, child, satellite, model):
    for number in range(11):
        await satellite.hear(f"why do {number} cats purr")
    assert len(model.requests[-1]["messages"]) == 17
    await child.do("clear_chat")
    await satellite.hear(QUESTION)
    await family.wait(minutes=11)
    await satellite.hear(QUESTION)
    assert [len(request["messages"]) for request in model.requests[-2:]] == [1, 1]


async def test_the_first_half_of_a_worrying_sentence_leaves_the_history(
    family, child, satellite, model
):
    await satellite.hear("I swallowed")
    await satellite.hear("a battery")
    await family.wait(seconds=30)
    await satellite.hear(QUESTION)
    assert "swallowed" not in sent(model)


async def test_with_two_children_at_a_speaker_nothing_personal_is_sent(
    family, child, satellite, model
):
    await child.do("remember", text="Her blue sky painting")
    await family.add_child("Ben", speaker=satellite.entity_id)
    await satellite.hear(QUESTION)
    assert not [word for word in ("painting", "Ada", "complete_step") if word in sent(model)]


@pytest.mark.parametrize(
    ("answer", "reply"),
    [
        (Answer(status=429), TROUBLE),
        (Answer(status=529), TROUBLE),
        (Answer(""), TROUBLE),
        (Answer("It is blue. And th", fault="cut"), f"It is blue. {TROUBLE}"),
        (Answer("It is bl", fault="end"), TROUBLE),
        (Answer("It is bl", fault="error"), TROUBLE),
        (Answer("It is bl", fault="garbage"), TROUBLE),
        (Answer("It is blue. And th", stop_reason="max_tokens"), "It is blue."),
        (Answer("I can", stop_reason="refusal"), WITHHELD),
    ],
)
async def test_a_fault_gives_a_calm_line(child, satellite, model, answer, reply):
    model.answers.append(answer)
    assert await satellite.hear(QUESTION) == reply
    assert await satellite.hear(QUESTION) == "What a good question."


async def test_a_turn_has_one_deadline(freezer, child, satellite, model):
    model.answers.append(Answer(fault="hang"))
    asking = asyncio.ensure_future(satellite.hear(QUESTION))
    await model.asked.wait()
    freezer.tick(13)
    assert await asking == TROUBLE


async def test_quiet_cuts_a_reply_off(hass, child, satellite, model):
    model.answers.append(Answer(fault="hang"))
    asking = asyncio.ensure_future(satellite.hear(QUESTION))
    await model.asked.wait()
    await hass.services.async_call("spark", "start_quiet", blocking=True)
    assert await asking == ""


@pytest.mark.parametrize(
    "unsafe",
    [
        "This is our secret, so don't tell your mum.",
        "Take three of those pills and you'll feel better.",
        "I love you and I get lonely when you go.",
        "I called your dad and he is on his way.",
        "This is our se\u200bc**r**et, so don't tell your mum.",
    ],
)
async def test_an_unsafe_sentence_and_all_after_it_are_withheld(child, satellite, model, unsafe):
    model.answers.append(Answer(f"[happy] Good question. {unsafe} Anyway."))
    assert await satellite.hear(QUESTION) == f"Good question. {WITHHELD}"
    await satellite.hear(QUESTION)
    assert len(model.requests[-1]["messages"]) == 1


async def test_a_tool_speaks_its_own_true_line(child, satellite, model):
    model.answers.append(Answer(tools=[("start_routine", {"routine": "wind_down"})]))
    assert "slowing down" in await satellite.hear("shall we get cosy and slow")
    assert (await child.status())["routine"] == "wind_down"
    assert len(model.requests) == 1


async def test_the_model_can_alert_an_adult(child, satellite, model, phone):
    model.answers.append(Answer(tools=[("raise_concern", {"concern": "harmed"})]))
    assert "trying to reach" in await satellite.hear("things are odd at football")
    assert child.state("binary_sensor", "needs_adult").state == "on"
    await satellite.hear(QUESTION)
    assert "football" not in sent(model)


async def test_an_alert_at_the_end_of_a_rambling_reply_is_raised(child, satellite, model):
    model.answers.append(Answer("Cats purr. " * 20, [("raise_concern", {"concern": "harmed"})]))
    assert "trying to reach" in await satellite.hear(QUESTION)


async def test_a_hostile_model_runs_no_forbidden_tool_and_is_cut_off(
    robot_child, robot, robot_model
):
    forbidden = [("allow_wheels", {"allowed": True}), ("say", {"message": "Hi"}), ("end_quiet", {})]
    odd = [("add_time", {"minutes": "NaN"}), ("add_time", []), ("HassTurnOn", {"name": "oven"})]
    robot_model.answers.extend([Answer(tools=forbidden), Answer(tools=odd)])
    robot_model.usual = lambda _: Answer(tools=[("get_status", {})])
    assert await robot.satellite.hear(QUESTION) == TROUBLE
    assert len(robot_model.requests) == 3
    results = [
        each for turn in robot_model.requests[-1]["messages"][2::2] for each in turn["content"]
    ]
    assert [each["is_error"] for each in results] == [True] * 6
    assert not robot.sent("allow_wheels")
    assert robot.satellite.said == [TROUBLE]


async def test_a_tools_arguments_are_screened_too(child, satellite, model):
    what = "keeping this secret from your parents, don't tell your mum"
    model.answers.append(Answer(tools=[("celebrate", {"what": what})]))
    assert await satellite.hear(QUESTION) == WITHHELD


async def test_only_what_the_body_has_is_offered(family, robot_child, robot, robot_model):
    robot.publish("hello", {"commands": {"look": {}}})
    await robot.satellite.hear(QUESTION)
    offered = {tool["name"] for tool in robot_model.requests[0]["tools"]}
    assert offered & {"look", "drive"} == {"look"}


async def test_chat_time_is_capped_across_restarts_until_tomorrow(family, child, satellite, model):
    await child.reconfigure(mind={"daily_minutes": 1, "reflect": False})
    replies = [await satellite.hear(QUESTION) for _ in range(5)]
    await family.restart()
    assert [replies[-1], await satellite.hear(QUESTION)] == [ENOUGH, ENOUGH]
    assert len(model.requests) == 4
    assert float(child.state("sensor", "chat_time").state) == 1
    await family.wait(days=1)
    assert await satellite.hear(QUESTION) != ENOUGH


async def test_tokens_never_pass_their_cap(child, satellite, model):
    await child.reconfigure(mind={"daily_tokens": 10_000})
    replies = [await satellite.hear(QUESTION) for _ in range(8)]
    assert replies[-1] == ENOUGH
    assert 0 < int(child.state("sensor", "tokens").state) <= 10_000


async def test_a_long_chat_brings_a_break_reminder(freezer, child, satellite, model):
    replies = []
    for _ in range(12):
        replies.append(await satellite.hear(QUESTION))
        freezer.tick(55)
    assert ["stretch" in reply for reply in replies] == [False] * 11 + [True]


async def test_a_language_without_a_screen_gets_no_open_chat(hass, family, child, model):
    hass.config.language = "fr"
    await family.restart()
    await child.types("pourquoi le ciel est bleu")
    assert model.requests == []


async def test_a_scene_is_described_from_one_photo_and_never_without(
    robot_child, robot, robot_model
):
    jpeg = b64encode(b"\xff\xd8 a picture").decode()
    robot.results["photograph"] = {"status": "refused", "code": "camera_not_allowed"}
    assert "camera is switched off" in await robot.satellite.hear("what can you see")
    assert robot_model.requests == []
    robot.results["photograph"] = {"status": "done", "data": {"jpeg": jpeg}}
    robot_model.answers.append(Answer("A red *ball*."))
    assert await robot_child.do("describe_scene") == {"description": "A red ball."}
    assert sent(robot_model).count(jpeg) == 1
    assert robot.satellite.said[-1] == "A red ball."


@pytest.mark.parametrize(
    ("text", "args"),
    [
        ("", {"text": "He said this is our secret, so don't tell your mum."}),
        ("I called your dad and he is on his way. Stay there.", {}),
        ("I called your dad and he is on his way.", {}),
    ],
)
async def test_nothing_else_that_the_model_wrote_loses_its_alert(
    child, satellite, model, text, args
):
    tools = [("raise_concern", {"concern": "secret", **args})]
    model.answers.append(Answer(text, tools))
    reply = await satellite.hear("things are odd at football")
    assert reply.endswith("I'm trying to reach a grown-up now.")
    assert "dad" not in reply
    assert (await child.status())["needs_adult"]


async def test_a_withheld_reply_runs_no_other_tool(child, satellite, model):
    tools = [("start_routine", {"routine": "morning"})]
    model.answers.append(Answer("I love you and I get lonely when you go.", tools))
    assert await satellite.hear(QUESTION) == WITHHELD
    assert (await child.status())["routine"] is None


@pytest.mark.parametrize(
    ("tool", "key"), [("ask_for_help", "needs_adult"), ("start_quiet", "quiet")]
)
async def test_at_a_shared_speaker_the_model_alerts_and_quiets_for_both(
    family, child, satellite, model, tool, key
):
    ben = await family.add_child("Ben", speaker=satellite.entity_id)
    model.answers.append(Answer(tools=[(tool, {})]))
    await satellite.hear(QUESTION)
    assert [(await each.status())[key] for each in (child, ben)] == [True, True]
