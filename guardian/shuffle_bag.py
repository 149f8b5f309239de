"""A shuffle bag: none comes again until all have been drawn."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple


class Drawn(NamedTuple):
    text: str
    memory: str
    """To be kept, and given to the next draw from the same items."""
    left: int


def draw(items: Sequence[str], memory: str, randbelow: Callable[[int], int]) -> Drawn:
    places = range(len(items))
    seen = [int(number) for number in re.findall(r"[0-9]{1,4}", memory)]
    fresh = [at for at in places if at not in seen]
    if not fresh:  # even across a reshuffle, never the same one twice running
        fresh, seen = [at for at in places if at != seen[-1]] or [0], []
    seen.append(fresh[randbelow(len(fresh))])
    return Drawn(items[seen[-1]], " ".join(map(str, seen)), len(set(places) - set(seen)))
