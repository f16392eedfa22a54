"""How much the server takes from the network before it refuses."""

from collections.abc import Callable
from dataclasses import dataclass
from time import monotonic


@dataclass(frozen=True)
class Limits:
    """A rate is a burst, and then so many a second. Times are in seconds."""

    body_bytes: int = 8192
    header_bytes: int = 2048
    phones: int = 12
    connections: int = 128
    connections_per_address: int = 32
    streams_per_phone: int = 2
    waiting_taps: int = 32
    phone_rate: tuple[int, float] = (40, 10)
    stranger_rate: tuple[int, float] = (120, 20)
    body_time: float = 5
    silence: float = 20
    heartbeat: float = 2


class RateLimit:
    """A bucket of tokens for each sender."""

    _REMEMBERED = 1024

    def __init__(self, burst: int, per_second: float, clock: Callable[[], float] = monotonic) -> None:
        self._burst, self._per_second, self._clock = burst, per_second, clock
        self._buckets: dict[str, tuple[float, float]] = {}

    def allows(self, sender: str) -> bool:
        now = self._clock()
        tokens, then = self._buckets.pop(sender, (self._burst, now))
        tokens = min(self._burst, tokens + (now - then) * self._per_second)
        self._buckets[sender] = (tokens - 1 if tokens >= 1 else tokens, now)
        if len(self._buckets) > self._REMEMBERED:
            del self._buckets[next(iter(self._buckets))]
        return tokens >= 1
