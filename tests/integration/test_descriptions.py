"""Every ability and error is described wherever a parent or child will meet it."""

import json
from pathlib import Path
import re

import pytest

from custom_components import spark
from custom_components.spark.abilities import ABILITIES
from custom_components.spark.core.language import Language
from custom_components.spark.household.roles import Caller, Way
from homeassistant.helpers.service import async_get_all_descriptions

FOLDER = Path(spark.__file__).parent
ENGLISH = json.loads((FOLDER / "translations/en.json").read_bytes())
SOURCE = "".join(path.read_text() for path in FOLDER.rglob("*.py"))
ACTIONS = {name: ability for name, ability in ABILITIES.items() if ability.action}


async def test_every_action_has_selectors_translations_and_an_icon(hass, child):
    described = (await async_get_all_descriptions(hass))["spark"]
    icons = json.loads((FOLDER / "icons.json").read_bytes())["services"]
    assert set(described) == set(ENGLISH["services"]) == set(icons) == set(ACTIONS)
    for name, ability in ACTIONS.items():
        fields = described[name]["fields"]
        assert set(fields) == set(map(str, ability.fields)), name
        assert set(fields) == set(ENGLISH["services"][name].get("fields", ())), name
        assert all("selector" in field for field in fields.values()), name
        assert described[name]["target"], name


@pytest.mark.parametrize(
    ("pattern", "section"),
    [
        (r'RefusedError\(\s*"(\w+)"', "exceptions"),
        (r'async_show_issue\(\s*[\w.]+,\s*"(\w+)"', "issues"),
    ],
)
def test_every_error_and_issue_is_translated(pattern, section):
    assert set() < set(re.findall(pattern, SOURCE)) <= set(ENGLISH[section])


def test_every_line_that_the_code_names_exists():
    lines = Language.load("en").lines
    named = set(re.findall(r'lines\(\s*"([\w.]+)"', SOURCE))
    assert named
    assert {key for key in named if key not in lines and f"{key}.other" not in lines} == set()


def test_no_model_is_offered_an_adults_ability():
    tools = {name for name, ability in ABILITIES.items() if ability.tool}
    assert all(ABILITIES[name].allows(Caller(Way.MODEL)) for name in tools)
    assert not tools & {"end_quiet", "yes", "photograph", "describe_scene"}
