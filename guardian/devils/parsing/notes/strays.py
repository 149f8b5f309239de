"""Takes out the lines that are about no one thing, so that they do not end in a neighbour's note."""

import re

from guardian.devils.parsing.notes.kinds import NoteBlock
from guardian.notes.blocks import FRONT_MATTER, Shape

_CHORE = re.compile(r"(?:to[ -]?dos?|reminders?|don['’]?t forget|next (?:time|week))\s*(?::|\s[-–—])\s*\S", re.I)


def parted(blocks: list[NoteBlock]) -> tuple[list[NoteBlock], list[str]]:
    """The blocks that stay, and the lines of any front matter and reminders."""
    kept: list[NoteBlock] = []
    strays: list[str] = []
    for at, block in enumerate(blocks):
        following = blocks[at + 1] if at + 1 < len(blocks) else None
        if block.shape is Shape.ASIDE and block.marker == FRONT_MATTER:
            strays += block.lines()
        elif _is_a_reminder(block, kept[-1] if kept else None, following):
            strays += block.lines()
            if following:
                following.opens_paragraph = True
        else:
            kept.append(block)
    return kept, strays


def _is_a_reminder(block: NoteBlock, previous: NoteBlock | None, following: NoteBlock | None) -> bool:
    """One that is just under a heading is about that, and one with points under it keeps them."""
    stands_apart = block.shape is Shape.LINE and block.opens_paragraph and not block.indent
    is_under_a_heading = previous is not None and previous.shape is Shape.HEADING
    has_points = following is not None and (following.shape is Shape.POINT or following.indent > 0)
    return stands_apart and not is_under_a_heading and not has_points and bool(_CHORE.match(block.text))
