"""A long text as a list of blocks, which can become Markdown, chat text or a printed book."""

import re
from collections.abc import Iterable
from typing import Literal, NamedTuple

from guardian.text import one_line, printable

# Addresses are kept from becoming links, inside which a backslash would show. ":-" would begin a table.
_MARKDOWN = re.compile(r"[\\`*_\[\]<>#|~&$]|^[-+=]|^:(?=-)|:(?=//)|(?<=www)\.", re.IGNORECASE)
_LIST_NUMBER = re.compile(r"^(\d+)([.)])(?=\s|$)")


BlockStyle = Literal[
    "title", "chapter", "heading", "body", "item", "aside", "quote", "refused", "break", "note", "fact", "stakes"
]
NOTES = ("note", "fact")
"""Guardian's facts. A note belongs to the text that follows it, and a fact stands alone."""
AT_STAKE = "At stake"
"""How a line of stakes begins. It stands over the words for what happened."""
QUOTES = ("quote", "refused")
"""Speech set apart, and the same when it was not heeded."""


class Block(NamedTuple):
    style: BlockStyle
    """A break parts two scenes, and has no text."""
    text: str
    margin: str = ""
    """A few characters set beside it, such as the time."""
    leads: tuple[str, ...] = ()
    """The words of a note that should catch the eye, such as names, in order."""


def section(title: str, texts: Iterable[str], style: Literal["body", "item"] = "item") -> list[Block]:
    """A heading and its texts, or nothing if all are blank."""
    blocks = [Block(style, text) for text in texts if text]
    return [Block("heading", title), *blocks] if blocks else []


def escape_markdown(text: str) -> str:
    lines = (line.strip() for line in printable(text).split("\n"))
    return "  \n".join(_LIST_NUMBER.sub(r"\1\\\2", _MARKDOWN.sub(r"\\\g<0>", line)) for line in lines if line)


def as_markdown(blocks: Iterable[Block]) -> str:
    parts = []
    for style, text, margin, _ in blocks:
        if style in ("title", "chapter", "heading"):
            level = {"title": "#", "chapter": "##", "heading": "###"}[style]
            parts.append(f"\n{level} {escape_markdown(one_line(text))}\n")
        elif style == "break":
            parts.append("\n* * *\n")
        elif style == "quote":
            parts.append("\n> " + escape_markdown(text).replace("\n", "\n> ") + "\n")
        elif style == "refused":
            parts.append("\n> ~~" + escape_markdown(one_line(text)) + "~~\n")
        elif style in (*NOTES, "stakes"):
            leads_on = " —" if style == "note" else ""
            parts.append(f"\n*{escape_markdown(one_line(text))}*{leads_on}\n")
        elif style == "item" or margin:
            parts.append(f"- {f'`{margin}` ' if margin else ''}{escape_markdown(text)}".replace("\n", "\n  "))
        else:
            parts.append(f"\n{'> ' if style == 'aside' else ''}{escape_markdown(text)}\n")
    return "\n".join(parts).replace("\n\n\n", "\n\n").strip() + "\n"


def as_plain_text(blocks: Iterable[Block]) -> str:
    """Paragraphs are a blank line apart, but a heading keeps to what follows it, and a list together."""
    parts, last = [], ""
    for style, text, *_ in blocks:
        parts.append("\n" if last in ("heading", "note", "stakes") or last == style == "item" else "\n\n")
        parts.append(f"• {text}" if style == "item" else text)
        last = style
    return "".join(parts).strip() + "\n"
