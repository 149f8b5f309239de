"""A shuffle bag: none comes again until all have been drawn."""

from collections.abc import Callable, Sequence
from typing import NamedTuple


class Drawn(NamedTuple):
    text: str
    seen: tuple[int, ...]
    """To be kept, and given to the next draw from the same items."""
    left: int


def draw(items: Sequence[str], seen: tuple[int, ...], randbelow: Callable[[int], int]) -> Drawn:
    places = range(len(items))
    fresh = [at for at in places if at not in seen]
    if not fresh:  # even across a reshuffle, never the same one twice running
        fresh, seen = [at for at in places if at != seen[-1]] or [0], ()
    seen += (fresh[randbelow(len(fresh))],)
    return Drawn(items[seen[-1]], seen, len(set(places) - set(seen)))
