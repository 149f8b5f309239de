"""A story as passages, each telling an entry, and those passages run together into paragraphs."""

from collections.abc import Iterable, Iterator, Sequence, Set
from itertools import pairwise
from typing import NamedTuple

from guardian.prose.document import AT_STAKE, NOTES, QUOTES, Block, BlockStyle
from guardian.prose.sifting import Held
from guardian.text import matches

_FULL_PARAGRAPH = 240  # characters, after which the next passage begins another
_LONGEST_PARAGRAPH = 620
_PRIVATE = "[Private] "


class Rewrite(NamedTuple):
    """What there is to know of a passage that someone has rewritten."""

    text: str
    """As they left it."""
    draft: tuple[Block, ...]
    """What Guardian would say now."""
    outdated: bool
    """What it tells has changed since."""


class Passage(NamedTuple):
    blocks: tuple[Block, ...]
    entries: tuple[int, ...] = ()
    """Those it tells, the one that takes a star first. None for what Guardian adds between them."""
    starred: bool = False
    left_out: bool = False
    """Only someone choosing what to leave out is given these."""
    private: bool = False
    apart: bool = False
    """It shares a paragraph with no other."""
    opens: int = 0
    """For a heading or the paragraph under it, the entry with which that paragraph is kept."""
    shows: object = None
    """Something of the game's to draw over its words, which may be none: a picture, say."""
    part: str = ""
    """A name for one that is more than a telling of entries, unique among those kept with one entry."""
    kept_with: int = 0
    """That entry, unless it is the one that the passage opens."""
    guardians: bool = False
    """No word of it is the table's."""
    names: tuple[str, ...] = ()
    """Of those it concerns."""
    rewrite: Rewrite | None = None
    held_back: tuple[Held, ...] = ()
    """Its sentences that players do not get. Their own passages say nothing of these."""

    @property
    def key(self) -> tuple[int, str]:
        """Where a rewrite of it is kept."""
        return self.kept_with or self.opens or (self.entries[0] if self.entries else 0), self.part

    @property
    def words(self) -> tuple[Block, ...]:
        """Its text without its notes, which is all that a rewrite replaces."""
        return tuple(block for block in self.blocks if block.style not in NOTES)

    @property
    def notes(self) -> tuple[Block, ...]:
        return tuple(block for block in self.blocks if block.style in NOTES)

    @property
    def is_one_line(self) -> bool:
        """As a heading or a caption is."""
        return bool(self.blocks) and self.blocks[0].style not in ("body", "stakes", *QUOTES, *NOTES)

    @property
    def editable(self) -> str:
        return self.rewrite.text if self.rewrite else as_editable(self.words)

    @property
    def begins_paragraph(self) -> bool:
        """Whatever comes before it."""
        return self.apart or self.blocks[0].style not in ("body", *NOTES)

    @property
    def text(self) -> str:
        return " ".join(f"“{block.text}”" if block.style in QUOTES else block.text for block in self.blocks)


def as_editable(blocks: Iterable[Block]) -> str:
    texts = ((block.style, block.text.removeprefix(_PRIVATE)) for block in blocks)
    lines = ((style, line) for style, text in texts for line in text.split("\n") if line.strip())
    return "\n".join(f"> {line}" if style in QUOTES else line for style, line in lines)


def from_editable(lines: Sequence[str], draft: Passage) -> tuple[Block, ...]:
    """The lines in place of the draft's text. A heading stays a heading, an aside an aside, and the notes stay."""
    if draft.is_one_line:
        style = draft.blocks[0].style
        return (Block("heading" if style == "break" else style, " ".join(lines)),)
    quoted = {block.style for block in draft.words if block.style in QUOTES}
    quote: BlockStyle = "refused" if quoted == {"refused"} else "quote"
    new = [Block(quote, line[2:]) if line.startswith("> ") else Block("body", line) for line in lines]
    for at, (block, following) in enumerate(pairwise(new)):
        if block.style == following.style == "body" and block.text.startswith(AT_STAKE):
            new[at] = block._replace(style="stakes")
    if [block.style for block in new] != [block.style for block in draft.words]:
        return (*(note._replace(style="note") for note in draft.notes), *new)
    replacements = iter(new)  # paragraph for paragraph, so each note keeps its place
    return tuple(block if block.style in NOTES else next(replacements) for block in draft.blocks)


def as_typed(passage: Passage) -> Passage:
    """With a paragraph for each line that someone typed, and saying so if it is private."""
    lines = [block._replace(text=line) for block in passage.blocks for line in _lines(block)]
    if not lines:
        return passage._replace(blocks=())
    first = next((at for at, block in enumerate(lines) if block.style not in NOTES), 0)
    if passage.private:
        lines[first] = lines[first]._replace(text=_PRIVATE + lines[first].text)
    is_fragment = lines[0].style == "body" and lines[0].text[0].islower()
    # Neither must seem to be of the next passage too.
    has_a_note = any(block.style in ("note", "stakes") for block in lines)
    apart = passage.apart or passage.private or is_fragment or has_a_note or len(lines) > len(passage.blocks)
    return passage._replace(blocks=tuple(lines), apart=apart)


def _lines(block: Block) -> list[str]:
    return [line.strip() for line in block.text.split("\n") if line.strip()] if block.style == "body" else [block.text]


class Paragraph(NamedTuple):
    parts: list[tuple[Passage, Block]]

    @property
    def block(self) -> Block:
        blocks = [block for _, block in self.parts]
        leads = tuple(lead for block in blocks for lead in block.leads)
        return blocks[0]._replace(text=" ".join(block.text for block in blocks), leads=leads)


def paragraphs(passages: Iterable[Passage]) -> Iterator[Paragraph]:
    parts: list[tuple[Passage, Block]] = []
    for passage in passages:
        for block in passage.blocks:
            if parts and not _runs_on(parts, passage, block):
                yield Paragraph(parts)
                parts = []
            parts.append((passage, block))
    if parts:
        yield Paragraph(parts)


def _runs_on(parts: list[tuple[Passage, Block]], passage: Passage, block: Block) -> bool:
    before, last = parts[-1]
    if last.style != block.style or block.style not in ("body", *NOTES) or before.apart or passage.apart:
        return False
    length = sum(len(each.text) for _, each in parts)
    return length < _FULL_PARAGRAPH and length + len(block.text) < _LONGEST_PARAGRAPH


def as_blocks(passages: Iterable[Passage]) -> list[Block]:
    blocks = (paragraph.block for paragraph in paragraphs(passages))
    return [block for block in blocks if block.text or block.style == "break"]


def narrowed(passages: Iterable[Passage], entries: Set[int], words: str) -> list[Passage]:
    """Those that tell one of the entries or hold the words, each by itself under its chapter's title."""
    found: list[Passage] = []
    title: list[Passage] = []
    for passage in passages:
        if passage.blocks[0].style == "chapter":
            title = [passage]
        elif not entries.isdisjoint(passage.entries) or (words.strip() and matches(words, passage.text)):
            found += [*title, passage._replace(apart=True)]
            title = []
    return found
