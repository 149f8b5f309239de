"""A book's first two pages: its cover and its contents."""

from collections.abc import Callable, Sequence
from functools import partial

from guardian.printing import flow
from guardian.printing.flow import Strip
from guardian.printing.fonts import Style
from guardian.printing.furniture import FAINT, border, flourish
from guardian.printing.geometry import Box
from guardian.printing.pen import Pen
from guardian.printing.typesetting import wrap

Emblem = Callable[[Pen, Box], object]
"""Draws a picture under the title."""

_FULL_WIDTH = 435  # points inside the border, on A4


def title_page(pen: Pen, title: str, lines: Sequence[str], imprint: str, emblem: Emblem | None, ems: float) -> None:
    """The emblem is so many ems high."""
    outer = pen.page()
    page = border(pen, border(pen, outer, 9), outer.width * 0.07)
    scale = min(1.0, (page.width / _FULL_WIDTH + 1) / 2)
    pen.bookmark("Title page")
    foot, page = page.cut_bottom(34 * scale, 10)
    pen.paragraph(foot, imprint, Style(9 * scale, "italic", 0.2), "centre")
    compose = partial(_compose, title, lines, emblem, ems, page.width)
    (strips,) = flow.fit(compose, [page.height], 13 * scale, 5)
    flow.place(pen, page.cut_top(max(0, page.height - flow.height_of(strips)) * 0.4)[1], strips)


def _compose(
    title: str, lines: Sequence[str], emblem: Emblem | None, ems: float, width: float, size: float
) -> list[Strip]:
    sizes = (size * 3.1, size * 2.5, size * 1.85)
    large = next((each for each in sizes if len(wrap(title, Style(each, "caps"), width, 3)) < 3), size * 1.3)
    strips = [
        Strip(size * 3.4, lambda pen, box: pen.text(box, "☙  ❦  ❧", Style(size * 1.5), "centre")),
        *flow.prose(title, Style(large, "caps"), width, align="centre", most=14),
        Strip(size * 2.6, partial(flourish, width=size * 18)),
        *([Strip(size * ems, lambda pen, box: emblem(pen, box.inset(0, size * 0.8)))] if emblem else []),
    ]
    for line in lines:
        style = Style(size, "italic")
        strips += flow.prose(line, style, _balanced(line, style, width), before=size * 0.5, align="centre", most=12)
    return strips


def _balanced(line: str, style: Style, width: float) -> float:
    """The least width at which it takes no more lines."""
    count = len(wrap(line, style, width, 12))
    narrower = (width * share / 20 for share in range(10, 20))
    return next((each for each in narrower if len(wrap(line, style, each, 13)) == count), width)


def contents(pen: Pen, box: Box, chapters: list[tuple[str, int]], size: float) -> None:
    """In the room of a whole page."""
    line, box = box.cut_top(size * 3)[1].cut_top(size * 2.4)
    pen.text(line, "Contents", Style(size * 1.8, "caps"), "centre")
    line, box = box.cut_top(size * 2.4, size)
    flourish(pen, line)
    box = box.inset(box.width * 0.08, 0)
    pitch = max(11.0, min(size * 2, box.height / (len(chapters) + 1)))
    style = Style(min(size, pitch * 0.78))
    room = int(box.height / pitch)
    for title, page in chapters if len(chapters) <= room else [*chapters[: room - 1], ("…", chapters[room - 1][1])]:
        line, box = box.cut_top(pitch)
        start = line.x + pen.text(line.cut_right(30)[1], title, style) + 5
        end = line.right - pen.text(line, str(page), style, "right") - 5
        y = line.centre[1] + style.size * 0.27
        pen.line((start, y), (end, y), weight=0.7, grey=FAINT, dash=(0.01, 4))
