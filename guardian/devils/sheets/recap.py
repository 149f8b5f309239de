"""The story so far, on one page for the players."""

from functools import partial

from guardian.devils.sheets.parts import GAME, IMPRINT
from guardian.devils.story.recap import recap
from guardian.journal.document import Block
from guardian.printing import flow
from guardian.printing.book import set_blocks
from guardian.printing.furniture import framed_page, heading, masthead, ruled
from guardian.printing.pen import Pen
from guardian.printing.sheets import Job

_BLANK = {"What happened": 3, "Open threads": 1.5, "The cast": 2, "How the world has changed": 1.5}


def draw(pen: Pen, job: Job) -> None:
    page = framed_page(pen, f"For the players. {IMPRINT}")
    page = masthead(pen, page, "Previously", GAME, f"in {job.saga.state.title}" if job.saga else "").inset(12, 4)
    if job.saga is None:
        for title, box in zip(_BLANK, page.rows(list(_BLANK.values()), 8), strict=True):
            ruled(pen, heading(pen, box, title))
        return
    blocks = [block for block in recap(job.saga.for_players()) if block.style != "title"]
    flow.place(pen, page, flow.fit(partial(_compose, blocks, page.width), [page.height], 12, 7.6)[0])


def _compose(blocks: list[Block], width: float, size: float) -> list[flow.Strip]:
    # On a crowded page every item gives up a line before any is dropped.
    return set_blocks(blocks, size, width, 4 if size > 9.5 else 2 if size > 8.5 else 1)
