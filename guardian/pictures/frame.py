"""How a picture is turned, which part of it is kept, and where its portrait lies in that. Everything crops by this."""

from collections.abc import Hashable
from typing import NamedTuple, Protocol

PORTRAIT_SHAPE = 0.8
"""Its width over its height."""
SIDE = 10_000
"""A crop's edges are measured in this many parts of the turned picture's width or height."""


class Framing(Hashable, Protocol):
    """Quarter turns clockwise; the edges of the crop; and how far across and down that the portrait sits, to 100."""

    @property
    def turns(self) -> int: ...
    @property
    def across(self) -> int: ...
    @property
    def down(self) -> int: ...
    @property
    def left(self) -> int: ...
    @property
    def top(self) -> int: ...
    @property
    def right(self) -> int: ...
    @property
    def bottom(self) -> int: ...


class Crop(NamedTuple):
    left: int = 0
    top: int = 0
    right: int = SIDE
    bottom: int = SIDE

    def turned(self, turns: int) -> "Crop":
        """The same pixels, once the picture has had that many more quarter turns clockwise."""
        crop = self
        for _ in range(turns % 4):
            crop = Crop(SIDE - crop.bottom, crop.left, SIDE - crop.top, crop.right)
        return crop

    def holds(self, other: "Crop") -> bool:
        holds_across = self.left <= other.left and other.right <= self.right
        return holds_across and self.top <= other.top and other.bottom <= self.bottom

    def pixels(self, width: int, height: int) -> tuple[int, int, int, int]:
        """Its edges in a picture of that size, rounded inwards, with at least one pixel between them."""
        left, right = _span(self.left, self.right, width)
        top, bottom = _span(self.top, self.bottom, height)
        return left, top, right, bottom


UNCROPPED = Crop()


def _span(start: int, end: int, length: int) -> tuple[int, int]:
    first = min(-(-start * length // SIDE), length - 1)
    return first, max(end * length // SIDE, first + 1)


class PlainFrame(NamedTuple):
    """The defaults are for a picture that nobody has framed: all of it is kept, and heads are at the top."""

    turns: int = 0
    across: int = 50
    down: int = 0
    left: int = 0
    top: int = 0
    right: int = SIDE
    bottom: int = SIDE

    @classmethod
    def of(cls, frame: Framing | None) -> "PlainFrame":
        if frame is None:
            return cls()
        return cls(frame.turns, frame.across, frame.down, frame.left, frame.top, frame.right, frame.bottom)

    @classmethod
    def cropped(cls, turns: int, crop: Crop) -> "PlainFrame":
        return cls(turns, left=crop.left, top=crop.top, right=crop.right, bottom=crop.bottom)

    @property
    def crop(self) -> Crop:
        return Crop(self.left, self.top, self.right, self.bottom)


def unturned_crop(frame: Framing | None) -> Crop:
    """In the picture as it is kept."""
    plain = PlainFrame.of(frame)
    return plain.crop.turned(-plain.turns)


def is_cropped(frame: Framing | None) -> bool:
    return PlainFrame.of(frame).crop != UNCROPPED


def portrait_in(width: float, height: float, frame: Framing) -> tuple[float, float, float, float]:
    """The left, top, width and height of the portrait in a picture that has been turned and cropped."""
    wide, high = min(width, height * PORTRAIT_SHAPE), min(height, width / PORTRAIT_SHAPE)
    return (width - wide) * frame.across / 100, (height - high) * frame.down / 100, wide, high
