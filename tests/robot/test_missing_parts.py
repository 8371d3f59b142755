"""A download that fails, and the speech server without its packages."""

from http.server import BaseHTTPRequestHandler, HTTPServer
import os
import subprocess
import sys
from threading import Thread

import pytest

from robot_agent.downloads import ModelError, downloaded

FETCH = """
import time
from robot_agent.downloads import ModelError, downloaded
time.sleep = lambda _: None  # the client waits between its tries
try:
    with downloaded("some/model", ["weights"]):
        pass
except ModelError as error:
    print(error)
"""


class BreaksOff(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.send_response(200)
        self.send_header("X-Repo-Commit", "a" * 40)
        self.send_header("ETag", "b" * 40)
        self.send_header("Content-Length", "1000000")
        self.end_headers()

    def do_GET(self):
        self.do_HEAD()
        self.wfile.write(bytes(1000))


def python(code, *flags, **environment):
    command = [sys.executable, "-c", code, *flags]
    return subprocess.run(
        command, env=os.environ | environment, capture_output=True, text=True, check=False
    )


def test_a_download_that_breaks_midway_is_explained_and_leaves_nothing(tmp_path):
    with HTTPServer(("127.0.0.1", 0), BreaksOff) as hub:
        Thread(target=hub.serve_forever, daemon=True).start()
        result = python(
            FETCH,
            HF_ENDPOINT=f"http://127.0.0.1:{hub.server_port}",
            HF_HUB_OFFLINE="0",
            HF_HUB_ETAG_TIMEOUT="10",
            XDG_CACHE_HOME=str(tmp_path),
            no_proxy="127.0.0.1",
        )
        hub.shutdown()
    assert "Cannot download weights from some/model" in result.stdout, result.stderr
    assert "peer closed connection" in result.stdout
    assert list((tmp_path / "spark").iterdir()) == []


def test_a_cache_that_cannot_be_written_is_named(tmp_path, monkeypatch):
    (tmp_path / "spark").touch()
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    with pytest.raises(ModelError, match=tmp_path.name), downloaded("some/model", ["weights"]):
        pass


@pytest.mark.parametrize(
    ("flag", "words"), [("--help", "--patience"), ("--pace=1", "speech extra")]
)
def test_spark_speech_without_its_extra_says_what_to_do(flag, words):
    hide = "import sys; sys.modules.update(piper=None, hassil=None, yaml=None)"
    result = python(f"{hide}; from robot_agent.speech.cli import main; main()", flag)
    assert words in result.stdout + result.stderr
    assert "Traceback" not in result.stderr
