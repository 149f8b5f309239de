"""Shares a book's strips among its pages, so that none is left nearly empty."""

from collections.abc import Iterable, Iterator
from itertools import chain

from guardian.printing.flow import Strip, groups, height_of

Group = list[Strip]
_FULL_ENOUGH = 0.45  # of a page, for the next chapter to begin on another
_LEAST = 0.3  # of the last page


def paginate(strips: Iterable[Strip], height: float) -> Iterator[list[Strip]]:
    before: list[Group] = []
    last: list[Group] = []
    for page in _pages(groups(strips, height), height):
        if before:
            yield _strips(before)
        before, last = last, page
    if _height(before + last) <= height:
        before, last = [], before + last
    # A last page with a few lines borrows from the one before it.
    while len(before) > 1 and _height(last) < height * _LEAST and _height([before[-1], *last]) <= height:
        last.insert(0, before.pop())
    yield from filter(None, map(_strips, (before, last)))


def _strips(page: list[Group]) -> list[Strip]:
    return list(chain.from_iterable(page))


def _height(page: list[Group]) -> float:
    return height_of(_strips(page))


def _pages(source: Iterable[Group], height: float) -> Iterator[list[Group]]:
    page: list[Group] = []
    waiting: list[Group] = []  # pictures that had no room
    used = 0.0

    def fits(group: Group) -> bool:
        return not page or used + group[0].before + height_of(group) <= height

    def add(group: Group) -> Iterator[list[Group]]:
        """On this page, or else on a new one, after whatever waits."""
        nonlocal page, used
        while not fits(group) or (group[0].opens and used > height * _FULL_ENOUGH):
            yield page
            page, used = [], 0
            while waiting and fits(waiting[0]):
                put(waiting.pop(0))
        put(group)

    def put(group: Group) -> None:
        nonlocal used
        used += (group[0].before if page else 0) + height_of(group)
        page.append(group)

    def flush() -> Iterator[list[Group]]:
        late, waiting[:] = waiting[:], []
        for group in late:
            yield from add(group)

    for group in source:
        if group[0].opens:
            yield from flush()
        if group[0].floats and (waiting or not fits(group)):
            waiting.append(group)
        else:
            yield from add(group)
    yield from flush()
    if page:
        yield page
