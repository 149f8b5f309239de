"""Among blocks that stand side by side, which are the things themselves. The others are said about them."""

import re
from collections.abc import Sequence
from itertools import pairwise

from guardian.devils.parsing.figure_lines import is_clause
from guardian.devils.parsing.notes import vocabulary
from guardian.devils.parsing.notes.kinds import Kind, NoteBlock
from guardian.notes.blocks import Shape

_DETAILS = re.compile(r":\s|\s[-–—]\s|—|\t|\s\(")
_ONE_TO_A_LINE = (Kind.WHISPER, Kind.PLAYER)


def head_of(block: NoteBlock) -> str:
    """Its words up to any details."""
    return block.lead or _DETAILS.split(block.text, maxsplit=1)[0].partition(", ")[0]


def reads_as_title(block: NoteBlock) -> bool:
    """Its head is short, and is not a whole sentence."""
    head = head_of(block)
    is_a_sentence = head == block.text and head.endswith((".", "!", "?", "。"))
    return 0 < len(head) <= vocabulary.LONGEST_TITLE and not is_a_sentence


def introduces_someone(block: NoteBlock) -> bool:
    """As "Wick: a lock-keeper" does, and "Age: sixty" does not."""
    is_a_fact = block.label is Kind.NOTE or vocabulary.is_known(head_of(block))
    return block.shape is Shape.POINT and _has_details(block) and _is_only_a_title(block) and not is_a_fact


def is_a_list_of_titles(blocks: Sequence[NoteBlock]) -> bool:
    """Rather than the facts about one thing."""
    points = [each for each in blocks if each.shape is Shape.POINT]
    titles = [each for each in points if each.label is not Kind.NOTE and _is_only_a_title(each)]
    return len(points) > 1 and 3 * len(titles) > 2 * len(points)


def _is_only_a_title(block: NoteBlock) -> bool:
    head = _DETAILS.split(block.text, maxsplit=1)[0]
    return reads_as_title(block) and not head[:1].islower() and not is_clause(head[: vocabulary.LONGEST_TITLE])


def things_among(blocks: Sequence[NoteBlock], kind: Kind) -> list[NoteBlock]:
    """They are all written in one way: the most deliberate that is there."""
    able = [each for each in blocks if each.text and each.label is not Kind.NOTE and not each.section]
    points = [each for each in able if each.shape is Shape.POINT]
    lines = [each for each in able if each.shape is Shape.LINE and not _only_introduces(each)]
    if kind in _ONE_TO_A_LINE:
        return _one_to_a_line(blocks, points, lines, kind)
    over_lists = _lines_over_lists(blocks, lines)
    numbered = [each for each in points if each.marker]
    bold = [each for each in lines if each.lead]
    if over_lists:
        return over_lists
    if len(bold) > 1 and (not points or blocks.index(bold[0]) < blocks.index(points[0])):
        return bold
    if points:
        return _with_the_lines_between(numbered or points, lines, blocks)
    callouts = [each for each in able if each.shape is Shape.CALLOUT and not vocabulary.is_secret(each.marker)]
    if len(callouts) > len(lines):
        return callouts
    return _titles_among(lines)


def _only_introduces(line: NoteBlock) -> bool:
    return vocabulary.is_only_a_span(line.text)


def _one_to_a_line(
    blocks: Sequence[NoteBlock], points: list[NoteBlock], lines: list[NoteBlock], kind: Kind
) -> list[NoteBlock]:
    quotes = [each for each in blocks if each.shape is Shape.QUOTE and kind is Kind.WHISPER]
    return points + quotes or [each for each in lines if not each.text.endswith(":")]


def _with_the_lines_between(
    points: list[NoteBlock], lines: list[NoteBlock], blocks: Sequence[NoteBlock]
) -> list[NoteBlock]:
    """One bullet among plain lines is a point about the line above it."""
    first = next(each for each in blocks if each.text)
    if len(points) == 1 and not points[0].marker and first in lines and not first.text.endswith(":"):
        return _titles_among(lines)
    return points


def _lines_over_lists(blocks: Sequence[NoteBlock], lines: list[NoteBlock]) -> list[NoteBlock]:
    """A title with its points under it, and then another: what is left of headings that were pasted as plain text."""
    titles = {each for each in lines if reads_as_title(each)}
    worded = [each for each in blocks if each.text]
    over = [above for above, below in pairwise(worded) if above in titles and below.shape is Shape.POINT]
    points = [each for each in worded if each.shape is Shape.POINT]
    if not over or worded.index(over[0]) > worded.index(points[0]):
        return []
    starts = [below for above, below in pairwise(worded) if above in titles and below.shape is Shape.POINT]
    if any(each.marker not in ("", "1.", "a.", "i.") for each in starts):  # one numbered list, with remarks in it
        return []
    if len(over) == 1 and (points[0].marker or over[0].text.endswith(":") or is_a_list_of_titles(points)):
        return []
    return [each for each in worded[worded.index(over[0]) :] if each in titles]


def _titles_among(lines: list[NoteBlock]) -> list[NoteBlock]:
    """Where lines stand in groups, the first of each group. Sentences among titles are said of the title above."""
    titles = [each for each in lines if reads_as_title(each)]
    if not titles:
        return lines
    in_groups = sum(each.opens_paragraph for each in lines) > 1
    found: list[NoteBlock] = []
    for line in titles:
        is_alike = bool(found) and _has_details(found[-1]) and _has_details(line)
        if line.opens_paragraph or is_alike or not (in_groups and found):
            found.append(line)
    return found


def _has_details(line: NoteBlock) -> bool:
    return bool(_DETAILS.search(line.text)) or ", " in line.text
