"""The menu of things to do."""

from collections.abc import Mapping, Sequence
from datetime import timedelta
import random
from typing import TYPE_CHECKING

from homeassistant.util import dt as dt_util

from ...core.gate import within_hours
from ...core.lines import Lines
from ..part import Part

if TYPE_CHECKING:
    from ..companion import Companion

CONF_ACTIVITIES = "activities"
ENERGIES = ("high", "medium", "low")
CONTEXTS = ("free", "focus", "wind_down")
CELLS = tuple(f"{context}_{energy}" for context in CONTEXTS for energy in ENERGIES)
WINDING_DOWN = timedelta(hours=1)


def starter_menu(lines: Lines) -> dict[str, list[str]]:
    """The activities that SPARK comes with."""
    return {cell: lines.variants[f"activities.{cell}"] for cell in CELLS}


class Activities(Part):
    """Picks two choices, and other ones the next time."""

    def __init__(self, companion: Companion) -> None:
        super().__init__(companion)
        own = {
            cell: names
            for cell, typed in companion.settings.get(CONF_ACTIVITIES, {}).items()
            if (names := [name.strip() for name in typed if name.strip()])
        }
        self._menu: Mapping[str, Sequence[str]] = own or starter_menu(self.lines)
        self._offered: list[str] = []

    @property
    def context(self) -> str:
        """What kind of time it is for the child."""
        world, soon = self.companion.surroundings, (dt_util.now() + WINDING_DOWN).time()
        if world.asleep or within_hours(soon, world.sleep_from, world.sleep_until):
            return "wind_down"
        return "focus" if self.companion.routines.run else "free"

    def offer(self, energy: str, context: str) -> list[str]:
        """Where the parent's list for this is short, the nearest lists fill in."""
        choices: list[str] = []
        # Better one idea than a lively one at bedtime.
        fitting = [cell for cell in self._menu if cell.startswith(context)]
        for cell in sorted(fitting or self._menu, key=lambda cell: not cell.endswith(energy)):
            shuffled = random.sample(self._menu[cell], len(self._menu[cell]))
            choices += sorted(shuffled, key=lambda name: name in self._offered)
        self._offered = list(dict.fromkeys(choices))[:2]
        return self._offered
