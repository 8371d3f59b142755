"""Connecting the voice of a robot that a parent has given to a child."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from homeassistant.components import network
from homeassistant.config_entries import SOURCE_USER, ConfigEntry, ConfigEntryState
from homeassistant.const import CONF_HOST, CONF_PORT, Platform
from homeassistant.core import callback
from homeassistant.data_entry_flow import FlowResultType
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.event import async_track_state_added_domain

from ...const import CONF_ROBOT, CONF_SPEAKER, DOMAIN
from ..wyoming import ROBOT_PREFIX, WYOMING, program_of, robot_behind
from .robots import SIGNAL_ROBOT, Robot

if TYPE_CHECKING:
    from ..household import Household

PAIR_SECONDS = 3


class Enrolment:
    """Pairs the robot, adds its satellite to Home Assistant, and makes that the child's speaker."""

    def __init__(self, household: Household) -> None:
        self._household = household
        self._hass = household.hass
        self._one_at_a_time = asyncio.Lock()

    @callback
    def start(self) -> None:
        on_unload = self._household.entry.async_on_unload
        on_unload(async_dispatcher_connect(self._hass, SIGNAL_ROBOT, self._robot_spoke))
        on_unload(
            async_track_state_added_domain(self._hass, Platform.ASSIST_SATELLITE, self._adopt)
        )
        self._adopt()

    @callback
    def _robot_spoke(self, robot: Robot, topic: str, _payload: Mapping[str, Any]) -> None:
        if topic not in {"hello", "availability"}:
            return
        if all(child.body.robot_id != robot.id for child in self._household.companions.values()):
            return
        for flow in self._hass.config_entries.flow.async_progress_by_handler(
            DOMAIN, match_context={"unique_id": robot.id}
        ):
            self._hass.config_entries.flow.async_abort(flow["flow_id"])
        if robot.online and isinstance(satellite := robot.hello.get("satellite"), dict):
            self._household.entry.async_create_background_task(
                self._hass, self._async_connect(robot, satellite), f"spark enrol {robot.id}"
            )

    async def _async_connect(self, robot: Robot, satellite: Mapping[str, Any]) -> None:
        async with self._one_at_a_time:
            await self._async_pair(robot)
            if entry := self._wyoming_entry(robot):
                if entry.state is ConfigEntryState.SETUP_RETRY:
                    # Its own retries are minutes apart by the time a robot is switched on.
                    self._hass.config_entries.async_schedule_reload(entry.entry_id)
                return
            addresses = satellite.get("addresses")
            for address in addresses if isinstance(addresses, list) else ():
                if await self._async_add_wyoming(address, satellite.get("port")):
                    return

    async def _async_pair(self, robot: Robot) -> None:
        ours = await network.async_get_enabled_source_ips(self._hass)
        # Just after a start, the answer can come before the broker has taken our subscription.
        with suppress(TimeoutError):
            async with asyncio.timeout(PAIR_SECONDS):
                await robot.async_command("pair", {"addresses": list(map(str, ours))})

    def _wyoming_entry(self, robot: Robot) -> ConfigEntry | None:
        entries = self._hass.config_entries.async_entries(WYOMING, include_ignore=False)
        return next((e for e in entries if program_of(e) == f"{ROBOT_PREFIX}{robot.id}"), None)

    async def _async_add_wyoming(self, host: object, port: object) -> bool:
        if not isinstance(host, str) or not isinstance(port, int) or not 0 < port < 2**16:
            return False
        flows = self._hass.config_entries.flow
        result = await flows.async_init(
            WYOMING, context={"source": SOURCE_USER}, data={CONF_HOST: host, CONF_PORT: port}
        )
        if result["type"] is FlowResultType.FORM:
            flows.async_abort(result["flow_id"])
        return result["type"] is FlowResultType.CREATE_ENTRY

    @callback
    def _adopt(self, *_event: object) -> None:
        hass, entry = self._hass, self._household.entry
        entity_ids = hass.states.async_entity_ids(Platform.ASSIST_SATELLITE)
        satellites = {robot_behind(hass, entity_id): entity_id for entity_id in entity_ids}
        for robot in self._household.robots.known.values():
            self._robot_spoke(robot, "hello", robot.hello)
        for child in entry.subentries.values():
            speaker = satellites.get(child.data.get(CONF_ROBOT, ""))
            if speaker and CONF_SPEAKER not in child.data:
                data = {**child.data, CONF_SPEAKER: speaker}
                hass.config_entries.async_update_subentry(entry, child, data=data)
