"""One Home Assistant with three simulated robots: on stock Assist, on tuned stock and on SPARK."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
import os
from pathlib import Path
import tempfile

import yaml

from robot_agent.speech.cli import DEFAULT_VOICE
from stage.claude import Claude
from stage.client import Json
from stage.household import Household
from stage.process import until

from . import stock
from .material import Material
from .setups import SetUp

STOCK, TUNED, SPARK = "stock", "tuned stock", "SPARK"
# Stock answers a known phrase with one fixed line, which Home Assistant caches: its quickest case.
STOCK_REPLY = {"intent_script": {"KnownPhrase": {"speech": {"text": "Two feet, two shoes."}}}}


@dataclass(frozen=True)
class Rig:
    """A running household, and the set-ups to compare in it by name."""

    home: Household
    model: str
    """SPARK's Whisper model."""
    claude: Claude
    setups: dict[str, SetUp]
    child: Json
    """The target of SPARK's actions."""


@asynccontextmanager
async def running(material: Material, model: str) -> AsyncIterator[Rig]:
    """Start everything, and stop it afterwards."""
    async with AsyncExitStack() as exits:
        folder = Path(exits.enter_context(tempfile.TemporaryDirectory(prefix="spark-voice-")))
        home = await exits.enter_async_context(Household(folder))
        claude = await exits.enter_async_context(
            Claude(first_token_seconds=0.4, tokens_a_second=60)
        )
        # Core's Anthropic integration has no setting for its address.
        os.environ["ANTHROPIC_BASE_URL"] = claude.url
        _teach_stock(folder / "hass", material)
        await home.start_broker()
        await home.start_hass(STOCK_REPLY)
        await home.add_mqtt()
        piper = await home.add_wyoming((await home.start(stock.StockPiper(folder / "piper"))).port)
        setups = {}
        for name, flags in ((STOCK, stock.AS_IT_COMES), (TUNED, stock.TUNED)):
            whisper = await home.start(stock.StockWhisper(folder / name, *flags))
            setups[name] = await _add_robot(home, exits, name, whisper.port)
            await _wire_stock(setups[name], await home.add_wyoming(whisper.port), piper)
        speech = await home.start_speech(f"--model={model}")
        setups[SPARK] = await _add_robot(home, exits, SPARK, speech.port)
        yield Rig(home, model, claude, setups, await _wire_spark(home, setups[SPARK]))


def _teach_stock(config: Path, material: Material) -> None:
    phrases = [text.rstrip(".?") for texts in material.phrases.values() for text in texts]
    intents = {"language": "en", "intents": {"KnownPhrase": {"data": [{"sentences": phrases}]}}}
    (folder := config / "custom_sentences" / "en").mkdir(parents=True)
    (folder / "phrases.yaml").write_text(yaml.safe_dump(intents))


async def _add_robot(home: Household, exits: AsyncExitStack, name: str, port: int) -> SetUp:
    robot = await home.start_robot(robot_id=name.lower().replace(" ", "-"))
    satellite = await home.add_satellite()
    room = await exits.enter_async_context(robot.room())
    setup = SetUp(name, home.hass.client, robot.id, satellite, room, name == SPARK, port)
    exits.callback(asyncio.create_task(setup.follow_robot()).cancel)
    return setup


async def _wire_stock(setup: SetUp, whisper: Json, piper: Json) -> None:
    client = setup.client
    ears = await client.entity("stt", config_entry_id=whisper["entry_id"])
    voice = await client.entity("tts", config_entry_id=piper["entry_id"])
    pipeline = await client.send(
        "assist_pipeline/pipeline/create",
        name=setup.name,
        language="en",
        conversation_engine="conversation.home_assistant",
        conversation_language="en",
        stt_engine=ears["entity_id"],
        stt_language="en",
        tts_engine=voice["entity_id"],
        tts_language="en_US",
        tts_voice=DEFAULT_VOICE,
        wake_word_entity=None,
        wake_word_id=None,
    )
    setup.pipeline_id = pipeline["id"]
    await client.call("select.select_option", entity_id=await _select(setup), option=setup.name)


async def _wire_spark(home: Household, setup: SetUp) -> Json:
    """SPARK makes and selects its own pipeline."""
    client = setup.client
    await home.add_wyoming(setup.port)
    await client.add_integration("spark", {"name": "Sam", "speaker": setup.satellite})
    agent = await client.entity("conversation", platform="spark")

    async def its_pipeline() -> str | None:
        pipelines = (await client.send("assist_pipeline/pipeline/list"))["pipelines"]
        ours = (each for each in pipelines if each["conversation_engine"] == agent["entity_id"])
        return next((each["id"] for each in ours), None)

    setup.pipeline_id = await until(its_pipeline, "SPARK's pipeline")
    await client.until_state(await _select(setup), lambda option: option.startswith(SPARK))
    # Choosing a pipeline makes Home Assistant restart its satellite's loop.
    await asyncio.sleep(1)
    return {"device_id": agent["device_id"]}


async def _select(setup: SetUp) -> str:
    satellite = await setup.client.entity("assist_satellite", entity_id=setup.satellite)
    select = await setup.client.entity(
        "select", device_id=satellite["device_id"], translation_key="pipeline"
    )
    return str(select["entity_id"])
