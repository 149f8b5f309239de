"""How often something may be asked for."""

import time


class Allowance:
    """So many at once, and then so many a second."""

    def __init__(self, burst: int, per_second: float) -> None:
        self._burst, self._per_second = burst, per_second
        self._left, self._counted_at = float(burst), time.monotonic()

    def take(self) -> float:
        """The seconds by which this one is too early."""
        now = time.monotonic()
        self._left = min(self._left + (now - self._counted_at) * self._per_second, self._burst) - 1
        self._counted_at = now
        return max(-self._left / self._per_second, 0)
