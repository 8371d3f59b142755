"""A child's photos, kept where only adults' requests reach them."""

from pathlib import Path
from typing import TYPE_CHECKING

from homeassistant.helpers.storage import STORAGE_DIR
from homeassistant.util.file import write_utf8_file_atomic
from homeassistant.util.ulid import ulid_now, ulid_to_bytes_or_none

from ..ability import RefusedError
from ..storage import storage_key

if TYPE_CHECKING:
    from ..companion import Companion

MOST_PHOTOS = 500


class Album:
    """A folder of JPEGs named by ULID, which orders and dates them. Every method blocks."""

    def __init__(self, companion: Companion) -> None:
        name = storage_key(companion.id, "album")
        self._folder = Path(companion.hass.config.path(STORAGE_DIR, name))

    def ids(self) -> list[str]:
        """Newest first."""
        return sorted((photo.stem for photo in self._folder.glob("*.jpg")), reverse=True)

    def add(self, jpeg: bytes) -> str:
        if len(self.ids()) >= MOST_PHOTOS:
            raise RefusedError("album_full", most=MOST_PHOTOS)
        self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        photo_id = ulid_now()
        write_utf8_file_atomic(str(self._folder / f"{photo_id}.jpg"), jpeg, private=True, mode="wb")
        return photo_id

    def read(self, photo_id: str) -> bytes:
        return self._find(photo_id).read_bytes()

    def delete(self, photo_id: str) -> None:
        self._find(photo_id).unlink()

    def _find(self, photo_id: str) -> Path:
        if photo_id not in self.ids():
            raise RefusedError("unknown_photo")
        return self._folder / f"{photo_id}.jpg"


def taken_at(photo_id: str) -> float:
    """The Unix time in a photo's id."""
    return int.from_bytes((ulid_to_bytes_or_none(photo_id) or b"")[:6]) / 1000
