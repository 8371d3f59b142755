"""Load Home Assistant's test plugin only for the tests that need it.

The plugin blocks sockets and patches the clock for the whole process, and the robot's tests must
run where Home Assistant is not installed. So tests/integration takes a pytest run of its own.
"""

from pathlib import Path

import pytest

INTEGRATION = Path(__file__).parent / "integration"
PLUGINS = (
    "tests.newer_core",
    "pytest_homeassistant_custom_component.plugins",
    "pytest_aiohttp.plugin",
    "pytest_freezer",
    "pytest_socket",
    "requests_mock.contrib._pytest_plugin",
    "respx.plugin",
    "syrupy",
)


@pytest.hookimpl(tryfirst=True)
def pytest_load_initial_conftests(early_config):
    named = early_config.known_args_namespace.file_or_dir
    if any(Path(name.partition("::")[0]).resolve().is_relative_to(INTEGRATION) for name in named):
        for plugin in PLUGINS:
            early_config.pluginmanager.import_plugin(plugin)
