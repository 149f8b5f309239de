"""Splits text into what the embedded fonts can set and what must be drawn as a picture."""

import unicodedata
from collections.abc import Container
from itertools import groupby
from typing import NamedTuple

from guardian.prose.characters import clusters

_RIGHT_TO_LEFT = ("R", "AL")


class Run(NamedTuple):
    text: str
    drawn: bool = False
    right_to_left: bool = False


def reads_right_to_left(text: str) -> bool:
    """Whether a paragraph does as a whole. An English sentence that opens with an Arabic name does not."""
    if text.isascii():
        return False
    letters = [kind != "L" for kind in map(unicodedata.bidirectional, text) if kind in ("L", *_RIGHT_TO_LEFT)]
    return bool(letters) and letters[0] and sum(letters) > len(letters) * (0.5 if letters[-1] else 0.8)


def runs(text: str, known: Container[str]) -> list[Run]:
    """The runs of a left-to-right line, in order."""
    pieces = clusters(text)
    drawn = [any(each not in known for each in piece) for piece in pieces]
    opened = None
    for at, piece in enumerate(pieces):
        kind = unicodedata.bidirectional(piece[0])
        # Spaces and stops between right-to-left words go into the same picture, or the words would swap places.
        if kind in _RIGHT_TO_LEFT:
            start = at if opened is None else opened
            drawn[start : at + 1] = [True] * (at + 1 - start)
            opened = at
        elif kind == "L":
            opened = None
    groups = groupby(zip(pieces, drawn, strict=True), key=lambda pair: pair[1])
    return [Run("".join(piece for piece, _ in group), is_drawn) for is_drawn, group in groups]
