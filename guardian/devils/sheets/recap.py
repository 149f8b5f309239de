"""The story so far, on one page for the players."""

from guardian.devils.sheets.parts import GAME, IMPRINT
from guardian.devils.story.recap import STANDING, recap
from guardian.printing import flow
from guardian.printing.book import set_blocks
from guardian.printing.furniture import framed_page, heading, masthead, ruled
from guardian.printing.pen import Pen
from guardian.printing.sheets import Job
from guardian.printing.typography import typeset

_BLANK = {"What happened": 3, "Who was met": 1.5, "How the world has changed": 1.5, STANDING: 2}
_SIZES = (13, 12.5, 12, 11.5, 11, 10.5, 10, 9.5, 9, 8.5)


def draw(pen: Pen, job: Job) -> None:
    footer = f"For the players. {IMPRINT}"
    page = framed_page(pen, footer)
    within = typeset(f"in {job.saga.state.title}") if job.saga else ""
    page = masthead(pen, page, "Previously", GAME, within).inset(12, 4)
    if job.saga is None:
        for title, box in zip(_BLANK, page.rows(list(_BLANK.values()), 8), strict=True):
            ruled(pen, heading(pen, box, title))
        return
    blocks = [block for block in recap(job.saga).blocks if block.style != "title"]
    size = next((size for size in _SIZES if flow.height_of(set_blocks(blocks, size, page.width)) <= page.height), 10.5)
    first, *more = flow.pour(set_blocks(blocks, size, page.width), page.height)
    flow.place(pen, page, first)
    for strips in more:  # only a recap that was rewritten or starred at great length
        flow.place(pen, framed_page(pen, footer).inset(12), strips)
