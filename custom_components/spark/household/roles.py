"""Who is asking, and so what they may do."""

from dataclasses import dataclass, field
from enum import StrEnum

from homeassistant.auth.models import User
from homeassistant.config_entries import ConfigEntry
from homeassistant.core import Context, HomeAssistant

from ..const import CONF_ADULTS


class Role(StrEnum):
    """An adult may do all that the child may."""

    CHILD = "child"
    ADULT = "adult"


class Way(StrEnum):
    """How a request came in."""

    VOICE = "voice"
    MODEL = "model"
    ASSISTANT = (
        "assistant"  # another of the household's assistants, which may be far from the child
    )
    BUTTON = "button"  # an entity, which any user can operate, or the robot's own button
    CARD = "card"
    ACTION = "action"
    PLAN = "plan"  # SPARK carrying out what an adult set up, such as a schedule
    IDEA = "idea"  # SPARK's own mind


@dataclass(frozen=True, slots=True)
class Caller:
    """The source of a request."""

    way: Way
    role: Role = Role.CHILD
    context: Context = field(default_factory=Context)
    user_name: str | None = None
    # False where children share a speaker and nothing says which of them spoke.
    known: bool = True


async def async_identify(
    hass: HomeAssistant, entry: ConfigEntry, way: Way, context: Context
) -> Caller:
    """The caller behind an action or a card. Only automations come without a user."""
    if context.user_id is None:
        return Caller(way, Role.ADULT, context)
    if (user := await hass.auth.async_get_user(context.user_id)) is None:
        return Caller(way, Role.CHILD, context)
    role = Role.ADULT if is_adult(hass, entry, user) else Role.CHILD
    return Caller(way, role, context, user.name)


def is_adult(hass: HomeAssistant, entry: ConfigEntry, user: User) -> bool:
    """Whether a user is an admin, or the user of a person named as an adult."""
    people = (hass.states.get(person) for person in entry.options.get(CONF_ADULTS, ()))
    named = any(person and person.attributes.get("user_id") == user.id for person in people)
    return user.is_admin or named
