"""The case file's cover: a folder from the infernal office, with its parties and its dates."""

from guardian.infernopolis.rules.state import State
from guardian.infernopolis.sheets.stationery import rubber_stamp
from guardian.infernopolis.story import case_file, reference, wording
from guardian.printing import flow
from guardian.printing.flow import Strip
from guardian.printing.fonts import Style
from guardian.printing.geometry import Box
from guardian.printing.pen import Pen
from guardian.printing.typography import typeset

_A4_WIDTH = 595


def folder(title: str, state: State, particulars: list[tuple[str, str]], pen: Pen) -> None:
    outer, size = pen.page(), 13 * min(1.0, (pen.paper[0] / _A4_WIDTH + 1) / 2.1)
    pen.bookmark("Cover")
    top, body = outer.cut_top(size * 2.4)
    tab = top.cut_left(outer.width * 0.42)[0]
    corners = (tab.x, tab.bottom), (tab.x + size, tab.y), (tab.right - size, tab.y), (tab.right, tab.bottom)
    pen.line(*corners, weight=1.6)
    pen.text(tab, "Case file", Style(size * 1.2, "caps"), "centre")
    pen.rectangle(body, 1.6)
    foot, page = body.inset(size * 2.6, size * 1.6).cut_bottom(size * 2.4)
    pen.paragraph(foot, reference.CREDIT, Style(size * 0.7, "italic", 0.2), "centre")
    head, label, form, stamp = page.rows((1, 3.2, 6, 2), size)
    pen.text(head, "Infernopolis · Office of Records", Style(size, "caps"), "centre")
    _label(pen, label, typeset(title), size)
    rows = [*particulars, ("Standing", wording.summary(state))]
    (strips,) = flow.fit(lambda size: _form(rows, size, form.width), [form.height - size], size, 5)
    flow.place(pen, form.cut_top(size)[1], strips)
    place = Box(stamp.right - size * 12, stamp.centre[1] - size * 1.7, size * 11, size * 3.4)
    rubber_stamp(pen, place, case_file.status(state), size * 1.5)


def _label(pen: Pen, box: Box, title: str, size: float) -> None:
    pen.rectangle(box, 1)
    pen.rectangle(box.inset(3), 0.3)
    room = box.inset(size)

    def compose(size: float) -> list[Strip]:
        return flow.prose(title, Style(size, "bold"), room.width, align="centre", most=12)

    (strips,) = flow.fit(compose, [room.height], size * 2.6, 6)
    flow.place(pen, room.inset(0, (room.height - flow.height_of(strips)) / 2), strips)


def _form(rows: list[tuple[str, str]], size: float, width: float) -> list[Strip]:
    strips = []
    for what, entry in rows:
        lines = flow.prose(typeset(entry), Style(size), width, before=size * 0.6, indent=size * 8, most=3)
        strips += flow.beside(lines, what, Style(size * 0.85, "caps"), size * 7)
        strips.append(Strip(size * 0.3, lambda pen, box: pen.rule(box, 0.4, 0.4)))
    return strips
