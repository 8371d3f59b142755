"""Who may connect, what the satellite says of itself, and its options."""

from argparse import ArgumentParser
import asyncio
from unittest.mock import Mock

import pytest
from wyoming.client import AsyncTcpClient
from wyoming.event import Event
from wyoming.info import Describe, Info
from zeroconf.asyncio import AsyncZeroconf

from robot_agent.commands import RefusedError
from robot_agent.pairing import FILE_NAME, Pairing
from robot_agent.settings import SettingsError
from robot_agent.voice.advert import SERVICE, advertise
from robot_agent.voice.link import Link, encode
from robot_agent.voice.options import VoiceOptions, add_arguments
from robot_agent.voice.room import Room
from tests.robot.simulated_time import in_simulated_time
from tests.robot.voice.scene import CLIPS, clip, scene


def connection_from(address):
    return Mock(get_extra_info=Mock(return_value=(address, 50_000)))


@pytest.mark.parametrize(
    ("address", "is_welcome"),
    [
        ("127.0.0.1", True),
        ("::1", True),
        ("::ffff:127.0.0.1", True),
        ("192.0.2.1", True),
        ("::ffff:192.0.2.1", True),
        ("fe80::1%wlan0", True),
        ("192.0.2.7", True),
        ("192.0.2.10", False),
        ("fe80::2", False),
    ],
)
def test_only_this_machine_and_paired_or_allowed_addresses_are_welcome(
    tmp_path, address, is_welcome
):
    Pairing(tmp_path / FILE_NAME).pair([" 192.0.2.1", "FE80:0::1%eth0"])
    pairing = Pairing(tmp_path / FILE_NAME, always=["192.0.2.7"])
    assert pairing.allows(connection_from(address)) is is_welcome


@pytest.mark.parametrize("content", ["", "[]", '{"addresses": [1]}', '{"addresses": "192.0.2.1"}'])
def test_a_damaged_file_pairs_nobody(tmp_path, content):
    (tmp_path / FILE_NAME).write_text(content)
    assert not Pairing(tmp_path / FILE_NAME).allows(connection_from("192.0.2.1"))


@in_simulated_time
async def test_an_address_gets_no_answer_before_it_is_paired_and_is_dropped_after(tmp_path):
    pairing = Pairing(tmp_path / FILE_NAME)
    link, reader = Link("spark-test", pairing), asyncio.StreamReader()
    reader.feed_data(encode(Describe().event()) + encode(Event("run-satellite")))
    stranger, home = connection_from("192.0.2.1"), connection_from("192.0.2.1")
    await link.serve(reader, stranger)
    assert (stranger.write.called, link.connected) == (False, False)

    pairing.pair(["192.0.2.1"])
    serving = asyncio.create_task(link.serve(reader, home))
    await asyncio.sleep(0.1)
    assert (link.connected, home.transport.abort.called) == (True, False)

    pairing.pair(["192.0.2.2"])
    link.drop_unpaired()
    assert home.transport.abort.called
    serving.cancel()


@in_simulated_time
async def test_a_bad_address_is_refused_and_keeps_the_pairing(tmp_path):
    async with scene(tmp_path) as it:
        await it.command("pair", addresses=["192.0.2.1"])
        with pytest.raises(RefusedError):
            await it.command("pair", addresses=["192.0.2.2", "homeassistant.local"])
    assert Pairing(tmp_path / FILE_NAME).addresses == ["192.0.2.1"]


@in_simulated_time
async def test_it_gives_its_name_without_disturbing_a_turn():
    async with scene() as it:
        it.press()
        async with AsyncTcpClient("127.0.0.1", it.port) as client:
            await client.write_event(Describe().event())
            info = Info.from_event(await client.read_event())
        await asyncio.sleep(0.1)
        assert (info.satellite.name, it.activity) == ("spark-test", "listening")
        assert it.robot.hello["satellite"]["addresses"] == ["127.0.0.1"]


@pytest.mark.parametrize(
    "event",
    [
        Event("audio-start"),
        Event("audio-start", {"rate": 0, "width": 2, "channels": 1}),
        Event("audio-chunk", {"rate": 0, "width": 2, "channels": 1}, b"12"),
        Event("pong", {"text": "?"}),
    ],
)
@in_simulated_time
async def test_a_malformed_event_costs_only_its_connection(event, caplog):
    async with scene() as it:
        it.home.send(event)
        await asyncio.sleep(0.1)
        assert "malformed" in caplog.text
        it.home.disconnect()
        await it.home.connect(it.port)
        await it.ask()
        assert it.home.runs[0].holds(clip("done"))


async def test_another_program_can_speak_in_the_simulated_room_and_time_the_answer(tmp_path):
    async with scene(tmp_path) as it, Room(tmp_path) as room:
        heard = await room.say(CLIPS / "no.wav", press=True)
        await asyncio.sleep(0.3)
        async with asyncio.timeout(10):
            while not it.home.runs[0].holds(clip("no")):  # noqa: ASYNC110 (frames may lag)
                await asyncio.sleep(0.05)
        it.home.transcribe()
        it.home.reply(clip("reply")[:2000])
        sound = await room.next_sound()

        assert heard.ended - heard.started == pytest.approx(len(clip("no")) / 16_000)
        assert (sound.kind, len(sound.audio)) == ("speech", 2000)
        assert heard.ended + 0.3 < sound.started < sound.ended


async def test_zeroconf_finds_the_satellite():
    advert = asyncio.create_task(advertise("spark-test", ["127.0.0.1"], 10_700))
    async with AsyncZeroconf(interfaces=["127.0.0.1"]) as zeroconf:
        found = await zeroconf.async_get_service_info(SERVICE, f"spark-test.{SERVICE}", 10_000)
    advert.cancel()
    await asyncio.wait([advert])
    assert (found.parsed_addresses(), found.port) == (["127.0.0.1"], 10_700)


def choose(*flags, **settings):
    parser = ArgumentParser()
    add_arguments(parser)
    return VoiceOptions.choose(parser.parse_args(flags), settings)


def test_a_flag_beats_a_setting_which_beats_the_default():
    options = choose("--no-advertise", "--speaker", "usb", speaker="hat", wake="Hello Robot")
    assert options == VoiceOptions(advertise=False, speaker="usb", wake="Hello Robot")


def test_an_allowed_address_joins_the_saved_ones():
    assert choose("--allow", "192.0.2.2", allow=["192.0.2.1"]).allow == ["192.0.2.1", "192.0.2.2"]


@pytest.mark.parametrize("setting", [{"wake_word": "Hi"}, {"advertise": "no"}, {"allow": "::1"}])
def test_a_mistaken_setting_is_named(setting):
    with pytest.raises(SettingsError, match=f"voice.{next(iter(setting))}"):
        choose(**setting)


@pytest.mark.parametrize(
    "flags", [("--listen", ":x"), ("--wake", ""), ("--allow", "homeassistant.local")]
)
def test_a_mistaken_flag_is_named(flags, capsys):
    with pytest.raises(SystemExit):
        choose(*flags)
    assert repr(flags[1]) in capsys.readouterr().err
