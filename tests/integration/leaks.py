"""Watches every place where a child's private text must never turn up."""

import logging
from pathlib import Path

from pytest_homeassistant_custom_component.components.diagnostics import (
    get_diagnostics_for_config_entry,
)
from pytest_homeassistant_custom_component.components.recorder.common import (
    async_wait_recording_done,
)

from homeassistant.components import recorder
from homeassistant.components.recorder.db_schema import Base
from homeassistant.const import MATCH_ALL
from homeassistant.core import callback


class Leaks:
    """Make one before the child speaks, then ask `await leaks.of("text")` where text got to."""

    def __init__(self, family, caplog, mqtt_client, hass_client):
        self._family, self._hass = family, family.hass
        self._caplog, self._mqtt, self._client = caplog, mqtt_client, hass_client
        self._events = []
        caplog.set_level(logging.DEBUG, "custom_components.spark")

        @callback
        def note(event):
            self._events.append(event.as_dict())

        self._hass.bus.async_listen(MATCH_ALL, note)

    async def of(self, *texts):
        """The places that hold any of these texts."""
        places = await self._places()
        return {
            name
            for name, content in places.items()
            if any(text.lower() in str(content).lower() for text in texts)
        }

    async def _places(self):
        hass = self._hass
        await self._family.settle()
        await async_wait_recording_done(hass)
        entry = self._family.entry
        return {
            "states": [state.as_dict() for state in hass.states.async_all()],
            "events": self._events,
            "logs": [
                self._caplog.handler.format(record)
                for record in self._caplog.records
                if record.name.startswith("custom_components.spark")
                or (record.levelno >= logging.INFO and not record.name.startswith("sqlalchemy"))
            ],
            "diagnostics": await get_diagnostics_for_config_entry(hass, self._client, entry),
            "recorder": await recorder.get_instance(hass).async_add_executor_job(self._rows),
            "mqtt": [call.args for call in self._mqtt.publish.call_args_list],
            "speech cache": await hass.async_add_executor_job(self._files, "tts/*"),
            "storage": await hass.async_add_executor_job(self._files, ".storage/**/*"),
        }

    def _rows(self):
        with recorder.get_instance(self._hass).get_session() as session:
            tables = Base.metadata.tables.values()
            return [tuple(row) for table in tables for row in session.execute(table.select())]

    def _files(self, pattern):
        paths = Path(self._hass.config.config_dir).glob(pattern)
        return [path.read_bytes() for path in paths if path.is_file()]
