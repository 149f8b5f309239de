"""Lifts out what an author hid, before anything is parsed, so that no layout can make a title of it."""

import re
from collections.abc import Iterator

from guardian.devils.parsing.notes.blocks import SourceLine

# One that is never closed hides all that follows, as it does where it was written.
_COMMENT = re.compile(r"%%(.*?)(?:%%|\Z)|<!--(.*?)(?:-->|\Z)|<details\b[^<>]*>(.*?)(?:</details>|\Z)", re.DOTALL)
_SUMMARY_TAG = re.compile("</?summary>")
_FRONT_MATTER = re.compile(r"\s*\w[\w -]*:")
_FOOTNOTE = re.compile(r"\s*\[\^([^\[\]\s]+)\]:(.*)")
_FOOTNOTE_MARK = re.compile(r"\[\^([^\[\]\s]+)\]")
_WIKI_LINK = re.compile(r"(!?)\[\[([^\[\]]*)\]\]")
_ASIDES = re.compile(
    r"""
    \^\[([^\[\]]*)\]                            # a footnote in place
    | \|\|(?=\S)([^|]+)(?<=\S)\|\|              # spoilers, as Discord and Reddit write them
    | >!([^<>]*)!<
    | [\[(](\w[\w ]{0,30}::[^\[\]()]*)[\])]     # Dataview's fields
    | (?<=\S)\ (\#[^\W\d][\w/-]*|\^[\w-]+)(?=\s|$)  # Obsidian's tags and block ids
    | \{([\#.][^{}]*)\}                         # a heading's anchor
    """,
    re.VERBOSE,
)
_ONLY_TAGS = re.compile(r"\s*#[^\W\d][\w/-]*\s*")


def source_lines(text: str) -> list[SourceLine]:
    """The first has no text: it holds whatever is hidden ahead of the first words."""
    lines = list(_without_comments(text))
    footnotes = _lift_footnotes(lines)
    for line in lines:
        _lift_asides(line, footnotes)
    kept = _without_emptied(lines)
    kept[0].hidden += footnotes.values()
    return kept


def has_front_matter(lines: list[SourceLine]) -> bool:
    """Rather than a rule above a first scene."""
    return len(lines) > 1 and lines[0].text.rstrip() == "---" and bool(_FRONT_MATTER.match(lines[1].text))


def _without_comments(text: str) -> Iterator[SourceLine]:
    visible: list[str] = []
    hidden: list[str] = []
    for at, part in enumerate(_COMMENT.split(text)):
        if at % (_COMMENT.groups + 1):
            hidden += filter(None, map(str.strip, _SUMMARY_TAG.sub("\n", part or "").split("\n")))
            continue
        *ended, unended = part.split("\n")
        for end in ended:
            yield SourceLine("".join((*visible, end)), hidden)
            visible, hidden = [], []
        visible.append(unended)
    yield SourceLine("".join(visible), hidden)


def _lift_footnotes(lines: list[SourceLine]) -> dict[str, str]:
    footnotes: dict[str, str] = {}
    for line in lines:
        if (found := _FOOTNOTE.match(line.text)) and found[1] not in footnotes:
            footnotes[found[1]], line.text = found[2].strip(), ""
    return footnotes


def _lift_asides(line: SourceLine, footnotes: dict[str, str]) -> None:
    def aside(found: re.Match[str]) -> str:
        line.hidden.append(found[found.lastindex or 0].strip())
        return ""

    def footnote(found: re.Match[str]) -> str:
        line.hidden.append(footnotes.pop(found[1], ""))
        return ""

    def link(found: re.Match[str]) -> str:
        target, _, alias = (each.strip(" \\") for each in found[2].partition("|"))
        page = target.partition("#")[0].rpartition("/")[2]
        shown = "" if found[1] else alias or page
        if shown != found[2].strip():
            line.hidden.append(target if shown else found[2])
        return shown

    line.text = _WIKI_LINK.sub(link, line.text)
    line.text = _FOOTNOTE_MARK.sub(footnote, line.text)
    line.text = _ASIDES.sub(aside, line.text)
    if line.hidden and _ONLY_TAGS.fullmatch(line.text):
        line.hidden.insert(0, line.text.strip())
        line.text = ""


def _without_emptied(lines: list[SourceLine]) -> list[SourceLine]:
    """A line that held only a comment would otherwise end the list or the table that it stood in."""
    kept = [SourceLine("")]
    last_with_words = kept[0]
    for line in lines:
        if line.text.strip():
            last_with_words = line
            kept.append(line)
        elif line.hidden:
            last_with_words.hidden += line.hidden
        elif len(kept) > 1:
            kept.append(line)
    return kept
