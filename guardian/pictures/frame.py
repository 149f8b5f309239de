"""How a picture is turned, and which part of it a portrait shows. Every screen and page crops by this."""

from collections.abc import Hashable
from typing import NamedTuple, Protocol

PORTRAIT_SHAPE = 0.8
"""Its width over its height."""


class Framing(Hashable, Protocol):
    """Quarter turns clockwise, and then how far across and down the crop sits, from 0 to 100."""

    @property
    def turns(self) -> int: ...
    @property
    def across(self) -> int: ...
    @property
    def down(self) -> int: ...


class PlainFrame(NamedTuple):
    """The defaults are for a picture that nobody has framed: heads are at the top."""

    turns: int = 0
    across: int = 50
    down: int = 0


def crop_of(width: float, height: float, frame: Framing) -> tuple[float, float, float, float]:
    """The left, top, width and height of the portrait in a picture that has been turned."""
    wide, high = min(width, height * PORTRAIT_SHAPE), min(height, width / PORTRAIT_SHAPE)
    return (width - wide) * frame.across / 100, (height - high) * frame.down / 100, wide, high
