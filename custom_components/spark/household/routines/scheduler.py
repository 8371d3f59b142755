"""Starts each scheduled routine once, or records why it did not."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import TYPE_CHECKING, Any

from homeassistant.const import EVENT_CORE_CONFIG_UPDATE
from homeassistant.core import callback
from homeassistant.util import dt as dt_util

from ...core import saying
from ...core.routine import Routine
from ...core.schedule import Start, starts_between
from ..part import Part
from ..roles import Caller, Role, Way
from ..storage import Kept
from .runner import names

if TYPE_CHECKING:
    from ..companion import Companion

STILL_STARTS = timedelta(minutes=15)  # when Home Assistant was down at the time
DONE_EARLY = timedelta(hours=2)
SPEAKER_CHECKS = (timedelta(minutes=10), timedelta(minutes=2))
# A routine that a person starts this near its leaving time is working towards it.
BEFORE_LEAVING, AFTER_LEAVING = timedelta(hours=3), timedelta(minutes=30)
DAY = timedelta(days=1)


class Scheduler(Part):
    """Keeps the instant up to which every start has been dealt with."""

    def __init__(self, companion: Companion) -> None:
        super().__init__(companion)
        self._handled: Kept[datetime | None] = companion.live.keep(
            "scheduled_until", datetime | None, None
        )
        self._alarm = self.alarm(self._ring)
        self._warned: datetime | None = None
        self._week: list[Start] = []  # entities look at it after every change

    async def async_start(self) -> None:
        self.companion.routines.library.follow(lambda _: self._replan())
        self.on_unload(
            self.hass.bus.async_listen(
                EVENT_CORE_CONFIG_UPDATE, callback(lambda _: self._set_alarm())
            )
        )
        self.in_background(self._async_catch_up())

    def planned(self, after: datetime, until: datetime) -> list[Start]:
        """The starts in a span that suit their day, as far as the calendars know it."""
        return [start for start in self._starts(after, until) if self._suits_day(start)]

    def leaving_time(self, routine: Routine) -> datetime | None:
        """The leaving time that this routine would be working towards now."""
        now = dt_util.utcnow()
        times = (
            start.leave_at
            for start in self.planned(now - DAY, now + BEFORE_LEAVING)
            if start.routine.id == routine.id
            and start.leave_at
            and min(start.at, start.leave_at - BEFORE_LEAVING) <= now
            and now <= start.leave_at + AFTER_LEAVING
        )
        return next(times, None)

    def upcoming(self) -> Iterator[Start]:
        """The starts of the coming week that suit their day, after any that are not yet over."""
        now = dt_util.utcnow()
        return (start for start in self._week if start.ends_at > now and self._suits_day(start))

    def status(self) -> dict[str, Any]:
        now = dt_util.utcnow()
        start = next((start for start in self.upcoming() if start.at > now), None)
        return {"next_start": start and {**names(start.routine), "at": start.at.isoformat()}}

    def _starts(self, after: datetime, until: datetime) -> list[Start]:
        routines = self.companion.routines.library.value
        return starts_between(routines, after, until, dt_util.get_default_time_zone())

    def _suits_day(self, start: Start) -> bool:
        return self.companion.days.type_at(start.at) in start.schedule.day_types

    async def _async_catch_up(self) -> None:
        await self.companion.agenda.ready.wait()
        self._ring(catching_up=True)

    @callback
    def _replan(self) -> None:
        """A time that had passed when it was saved is for another day."""
        now = dt_util.utcnow()
        self._handled.set(max(self._handled.value or now, now))
        self._set_alarm()

    @callback
    def _set_alarm(self) -> None:
        now = dt_util.utcnow()
        starts = self._starts(now - DAY, now + 7 * DAY)
        self._week = [start for start in starts if start.at > now or start.ends_at > now]
        marks = (start.at - lead for start in starts for lead in (*SPEAKER_CHECKS, timedelta()))
        self._alarm.set(min([now + DAY / 2, *(mark for mark in marks if mark > now)]))
        self.companion.changed()

    @callback
    def _ring(self, *, catching_up: bool = False) -> None:
        now, handled = dt_util.utcnow(), self._handled.value
        # A clock that was days wrong must not silence the schedules until it is overtaken.
        if handled is None or handled > now + DAY:
            self._handled.set(handled := now)
        if due := self._starts(max(handled, now - 14 * DAY), now):
            self._handled.set(now)
        for start in due:
            self._begin(start, now)
        # Speakers are still connecting while Home Assistant starts.
        if not catching_up:
            self._check_speaker(now)
        self._set_alarm()

    @callback
    def _begin(self, start: Start, now: datetime) -> None:
        companion, routine = self.companion, start.routine
        if (reason := self._reason_not_to(start, now)) is None:
            caller = Caller(Way.PLAN, Role.ADULT)
            self.in_background(companion.async_do("start_routine", {"routine": routine.id}, caller))
            return
        companion.history.record(
            "start_dropped", **names(routine), reason=reason, due=start.at.isoformat()
        )
        if now - start.at < BEFORE_LEAVING:
            self._tell_why_not(routine, reason)

    @callback
    def _tell_why_not(self, routine: Routine, reason: str) -> None:
        child = self.companion
        # A guarded alert may have been kept from the very adults who get notices.
        if reason == "alert" and all(alert.need.guarded for alert in child.routines.held_by):
            return
        if reason == "sibling_quiet":
            sibling = saying.listing(self.lines, child.quiet.siblings)
            child.notices.tell("not_started.sibling_quiet", routine=routine.name, sibling=sibling)
        elif reason in {"quiet", "alert", "restart"}:
            child.notices.tell(f"not_started.{reason}", routine=routine.name)

    def _reason_not_to(self, start: Start, now: datetime) -> str | None:
        companion, routine_id = self.companion, start.routine.id
        done_at = companion.routines.done_early.value.get(routine_id)
        reasons = {
            companion.days.type_at(start.at).value: not self._suits_day(start),
            "already_running": any(
                run.routine.id == routine_id and run.under_way(now)
                for run in companion.routines.open_runs
            ),
            "already_done": done_at is not None and start.at - done_at < DONE_EARLY,
            "not_home": companion.surroundings.moment().away,
            "restart": now - start.at > STILL_STARTS,
            "quiet": companion.quiet.active,
            "sibling_quiet": companion.quiet.silenced,
            "alert": bool(companion.routines.held_by),
        }
        return next((reason for reason, applies in reasons.items() if applies), None)

    @callback
    def _check_speaker(self, now: datetime) -> None:
        speaker = self.companion.voice.speaker
        if speaker is None or speaker.online:
            return
        for start in self.planned(now, now + max(SPEAKER_CHECKS))[:1]:
            if start.at != self._warned and self._reason_not_to(start, now) is None:
                self._warned = start.at
                at = f"{dt_util.as_local(start.at):%H:%M}"
                self.companion.notices.tell("speaker_offline", routine=start.routine.name, at=at)
