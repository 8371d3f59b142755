"""Quiet and sleep hours, which the robot keeps by itself when Home Assistant is away."""

from collections.abc import Callable
import time

from . import clock
from .commands import RefusedError
from .store import Store

DAY = 24 * 3600
DEFAULT_SLEEP = (19 * 3600 + 30 * 60, 7 * 3600)


class Rest:
    """Knows when the robot should make no sound or movement of its own."""

    def __init__(self, store: Store, changed: Callable[[bool], None]) -> None:
        """`changed` hears of every change, and whether it was the start of quiet."""
        self._store = store
        self._changed = changed
        self._midnight: float | None = None
        self._lost_time: bool = store.get("told_time", default=False)
        self._sleep: list[int] = store.get("sleep", list(DEFAULT_SLEEP))
        self.quiet: bool = store.get("quiet", default=False)
        self.pressed: bool = store.get("quiet_pressed", default=False)

    @property
    def asleep(self) -> bool:
        """Whether these are known to be sleep hours."""
        start, end = self._sleep
        moment = self._time_of_day()
        return moment is not None and (moment - start) % DAY < (end - start) % DAY

    @property
    def still(self) -> bool:
        """Whether to hold back. Not knowing the time is reason enough."""
        return self.quiet or self.asleep or self._time_of_day() is None

    @property
    def until_sleep(self) -> float | None:
        """Seconds until sleep hours next begin."""
        start, _ = self._sleep
        moment = self._time_of_day()
        return None if moment is None else (start - moment) % DAY

    async def follow(
        self, *, quiet: bool, sleep_from: int | None, sleep_until: int | None, now: int | None
    ) -> None:
        """Take Home Assistant's word, unless it has yet to hear of a long press."""
        if now is not None:
            self._midnight = clock.now() - now
        start, end = self._sleep
        self._sleep = [
            start if sleep_from is None else sleep_from,
            end if sleep_until is None else sleep_until,
        ]
        self._become(quiet=quiet or self.pressed, pressed=self.pressed and not quiet)

    def press(self) -> None:
        """Begin quiet from the button."""
        self._become(quiet=True, pressed=True, by_hand=True)

    async def end_pressed_quiet(self) -> None:
        """The way out where no integration takes it over. No press of the button ends quiet."""
        if self.quiet and not self.pressed:
            raise RefusedError(
                "SPARK keeps this quiet: end it with the child's Quiet switch", "quiet"
            )
        self._become(quiet=False, pressed=False)

    def _become(self, *, quiet: bool, pressed: bool, by_hand: bool = False) -> None:
        began = quiet and (by_hand or not self.quiet)
        self.quiet, self.pressed = quiet, pressed
        # Silence comes before the disk, which can be slow.
        self._changed(began)
        told_time = self._lost_time or self._midnight is not None
        self._store.put(quiet=quiet, quiet_pressed=pressed, sleep=self._sleep, told_time=told_time)

    def _time_of_day(self) -> float | None:
        if self._midnight is not None:
            return (clock.now() - self._midnight) % DAY
        if self._lost_time:
            # The family's time was lost in a restart, and the Pi's own may be hours out.
            return None
        local = time.localtime()
        return local.tm_hour * 3600 + local.tm_min * 60 + local.tm_sec
