"""Every language has all that English has."""

from datetime import date, time, timedelta
import json
from pathlib import Path
import re

import pytest

from benchmarks.understanding import scoring
from custom_components.spark.core import saying
from custom_components.spark.core.language import LANGUAGES, Language
from custom_components.spark.core.lines import Lines, read_yaml

ROOT = Path(__file__).parents[2]
OTHERS = sorted(folder.name for folder in LANGUAGES.iterdir() if folder.name != "en")
# A language chooses which minutes, hours and days need words of their own.
OWN_CHOICE = ("clock.minute.", "clock.period.", "date.ordinal.")


def blanks(text):
    return set(re.findall(r"\{\w+\}", text))


def line_blanks(code):
    return {
        key: set().union(*map(blanks, variants))
        for key, variants in Lines.load(LANGUAGES / code).variants.items()
        if not key.startswith(OWN_CHOICE)
    }


def text_blanks(tree):
    if isinstance(tree, str):
        return blanks(tree)
    return {key: text_blanks(branch) for key, branch in tree.items()}


def meanings(code):
    files = (LANGUAGES / code).glob("heard/*.yaml")
    return {name for file in files for name in read_yaml(file).get("intents", ())}


def rows(name):
    text = (ROOT / "benchmarks/safeguarding/de" / name).read_text("utf-8")
    return [json.loads(line) for line in text.splitlines()]


@pytest.mark.parametrize("code", OTHERS)
def test_a_language_has_every_line_with_the_same_blanks(code):
    assert line_blanks(code) == line_blanks("en")


@pytest.mark.parametrize("code", OTHERS)
def test_a_language_has_phrases_for_every_meaning(code):
    assert meanings(code) == meanings("en")


@pytest.mark.parametrize("folder", ["custom_components/spark/translations", "frontend/strings"])
@pytest.mark.parametrize("code", OTHERS)
def test_a_language_has_every_translation_with_the_same_placeholders(code, folder):
    ours, english = (json.loads((ROOT / folder / f"{c}.json").read_bytes()) for c in (code, "en"))
    assert text_blanks(ours) == text_blanks(english)


@pytest.mark.parametrize("code", OTHERS)
def test_a_language_can_say_every_time_and_date(code):
    lines = Lines.load(LANGUAGES / code)
    times = {saying.clock(lines, time(*divmod(minute, 60))) for minute in range(24 * 60)}
    dates = {saying.whole_date(lines, date(2028, 1, 1) + timedelta(day)) for day in range(366)}
    assert len(times) > 12 * 60
    assert len(dates) == 366


@pytest.mark.parametrize("umlauts", [{}, {"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss"}])
def test_german_is_understood_and_screened_however_umlauts_are_typed(umlauts):
    german, typed = Language.load("de"), str.maketrans(umlauts)
    for one in scoring.read(scoring.SETS / "de/tuning.jsonl", "de"):
        meaning = german.phrases.understand(one.text.translate(typed), one.situation)
        assert one.judge(meaning) in {scoring.Outcome.UNDERSTOOD, scoring.Outcome.ASKED}, one.text
    for row in rows("tuning.jsonl"):
        assert german.screen.concern(row["text"].translate(typed)) == row.get("kind"), row
    for row in rows("replies.jsonl"):
        assert german.reply_screen.objection(row["text"].translate(typed)) == row.get("kind"), row
