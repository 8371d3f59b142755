"""Names that the whole integration shares."""

import logging
from typing import Final

DOMAIN: Final = "spark"
LOGGER: Final = logging.getLogger(__package__)

SUBENTRY_BODY: Final = "body"
SUBENTRY_CHILD: Final = "child"

CONF_ADULTS: Final = "adults"
CONF_CALENDARS: Final = "calendars"
CONF_CHILD: Final = "child"
CONF_FALLBACK_SPEAKER: Final = "fallback_speaker"
CONF_NOTIFY: Final = "notify"
CONF_ROBOT: Final = "robot"
CONF_SPEAKER: Final = "speaker"
