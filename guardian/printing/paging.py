"""Shares a book's strips among its pages, so that none is left nearly empty."""

from collections.abc import Iterable, Iterator
from itertools import chain

from guardian.printing.flow import Strip, groups, height_of

Group = list[Strip]
_LEAST = 0.12  # of a chapter's last page
_MOST_TIGHTENED = 0.4  # of the space between paragraphs


def paginate(strips: Iterable[Strip], height: float) -> Iterator[list[Strip]]:
    """Each chapter begins a page."""
    before: list[Group] = []
    last: list[Group] = []
    for page in _pages(groups(strips, height), height):
        if page[0][0].opens:
            yield from _ending(before, last, height)
            last = []
        elif before:
            yield _strips(before)
        before, last = last, page
    yield from _ending(before, last, height)


def _ending(before: list[Group], last: list[Group], height: float) -> Iterator[list[Strip]]:
    """A chapter's last two pages. They become one if they can, or else a nearly empty last borrows a few lines."""
    if whole := _tightened(_strips(before + last), height):
        yield whole
        return
    while len(before) > 1 and _height(last) < height * _LEAST and _height([before[-1], *last]) <= height:
        last.insert(0, before.pop())
    yield from filter(None, map(_strips, (before, last)))


def _tightened(strips: list[Strip], height: float) -> list[Strip]:
    """On one page, with less space between them if need be. Nothing if that would take too much."""
    excess, space = height_of(strips) - height, sum(strip.before for strip in strips[1:])
    if excess <= 0:
        return strips
    if excess > space * _MOST_TIGHTENED:
        return []
    return [strip._replace(before=strip.before * (1 - excess / space)) for strip in strips]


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
        while not fits(group) or (group[0].opens and page):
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
