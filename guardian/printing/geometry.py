"""Rectangles on a page, in points from its top left corner."""

from collections.abc import Sequence
from typing import NamedTuple


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def cut_top(self, height: float, gap: float = 0) -> tuple["Box", "Box"]:
        """The piece cut off, and what is left. So too for the other three sides."""
        return self._replace(height=height), Box(self.x, self.y + height + gap, self.width, self.height - height - gap)

    def cut_bottom(self, height: float, gap: float = 0) -> tuple["Box", "Box"]:
        rest, piece = self.cut_top(self.height - height - gap, gap)
        return piece, rest

    def cut_left(self, width: float, gap: float = 0) -> tuple["Box", "Box"]:
        return self._replace(width=width), Box(self.x + width + gap, self.y, self.width - width - gap, self.height)

    def cut_right(self, width: float, gap: float = 0) -> tuple["Box", "Box"]:
        rest, piece = self.cut_left(self.width - width - gap, gap)
        return piece, rest

    def rows(self, shares: int | Sequence[float], gap: float = 0) -> list["Box"]:
        """So many equal rows, or rows in the given proportions."""
        return [Box(self.x, y, self.width, height) for y, height in _divide(self.y, self.height, shares, gap)]

    def columns(self, shares: int | Sequence[float], gap: float = 0) -> list["Box"]:
        return [Box(x, self.y, width, self.height) for x, width in _divide(self.x, self.width, shares, gap)]

    def grid(self, across: int, down: int, gap: float = 0) -> list["Box"]:
        return [cell for row in self.rows(down, gap) for cell in row.columns(across, gap)]


def _divide(start: float, length: float, shares: int | Sequence[float], gap: float) -> list[tuple[float, float]]:
    weights = [1.0] * shares if isinstance(shares, int) else shares
    parts = []
    for weight in weights:
        size = (length - gap * (len(weights) - 1)) * weight / sum(weights)
        parts.append((start, size))
        start += size + gap
    return parts
