"""One child's SPARK."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from homeassistant.config_entries import ConfigSubentry
from homeassistant.core import CALLBACK_TYPE, Context, callback
from homeassistant.exceptions import HomeAssistantError, Unauthorized
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers.dispatcher import async_dispatcher_connect, async_dispatcher_send
from homeassistant.util.signal_type import SignalType, SignalTypeFormat

from ..const import DOMAIN
from .ability import Call, Outcome
from .agenda import Agenda
from .body.body import Body
from .body.keeper import Keeper
from .care.activities import Activities
from .care.alerts import Alerts
from .care.breathing import Breathing
from .care.bypass import Bypass
from .care.contacts import Contacts
from .days import Days
from .history import History
from .mind.allowance import Allowance
from .mind.awareness import Awareness
from .mind.chat import Chat
from .mind.memories import Memories
from .mind.personas import Personas
from .mind.reflection import Reflection
from .notices import Notices
from .part import Part
from .quiet import Quiet
from .roles import Caller, Role, Way
from .routines import Reminders, Routines, Scheduler, StepLinks, StepPhotos
from .speech_hints import SpeechHints
from .storage import Shelf, storage_key
from .surroundings import Surroundings
from .time.buffer import Buffer
from .time.medicine import Medicine
from .time.plans import Plans
from .time.preview import Preview
from .time.timers import Timers
from .time.transitions import Transitions
from .time.water import Water
from .time.weather import Weather
from .voice import Voice

if TYPE_CHECKING:
    from .household import Household

SAVE_SECONDS = 5
URGENT_SAVE_SECONDS = 0.1


@dataclass(frozen=True, slots=True)
class Happening:
    """Something that automations may react to. It never holds private text."""

    companion: Companion
    name: str
    details: Mapping[str, Any]
    context: Context | None


SIGNAL_HAPPENED: SignalType[Happening] = SignalType(f"{DOMAIN}_happened")
SIGNAL_CHANGED: SignalTypeFormat[()] = SignalTypeFormat(f"{DOMAIN}_changed_{{}}")


class Companion:
    """Holds a child's parts, and is the one way in to their abilities."""

    def __init__(self, household: Household, subentry: ConfigSubentry) -> None:
        self.household = household
        self.hass = household.hass
        self.lines = household.language.lines
        self.id = subentry.subentry_id
        self.name = subentry.title
        self.settings = subentry.data
        self.device_id = (
            dr.async_get(self.hass)
            .async_get_or_create(
                config_entry_id=household.entry.entry_id,
                config_subentry_id=self.id,
                identifiers={(DOMAIN, self.id)},
                entry_type=dr.DeviceEntryType.SERVICE,
                manufacturer="SPARK",
                model="Companion",
                name=self.name,
            )
            .id
        )
        self.shelves: list[Shelf] = []
        self._stale = False

    async def async_open(self) -> None:
        """Restore what was stored, and put the parts together."""
        self.live = await self.async_open_shelf("live")
        self.history = History(self)
        self.notices = Notices(self)
        self.agenda = Agenda(self)
        self.days = Days(self)
        self.surroundings = Surroundings(self)
        self.voice = Voice(self)
        self.body = Body(self)
        self.keeper = Keeper(self)
        self.speech_hints = SpeechHints(self)
        self.contacts = Contacts(self)
        self.alerts = Alerts(self)
        self.bypass = Bypass(self)
        self.quiet = Quiet(self)
        self.breathing = Breathing(self)
        self.activities = Activities(self)
        self.routines = Routines(self)
        self.reminders = Reminders(self)
        self.step_links = StepLinks(self)
        self.step_photos = StepPhotos(self)
        self.scheduler = Scheduler(self)
        self.plans = Plans(self)
        self.transitions = Transitions(self)
        self.buffer = Buffer(self)
        self.preview = Preview(self)
        self.timers = Timers(self)
        self.weather = Weather(self)
        self.water = Water(self)
        self.medicine = Medicine(self)
        self.personas = Personas(self)
        self.memories = Memories(self)
        self.allowance = Allowance(self)
        self.chat = Chat(self)
        self.awareness = Awareness(self)
        self.reflection = Reflection(self)
        self.parts = [part for part in vars(self).values() if isinstance(part, Part)]
        for part in self.parts:
            await part.async_open()

    async def async_open_shelf(self, name: str, *, shown: bool = True) -> Shelf:
        """A shelf of this child's. If it is `shown`, its changes refresh entities and cards."""
        shelf = Shelf(self.hass, storage_key(self.id, name), self.changed if shown else None)
        await shelf.async_open()
        self.shelves.append(shelf)
        return shelf

    async def async_close(self) -> None:
        await self.history.async_close()
        for shelf in self.shelves:
            await shelf.async_close()

    def status(self) -> dict[str, Any]:
        shares = (part.status() for part in self.parts)
        return {"name": self.name} | {key: item for share in shares for key, item in share.items()}

    async def async_perform(self, name: str, args: Mapping[str, Any], caller: Caller) -> Outcome:
        """Run an ability and save what it changed. Saying the outcome is left to the caller."""
        ability = self.household.abilities[name]
        if not ability.allows(caller):
            raise Unauthorized(context=caller.context)
        call = Call(ability.schema(dict(args)), caller, ability.kind_for(caller))
        if caller.role is Role.CHILD and caller.way in {Way.VOICE, Way.BUTTON, Way.CARD}:
            self.awareness.saw_child()
        outcome = await ability.handler(self, call)
        if outcome.emote:
            self.body.move("emote", call.kind, emote=outcome.emote)
        if ability.urgent:
            await self._async_flush(URGENT_SAVE_SECONDS)
        elif not (ability.reads or ability.fleeting) and not await self._async_flush(SAVE_SECONDS):
            return replace(outcome, saved=False)
        return outcome

    async def async_do(self, name: str, args: Mapping[str, Any], caller: Caller) -> dict[str, Any]:
        """Run an ability, say its outcome on the child's speaker, and return its data."""
        outcome = await self.async_perform(name, args, caller)
        ability = self.household.abilities[name]
        kind = ability.kind_for(caller)
        data = dict(outcome.data)
        if outcome.words and (hold := self.voice.tell(outcome, kind)):
            data["held_back"] = hold
        if caller.way not in {Way.ACTION, Way.CARD}:
            return data
        if ability.urgent:  # it is done and said, so only the acknowledgement waits
            await self._async_flush(SAVE_SECONDS)
        # The child carries on regardless, but a person must not be told that all is well.
        if not outcome.saved:
            raise HomeAssistantError(translation_domain=DOMAIN, translation_key="not_saved")
        return data

    @callback
    def halt(self) -> None:
        """Stop whatever is sounding or moving."""
        for part in self.parts:
            part.halt()

    @callback
    def changed(self) -> None:
        """Have the entities and cards look again soon, once for all that one ability changes."""
        if not self._stale:
            self._stale = True
            self.hass.loop.call_soon(self._refresh)

    @callback
    def watch(self, listener: Callable[[], None]) -> CALLBACK_TYPE:
        """Call a `@callback` after changes."""
        return async_dispatcher_connect(self.hass, SIGNAL_CHANGED.format(self.id), listener)

    @callback
    def happened(self, name: str, context: Context | None = None, /, **details: Any) -> None:
        """Fire the automation trigger of this name."""
        self._refresh()  # the automation may read the entities at once
        async_dispatcher_send(self.hass, SIGNAL_HAPPENED, Happening(self, name, details, context))

    @callback
    def _refresh(self) -> None:
        if self._stale:
            self._stale = False
            async_dispatcher_send(self.hass, SIGNAL_CHANGED.format(self.id))

    async def _async_flush(self, seconds: float) -> bool:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                return all([await shelf.async_flush() for shelf in self.shelves])
        return False
