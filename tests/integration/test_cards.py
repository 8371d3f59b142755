"""What the server does for the cards."""

from datetime import timedelta
from http import HTTPStatus
from io import BytesIO
import os
from pathlib import Path

from PIL import ExifTags, Image
import pytest

from homeassistant.components import frontend
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util


@pytest.fixture
async def tablet(hass, child, hass_ws_client, hass_read_only_access_token):
    return await hass_ws_client(hass, hass_read_only_access_token)


async def subscribe(socket, kind, **fields):
    await socket.send_json_auto_id({"type": f"spark/{kind}", **fields})
    return await socket.receive_json()


async def events(family, socket):
    """All that has been sent since the last look."""
    await family.settle()
    await socket.send_json_auto_id({"type": "ping"})
    received = []
    while (message := await socket.receive_json())["type"] != "pong":
        received.append(message.get("event"))
    return received


def picture(mode="RGB", kind="JPEG", size=(40, 20), colour="teal", **options):
    file = BytesIO()
    Image.new(mode, size, colour).save(file, kind, **options)
    return file.getvalue()


def stored_photos(hass):
    return list(Path(hass.config.path(".storage")).glob("*.step_photos/*"))


async def upload(client, child, content):
    response = await client.post(f"/api/spark/photos/{child.device_id}", data=BytesIO(content))
    return f"/api/spark/photos/{child.device_id}/{(await response.json())['photo']}"


async def test_the_cards_join_a_frontend_that_loads_later(hass, child, hass_client_no_auth):
    assert frontend.DOMAIN not in hass.config.components
    assert await async_setup_component(hass, frontend.DOMAIN, {})
    await hass.async_block_till_done()
    (url,) = hass.data[frontend.DATA_EXTRA_MODULE_URL].urls
    assert "spark-child-card" in await (await (await hass_client_no_auth()).get(url)).text()


async def test_a_subscription_outlives_a_reload(family, child, tablet):
    await subscribe(tablet, "subscribe")
    (first,) = await events(family, tablet)
    assert (first["adult"], first["now"]) == (False, dt_util.utcnow().timestamp())
    assert first["children"][0]["agent"] == child.entity("conversation", "spark")
    await family.restart()
    await child.do("start_routine", routine="morning")
    updates = await events(family, tablet)
    assert not updates[0]["loaded"]
    assert updates[-1]["children"][0]["routine"] == "morning"


async def test_a_card_hears_of_the_speaker_and_gets_a_heartbeat(hass, family, satellite, tablet):
    await subscribe(tablet, "subscribe")
    hass.states.async_set(satellite.entity_id, "listening")
    assert (await events(family, tablet))[-1]["children"][0]["activity"] == "listening"
    await family.wait(seconds=10)
    assert len(await events(family, tablet)) == 1


async def test_captions_are_silent_beside_a_speaker_and_never_personal(family, child, tablet):
    await subscribe(tablet, "subscribe_captions", device_id=child.device_id)
    await family.restart()
    await child.do("check_in", feeling="sad")
    await child.do("say", message="Tea is ready.")
    captions = [(each["words"], each["aloud"]) for each in await events(family, tablet)]
    assert captions == [("Tea is ready.", False)]


async def test_a_tablet_that_was_stopped_speaks_the_next_line_at_once(family, child, tablet):
    other = await family.add_child("Ben")
    await subscribe(tablet, "subscribe_captions", device_id=other.device_id)
    await other.do("say", message="A line that is cut short.")
    await other.do("stop")
    await other.do("say", message="Tea.")
    assert [each["words"] for each in await events(family, tablet)][-2:] == ["", "Tea."]


async def test_only_an_adult_follows_the_robot(child, tablet):
    answer = await subscribe(tablet, "subscribe_robot", device_id=child.device_id)
    assert answer["error"]["code"] == "unauthorized"


async def test_the_childs_card_is_the_childs_whoever_is_signed_in(hass, child, hass_ws_client):
    parent = await hass_ws_client(hass)
    tap = {"device_id": child.device_id, "ability": "list_alerts"}
    assert (await subscribe(parent, "do", **tap))["success"]
    assert not (await subscribe(parent, "do", **tap, as_child=True))["success"]


async def test_a_photo_is_upright_and_says_nothing_of_where_it_was_taken(child, hass_client):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    exif[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSAreaInformation: "12 Home Road"}
    client = await hass_client()
    path = await upload(client, child, picture(size=(4000, 2000), exif=exif, comment="Home Road"))
    served = await (await client.get(path)).read()
    assert b"Home Road" not in served
    assert (Image.open(BytesIO(served)).size, b"Exif" in served) == ((512, 1024), False)


@pytest.mark.parametrize(
    ("content", "shade"),
    [
        (picture("RGBA", "PNG", colour=(0, 0, 0, 0)), 255),
        (picture("P", "GIF", colour="grey"), 128),
        (picture("CMYK", colour=(0, 0, 0, 127)), 128),
        (picture("I;16", "PNG", colour=2**15), 128),
        (picture(kind="WEBP", colour="grey"), 128),
    ],
    ids=["transparent", "palette", "cmyk", "16-bit", "webp"],
)
async def test_pictures_as_people_save_them_keep_their_look(child, hass_client, content, shade):
    client = await hass_client()
    served = await (await client.get(await upload(client, child, content))).read()
    assert Image.open(BytesIO(served)).getpixel((5, 5)) == pytest.approx((shade,) * 3, abs=3)


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"", "could not be read"),
        (b"<svg xmlns='http://www.w3.org/2000/svg'/>", "could not be read"),
        (picture(size=(900, 900))[:2000], "could not be read"),
        (bytes(31 * 2**20), "larger than 30 MB"),
    ],
    ids=["empty", "svg", "cut-short", "huge"],
)
async def test_what_is_no_usable_picture_is_refused_in_words(child, hass_client, content, reason):
    path = f"/api/spark/photos/{child.device_id}"
    response = await (await hass_client()).post(path, data=BytesIO(content))
    assert response.status == HTTPStatus.BAD_REQUEST
    assert reason in (await response.json())["message"]


async def test_photos_need_a_sign_in_and_uploads_an_adult(
    child, hass_client, hass_client_no_auth, hass_read_only_access_token
):
    path = await upload(await hass_client(), child, picture())
    tablet, stranger = await hass_client(hass_read_only_access_token), await hass_client_no_auth()
    assert (await tablet.get(path)).status == HTTPStatus.OK
    assert (await stranger.get(path)).status == HTTPStatus.UNAUTHORIZED
    refused = await tablet.post(f"/api/spark/photos/{child.device_id}", data=picture())
    assert refused.status == HTTPStatus.UNAUTHORIZED


async def test_photos_go_when_no_step_or_no_child_has_them(hass, family, child, hass_client):
    client = await hass_client()
    used, _unused = [(await upload(client, child, picture())).split("/")[-1] for _ in range(2)]
    await child.do("save_routine", name="Swim", steps=[{"label": "Towel", "photo": used}])
    uploaded = (dt_util.utcnow() - timedelta(hours=1)).timestamp()
    for path in stored_photos(hass):
        os.utime(path, (uploaded, uploaded))
    await family.wait(days=1)
    assert [path.stem for path in stored_photos(hass)] == [used]
    await hass.config_entries.async_remove(family.entry.entry_id)
    assert stored_photos(hass) == []
