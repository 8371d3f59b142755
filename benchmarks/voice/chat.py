"""Open chat: core's Anthropic integration and SPARK, against one stand-in for Claude."""

from functools import partial
import json
import math

from stage import claude
from stage.process import StageError

from .latency import Answers, compare, interleave, profile
from .material import Material
from .rig import SPARK, Rig
from .setups import Answer, Opening

WARM_UP = "This only warms things up. It is not counted in the figures at all."
# Each question gets its own reply, so that no cache has heard it before.
REPLIES = (
    "It comes down to tiny things we can't see. They bump and bounce about all day long.",
    "Scientists wondered that for ages! It took them lots of careful tests to find out.",
    "That depends on where you look. Nature has more than one way of doing it.",
    "The answer is hiding in how it all began. Small changes added up over a long time.",
    "Mostly it's about energy. Everything that moves or grows has to get some from somewhere.",
    "Nobody knew until somebody measured it. The result surprised almost everyone.",
    "There is a pattern behind it. Once you spot it, you start to see it everywhere.",
    "Water has a lot to do with it. It shapes far more of our world than it seems to.",
    "Two things work together here. Neither would manage it without the other one.",
    "People used to guess quite wrongly. Then someone built a tool and had a proper look.",
    "The sun plays a bigger part than it seems. Its warmth sets nearly everything going.",
    "Size matters a great deal for that. Big things and small things follow different rules.",
    "Air makes a big difference in this one. It presses on things from every side.",
    "Animals are full of clever tricks. This one took millions of years to turn up.",
    "It changes from one season to the next. Summer and winter give different answers.",
    "Shape is the main clue to that puzzle. A small curve can make a big difference.",
    "Gravity has the biggest say in it. It pulls gently and never takes a day off.",
    "Light behaves in a surprising way there. It bends and scatters as it travels.",
    "Explorers wrote about that long ago. Their notebooks are full of careful drawings.",
    "Heat moves about more than we notice. It always wanders towards colder places.",
    "Sound gives us a useful hint. Waves can carry news over a very long way.",
    "Time does most of the work on that. Slow things get a lot done in the end.",
    "Rocks keep a record of the answer. Each layer is like a page in a book.",
    "Counting is how we found that out. Somebody kept a tally for many years.",
)
OPENINGS = tuple(reply[:20] for reply in REPLIES)


async def measure(rig: Rig, material: Material) -> None:
    """Time the model's first word. The set-ups keep their model, so this goes last."""
    await _give_stock_a_model(rig)
    await _give_spark_a_model(rig)
    clips = material.in_turn(material.questions)
    answers: Answers = {name: [] for name in rig.setups}
    for clip, reply in [(clips[0], WARM_UP), *zip(clips, REPLIES, strict=False)]:
        rig.claude.usual = partial(_write, reply)
        turns = await interleave(rig, [clip], Opening.FOLLOW_UP)
        if reply is not WARM_UP:
            for name, answered in turns.items():
                answers[name] += answered
    compare("Finished question, last word to the model's first", answers, _first_word)
    profile(answers)


def _write(reply: str, request: claude.Request) -> claude.Answer:
    """The same words for all, but SPARK asks for an emotion first, and waits for those tokens."""
    asks_for_emotion = "happy" in json.dumps(request.get("system"))
    return claude.Answer(f"[happy] {reply}" if asks_for_emotion else reply)


def _first_word(answer: Answer) -> float:
    """A fixed line, such as one for a misheard question, is no answer from the model."""
    return answer.first_sound if answer.reply.startswith(OPENINGS) else math.inf


async def _give_stock_a_model(rig: Rig) -> None:
    client = rig.home.hass.client
    await client.add_integration("anthropic", {"api_key": claude.KEY})
    agent = await client.entity("conversation", platform="anthropic")
    for setup in (each for name, each in rig.setups.items() if name != SPARK):
        ours = {"pipeline_id": setup.pipeline_id}
        settings = await client.send("assist_pipeline/pipeline/get", **ours)
        del settings["id"]
        settings |= {"conversation_engine": agent["entity_id"], "conversation_language": "*"}
        await client.send("assist_pipeline/pipeline/update", **ours, **settings)


async def _give_spark_a_model(rig: Rig) -> None:
    client, flows = rig.home.hass.client, "/api/config/config_entries/options/flow"
    (entry,) = await client.send("config_entries/get", domain="spark")
    form = await client.rest("POST", flows, {"handler": entry["entry_id"]})
    host = {"api_key": claude.KEY, "base_url": rig.claude.url, "model": claude.MODEL}
    done = await client.rest("POST", f"{flows}/{form['flow_id']}", host)
    if done["type"] != "create_entry":
        raise StageError(f"SPARK refused the model: {done}")
