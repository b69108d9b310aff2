"""Limits on how often a client may do something."""

from collections import deque
from collections.abc import Callable
from time import monotonic


class TokenBucket:
    """Allows a burst, and then a steady rate."""

    def __init__(self, per_second: float, burst: float) -> None:
        self._rate, self._burst = per_second, burst
        self._tokens, self._filled = burst, monotonic()

    def take(self) -> float:
        """Take a token and return 0, or return the seconds until there is one."""
        self._fill()
        if self._tokens < 1:
            return (1 - self._tokens) / self._rate
        self._tokens -= 1
        return 0

    def reserve(self) -> float:
        """Take a token that may not be there yet, and return the seconds until it is."""
        self._fill()
        self._tokens -= 1
        return max(0.0, -self._tokens / self._rate)

    @property
    def full(self) -> bool:
        self._fill()
        return self._tokens >= self._burst

    def _fill(self) -> None:
        now = monotonic()
        self._tokens = min(self._burst, self._tokens + (now - self._filled) * self._rate)
        self._filled = now


class SlidingWindow:
    """Allows so many events in any stretch of `seconds`."""

    def __init__(self, events: int, seconds: float, now: Callable[[], float] = monotonic) -> None:
        self._events, self._seconds, self._now = events, seconds, now
        self._times: deque[float] = deque()

    def take(self) -> float:
        """Count an event and return 0, or return the seconds until one is allowed."""
        if self.count >= self._events:
            return self._times[0] + self._seconds - self._now()
        self._times.append(self._now())
        return 0

    def give_back(self) -> None:
        self._times.pop()

    @property
    def count(self) -> int:
        while self._times and self._times[0] + self._seconds <= self._now():
            self._times.popleft()
        return len(self._times)
