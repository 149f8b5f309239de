"""An emotion's strength, from its marks and victories."""

from bisect import bisect_right
from typing import NamedTuple

from guardian.devils.rules.dice import SMALLEST_POOL

_BAND_STARTS = (0, 1, 3, 6, 10, 15, 21, 28, 36, 45)
_FURTHER_BAND = 10


class Band(NamedTuple):
    least: int
    most: int
    pool: int

    @property
    def sums(self) -> str:
        return f"{self.least}–{self.most}" if self.most > self.least else str(self.least)


def band_of(total: int) -> Band:
    step = bisect_right(_BAND_STARTS, total) - 1
    if total < _BAND_STARTS[-1]:
        return Band(_BAND_STARTS[step], _BAND_STARTS[step + 1] - 1, SMALLEST_POOL + step)
    further, into = divmod(total - _BAND_STARTS[-1], _FURTHER_BAND)
    return Band(total - into, total - into + _FURTHER_BAND - 1, SMALLEST_POOL + step + further)


def strength(total: int, penalty: int = 0) -> int:
    return max(band_of(total).pool - penalty, SMALLEST_POOL)


STRENGTH_TABLE = tuple(map(band_of, _BAND_STARTS))
