"""A document as messages for a group chat: short enough to send, and with nothing that a chat would act upon."""

import re
from collections.abc import Iterable, Iterator
from itertools import accumulate

from guardian.prose.characters import clusters, may_break
from guardian.prose.document import Block, as_plain_text
from guardian.prose.grammar import WEB_ADDRESS, spaced_sentences
from guardian.text import printable

LONGEST_MESSAGE = 2000
_ROOM = LONGEST_MESSAGE - 17  # less "(12 of 345)", a line break and a gap
_HEADINGS = ("title", "chapter", "heading")
_GAP = "\u200b"
# A backslash escapes on one service and shows on the rest, so each mark gives way to a letter that looks like it.
_LOOKALIKES = str.maketrans("*_~`|\\", "∗ˍ∼ˋ∣∖")
_ACTIVE = re.compile(r"(?<=[@<#])(?=\S)|(?<=\])(?=\()|(?<=:)(?=//|[\w+-]+:)|^[ \t]*(?=[#>+/-]|\d+[.)])", re.MULTILINE)
_CALLS_EVERYONE = re.compile(r"(?<=@)(?=(?:everyone|here|channel|all)\b)")


def inert(text: str) -> str:
    """It reads the same, but mentions nobody and is no markup, emoji code or command. A web address still works."""
    text = printable(text)
    parts, start = [], 0
    for address in WEB_ADDRESS.finditer(text):
        parts += [_harmless(text, start, address.start()), _CALLS_EVERYONE.sub(_GAP, address[0])]
        start = address.end()
    return "".join((*parts, _harmless(text, start, len(text))))


def _harmless(text: str, start: int, end: int) -> str:
    """A part of the text, judged with a letter either side for the addresses that it lies between."""
    before, after = "w" * (start > 0), "w" * (end < len(text))
    made = _ACTIVE.sub(_GAP, before + text[start:end].translate(_LOOKALIKES) + after)
    return made[len(before) : len(made) - len(after)]


def as_messages(blocks: Iterable[Block]) -> list[str]:
    """Parted between paragraphs where possible, and numbered if there are several."""
    blocks = list(blocks)
    whole = _text(blocks)
    if _length(whole) <= LONGEST_MESSAGE:
        return [whole]
    headings = [
        (len(_text(blocks[:at])), len(_text(blocks[: at + 1])))
        for at, block in enumerate(blocks)
        if block.style in _HEADINGS
    ]
    parts = list(_parted(whole, headings))
    return [f"({number} of {len(parts)})\n{part}" for number, part in enumerate(parts, 1)]


def _text(blocks: list[Block]) -> str:
    return inert(as_plain_text(blocks)).strip()


def _length(text: str) -> int:
    """As the strictest services count: an emoji is two."""
    return len(text.encode("utf-16-le")) // 2


def _parted(whole: str, headings: list[tuple[int, int]]) -> Iterator[str]:
    """`headings` are where each begins and ends. No part ends in one, or with it."""
    start = 0
    while _length(rest := whole[start : start + LONGEST_MESSAGE]) > _ROOM:
        most = len(rest.encode("utf-16-le")[: 2 * _ROOM].decode("utf-16-le", "ignore"))
        ends = (len(rest[:end].rstrip()) for places in _places(rest) for end in reversed(places) if end <= most)
        end = next((end for end in ends if end and not any(a < start + end <= b for a, b in headings)), 0)
        end = end or max((end for end in accumulate(map(len, clusters(rest))) if end <= most), default=most)
        yield _begun_safely(rest[:end])
        start = len(whole) - len(whole[start + end :].lstrip())
    if rest:
        yield _begun_safely(rest)


def _places(text: str) -> Iterator[list[int]]:
    """Where it might be cut, the best kind first: paragraphs, lines, sentences, words and characters."""
    for pattern in ("\n\n", "\n"):
        yield [found.start() for found in re.finditer(pattern, text)]
    yield list(accumulate(map(len, spaced_sentences(text))))[:-1]
    characters = clusters(text)
    ends = list(zip(accumulate(map(len, characters)), characters, characters[1:], strict=False))
    yield [end for end, last, _ in ends if last.isspace() or last in "、，；"]
    yield [end for end, last, following in ends if may_break(last, following)]


def _begun_safely(part: str) -> str:
    """A cut can bring a mark to the start of a line."""
    return (_GAP + part if re.match(r"[#>+/-]|\d+[.)]", part) else part).rstrip(" ")
