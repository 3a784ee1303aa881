"""One time limit shared by all the steps of a job."""

import math
import time

from modgen.core.errors import InputError, TimeLimitError


class Deadline:
    def __init__(self, seconds: float | None = None) -> None:
        if seconds is not None and not seconds > 0:
            raise InputError(f"The time limit is {seconds:g}. Give a positive number of seconds.")
        self.seconds = math.inf if seconds is None else seconds
        self._end = time.monotonic() + self.seconds

    @property
    def passed(self) -> bool:
        return time.monotonic() >= self._end

    def remaining(self, at_most: float = math.inf) -> float:
        """Return the seconds left, which may be infinite, or raise an error if there are none."""
        self.check()
        return max(1e-3, min(at_most, self._end - time.monotonic()))

    def check(self) -> None:
        if self.passed:
            raise self.error()

    def error(self) -> TimeLimitError:
        return TimeLimitError(
            f"No checked answer within the time limit of {self.seconds:g} s. "
            "Raise `time_limit` to search for longer."
        ).with_flags({"`time_limit`": "--time-limit"})


NO_DEADLINE = Deadline()
