"""Where downloaded models are kept, and how they get there whole or not at all."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
import logging
import os
from pathlib import Path
import tempfile

_LOGGER = logging.getLogger(__name__)


class ModelError(Exception):
    """A model cannot be found, fetched or loaded."""


def cache_folder() -> Path:
    """The folder that holds everything SPARK downloads."""
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "spark"


@contextmanager
def filling(folder: Path) -> Iterator[Path]:
    """Lend an empty folder that becomes `folder` once filled, so a power cut leaves no half."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent, prefix=".partial-") as scratch:
        draft = Path(scratch) / folder.name
        draft.mkdir()
        yield draft
        os.sync()
        # Another process may have fetched the same model meanwhile.
        if not folder.exists():
            draft.rename(folder)


@contextmanager
def downloaded(repository: str, files: Sequence[str]) -> Iterator[list[Path]]:
    """Lend files from a Hugging Face repository, and delete them afterwards."""
    _LOGGER.info("Downloading %s from %s", Path(files[0]).name, repository)
    try:
        cache_folder().mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=cache_folder(), prefix=".partial-") as scratch:
            yield [_download(repository, file, scratch) for file in files]
    except OSError as err:
        raise ModelError(f"Cannot keep {repository} in {cache_folder()}: {err}") from err


def _download(repository: str, file: str, folder: str) -> Path:
    # The client takes memory that a robot with its models in place should not spend.
    from httpx2 import HTTPError  # noqa: PLC0415
    from huggingface_hub import errors, hf_hub_download  # noqa: PLC0415

    try:
        return Path(hf_hub_download(repository, file, local_dir=folder))
    except (
        OSError,
        RuntimeError,  # from Xet, which carries the large files
        HTTPError,  # the client lets its own transport's errors through
        errors.EntryNotFoundError,
        errors.HFValidationError,
    ) as err:
        raise ModelError(
            f"Cannot download {file} from {repository}. "
            f"Check the name and the internet connection. ({err})"
        ) from err
