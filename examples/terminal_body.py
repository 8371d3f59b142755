"""A body for SPARK that lives in a terminal: the smallest example of Body Protocol v1.

    python3 examples/terminal_body.py --token SECRET

It prints what SPARK says, under a face. With --nudge, each line that you type nudges SPARK.
"""

import argparse
from hmac import compare_digest
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
import json
import sys
import threading
from typing import Any
from urllib.error import URLError
from urllib.request import Request, urlopen

FACES = {"happy": "(^_^)", "sad": "(;_;)", "angry": "(>_<)", "sleepy": "(-_-)", "neutral": "(o_o)"}
LONGEST_REQUEST = 65_536


def act(path: str, request: dict[str, Any]) -> dict[str, Any] | None:
    """The answer of one endpoint. This body has no eyes, so it has no /look."""
    match path:
        case "/status":
            return {"online": True}
        case "/speak":
            print("".join(filter(str.isprintable, f"  {request['text']}")), flush=True)
        case "/express":
            print(FACES.get(request["emotion"], FACES["neutral"]), flush=True)
        case _:
            return None
    return {}


class Body(BaseHTTPRequestHandler):
    """JSON in, JSON out, and anything but 2xx means that it did not happen."""

    token = ""

    def do_POST(self) -> None:
        given = self.headers.get("Authorization", "").encode()
        if self.token and not compare_digest(given, f"Bearer {self.token}".encode()):
            self.send_error(HTTPStatus.UNAUTHORIZED)
            return
        try:
            length = max(0, min(int(self.headers["Content-Length"]), LONGEST_REQUEST))
            answer = act(self.path, json.loads(self.rfile.read(length)))
        except (KeyError, TypeError, ValueError):
            self.send_error(HTTPStatus.BAD_REQUEST)
            return
        self.send_response(HTTPStatus.NOT_FOUND if answer is None else HTTPStatus.OK)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(answer or {}).encode())

    def log_message(self, *_: Any) -> None:
        """Keep the terminal for SPARK."""


def pass_on_nudges(webhook: str) -> None:
    """Send each typed line to the webhook."""
    for line in sys.stdin:
        nudge = json.dumps({"reason": line.strip()}).encode()
        try:
            urlopen(Request(webhook, nudge), timeout=10).close()  # noqa: S310 (the user's own address)
        except URLError as error:
            print(f"SPARK did not take that: {error}", flush=True)


def main() -> None:
    """Serve until interrupted."""
    parser = argparse.ArgumentParser(description="A terminal body for SPARK")
    parser.add_argument("--host", default="127.0.0.1")
    parser.add_argument("--port", type=int, default=9201)
    parser.add_argument("--token", default="")
    parser.add_argument("--nudge", metavar="WEBHOOK_URL")
    args = parser.parse_args()
    Body.token = args.token
    if args.nudge:
        threading.Thread(target=pass_on_nudges, args=[args.nudge], daemon=True).start()
    with ThreadingHTTPServer((args.host, args.port), Body) as server:
        print(f"Listening at http://{args.host}:{server.server_port}", flush=True)
        server.serve_forever()


if __name__ == "__main__":
    main()
