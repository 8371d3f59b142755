"""Let the test plugin, written for Home Assistant 2026.10, load against 2026.12."""

from homeassistant.components import logger
from homeassistant.components.logger import helpers

logger._clear_logger_overwrites = helpers._clear_logger_overwrites  # noqa: SLF001
