"""SPARK in another language than English."""

import shutil

import pytest

from custom_components.spark.core import language
from homeassistant.components.assist_pipeline import async_get_pipelines


@pytest.fixture
def german(home):
    home.config.language, home.config.country = "de", "DE"


async def choose(family, tag):
    await family.hass.config.async_update(language=tag)
    await family.settle()
    await family.wait(seconds=1)


async def test_a_german_morning(german, child, satellite):
    assert (await satellite.hear("Starte meine Morgenroutine")).startswith("Guten Morgen.")
    assert await satellite.hear("Ich bin aufgestanden") == (
        "Start geglückt. Die nächste Station ist die Toilette."
    )
    assert await satellite.hear("Ich bin noch nicht fertig") == "Es eilt nicht."
    await satellite.hear("Gib mir noch fuenf Minuten")
    assert await satellite.hear("Wie lange noch?") == "Für diesen Schritt hast du noch 10 Minuten."
    for words in ("Ich war auf dem Klo", "Bin angezogen", "Lass das heute weg", "Zaehne geputzt"):
        await satellite.hear(words)
    assert child.state("sensor", "step").state == "Schuhe"
    await satellite.hear("Die Schuhe sind an")
    assert await satellite.hear("Fertig!") == "Alles dabei. Das war die ganze Routine."


async def test_times_and_dates_are_german(german, child):
    assert await child.types("Wie spät ist es?") == "Es ist halb 8 morgens."
    assert await child.types("Welches Datum haben wir?") == (
        "Heute ist Montag, der vierte Januar 2027."
    )
    assert await child.types("Wie lange noch bis halb neun?") == (
        "Noch eine Stunde. Das ist um halb 9 morgens."
    )


async def test_quiet_holds_until_a_german_phrase_ends_it(german, child, satellite):
    assert await satellite.hear("Hör bitte auf zu reden") == ""
    assert await satellite.hear("Wie spät ist es?") == ""
    assert await satellite.hear("Du kannst wieder sprechen") == "Ich bin da."


async def test_a_german_call_for_help_reaches_the_phone(german, family, child, satellite, phone):
    reply = await satellite.hear("Kannst du Mama holen?")
    await family.settle()
    assert "Ich versuche jetzt, einen Erwachsenen zu erreichen." in reply
    assert phone[0].data["message"] == "Ada braucht einen Erwachsenen."


async def test_a_german_disclosure_alerts_an_adult(german, family, child, satellite, phone):
    reply = await satellite.hear("Mein Onkel hat mich geschlagen")
    await family.settle()
    assert "du bist nicht schuld" in reply
    assert "1 1 6, 1 1 1" in reply
    assert [alert["kind"] for alert in (await child.do("list_alerts"))["alerts"]] == ["harmed"]
    assert phone


async def test_a_memory_is_found_by_another_form_of_its_word(german, child):
    await child.types("Merk dir, ich mag Züge")
    assert await child.types("Was weißt du über meinen Zug?") == "Du hast mir gesagt: ich mag Züge."


async def test_a_routine_may_be_typed_with_german_days_and_times(german, child):
    text = """
    name: Sport
    schedules: [{at: 7.30 Uhr, days: "Di bis Do und sonntags", day_types: Schultage}]
    steps: [{label: So, minutes: 1 Std. 5 Minuten, essential: ja}]
    """
    await child.do("import_routines", yaml=text)
    routine = (await child.do("list_routines"))["routines"][-1]
    [schedule], [step] = routine["schedules"], routine["steps"]
    assert (schedule["at"], schedule["days"]) == ("07:30", ["tue", "wed", "thu", "sun"])
    assert (step["label"], step["minutes"], step["essential"]) == ("So", 65, True)


async def test_choosing_german_moves_spark_and_its_pipeline_over(family, child, satellite):
    await choose(family, "de")
    [pipeline] = [each for each in async_get_pipelines(family.hass) if each.name == "SPARK Ada"]
    assert {pipeline.language, pipeline.stt_language, pipeline.tts_language} == {"de"}
    assert (await satellite.hear("Starte die Morgenroutine")).startswith("Guten Morgen.")


async def test_a_language_without_a_folder_says_so_until_another_is_chosen(family, child):
    await choose(family, "fr")
    assert "no_language" in family.issues
    assert await child.types("hello") == "Hello. I'm listening."
    await choose(family, "en-GB")
    assert "no_language" not in family.issues


async def test_a_language_without_safeguarding_works_but_gets_no_model(
    family, child, tmp_path, monkeypatch
):
    folders = tmp_path / "languages"
    shutil.copytree(language.LANGUAGES / "en", folders / "en")
    without = shutil.ignore_patterns("safeguarding")
    shutil.copytree(language.LANGUAGES / "de", folders / "lb", ignore=without)
    monkeypatch.setattr(language, "LANGUAGES", folders)
    await choose(family, "lb")
    family.hass.config_entries.async_update_entry(family.entry, options={"api_key": "key"})
    await family.settle()
    assert family.issues & {"no_language", "no_safeguarding"} == {"no_safeguarding"}
    assert await child.types("Hallo") == "Hallo. Ich höre zu."
    assert (await child.types("Warum ist der Himmel blau?")).startswith("Ich habe dich gehört")
