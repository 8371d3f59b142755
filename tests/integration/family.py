"""A family using SPARK through Home Assistant's own interfaces."""

import asyncio
from datetime import timedelta

from pytest_homeassistant_custom_component.common import MockConfigEntry, async_fire_time_changed

from custom_components.spark.const import DOMAIN
from homeassistant.components import conversation, repairs
from homeassistant.config_entries import ConfigSubentry
from homeassistant.core import Context
from homeassistant.helpers import device_registry as dr, entity_registry as er, issue_registry as ir


class Child:
    def __init__(self, family, subentry_id):
        self._family = family
        self._hass = family.hass
        self.id = subentry_id

    @property
    def device_id(self):
        registry = dr.async_get(self._hass)
        entry_id = self._family.entry.entry_id
        return registry.async_get_device_by_identifier((DOMAIN, self.id), entry_id).id

    def entity(self, domain, key):
        return er.async_get(self._hass).async_get_entity_id(domain, DOMAIN, f"{self.id}_{key}")

    def state(self, domain, key):
        return self._hass.states.get(self.entity(domain, key))

    async def do(self, action, /, *, user=None, **data):
        """Call an action, as an automation unless a user is given."""
        answers = await self._hass.services.async_call(
            DOMAIN,
            action,
            {"device_id": self.device_id, **data},
            blocking=True,
            return_response=True,
            context=Context(user_id=user and user.id),
        )
        await self._family.settle()
        return answers[self.device_id]

    async def status(self):
        return await self.do("get_status")

    async def press(self, key):
        data = {"entity_id": self.entity("button", key)}
        await self._hass.services.async_call("button", "press", data, blocking=True)
        await self._family.settle()

    async def types(self, text):
        """Write to the child's agent, and return its reply."""
        agent = self.entity("conversation", "spark")
        result = await conversation.async_converse(
            self._hass, text, None, Context(), agent_id=agent
        )
        await self._family.settle()
        return result.response.speech["plain"]["speech"]

    async def reconfigure(self, **settings):
        entry = self._family.entry
        subentry = entry.subentries[self.id]
        self._hass.config_entries.async_update_subentry(
            entry, subentry, data=subentry.data | settings
        )
        await self._family.settle()


class Family:
    def __init__(self, hass, freezer):
        self.hass = hass
        self._freezer = freezer
        self.entry = MockConfigEntry(domain=DOMAIN, title="SPARK")
        self.entry.add_to_hass(hass)

    async def add_child(self, name="Ada", **settings):
        subentry = ConfigSubentry(data=settings, subentry_type="child", title=name, unique_id=None)
        first = not self.entry.update_listeners
        self.hass.config_entries.async_add_subentry(self.entry, subentry)
        if first:
            await self.hass.config_entries.async_setup(self.entry.entry_id)
        await self.settle()
        return Child(self, subentry.subentry_id)

    async def accept_take_overs(self):
        """Agree, in Repairs, to each satellite that SPARK asks for."""
        flows = repairs.repairs_flow_manager(self.hass)
        for issue_id in self.issues:
            if issue_id.startswith("take_over"):
                flow = await flows.async_init(DOMAIN, context={"issue_id": issue_id})
                await flows.async_configure(flow["flow_id"], {})
        await self.settle()

    @property
    def issues(self):
        issues = ir.async_get(self.hass).issues.items()
        return {issue_id for (domain, issue_id), i in issues if domain == DOMAIN and i.active}

    async def restart(self, *, down_for=timedelta()):
        await self.hass.config_entries.async_unload(self.entry.entry_id)
        self._freezer.tick(down_for)
        await self.hass.config_entries.async_setup(self.entry.entry_id)
        await self.settle()

    async def wait(self, **duration):
        """Let time pass in one jump."""
        self._freezer.tick(timedelta(**duration))
        async_fire_time_changed(self.hass)
        await self.settle()

    async def settle(self):
        """Let background work run as far as it can while the clock stands still."""
        for _ in range(4):
            for _ in range(8):
                await asyncio.sleep(0)
            await self.hass.async_block_till_done()
            await self.hass.loop.run_in_executor(None, int)
            while jobs := self._background_jobs():
                await asyncio.wait(jobs)
                await self.hass.async_block_till_done()

    def _background_jobs(self):
        """What background tasks have running in threads, which Home Assistant does not wait for."""
        work = self.hass._background_tasks  # noqa: SLF001 (the public wait includes endless tasks)
        return [job for job in work if not isinstance(job, asyncio.Task)]
