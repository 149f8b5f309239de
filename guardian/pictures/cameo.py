"""Which silhouette stands in for a picture, as plain data."""

from functools import cache
from itertools import count
from typing import Literal, NamedTuple

Outline = Literal["person", "dreamer", "steward", "demon", "heart", "shadow", "house"]

HEADS_IN_A_ROW, FACES = 6, 3
_ROW = 2**24


class Features(NamedTuple):
    """Heads are kept in rows: for people, of six; for demons, one of horns and then one for each form, of three."""

    row: int
    head: int
    face: int
    collar: int


class Cameo(NamedTuple):
    outline: Outline
    variety: int
    """Campaigns store it, so what a number draws never changes."""

    @property
    def features(self) -> Features:
        row, rest = divmod(self.variety, _ROW)
        return Features(row, (rest >> 4) % HEADS_IN_A_ROW, (rest >> 10) % FACES, (rest >> 16) % FACES)


@cache
def variety_of(row: int, head: int, face: int) -> int:
    wanted = Features(row, head, face, (head + face) % FACES)
    return next(each for each in count(row * _ROW, 1040) if Cameo("person", each).features == wanted)
