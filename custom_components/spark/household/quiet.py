"""Quiet: no sound and no movement until a person ends it."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import TYPE_CHECKING, Any

from homeassistant.core import Context, callback
from homeassistant.util import dt as dt_util

from ..core import saying
from .part import Part
from .roles import Caller, Role, Way
from .storage import Kept

if TYPE_CHECKING:
    from .companion import Companion

REMINDER = "still_quiet"
SIBLING = "sibling_quiet"
EXPLAIN_AFTER = timedelta(seconds=10)
FIRST_REMINDER = timedelta(minutes=30)
REMINDERS_APART = timedelta(hours=1)
# After a quiet that was more than a slip of the thumb, and once the child has had some space.
WORTH_REPAIR = timedelta(minutes=5)
REPAIR_AFTER = timedelta(minutes=20)
REPAIR_WITHIN = timedelta(hours=3)
LOOK_AGAIN = timedelta(minutes=5)


@dataclass(frozen=True, slots=True)
class QuietTime:
    """When a quiet began, and who asked for it."""

    since: datetime
    way: Way
    user_name: str | None


class Quiet(Part):
    """The gate reads `active`; this stops what is already under way."""

    def __init__(self, companion: Companion) -> None:
        super().__init__(companion)
        self._kept: Kept[QuietTime | None] = companion.live.keep(
            "quiet", QuietTime | None, None, undoable=True
        )
        self._kept.follow(self._changed)
        self._context: Context | None = None
        self._reminder = self.alarm(self._remind)
        self._explanation = self.alarm(self.explain_silence)
        self.repair = self.alarm(self._offer_repair)
        self._changed_at = dt_util.utcnow()

    async def async_start(self) -> None:
        self._plan_reminder()

    @property
    def active(self) -> bool:
        return self._kept.value is not None

    @property
    def silenced(self) -> bool:
        """By the child's own quiet or a sibling's, as at the gate."""
        return any(child.quiet.active for child in self.companion.voice.sharers)

    @property
    def siblings(self) -> list[str]:
        """The names of the other children whose quiet silences this one."""
        children = self.companion.voice.sharers
        return [each.name for each in children if each.quiet.active and each.quiet is not self]

    @callback
    def explain_silence(self) -> None:
        """Tell the adults of a child who is missing something, although their own quiet is off."""
        if not self.active and (siblings := self.siblings):
            self.companion.notices.tell_once(SIBLING, sibling=saying.listing(self.lines, siblings))

    @callback
    def explain_soon(self) -> None:
        """Not at once, since one sentence or action may be starting each child's quiet in turn."""
        self._explanation.set(dt_util.utcnow() + EXPLAIN_AFTER)

    @callback
    def start(self, caller: Caller) -> None:
        if self.active:
            self._fall_silent()
        else:
            self._set(QuietTime(dt_util.utcnow(), caller.way, caller.user_name), caller)

    @callback
    def end(self, caller: Caller) -> None:
        if self.active:
            self._set(None, caller)

    def status(self) -> dict[str, Any]:
        quiet = self._kept.value
        return {
            "quiet": self.active,
            "quiet_since": quiet and quiet.since.isoformat(),
            "quiet_way": quiet and quiet.way,
            "quiet_by": quiet and quiet.user_name,
            "quiet_siblings": self.siblings,
        }

    def _set(self, quiet: QuietTime | None, caller: Caller) -> None:
        self._context = caller.context
        self._kept.set(quiet)
        self.companion.history.record(self._event, way=caller.way, by=caller.user_name)

    @property
    def _event(self) -> str:
        return "quiet_started" if self.active else "quiet_ended"

    @callback
    def _changed(self, before: QuietTime | None) -> None:
        """All that follows from a change is here, so that an undone "I'm ready" has it too."""
        self._changed_at = now = dt_util.utcnow()
        self.companion.body.tell_rest()
        if self.active:
            self._fall_silent()
        for child in self._covered:
            child.changed()
            if not child.quiet.siblings:
                child.notices.settle(SIBLING)
        self.companion.notices.dismiss(REMINDER)
        self._plan_reminder()
        hard = before is not None and now - before.since >= WORTH_REPAIR
        self.repair.set(now + REPAIR_AFTER if hard else None)
        self.companion.happened(self._event, self._context)

    @callback
    def _fall_silent(self) -> None:
        for child in self._covered:
            child.halt()
            child.routines.pause()
            if child.routines.run:
                child.quiet.explain_soon()

    @property
    def _covered(self) -> list[Companion]:
        """The children whom this quiet silences."""
        children = self.companion.household.companions.values()
        return [child for child in children if self.companion in child.voice.sharers]

    def _plan_reminder(self) -> None:
        if (quiet := self._kept.value) is None:
            self._reminder.clear()
            return
        first, now = quiet.since + FIRST_REMINDER, dt_util.utcnow()
        past = max((now - first) // REMINDERS_APART + 1, 0)
        self._reminder.set(first + past * REMINDERS_APART)

    @callback
    def _remind(self) -> None:
        """One reminder is enough for a night. The next comes in time for the morning routine."""
        self.companion.notices.tell(REMINDER)
        self._plan_reminder()
        world = self.companion.surroundings
        if world.asleep:
            until = world.sleep_until
            self._reminder.set(
                dt_util.find_next_time_expression_time(
                    dt_util.now(), [until.second], [until.minute], [until.hour]
                )
            )

    @callback
    def _offer_repair(self) -> None:
        """There is only the one line, so it waits until the child is there and free."""
        child, now = self.companion, dt_util.utcnow()
        if now - self._changed_at > REPAIR_WITHIN:
            return
        if child.awareness.child_there and not child.routines.run and not child.alerts.waiting:
            self.in_background(child.async_do("repair", {}, Caller(Way.IDEA, Role.ADULT)))
        else:
            self.repair.set(now + LOOK_AGAIN)
