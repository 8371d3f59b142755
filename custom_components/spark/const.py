"""Names that the whole integration shares."""

import logging
from typing import Final

DOMAIN: Final = "spark"
LOGGER: Final = logging.getLogger(__package__)

SUBENTRY_CHILD: Final = "child"

CONF_ADULTS: Final = "adults"
CONF_CALENDARS: Final = "calendars"
CONF_NOTIFY: Final = "notify"
CONF_SPEAKER: Final = "speaker"
