"""The ration of turns that need no wake phrase, so that a television cannot talk for ever."""

from robot_agent.clock import now

MOST = 5
# `listen` travels by MQTT and the reply by Wyoming, so either may come first.
EARLIEST_SECONDS = 20
LATEST_SECONDS = 2
NEVER = float("-inf")


class FollowUps:
    """Remembers that Home Assistant asked for a follow-up, and counts them."""

    def __init__(self) -> None:
        self._left = MOST
        self._asked_at = NEVER
        self._began_at = NEVER
        self._spoke_at = NEVER

    @property
    def asked(self) -> bool:
        """Whether an answer is wanted to the speech that began last."""
        return self._asked_at > self._began_at - EARLIEST_SECONDS

    @property
    def just_spoke(self) -> bool:
        """Whether a request that arrives now is for speech that has ended already."""
        return now() - self._spoke_at < LATEST_SECONDS

    def ask(self, *, question: bool) -> None:
        self._asked_at = now()
        if question:
            self.start_count()

    def cancel(self, older_than: float = 0) -> None:
        """Forget the request, unless it is newer than this many seconds."""
        self._spoke_at = NEVER
        if now() - self._asked_at >= older_than:
            self._asked_at = NEVER

    def speaking(self) -> None:
        self._began_at = now()

    def spoke(self) -> None:
        self._spoke_at = now()

    def start_count(self) -> None:
        self._left = MOST

    def take(self) -> bool:
        """Use one up, if any is left."""
        if not self._left:
            return False
        self._left -= 1
        return True

    def put_off(self) -> None:
        """Give back one that had only just opened, to be used after the next speech."""
        self._left += 1
        self._asked_at = now()
