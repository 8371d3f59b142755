"""Alerts, repeated until an adult answers. Neither the gate nor the disk can hold one back."""

import asyncio
from collections.abc import Iterable
from dataclasses import replace
from datetime import timedelta
from secrets import token_hex
from typing import TYPE_CHECKING, Any

from homeassistant.core import Event, callback
from homeassistant.helpers.event import async_track_time_change
from homeassistant.util import dt as dt_util

from ...core.alert import Alert, Need, Reach
from ...core.gate import Kind
from ..history import KEPT_FOR
from ..part import Part
from ..roles import Caller, Role, Way
from ..storage import Kept
from .contacts import ANSWER_PREFIX

if TYPE_CHECKING:
    from ..companion import Companion

FIRST_NEWS_SECONDS = 1  # the longest that a child's reply waits for the phones
RESEND_AFTER = timedelta(seconds=30)  # a child who asks again sooner adds no message
NEWS_FOR = timedelta(minutes=10)
WAITS_FOR = timedelta(hours=1)
MOST_ANSWERED = 200
MOST_SENTENCES = 5
MOST_LETTERS = 2000
TOPIC = "alert"


class Alerts(Part):
    """Keeps one child's alerts, and runs their rounds of messages."""

    def __init__(self, companion: Companion) -> None:
        super().__init__(companion)
        self._alarm = self.alarm(self._review)
        self._news = self.alarm(companion.changed)
        self._rounds: dict[str, asyncio.Task[None]] = {}

    async def async_open(self) -> None:
        self._shelf = await self.companion.async_open_shelf("alerts")
        self._kept: Kept[dict[str, Alert]] = self._shelf.keep("alerts", dict[str, Alert], {})
        listen = self.hass.bus.async_listen
        self.on_unload(listen("mobile_app_notification_action", self._async_phone_answered))

    async def async_start(self) -> None:
        self.on_unload(async_track_time_change(self.hass, self._expire, 3, 0, 0))
        self._review()
        self._show_waiting()
        self._let_news_fade()

    @property
    def all(self) -> list[Alert]:
        """Oldest first."""
        return list(self._kept.value.values())

    @property
    def waiting(self) -> list[Alert]:
        return [alert for alert in self.all if alert.waiting]

    @property
    def reach(self) -> Reach | None:
        if waiting := self.waiting:
            return max(waiting, key=lambda alert: alert.asked_at).reach
        since = dt_util.utcnow() - NEWS_FOR
        answers = (alert.answered_at for alert in self.all if alert.need is not Need.TEST)
        return Reach.ANSWERED if any(at and at > since for at in answers) else None

    def status(self) -> dict[str, Any]:
        return {"needs_adult": bool(self.waiting), "adult": self.reach}

    async def async_raise(
        self, need: Need, caller: Caller, *, words: str | None = None, who: str | None = None
    ) -> Alert:
        """Call for an adult, and return how far that has got in a moment's wait."""
        now = dt_util.utcnow()
        if alert := next((each for each in self.waiting if each.need is need), None):
            lately = alert.tried_at and now - alert.tried_at < RESEND_AFTER
            alert = replace(alert, asked_at=now, times=alert.times + 1, who=who or alert.who)
            alert = replace(alert, among=() if caller.known else alert.among)
            alert = alert if lately else replace(alert, tried_at=None)
        else:
            shared = None if caller.known else self._siblings_id(need)
            among = () if caller.known else tuple(each.id for each in self.companion.voice.sharers)
            alert = Alert(shared or token_hex(16), need, now, now, who=who, among=among)
        if words and need.keeps_words:
            sentences = dict.fromkeys((*alert.words, words[-MOST_LETTERS:]))
            alert = replace(alert, words=tuple(sentences)[-MOST_SENTENCES:])
        self._put(alert)
        self._review()
        if alert.times == 1 and need is not Need.TEST:
            self.companion.happened("adult_needed", caller.context)
        if under_way := self._rounds.get(alert.id):
            await asyncio.wait([under_way], timeout=FIRST_NEWS_SECONDS)
        alert = self._kept.value.get(alert.id, alert)
        if need is not Need.TEST and alert.reach is Reach.REACHING:
            self._put(alert := replace(alert, promised=True))
        return alert

    @callback
    def answer(self, alert_ids: Iterable[str], caller: Caller) -> None:
        """Close alerts, and with them those of siblings who may have been the one who spoke."""
        wanted = set(alert_ids)
        for child in self.companion.household.companions.values():
            child.alerts.close(wanted, caller)

    @callback
    def close(self, alert_ids: set[str], caller: Caller) -> None:
        now = dt_util.utcnow()
        closing = [alert for alert in self.all if alert.open and alert.id in alert_ids]
        for alert in closing:
            self._put(replace(alert, answered_at=now, answered_by=caller.user_name))
            if not alert.need.guarded and alert.need is not Need.TEST:
                self.in_background(
                    self.companion.contacts.async_withdraw(alert.handed_to, alert.id)
                )
        real = [alert for alert in closing if alert.waiting]
        if real:
            self.companion.happened("alert_acknowledged", caller.context)
            self._let_news_fade()
            self._show_waiting()
            self._review()
        # A guarded matter is not brought up aloud: nobody knows who is in the room by now.
        if fresh := [
            each for each in real if not each.need.guarded and now - each.asked_at < NEWS_FOR
        ]:
            self._tell("adult.answered", fresh[0])

    @callback
    def erase(self) -> None:
        """Forget every alert that is over and done with."""
        self._forget(self._settled())

    def _settled(self) -> list[Alert]:
        return [alert for alert in self.all if self._is_settled(alert)]

    def _is_settled(self, alert: Alert) -> bool:
        owed = self.companion.contacts.circle_for(alert).due(alert, dt_util.utcnow())
        return not alert.waiting and not owed

    @callback
    def _expire(self, _now: object) -> None:
        """Not at the start, when the clock is likeliest to be wrong."""
        settled, oldest = self._settled(), dt_util.utcnow() - KEPT_FOR
        self._forget([*settled[:-MOST_ANSWERED], *(a for a in settled if a.asked_at < oldest)])

    def _forget(self, alerts: list[Alert]) -> None:
        if alerts:
            self._kept.set({alert.id: alert for alert in self.all if alert not in alerts})
            self._shelf.scrub()

    def _put(self, alert: Alert) -> None:
        self._kept.set(self._kept.value | {alert.id: alert})

    def _siblings_id(self, need: Need) -> str | None:
        """One sentence at a shared speaker is one alert, so that one answer is enough."""
        theirs = (alert for child in self.companion.voice.sharers for alert in child.alerts.waiting)
        return next((alert.id for alert in theirs if alert.among and alert.need is need), None)

    @callback
    def _review(self) -> None:
        """Start the rounds that are due, and set the alarm for the next."""
        later, now = [], dt_util.utcnow()
        for alert in self.all:
            if alert.id in self._rounds or self._is_settled(alert):
                continue
            if (at := alert.next_round(now)) > now:
                later.append(at)
            else:
                self._rounds[alert.id] = self.in_background(self._async_round(alert))
        self._alarm.set(min(later, default=None))

    async def _async_round(self, alert: Alert) -> None:
        await asyncio.sleep(0)  # so that the round is on record before it can end
        circle = self.companion.contacts.circle_for(alert)
        due = circle.due(alert, dt_util.utcnow())
        handed = await self._async_send(alert, due)
        if not handed and alert.open:
            others = [each for each in circle.second(alert.need) if each not in due]
            await self._async_send(alert, others)
        del self._rounds[alert.id]
        if latest := self._kept.value.get(alert.id):
            self._put(latest := replace(latest, tried_at=dt_util.utcnow()))
            self._report(latest)
        self._review()

    async def _async_send(self, alert: Alert, contacts: list[str]) -> bool:
        message = self._message(alert)

        async def send(contact: str) -> bool:
            handed = await self.companion.contacts.async_alert(contact, alert, message)
            latest = self._kept.value.get(alert.id)
            if handed and latest and contact not in latest.handed_to:
                self._put(replace(latest, handed_to=(*latest.handed_to, contact)))
            return handed

        return any(await asyncio.gather(*map(send, contacts)))

    def _message(self, alert: Alert) -> str:
        """The same for every need, since a lock screen shows it to anyone."""
        children = self.companion.contacts.children_of(alert)
        names = self.lines("talk.or").join(each.name for each in children)
        return self.lines("alert.test" if alert.need is Need.TEST else "alert.needed", name=names)

    def _report(self, alert: Alert) -> None:
        if alert.need is Need.TEST:
            self._report_test(alert)
            return
        self._show_waiting()
        # After a long outage the child has stopped waiting, and may be asleep.
        if not (alert.promised and alert.open) or dt_util.utcnow() - alert.asked_at > WAITS_FOR:
            return
        gave_out = alert.reach is Reach.UNREACHED
        # A push can be accepted and never arrive, so the child must not be left waiting on it.
        if gave_out or (alert.overdue and not alert.need.guarded):
            self._put(replace(alert, promised=False))
            self._tell("adult.gave_out" if gave_out else "adult.no_answer", alert)

    def _report_test(self, alert: Alert) -> None:
        child = self.companion
        everyone = child.contacts.circle.everyone
        failed = ", ".join(each for each in everyone if each not in alert.handed_to)
        if failed or not everyone:
            key = "alert.test_failed" if failed else "alert.test_nobody"
            child.notices.show("test_alert", self.lines(key, name=child.name, contacts=failed))
        else:
            child.notices.dismiss("test_alert")

    def _show_waiting(self) -> None:
        """Use Home Assistant's own inbox where the phones have brought nobody."""
        if any(each.overdue or each.reach is Reach.UNREACHED for each in self.waiting):
            text = self.lines("alert.inbox", name=self.companion.name)
            self.companion.notices.show(TOPIC, text)
        elif not self.waiting:
            self.companion.notices.dismiss(TOPIC)

    def _let_news_fade(self) -> None:
        if answers := [alert.answered_at for alert in self.all if alert.answered_at]:
            self._news.set(max(answers) + NEWS_FOR)

    def _tell(self, key: str, alert: Alert) -> None:
        """Siblings who share an alert share a speaker, which need only say it once."""
        child = self.companion
        if child is child.contacts.children_of(alert)[0]:
            child.voice.say(self.lines(key), Kind.LIFELINE, topic=TOPIC, personal=True)

    async def _async_phone_answered(self, event: Event) -> None:
        """Only a phone that got the message knows the id, so it needs no other right."""
        action = str(event.data.get("action"))
        alert_id = action.removeprefix(ANSWER_PREFIX)
        if action.startswith(ANSWER_PREFIX) and alert_id in self._kept.value:
            user = await self.hass.auth.async_get_user(event.context.user_id or "")
            name = user.name if user else None
            self.close({alert_id}, Caller(Way.BUTTON, Role.ADULT, event.context, name))
