"""Which silhouette stands in for a picture, as plain data."""

from typing import Literal, NamedTuple
from zlib import crc32

Outline = Literal["person", "dreamer", "steward", "demon", "heart", "shadow", "house"]


class Cameo(NamedTuple):
    outline: Outline
    variety: int

    @classmethod
    def of(cls, outline: Outline, name: str) -> "Cameo":
        """The same name always has the same face."""
        return cls(outline, crc32(name.encode(errors="replace")))
