"""Asking for the broker's details, and trying them."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
import socket
import ssl
import time
from urllib.parse import urlsplit

from paho.mqtt.client import Client
from paho.mqtt.reasoncodes import ReasonCode

from robot_agent.link import LOST_SECONDS, make_client
from robot_agent.settings import Broker, is_host

from .pi import InstallError, Pi
from .terminal import ask, ask_secret, confirm, say

USUAL_PORTS = {False: 1883, True: 8883}  # without TLS, and with it
ANSWER_SECONDS = 5
CA_FILE = "broker-ca.pem"
NO_LOGIN, PUBLIC = "none", "public"


class NameTakenError(InstallError):
    """The broker works, but another robot on it has the same id."""


def parse_address(text: str) -> tuple[str, int | None]:
    """The host and port of an address as typed, or as copied from a browser."""
    try:
        parts = urlsplit(text if "://" in text else f"//{text}")
        if parts.hostname and is_host(parts.hostname) and " " not in text:
            return parts.hostname, parts.port
    except ValueError:
        pass
    raise ValueError("Please type an address such as 192.168.1.2 or homeassistant.local.")


def ask_broker(pi: Pi, before: Broker) -> Broker:
    """Enter keeps each earlier answer."""
    host = f"[{before.host}]" if ":" in before.host else before.host
    unusual = "" if before.port == USUAL_PORTS[before.tls] else f":{before.port}"
    host, port = ask("The broker's address", parse_address, host + unusual)
    tls = confirm("Does it use TLS?", default=before.tls or port == USUAL_PORTS[True])
    ca_file = _ask_authority(pi, before.ca_file) if tls else ""
    username = ask(f"User name, or {NO_LOGIN}", str, before.username or "spark")
    if username.lower() == NO_LOGIN:
        username = password = ""
    elif before.password and username == before.username:
        password = ask_secret("Password (Enter keeps it)") or before.password
    else:
        password = ask_secret("Password")
    port = port or USUAL_PORTS[tls]
    return replace(
        before, host=host, port=port, tls=tls, ca_file=ca_file, username=username, password=password
    )


def _ask_authority(pi: Pi, before: str) -> str:
    """The robot cannot read home folders, so it is given a copy."""

    def keep(answer: str) -> str:
        if answer.lower() == PUBLIC:
            return ""
        try:
            certificate = Path(answer.strip("'\"")).expanduser().read_text("utf-8-sig")
            ssl.create_default_context(cadata=certificate)
        except (OSError, ValueError, TypeError) as error:
            raise ValueError(f"That is not a PEM certificate file: {error}") from None
        with pi.as_robot():
            (pi.state_dir / CA_FILE).write_text(certificate, "utf-8")
        return str((pi.state_dir / CA_FILE).resolve())

    say(f"If you made the broker's certificate yourself, give your CA's file; otherwise {PUBLIC}.")
    return ask("CA file", keep, before or PUBLIC)


def try_broker(broker: Broker, robot_id: str) -> str:
    """Log in and send a message to ourselves. Raises InstallError, saying what to change."""
    client, where = make_client(broker), f"{broker.host}:{broker.port}"
    try:
        client.connect(broker.host, broker.port)
        _converse(client, f"spark/{robot_id}")
    except socket.gaierror:
        raise InstallError(
            f"No computer is called {broker.host} on this network. Try its IP address."
        ) from None
    except ssl.SSLCertVerificationError as error:
        raise InstallError(
            f"The broker's certificate is not trusted: {error.verify_message}. "
            "Use the name that is on the certificate, and the right CA file."
        ) from None
    except OSError as error:
        raise InstallError(
            f"No broker answers at {where} ({error.strerror or error}). Check that Mosquitto "
            f"is running, the port, and whether it uses TLS."
        ) from None
    finally:
        client.disconnect()
    return f"logged in to {where}"


def _converse(client: Client, base: str) -> None:
    answers: list[ReasonCode] = []
    heard: dict[str, bytes] = {}
    client.on_connect = lambda _, __, ___, reason, ____: answers.append(reason)
    client.on_message = lambda _, __, got: heard.update({got.topic.split("/")[-1]: got.payload})
    if not _await(client, lambda: answers, ANSWER_SECONDS):
        raise ConnectionError("it did not reply in MQTT 5")
    if answers[0].is_failure:
        raise InstallError(f"The broker refused the user name or password ({answers[0]}).")
    client.subscribe([(f"{base}/{topic}", 0) for topic in ("availability", "pulse", "check")])
    client.publish(f"{base}/check", "hello")
    if not _await(client, lambda: "check" in heard, ANSWER_SECONDS):
        raise InstallError(f"The broker does not let this user read and write {base}/#.")
    # A broker that was off when a robot left still says "online", so only a pulse is proof.
    is_listed = heard.get("availability") == b"online"
    if is_listed and _await(client, lambda: "pulse" in heard, LOST_SECONDS):
        raise NameTakenError(f"Another robot is online as {base}. Give this one its own id.")


def _await(client: Client, happened: Callable[[], object], seconds: float) -> bool:
    deadline = time.monotonic() + seconds
    while not happened() and time.monotonic() < deadline and not client.loop(0.1):
        pass
    return bool(happened())
