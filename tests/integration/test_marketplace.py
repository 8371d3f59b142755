"""Home Assistant's own Marketplace installs and upgrades SPARK from a stand-in for GitHub."""

from base64 import b64encode
import io
import json
from pathlib import Path
import re
import subprocess
import zipfile

from pytest_homeassistant_custom_component.common import MockConfigEntry
from pytest_homeassistant_custom_component.test_util.aiohttp import AiohttpClientMockResponse

from homeassistant.setup import async_setup_component

ROOT = Path(__file__).parents[2]
FOLDER = "custom_components/spark/"
MANIFEST = f"{FOLDER}manifest.json"
REPOSITORY = json.loads((ROOT / MANIFEST).read_bytes())["documentation"].split("/", 3)[3]


def tracked_files():
    listing = subprocess.run(
        ["git", "ls-files"], cwd=ROOT, capture_output=True, text=True, check=True
    )
    return {
        name: (ROOT / name).read_bytes()
        for name in listing.stdout.splitlines()
        if (ROOT / name).is_file()
    }


def installed(hass):
    config = Path(hass.config.path())
    files = (path for path in (config / FOLDER).rglob("*") if path.is_file())
    return {str(path.relative_to(config)): path.read_bytes() for path in files}


class GitHub:
    """One public repository, with a release for each entry of `releases`, oldest first."""

    def __init__(self):
        self.releases = {}

    def release(self, version, files):
        manifest = json.loads(files[MANIFEST]) | {"version": version}
        self.releases[version] = files | {MANIFEST: json.dumps(manifest).encode()}
        return {
            name: data for name, data in self.releases[version].items() if name.startswith(FOLDER)
        }

    async def answer(self, method, url, _data):
        ref = next((each for each in self.releases if each in str(url)), list(self.releases)[-1])
        body = self._find(url, self.releases[ref], ref)
        return AiohttpClientMockResponse(
            method,
            url,
            status=404 if body is None else 200,
            response=body if isinstance(body, bytes) else json.dumps(body or {}).encode(),
            headers={"Content-Type": "application/json"},
        )

    def _find(self, url, files, ref):
        path = url.path.partition(REPOSITORY)[2]
        if url.host == "raw.githubusercontent.com":
            return files.get(path.split("/", 2)[2])
        if path.startswith("/archive/"):
            with zipfile.ZipFile(archive := io.BytesIO(), "w") as zipped:
                for name, data in files.items():
                    zipped.writestr(f"spark-{ref}/{name}", data)
            return archive.getvalue()
        if path.startswith("/contents/"):
            data = files.get(path.removeprefix("/contents/"))
            return data and {
                "type": "file",
                "encoding": "base64",
                "content": b64encode(data).decode(),
            }
        if path.startswith("/git/trees/"):
            folders = {str(folder) for name in files for folder in Path(name).parents[:-1]}
            kinds = dict.fromkeys(sorted(folders), "tree") | dict.fromkeys(files, "blob")
            return {"tree": [{"path": name, "type": kind} for name, kind in kinds.items()]}
        about = {"id": 1, "full_name": REPOSITORY, "default_branch": "main", "description": "SPARK"}
        release = {"draft": False, "prerelease": False, "assets": []}
        return {
            f"/repos/{REPOSITORY}": about | {"topics": [], "pushed_at": "2027-01-01T00:00:00Z"},
            f"/repos/{REPOSITORY}/releases": [
                release | {"tag_name": tag, "name": tag} for tag in reversed(self.releases)
            ],
            f"/repos/{REPOSITORY}/branches/main": {"name": "main", "commit": {"sha": "a" * 40}},
            "/rate_limit": {"resources": {"core": {"remaining": 5000, "reset": 0}}},
        }.get(url.path)


async def test_it_installs_and_upgrades_as_a_custom_repository(
    hass, aioclient_mock, hass_ws_client
):
    github, files = GitHub(), await hass.async_add_executor_job(tracked_files)
    aioclient_mock.get(re.compile("https://.*"), side_effect=github.answer)
    first = github.release("0.1.0", files | {f"{FOLDER}retired.py": b""})
    MockConfigEntry(domain="marketplace", data={"token": "stand-in"}).add_to_hass(hass)
    assert await async_setup_component(hass, "marketplace", {})
    await hass.async_block_till_done()
    parent = await hass_ws_client(hass)

    async def send(command, **fields):
        await parent.send_json_auto_id({"type": f"marketplace/{command}", **fields})
        answer = await parent.receive_json()
        assert answer["success"], answer
        return answer["result"]

    await send("warning/accept")
    await send(
        "repositories/add", repository=f"https://github.com/{REPOSITORY}", category="integration"
    )
    (listed,) = await send("repositories/list")
    assert (listed["name"], listed["domain"]) == ("SPARK", "spark")
    await send("repository/install", repository=listed["id"])
    assert installed(hass) == first

    second = github.release("0.2.0", files)
    await send("repository/refresh", repository=listed["id"])
    await send("repository/install", repository=listed["id"], version="0.2.0")
    assert installed(hass) == second
