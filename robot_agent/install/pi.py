"""The Raspberry Pi's files and programs. Everything goes through one root folder."""

from collections.abc import Iterator
from contextlib import contextmanager
import os
from pathlib import Path
import pwd
import shutil
import subprocess
import sys

USER = "spark-robot"
STATE_DIR = "/var/lib/spark-robot"
CACHE_DIR = "/var/cache/spark-robot"
HIDDEN_FOLDERS = ("/home", "/root", "/tmp")  # noqa: S108 (only compared)
PROGRAM_FOLDERS = ("/usr/sbin", "/usr/bin", "/sbin", "/bin")


class InstallError(Exception):
    """Something stands in the way; the message says how to mend it."""


class Pi:
    """The system under `root`. No file or program outside it is touched."""

    def __init__(self, root: Path, state_dir: Path) -> None:
        self.root = root
        self.state_dir = state_dir

    def path(self, name: str) -> Path:
        return self.root / name.lstrip("/")

    def read(self, name: str) -> str:
        """A file's text, or nothing if it is not there."""
        try:
            return self.path(name).read_text("utf-8-sig", errors="surrogateescape")
        except FileNotFoundError:
            return ""

    def write(self, name: str, text: str) -> None:
        """Replace a public file whole, since half a config.txt would not boot."""
        path = self.path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_name(f"{path.name}.new")
        with draft.open("w", encoding="utf-8", errors="surrogateescape") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)

    @property
    def model(self) -> str:
        return self.read("/proc/device-tree/model").rstrip("\0")

    def find(self, program: str) -> str | None:
        return shutil.which(
            program, path=os.pathsep.join(map(str, map(self.path, PROGRAM_FOLDERS)))
        )

    def run(self, program: str, *arguments: str, show: bool = False) -> str:
        """What a program printed. With `show`, the person sees it instead."""
        found = self.path(program) if program.startswith("/") else self.find(program)
        if found is None:
            raise InstallError(f"{program} is not installed.")
        done = subprocess.run(  # noqa: S603 (fixed programs, and no shell)
            [found, *arguments],
            stdin=subprocess.DEVNULL,
            capture_output=not show,
            text=True,
            errors="replace",
            check=False,
        )
        if done.returncode:
            command = " ".join([program, *arguments])
            raise InstallError(f"`{command}` failed. {done.stderr or ''}".strip())
        return done.stdout or ""

    def succeeds(self, program: str, *arguments: str) -> bool:
        try:
            self.run(program, *arguments)
        except InstallError:
            return False
        return True

    @contextmanager
    def as_robot(self) -> Iterator[None]:
        """Act as the robot's user, so that it owns what is written and its rights are tried."""
        if self.root != Path("/"):
            yield
            return
        try:
            user = pwd.getpwnam(USER)
        except KeyError:
            raise InstallError(
                "This robot is not set up yet. Run: sudo spark-robot setup"
            ) from None
        os.environ["XDG_CACHE_HOME"] = os.environ["HOME"] = CACHE_DIR
        os.chdir("/")
        groups = os.getgroups()
        os.initgroups(USER, user.pw_gid)
        os.setresgid(user.pw_gid, user.pw_gid, 0)
        os.setresuid(user.pw_uid, user.pw_uid, 0)
        try:
            yield
        finally:
            os.setresuid(0, 0, 0)
            os.setresgid(0, 0, 0)
            os.setgroups(groups)
            os.environ["HOME"] = pwd.getpwuid(0).pw_dir
            del os.environ["XDG_CACHE_HOME"]


def is_hidden(path: Path) -> bool:
    """Whether systemd keeps the services from seeing it."""
    return any(map(path.is_relative_to, HIDDEN_FOLDERS))


def this_pi(state_dir: Path) -> Pi:
    """The computer that this runs on, if it is one that may be changed."""
    pi = Pi(Path("/"), state_dir)
    if not pi.model.startswith("Raspberry Pi"):
        raise InstallError("This is not a Raspberry Pi, so nothing was changed. Try --simulate.")
    if os.geteuid() != 0:
        raise InstallError("This needs root. Run it again with sudo in front.")
    if state_dir != Path(STATE_DIR):
        raise InstallError(f"--state-dir is for --simulate. The service always uses {STATE_DIR}.")
    if is_hidden(Path(sys.prefix).resolve()):
        raise InstallError(f"The service cannot read {sys.prefix}. Install in /opt/spark instead.")
    return pi
