"""The weather, from one of Home Assistant's weather entities."""

import asyncio
from collections.abc import Mapping
from datetime import date
from typing import Any

from homeassistant.components.weather.const import WeatherEntityFeature
from homeassistant.const import ATTR_ENTITY_ID, ATTR_SUPPORTED_FEATURES, ATTR_TEMPERATURE, Platform
from homeassistant.core import State
from homeassistant.exceptions import HomeAssistantError
from homeassistant.util import dt as dt_util

from ..part import Part
from ..surroundings import CONF_SURROUNDINGS

CONF_WEATHER = "weather"
FORECAST_SECONDS = 3
FORECASTS = {
    "daily": WeatherEntityFeature.FORECAST_DAILY,
    "twice_daily": WeatherEntityFeature.FORECAST_TWICE_DAILY,
    "hourly": WeatherEntityFeature.FORECAST_HOURLY,
}


class Weather(Part):
    """Uses the chosen entity or, if the home has only one, that."""

    @property
    def condition(self) -> str | None:
        return self._in_words(state.state) if (state := self._state) else None

    @property
    def now(self) -> str | None:
        """A sentence on how it is outside."""
        if not (state := self._state) or not (condition := self.condition):
            return None
        if (temperature := state.attributes.get(ATTR_TEMPERATURE)) is None:
            return self.lines("weather.now", condition=condition)
        degrees = self._degrees(temperature)
        return self.lines("weather.now_with_degrees", condition=condition, degrees=degrees)

    async def async_outlook(self, day: date, key: str) -> str | None:
        """The line `key` for the warmest part of a day."""
        parts = [
            part
            for part in await self._async_forecast()
            if _day_of(part) == day and part.get(ATTR_TEMPERATURE) is not None
        ]
        warmest = max(parts, key=lambda part: part[ATTR_TEMPERATURE], default={})
        if not (condition := self._in_words(warmest.get("condition"))):
            return None
        return self.lines(
            key, condition=condition, degrees=self._degrees(warmest[ATTR_TEMPERATURE])
        )

    @property
    def _state(self) -> State | None:
        if chosen := self.companion.settings.get(CONF_SURROUNDINGS, {}).get(CONF_WEATHER):
            return self.hass.states.get(chosen)
        every = self.hass.states.async_all(Platform.WEATHER)
        return every[0] if len(every) == 1 else None

    async def _async_forecast(self) -> list[Mapping[str, Any]]:
        state = self._state
        features = state.attributes.get(ATTR_SUPPORTED_FEATURES, 0) if state else 0
        kind = next((kind for kind, feature in FORECASTS.items() if features & feature), None)
        if state is None or kind is None:
            return []
        data = {ATTR_ENTITY_ID: state.entity_id, "type": kind}
        try:
            async with asyncio.timeout(FORECAST_SECONDS):
                answer: Any = await self.hass.services.async_call(
                    Platform.WEATHER, "get_forecasts", data, blocking=True, return_response=True
                )
        except HomeAssistantError, TimeoutError:
            return []
        return list(answer[state.entity_id]["forecast"])

    def _in_words(self, condition: str | None) -> str | None:
        key = f"weather.condition.{condition}"
        return self.lines(key) if key in self.lines else None

    def _degrees(self, temperature: float) -> str:
        degrees = self.lines("weather.degrees", count=abs(whole := round(temperature)))
        return self.lines("weather.below_zero", degrees=degrees) if whole < 0 else degrees


def _day_of(part: Mapping[str, Any]) -> date | None:
    at = dt_util.parse_datetime(str(part["datetime"]))
    return dt_util.as_local(at).date() if at else None
