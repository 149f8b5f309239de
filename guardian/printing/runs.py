"""Splits text into what the embedded fonts can set and what must be drawn as a picture."""

import unicodedata
from collections.abc import Container
from itertools import groupby
from typing import NamedTuple

_JOINER = "\u200d"
_RIGHT_TO_LEFT = ("R", "AL")


class Run(NamedTuple):
    text: str
    drawn: bool = False
    right_to_left: bool = False


def clusters(text: str) -> list[str]:
    """What a reader would call the characters: never break or shorten text inside one."""
    found: list[str] = []
    for character in text:
        if found and _clings(found[-1], character):
            found[-1] += character
        else:
            found.append(character)
    return found


def _clings(before: str, character: str) -> bool:
    if character < "\u0300":
        return False
    is_flag = len(before) == 1 and all("\U0001f1e6" <= each <= "\U0001f1ff" for each in (before, character))
    is_tone_or_tag = "\U0001f3fb" <= character <= "\U0001f3ff" or "\U000e0020" <= character <= "\U000e007f"
    is_joined = character in (_JOINER, "\u200c") or before[-1] == _JOINER or unicodedata.combining(before[-1]) == 9
    return is_flag or is_tone_or_tag or is_joined or unicodedata.category(character).startswith("M")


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
