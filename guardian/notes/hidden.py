"""Lifts out what an author hid, before anything is parsed, so that no layout can make a title of it."""

import re
from collections.abc import Iterator

from guardian.notes.blocks import SourceLine

_OPENING = re.compile(
    r"""
    (?P<code>`[%<!>~|-]{2,4}`)                  # a mark that is only being quoted
    | %% | <!-- | \{>>
    | <(?P<tag>details|s|del|strike|script|style|template)(?:\s[^<>]*)?>
    | <(?P<styled>span|div|p|font)(?=\s)(?=[^<>]{0,200}?(?:\shidden\b|display:\s*none|spoiler))[^<>]{0,400}>
    # These may run over a few lines, but a row of empty cells is no spoiler.
    | (?<![~])~~(?P<struck>(?:[^~\n]|\n(?=[^\n~])){1,2000})~~(?!~)
    | (?<![^\s(])\|\|(?P<spoiler>(?:[^|\n]|\n(?=[^\n|])|(?<=[^\s|])\|(?=[^\s|])){1,2000})\|\|
    """,
    re.VERBOSE | re.IGNORECASE,
)
_CLOSINGS = {"%%": "%%", "<!--": "-->", "{>>": "<<}"}
_INNER_TAG = re.compile("</?(?:summary|details)>", re.IGNORECASE)
_LINK_AS_COMMENT = re.compile(r"""\s*\[[^\[\]]*\]:\s*(?:#|<>)\s+[("'](.*)[)"']\s*""")
_FRONT_MATTER = re.compile(r"""\s*["']?\w[\w -]*["']?\s*[:=]""")
_FRONT_MATTER_ENDS = {"---": ("---", "..."), "+++": ("+++",)}
_FOOTNOTE = re.compile(r"\s*\[\^([^\[\]\s]+)\]:(.*)")
_FOOTNOTE_MARK = re.compile(r"\[\^([^\[\]\s]+)\]")
_WIKI_LINK = re.compile(r"(!?)\[\[((?:[^\[\]]|\[[^\[\]]*\])*)\]\]")
_ASIDES = re.compile(
    r"""
    \^\[((?:[^\[\]]|\[[^\[\]]*\])*)\]           # a footnote in place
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


def front_matter_length(lines: list[SourceLine]) -> int:
    """In lines. It opens with a field, where a rule above a first scene does not."""
    ends = _FRONT_MATTER_ENDS.get(lines[0].text.rstrip(), ()) if lines else ()
    end = next((at for at, line in enumerate(lines) if at and line.text.rstrip() in ends), 0)
    inside = [line.text for line in lines[1:end]]
    fields = [text for text in inside if text.strip() and not text.startswith("#")]
    if not (fields and _FRONT_MATTER.match(fields[0])):
        return 0
    is_all_fields = all(_FRONT_MATTER.match(text) or text.startswith((" ", "-")) for text in fields)
    is_spaced_out = not inside[0].strip() and not inside[-1].strip()  # as a scene between two rules is
    return end + 1 if inside[0] == fields[0] or (is_all_fields and not is_spaced_out) else 0


def _parts(text: str) -> Iterator[tuple[str, str]]:
    """Each stretch that shows, with the hidden one that follows it."""
    shown_from = at = 0
    while opening := _OPENING.search(text, at):
        at = opening.end()
        if opening["code"] or (opening["spoiler"] and _is_in_a_row(text, opening.start())):
            continue
        if opening["struck"]:
            words = f"Struck out: {opening['struck']}"
        elif opening["spoiler"]:
            words = opening["spoiler"]
        else:
            end, at = _closing(text, opening)
            words = text[opening.end() : end]
        yield text[shown_from : opening.start()], words
        shown_from = at
    yield text[shown_from:], ""


def _is_in_a_row(text: str, at: int) -> bool:
    """There, bars with a space after them are an empty cell."""
    line_start = text.rfind("\n", 0, at) + 1
    return text.startswith("|", line_start) and text[at + 2].isspace()


def _closing(text: str, opening: re.Match[str]) -> tuple[int, int]:
    """Where it starts and ends. What is never closed hides all that follows, as it does where it was written."""
    if tag := opening["tag"] or opening["styled"]:
        depth = 1
        for found in re.compile(rf"<(/?){tag}(?:\s[^<>]*)?>", re.IGNORECASE).finditer(text, opening.end()):
            depth += -1 if found[1] else 1
            if not depth:
                return found.span()
    elif (start := text.find(closing := _CLOSINGS[opening[0]], opening.end())) >= 0:
        return start, start + len(closing)
    return len(text), len(text)


def _without_comments(text: str) -> Iterator[SourceLine]:
    visible: list[str] = []
    hidden: list[str] = []
    for shown, comment in _parts(text):
        *ended, unended = shown.split("\n")
        for end in ended:
            yield SourceLine("".join((*visible, end)), hidden)
            visible, hidden = [], []
        visible.append(unended)
        hidden += filter(None, map(str.strip, _INNER_TAG.sub("\n", comment).split("\n")))
    yield SourceLine("".join(visible), hidden)


def _lift_footnotes(lines: list[SourceLine]) -> dict[str, str]:
    """One runs on through plain lines just under it, and through indented ones after a gap."""
    footnotes: dict[str, list[str]] = {}
    running: list[str] | None = None
    follows_a_gap = False
    for line in lines:
        if found := _FOOTNOTE.match(line.text):
            running = footnotes.setdefault(found[1], [])
            running.append(found[2].strip())
            line.text, follows_a_gap = "", False
        elif not line.text.strip():
            follows_a_gap = True
        elif running and (line.text.startswith(("    ", "\t")) or (line.text[0].isalpha() and not follows_a_gap)):
            running.append(line.text.strip())
            line.text, follows_a_gap = "", False
        else:
            running = None
    return {name: " ".join(parts) for name, parts in footnotes.items()}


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

    line.text = _LINK_AS_COMMENT.sub(aside, line.text) if _LINK_AS_COMMENT.fullmatch(line.text) else line.text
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
