"""A document as messages for a group chat: short enough to send, and with nothing that a chat would act upon."""

import re
from collections.abc import Iterable, Iterator

from guardian.prose.document import Block, as_plain_text
from guardian.prose.grammar import spaced_sentences
from guardian.text import printable

LONGEST_MESSAGE = 2000
_NUMBERING = 16  # room for "(12 of 345)" and a line break
_GAP = "\u200b"
# A backslash escapes on one service and shows on the rest, so each mark gives way to a letter that looks like it.
_LOOKALIKES = str.maketrans("*_~`|\\", "∗ˍ∼ˋ∣∖")
_ACTIVE = re.compile(r"(?<=[@<#])(?=\S)|(?<=\])(?=\()|(?<=:)(?=//|[\w+-]+:)|^[ \t]*(?=[#>+/-]|\d+[.)])", re.MULTILINE)


def inert(text: str) -> str:
    """It reads the same, but mentions nobody and is no markup, link, emoji code or command."""
    return _ACTIVE.sub(_GAP, printable(text).translate(_LOOKALIKES))


def as_messages(blocks: Iterable[Block]) -> list[str]:
    """Parted between paragraphs where possible, and numbered if there are several."""
    whole = inert(as_plain_text(blocks)).strip()
    if _length(whole) <= LONGEST_MESSAGE:
        return [whole]
    parts = list(_packed(whole, 0))
    return [f"({number} of {len(parts)})\n{part}" for number, part in enumerate(parts, 1)]


def _length(text: str) -> int:
    """As the strictest services count: an emoji is two."""
    return len(text.encode("utf-16-le")) // 2


def _packed(text: str, depth: int) -> Iterator[str]:
    """Cut at blank lines; whatever is still too long at lines, then sentences, words and letters."""
    joint = ("\n\n", "\n", "", " ", "")[depth]
    pieces = spaced_sentences(text) if depth == 2 else text.split(joint) if joint else text
    part, used, room = "", 0, LONGEST_MESSAGE - _NUMBERING - 1
    for piece in pieces:
        size = _length(piece)
        if part and used + len(joint) + size > room:
            yield _begun_safely(part)
            part, used = "", 0
        if size > room:
            *full, part = _packed(piece, depth + 1)
            used = _length(part)
            yield from full
        else:
            part, used = (part + joint + piece, used + len(joint) + size) if part else (piece, size)
    yield _begun_safely(part)


def _begun_safely(part: str) -> str:
    """A cut can bring a mark to the start of a line."""
    return (_GAP + part if re.match(r"[#>+/-]|\d+[.)]", part) else part).rstrip(" ")
