"""Real programs on loopback. Each test starts only those it needs."""

import pytest

from stage.household import Household


@pytest.fixture
async def home(tmp_path):
    async with Household(tmp_path) as household:
        yield household
