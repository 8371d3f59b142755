"""Keep the tests that import Home Assistant apart from those that run real programs.

Its test plugin blocks sockets and patches the clock for the whole process, and its noise filter
cannot be loaded beside the robot's echo canceller. The robot's tests must also run without it.
"""

from pathlib import Path

from hypothesis import settings
import pytest

TESTS = Path(__file__).resolve().parent
APART = ("home", "robot", "speech")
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


def pytest_configure():
    """The same examples in every run, and no limit on how long a busy machine takes over them."""
    settings.load_profile("ci")


def named_paths(config):
    names = config.known_args_namespace.file_or_dir or [TESTS]
    return [Path(str(name).partition("::")[0]).resolve() for name in names]


def asks_for_everything(config):
    return any(TESTS.is_relative_to(path) for path in named_paths(config))


@pytest.hookimpl(tryfirst=True)
def pytest_load_initial_conftests(early_config):
    named = any(path.is_relative_to(TESTS / "integration") for path in named_paths(early_config))
    if named or asks_for_everything(early_config):
        for plugin in PLUGINS:
            early_config.pluginmanager.import_plugin(plugin)


def pytest_ignore_collect(collection_path, config):
    is_apart = collection_path.parent == TESTS and collection_path.name in APART
    return (is_apart and asks_for_everything(config)) or None


def pytest_terminal_summary(terminalreporter, config):
    if asks_for_everything(config):
        note = f"Left out: {', '.join(APART)}. Name each in a run of its own, or use scripts/test."
        terminalreporter.write_line(note, yellow=True)
