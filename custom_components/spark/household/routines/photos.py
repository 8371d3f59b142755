"""The family's own photos for a routine's steps."""

from collections.abc import Collection
from datetime import timedelta
from io import BytesIO
from pathlib import Path
from secrets import token_hex
from typing import TYPE_CHECKING

from PIL import Image, ImageOps

from homeassistant.helpers.event import async_track_time_change
from homeassistant.helpers.storage import STORAGE_DIR
from homeassistant.util import dt as dt_util
from homeassistant.util.file import WriteError, write_utf8_file_atomic

from ..ability import RefusedError
from ..part import Part
from ..storage import storage_key

if TYPE_CHECKING:
    from ..companion import Companion

FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "AVIF")
LARGEST = (1024, 1024)
# An editor that is still open may yet save a photo that no step uses.
UNUSED_FOR = timedelta(days=1)


class StepPhotos(Part):
    """A folder of JPEGs with random names. Those that no step uses are deleted each night."""

    def __init__(self, companion: Companion) -> None:
        super().__init__(companion)
        name = storage_key(companion.id, "step_photos")
        self._folder = Path(self.hass.config.path(STORAGE_DIR, name))

    async def async_start(self) -> None:
        self.on_unload(async_track_time_change(self.hass, self._async_tidy, 3, 0, 0))

    def path(self, photo: str) -> Path:
        return self._folder / f"{photo}.jpg"

    def add(self, picture: bytes) -> str:
        """Store a picture, and give its id. This blocks."""
        jpeg, photo = _as_plain_jpeg(picture), token_hex(16)
        try:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            write_utf8_file_atomic(str(self.path(photo)), jpeg, private=True, mode="wb")
        except (OSError, WriteError) as error:
            raise RefusedError("photo_not_saved") from error
        return photo

    async def _async_tidy(self, _now: object) -> None:
        routines = self.companion.routines.library.value
        used = {step.photo for routine in routines for step in routine.steps}
        await self.hass.async_add_executor_job(self._delete_all_but, used)

    def _delete_all_but(self, used: Collection[str | None]) -> None:
        oldest = (dt_util.utcnow() - UNUSED_FOR).timestamp()
        for path in self._folder.glob("*.jpg"):
            if path.stem not in used and path.stat().st_mtime < oldest:
                path.unlink()


def _as_plain_jpeg(picture: bytes) -> bytes:
    """Only the pixels, upright: a phone's photo also says where it was taken."""
    try:
        with Image.open(BytesIO(picture), formats=FORMATS) as image:
            image.draft(None, LARGEST)
            upright = ImageOps.exif_transpose(image)
        if upright.mode == "I;16":  # converting would clip a scan's greys to white
            upright = upright.point(lambda grey: grey / 256)
        upright = upright.convert("RGBA")
        upright.thumbnail(LARGEST)
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as error:
        raise RefusedError("photo_unreadable") from error
    plain, jpeg = Image.new("RGB", upright.size, "white"), BytesIO()
    plain.paste(upright, mask=upright)
    plain.save(jpeg, "JPEG", quality=85)
    return jpeg.getvalue()
