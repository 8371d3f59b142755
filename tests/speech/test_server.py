"""The program: what it says of itself, whom it lets in, and what it keeps to itself."""

import asyncio
from pathlib import Path
import shutil
import subprocess
import sys
from unittest.mock import Mock

import pytest
from wyoming.event import Event

from robot_agent.pairing import Pairing
from robot_agent.speech.connection import Service
from robot_agent.speech.server import welcome
from robot_agent.speech.voices import fetch_voice
from tests.speech.client import connect, describe, says, send, synthesize, transcribe


async def test_the_two_addresses_have_the_names_that_the_integration_looks_for(server):
    async with connect(server.port) as quick, connect(server.patient_port) as patient:
        infos = await describe(quick), await describe(patient)
    assert [info.asr[0].name for info in infos] == ["spark-speech", "spark-speech-patient"]
    assert not any(info.asr[0].requires_external_vad for info in infos)
    assert all(info.tts[0].supports_synthesize_streaming for info in infos)


async def test_the_default_voice_comes_first_in_home_assistants_order(server):
    async with connect(server.port) as client:
        offered = (await describe(client)).tts[0].voices
    assert min(offered, key=lambda voice: voice.description).name == "en_US-ljspeech-medium"
    assert "en_US-john-medium" in {voice.name for voice in offered}


@pytest.mark.parametrize(
    ("event", "cause"),
    [
        (Event("transcribe", {"language": "de"}), "does not know the language de"),
        (Event("transcribe", {"language": 7}), "transcribe"),
        (Event("expect-phrases", {"source": "a"}), "phrases"),
        (Event("expect-phrases", {"source": "a", "phrases": "done"}), "a list"),
        (Event("expect-phrases", {"source": "a", "phrases": ["x"] * 2001}), "at most 2000"),
        (Event("prepare-speech", {"text": "word " * 5000}), "limited to 20000"),
    ],
)
async def test_a_bad_event_gets_an_error_that_names_the_cause(server, event, cause):
    async with connect(server.port) as client:
        await send(client, event)
        error = await client.read_event()
    assert error.type == "error"
    assert cause in error.data["text"]


async def test_nothing_heard_or_spoken_is_logged_or_written(server):
    assert "dinosaur" in await transcribe(server.port, says("I like the dinosaur."))
    await synthesize(server.port, "A dinosaur!")
    assert "dinosaur" not in server.log
    assert "Traceback" not in server.log
    assert list(server.folder.iterdir()) == [server.log_file]


async def test_only_the_paired_home_assistant_is_answered(server, tmp_path, caplog):
    async with connect(server.port) as client:
        service = Service(await describe(client), Mock(), Mock(), quick=True)
    pairing = Pairing(tmp_path / "paired.json")

    async def is_answered(address):
        reader, writer = asyncio.StreamReader(), Mock(drain=lambda: asyncio.sleep(0))
        writer.get_extra_info.return_value = (address, 40_000)
        reader.feed_data(b'{"type": "describe"}\n')
        reader.feed_eof()
        await welcome(service, pairing, reader, writer)
        return writer.write.called

    assert not await is_answered("192.0.2.7")
    assert "--allow 192.0.2.7" in caplog.text
    Pairing(tmp_path / "paired.json").pair(["192.0.2.7"])
    assert await is_answered("192.0.2.7")
    assert not await is_answered("192.0.2.8")


@pytest.mark.parametrize(
    ("flag", "cause"),
    [
        ("--uri=10300", "is not like tcp://"),
        ("--uri=tcp://127.0.0..1:10300", "is not like tcp://"),
        ("--patience=1,5", "is not a number from 0.5 to 5"),
        ("--voice=nobody", "neither a file nor a voice name"),
        ("--model=/nowhere", "not a folder with a CTranslate2 model"),
    ],
)
def test_a_bad_flag_is_explained(flag, cause):
    assert cause in complaint(flag)


@pytest.mark.parametrize("others", [[], ["--voice=en_US-john-medium"]])
def test_a_truncated_voice_is_named_at_the_start(tmp_path, others):
    whole, cut = fetch_voice("en_US-john-medium"), tmp_path / "cut.onnx"
    cut.write_bytes(whole.read_bytes()[:100_000])
    shutil.copy(f"{whole}.json", f"{cut}.json")
    assert f"Cannot load the voice {cut}" in complaint(*others, f"--voice={cut}")


def complaint(*flags):
    program = Path(sys.executable).with_name("spark-speech")
    result = subprocess.run([program, *flags], capture_output=True, text=True, check=False)
    assert result.returncode
    assert "Traceback" not in result.stderr
    return result.stderr
