"""The routine editor, on a parent's phone."""

from io import BytesIO

from PIL import Image
from playwright.async_api import expect
import pytest

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def press(page, *names):
    for name in names:
        await page.get_by_role("button", name=name, exact=True).click()


def label(page, step):
    return page.get_by_role("textbox", name=f"Step {step}", exact=True)


async def saved(dashboard, name):
    routines = (await dashboard.do("list_routines"))["routines"]
    return next(routine for routine in routines if routine["name"] == name)


async def save(page):
    await press(page, "Save")
    await expect(page.locator("spark-routine-editor")).to_have_count(0)


async def choose_file(page, button, name, content):
    async with page.expect_file_chooser() as chooser:
        await press(page, button)
    await (await chooser.value).set_files({"name": name, "mimeType": "", "buffer": content})


async def test_a_parent_creates_edits_and_runs_a_routine(dashboard, phone, tablet, violations):
    page, photo = await phone("routines"), BytesIO()
    Image.new("RGB", (60, 40), "orange").save(photo, "PNG")
    await press(page, "New")
    await page.get_by_role("textbox", name="Name").fill("Swimming")
    await label(page, 1).fill("Towel")
    for name in ("Goggles", "Costume"):
        await press(page, "Add a step")
        await page.keyboard.type(name)
    await page.get_by_label("Minutes for step 1").fill("2.5")
    await press(page, "Add a time", "Details of step 1")
    await choose_file(page, "Use a photo", "notes.jpg", b"not a picture")
    await expect(page.get_by_role("alert")).to_contain_text("could not be read as a picture")
    await choose_file(page, "Use a photo", "towel.png", photo.getvalue())
    await page.get_by_label("What SPARK says", exact=True).fill("The towel is on the rail.")
    await press(page, "Hear it", "Remove photo")
    await tablet.wait_for_function("spoken.includes('The towel is on the rail.')")
    await choose_file(page, "Use a photo", "towel.png", photo.getvalue())
    await expect(page.locator("spark-picture img")).to_have_count(1)
    assert await violations(page) == []
    await save(page)
    routine = await saved(dashboard, "Swimming")
    assert (routine["steps"][0]["minutes"], routine["schedules"][0]["at"]) == (2.5, "07:00")

    await press(page, "Start Swimming")
    await expect(tablet.locator(".now img")).to_have_js_property("naturalWidth", 60)
    await press(page, "Edit Swimming")
    handle = page.get_by_role("button", name="Move step 3")
    await handle.drag_to(label(page, 1), target_position={"x": 5, "y": 2})
    await expect(label(page, 1)).to_have_value("Costume")
    await page.get_by_role("button", name="Move step 3").focus()
    await page.keyboard.press("ArrowUp")
    await page.keyboard.press("ArrowUp")
    await save(page)
    steps = (await saved(dashboard, "Swimming"))["steps"]
    assert [step["label"] for step in steps] == ["Goggles", "Costume", "Towel"]
    await expect(tablet.locator(".now")).to_contain_text("Towel")
    await press(page, "Edit Swimming", "Delete", "Delete routine")
    await dashboard.until(routine=None)


async def test_two_parents_editing_at_once_lose_nothing(dashboard, phone):
    routine = await dashboard.do("save_routine", name="Bath", steps=["Taps", "Wash"])
    page = await phone("routines")
    await press(page, "Edit Bath")
    await label(page, 1).fill("Run the taps")
    routine = await dashboard.do("save_routine", **routine | {"steps": [*routine["steps"], "Dry"]})
    await save(page)
    routine = await saved(dashboard, "Bath")
    assert [step["label"] for step in routine["steps"]] == ["Run the taps", "Wash", "Dry"]

    await press(page, "Edit Bath")
    await label(page, 2).fill("Wash hair")
    routine["steps"][1]["label"] = "Wash face"
    await dashboard.do("save_routine", **routine)
    await press(page, "Save")
    await expect(page.get_by_role("alert")).to_contain_text("they put “Wash face”")
    assert (await saved(dashboard, "Bath"))["steps"][1]["label"] == "Wash face"

    await dashboard.do("delete_routine", routine="Bath")
    await press(page, "Save")
    await expect(page.get_by_text("Save again to bring it back")).to_be_visible()
    await save(page)
    assert (await saved(dashboard, "Bath"))["steps"][1]["label"] == "Wash hair"


async def test_routines_are_duplicated_printed_exported_and_imported(dashboard, phone, violations):
    page = await phone("routines")
    await page.evaluate("() => { window.print = () => { window.printed = true } }")
    await press(page, "Edit Bedtime", "Print")
    await page.wait_for_function("window.printed")
    await page.emulate_media(media="print")
    steps = (await saved(dashboard, "Bedtime"))["steps"]
    await expect(page.get_by_role("listitem")).to_contain_text([step["label"] for step in steps])
    await expect(page.locator("spark-routines-card")).to_be_hidden()
    await page.emulate_media(media="screen")
    await press(page, "Duplicate")
    await save(page)

    async with page.expect_download() as download:
        await press(page, "Export")
    exported = (await (await download.value).path()).read_bytes()
    await dashboard.do("delete_routine", routine="Bedtime (copy)")
    await choose_file(page, "Import", "old.yaml", "- name: Café".encode("cp1252"))
    await expect(page.get_by_role("alert")).to_contain_text("not UTF-8")
    await choose_file(page, "Import", "routines.yaml", exported)
    await page.get_by_role("alert").get_by_role("button", name="Import").click()
    await expect(page.get_by_text("Added: Bedtime (copy).")).to_be_visible()
    assert len((await saved(dashboard, "Bedtime (copy)"))["steps"]) == len(steps)
    assert await violations(page) == []
