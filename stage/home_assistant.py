"""A real Home Assistant, onboarded, with SPARK copied in as a user would copy it."""

from dataclasses import dataclass
from datetime import UTC, datetime
import json
from pathlib import Path
import re
import secrets
import shutil
import sys
from typing import Any

import aiohttp
import yaml

from .client import Client, Json
from .process import HOST, Process, until

INTEGRATION = Path(__file__).parent.parent / "custom_components" / "spark"
# Without default_config, nothing searches the network or calls the cloud.
COMPONENTS = (
    "frontend",
    "lovelace",
    "recorder",
    "conversation",
    "assist_pipeline",
    "assist_satellite",
)
_COMPLAINT = re.compile(
    r"^[\d-]+ [\d:.]+ (?:WARNING|ERROR|CRITICAL) .*(?:\n(?![\d-]+ [\d:.]+ ).+)*", re.MULTILINE
)


def _morning_zone() -> str:
    """Outside sleep hours, whenever this runs. These zones' names have the opposite sign."""
    return f"Etc/GMT{(datetime.now(UTC).hour - 8 + 11) % 24 - 11:+d}"


@dataclass(frozen=True)
class User:
    """Someone who can sign in."""

    id: str
    username: str
    password: str
    client: Client


class HomeAssistant(Process):
    """`hass` on loopback. `configuration` is laid over configuration.yaml."""

    name = "Home Assistant"
    owner: User

    def __init__(self, folder: Path, configuration: Json | None = None) -> None:
        super().__init__(folder)
        self.url = f"http://{HOST}:{self.port}"
        self._session = aiohttp.ClientSession(connector=aiohttp.TCPConnector(force_close=True))
        self._users: list[User] = []
        self._write_configuration(configuration or {})
        if INTEGRATION.exists():
            shutil.copytree(
                INTEGRATION,
                folder / "custom_components" / "spark",
                ignore=shutil.ignore_patterns("__pycache__"),
            )

    @property
    def client(self) -> Client:
        """The owner's connection. The owner is an admin."""
        return self.owner.client

    def command(self) -> list[str]:
        options = ["--skip-pip", "--log-no-color", "--config", str(self.folder)]
        return [sys.executable, "-m", "homeassistant", *options]

    async def is_ready(self) -> bool:
        try:
            if not self._users:
                await self._onboard()
            config = await self.client.rest("GET", "/api/config")
        except aiohttp.ClientError:
            return False
        return bool(config["state"] == "RUNNING")

    async def add_user(self, name: str, *, admin: bool = False) -> User:
        username, password = name.lower(), secrets.token_urlsafe(9)
        group = "system-admin" if admin else "system-users"
        made = await self.client.send("config/auth/create", name=name, group_ids=[group])
        login = {"username": username, "password": password}
        await self.client.send(
            "config/auth_provider/homeassistant/create", user_id=made["user"]["id"], **login
        )
        asker = {"client_id": f"{self.url}/"}
        flow = await self._post(
            "/auth/login_flow",
            json=asker | {"handler": ["homeassistant", None], "redirect_uri": f"{self.url}/"},
        )
        done = await self._post(f"/auth/login_flow/{flow['flow_id']}", json=asker | login)
        return await self._sign_in(done["result"], username, password)

    async def add_automation(self, name: str, automation: Json) -> str:
        """Save an automation as the editor does, and give its entity id."""
        await self.client.rest(
            "POST", f"/api/config/automation/config/{name}", {"alias": name} | automation
        )
        entity = await self.client.entity("automation", unique_id=name)
        await self.client.until_state(entity["entity_id"], "on")
        return str(entity["entity_id"])

    async def until_saved(self) -> None:
        """Wait for entries, devices and entities, which Home Assistant saves after a delay."""
        lists = {
            "core.config_entries": ("config_entries/get", "entry_id"),
            "core.device_registry": ("config/device_registry/list", "id"),
            "core.entity_registry": ("config/entity_registry/list", "id"),
        }

        async def saved() -> bool:
            for store, (command, key) in lists.items():
                file = self.folder / ".storage" / store
                text = file.read_text() if file.exists() else ""
                if any(item[key] not in text for item in await self.client.send(command)):
                    return False
            return True

        await until(saved, "Home Assistant to save its registries", 200)

    def complaints(self, about: str = "spark") -> list[str]:
        """Logged warnings and errors that mention `about`, bar the custom-integration notice."""
        entries = _COMPLAINT.findall(self.log.replace(str(self.folder), ""))
        return [
            entry
            for entry in entries
            if about in entry.lower().replace(sys.prefix.lower(), "")
            and "We found a custom integration" not in entry
        ]

    async def close(self) -> None:
        """End every user's connection, for good."""
        for user in self._users:
            await user.client.close()
        await self._session.close()

    def _write_configuration(self, extra: Json) -> None:
        configuration = {
            "homeassistant": {
                "name": "Home",
                "internal_url": self.url,
                "time_zone": _morning_zone(),
            },
            **dict.fromkeys(COMPONENTS),
        }
        for domain, settings in extra.items():
            ours = configuration.get(domain)
            configuration[domain] = ours | settings if ours else settings
        (self.folder / "configuration.yaml").write_text(
            yaml.safe_dump(configuration) + "automation editor: !include automations.yaml\n"
        )
        (self.folder / "automations.yaml").write_text("[]\n")
        # Home Assistant fills in every other setting as it migrates the first version.
        self._store("http", 1, {"server_host": [HOST], "server_port": self.port})
        # With only this adapter, it neither joins nor advertises on the LAN.
        self._store("core.network", 1, {"configured_adapters": ["lo"]})
        # The steps after the first would start cloud integrations.
        self._store("onboarding", 4, {"done": ["core_config", "analytics", "integration"]})

    def _store(self, key: str, version: int, data: Json) -> None:
        file = self.folder / ".storage" / key
        file.parent.mkdir(exist_ok=True)
        file.write_text(json.dumps({"version": version, "key": key, "data": data}))

    async def _onboard(self) -> None:
        login = {"username": "parent", "password": secrets.token_urlsafe(9)}
        made = await self._post(
            "/api/onboarding/users",
            json={"name": "Parent", "client_id": f"{self.url}/", "language": "en", **login},
        )
        self.owner = await self._sign_in(made["auth_code"], **login)

    async def _sign_in(self, code: str, username: str, password: str) -> User:
        grant = {"grant_type": "authorization_code", "code": code, "client_id": f"{self.url}/"}
        tokens = await self._post("/auth/token", data=grant)
        client = Client(self._session, self.url, tokens["access_token"])
        client.token = await client.send(
            "auth/long_lived_access_token", client_name="Stage", lifespan=365
        )
        user = User((await client.send("auth/current_user"))["id"], username, password, client)
        self._users.append(user)
        return user

    async def _post(self, path: str, **body: Any) -> Any:
        async with self._session.post(self.url + path, raise_for_status=True, **body) as response:
            return await response.json()
