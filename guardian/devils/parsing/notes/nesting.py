"""Puts under each heading what follows it. Bold lines, numbered scenes and the names of sections are headings too."""

from collections import Counter

from guardian.devils.parsing.notes import vocabulary
from guardian.devils.parsing.notes.kinds import Kind, NoteBlock
from guardian.notes.blocks import DEEPEST, Shape
from guardian.text import searchable

# Below Markdown's six levels.
SECTION, NUMBERED, BOLD, CAPITALS, MINOR = range(7, 12)


def nested(blocks: list[NoteBlock]) -> list[NoteBlock]:
    for block in blocks:
        _name(block)
    _find_headings(blocks)
    if blocks[1:] and _heads_a_column(blocks[0]):
        blocks[0].shape = Shape.ASIDE
    roots: list[NoteBlock] = []
    above: list[NoteBlock] = []
    for block in _by_indent(blocks):
        while block.level and above and _ends(above[-1], block):
            above.pop()
        (above[-1].children if above else roots).append(block)
        if block.level:
            above.append(block)
    return roots


def _name(block: NoteBlock) -> None:
    if block.shape is Shape.CALLOUT:
        block.label = vocabulary.kind_named(block.marker)
        block.section = None if block.label else vocabulary.section_of(block.text or block.marker)
    elif block.shape in (Shape.HEADING, Shape.POINT, Shape.LINE):
        block.label = vocabulary.label_of(block.text)
        can_head = block.shape is not Shape.POINT or block.children
        block.section = vocabulary.section_of(block.text) if can_head else None
    if block.section:
        block.label = None
    for child in block.children:
        _name(child)


def _heads_a_column(block: NoteBlock) -> bool:
    """One column of a spreadsheet is pasted as plain lines, with "Name" as the first."""
    return block.shape is Shape.LINE and vocabulary.column_of(block.text) is vocabulary.Column.NAME


def _find_headings(blocks: list[NoteBlock]) -> None:
    lines = [block for block in blocks if block.shape is Shape.LINE and block.text]
    margin = min((line.indent for line in lines), default=0)
    repeats = Counter(searchable(line.text) for line in lines if line.section)
    has_sections = any(line.section not in (None, Kind.NOTE) and repeats[searchable(line.text)] == 1 for line in lines)
    has_small_letters = any(not line.text.isupper() for line in blocks if line.text)
    for line in lines:
        if line.indent > margin or line is blocks[-1]:
            line.section = None
        if line.indent > margin:
            continue
        if line.section:
            is_major = has_sections and repeats[searchable(line.text)] == 1
            line.level = SECTION if is_major else MINOR
        elif line.label is Kind.SCENE:
            line.level = NUMBERED
        elif line.lead and line.text.strip(":. ") == line.lead.strip(":. "):
            line.level = BOLD
        elif has_small_letters and _is_in_capitals(line.text):
            line.level = CAPITALS
        if line.level:
            line.shape = Shape.HEADING


def _is_in_capitals(text: str) -> bool:
    """Initials are not a heading."""
    return text.isupper() and 5 < len(text) <= vocabulary.LONGEST_TITLE and "\t" not in text


def _ends(above: NoteBlock, heading: NoteBlock) -> bool:
    """A section that is only a plain line ends with its list, and does not swallow the bold titles after that."""
    if above.level == SECTION and heading.level in (NUMBERED, BOLD, CAPITALS) and above.children:
        return not above.children[-1].level and above.section is not Kind.SCENE
    return above.level >= heading.level


def _by_indent(blocks: list[NoteBlock]) -> list[NoteBlock]:
    """What is indented under a plain line belongs to it."""
    roots: list[NoteBlock] = []
    above: list[NoteBlock] = []
    for block in blocks:
        while above and (block.level or block.indent <= above[-1].indent):
            above.pop()
        (above[-1].children if above else roots).append(block)
        if block.shape is Shape.LINE and len(above) < DEEPEST:
            above.append(block)
    return roots
