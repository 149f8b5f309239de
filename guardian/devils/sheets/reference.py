"""The rules on both sides of one sheet."""

from functools import partial

from guardian.devils.rules.house import HouseRules
from guardian.devils.sheets.parts import GAME, state_of
from guardian.devils.story.reference import CREDIT, LEGEND, MARKS, Rule, Table, topics
from guardian.printing import flow
from guardian.printing.flow import Strip
from guardian.printing.fonts import Style
from guardian.printing.furniture import FAINT, framed_page, masthead
from guardian.printing.pen import Pen
from guardian.printing.sheets import Job
from guardian.printing.typesetting import Span

_COLUMNS, _GUTTER = 2, 16


def draw(pen: Pen, job: Job) -> None:
    front = framed_page(pen, f"{LEGEND}  Continued overleaf.")
    columns = masthead(pen, front, "The Rules in Brief", GAME).columns(_COLUMNS, _GUTTER)
    columns += front.columns(_COLUMNS, _GUTTER)
    compose = partial(_compose, state_of(job).rules, columns[0].width)
    poured = flow.fit(compose, [column.height for column in columns], 10.6, 7)
    for number, (column, strips) in enumerate(zip(columns, poured, strict=True)):
        if number == _COLUMNS:
            framed_page(pen, f"{LEGEND}  {CREDIT}")
        if number % _COLUMNS:
            x = column.x - _GUTTER / 2
            pen.line((x, column.y), (x, column.bottom), weight=0.3, grey=FAINT)
        flow.place(pen, column, strips)


def _compose(rules: HouseRules, width: float, size: float) -> list[Strip]:
    strips = []
    for topic in topics(rules):
        strips.append(flow.ruled_heading(topic.title, size * 1.2, before=size * 0.6))
        for part in topic.parts:
            strips += _part(part, width, size)
    return strips


def _part(part: Rule | Table, width: float, size: float) -> list[Strip]:
    if isinstance(part, Table):
        return flow.table(part.head, part.rows, size * (0.92 if len(part.head) < 9 else 0.76), width)
    words = (Span(f"{part.term}{MARKS[part.mark]}  ", Style(size, "bold")), Span(part.text, Style(size)))
    return flow.prose(words, Style(size), width, before=size * 0.22)
