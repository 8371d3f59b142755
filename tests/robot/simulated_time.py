"""An event loop on which waiting takes no time."""

import asyncio
from functools import wraps
import selectors


class _Skipper(selectors.SelectSelector):
    now = 1000.0

    def select(self, timeout=None):
        # The loop always has one socket of its own, which is not worth a system call.
        if len(self.get_map()) > 1 and (ready := super().select(0)):
            return ready
        assert timeout is not None, "Everything is waiting, and nothing will ever happen"
        self.now += timeout
        return []


class _Loop(asyncio.SelectorEventLoop):
    def __init__(self):
        self.skipper = _Skipper()
        super().__init__(self.skipper)

    def time(self):
        return self.skipper.now

    def run_in_executor(self, executor, func, *args):
        done = self.create_future()
        done.set_result(func(*args))
        return done


def run(coroutine):
    with asyncio.Runner(loop_factory=_Loop) as runner:
        return runner.run(coroutine)


def in_simulated_time(test):
    @wraps(test)
    def wrapper(*args, **kwargs):
        run(test(*args, **kwargs))

    return wrapper


def freeze(seconds):
    """Let time pass while nothing on the loop gets to run."""
    asyncio.get_running_loop().skipper.now += seconds
