"""Markdown as blocks of plain words. This is the only module that knows markdown-it."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import groupby
from typing import Any, NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from guardian import limits
from guardian.errors import Refusal
from guardian.notes import hidden, plain_lists
from guardian.notes.blocks import FRONT_MATTER, KnownWords, Shape, SourceLine, TextBlock
from guardian.text import printable

_Block = TextBlock[Any]
_ALL_IN_A_FENCE = re.compile(r"```\w*\n((?:(?!```).)*)```", re.DOTALL)  # as it is copied from a chat
_MARKUP = re.compile(r"[*_~`\[<&\\]")
_CALLOUT = re.compile(r"\[!([^\[\]]*)\][+-]?\s*")
_PLAIN_CALLOUTS = ("note", "info", "quote")
_LINK_LEFT_OVER = re.compile(r"(!?)\[([^\[\]]*)\](?:\(((?:[^()]|\([^()]*\))*)\)|\[([^\[\]]*)\])")
_ADDRESS = re.compile(r"(?:\b(?:https?|obsidian|file)://|\bwww\.)[^\s<>]+")
_BOLD_LEFT_OVER = re.compile(r"\*\*([^*]+)\*\*")
_HIGHLIGHT = re.compile("==([^=]+)==")
_TAG = re.compile(
    r"</?(?:a|abbr|b|i|u|p|br|em|strong|span|div|font|mark|small|sub|sup|center|aside|img)\b([^<>]*)>", re.IGNORECASE
)
_TAG_TARGET = re.compile(r"""(?:href|src|title|alt)=(?:"([^"]*)"|'([^']*)'|(\S+))""", re.IGNORECASE)
_STRUCK = ("s_open", "s_close")
_CELL_BREAK = re.compile(r"(?<!\\)\|")
_CONTENTS_LINE = re.compile(r"[*_]*\[[^\[\]]*\]\(#[^()]*\)[*_]*")
_WRAPPED = 60  # a line this long, followed by a small letter, was broken by an editor


class _Parser(MarkdownIt):
    """Nothing is ever fetched or rendered, so a link's target is kept just as it was written."""

    def validateLink(self, url: str) -> bool:
        return True

    def normalizeLink(self, url: str) -> str:
        return url

    def normalizeLinkText(self, link: str) -> str:
        return link


def _parser(deepest: int) -> MarkdownIt:
    parser = _Parser("commonmark", {"html": False, "maxNesting": deepest})
    return parser.enable(["table", "strikethrough"]).disable("code")


@cache
def _word_parser() -> MarkdownIt:
    """Each level of brackets that it would follow costs another pass over the line."""
    return _parser(deepest=4)


@cache
def _block_parser() -> MarkdownIt:
    """Words are parsed afterwards and a line at a time, since in notes a line is a thing."""
    parser = _parser(deepest=30)
    parser.core.ruler.disable("inline")
    return parser


def blocks_of(text: str, known: KnownWords) -> list[_Block]:
    _check_size(text)
    text = printable(text).replace("\xa0", " ")
    if fenced := _ALL_IN_A_FENCE.fullmatch(text.strip()):
        text = fenced[1]
    ahead, *lines = hidden.source_lines(text)
    start = hidden.front_matter_length(lines)
    front = [words.strip() for line in lines[:start] for words in (line.text, *line.hidden)]
    asides = [*ahead.hidden, *(words for words in front if words.strip("-+."))]
    marker = FRONT_MATTER if start else ""
    lines = plain_lists.as_markdown(lines[start:], known)
    _check_cells(lines)
    reader = _Reader(lines, known, is_typed="\n" not in text.strip())
    blocks = reader.read()
    return [TextBlock(Shape.ASIDE, hidden=asides, marker=marker), *blocks] if asides else blocks


def _check_size(text: str) -> None:
    in_parts = "at a time; bring them in parts."
    if len(text) > limits.NOTES:
        raise Refusal(f"Those notes have {len(text):,} characters, and Guardian reads {limits.NOTES:,} {in_parts}")
    lines = [line for line in text.splitlines() if line.strip()]
    if len(lines) > limits.LINES_OF_NOTES:
        raise Refusal(f"Those notes have {len(lines):,} lines, and Guardian reads {limits.LINES_OF_NOTES:,} {in_parts}")
    if (marks := sum(map(text.count, "[|\t"))) > limits.MARKS_IN_NOTES:
        most = limits.MARKS_IN_NOTES
        raise Refusal(f"Those notes have {marks:,} brackets, bars and tabs, and Guardian reads {most:,} {in_parts}")


def _check_cells(lines: list[SourceLine]) -> None:
    """Markdown fills out every short row to the width of its header."""
    bars = (line.text.count("|") for line in lines)
    tables = (list(rows) for is_a_table, rows in groupby(bars, bool) if is_a_table)
    if sum(len(rows) * max(rows) for rows in tables) > 2 * limits.MARKS_IN_NOTES:
        raise Refusal("The tables in those notes have too many cells to read at a time; bring them in parts.")


class _Words(NamedTuple):
    text: str
    lead: str
    hidden: list[str]


class _Reader:
    def __init__(self, lines: list[SourceLine], known: KnownWords, is_typed: bool) -> None:
        self._lines, self._known, self._is_typed = lines, known, is_typed
        self._references: dict[str, Any] = {}
        self._targets: set[str] = set()
        self._unread = dict(enumerate(lines))

    def read(self) -> list[_Block]:
        """Any line that Markdown has no place for, such as a link's definition, comes last."""
        tokens = _block_parser().parse("\n".join(line.text for line in self._lines), self._references)
        blocks = self._all(SyntaxTreeNode(tokens).children)
        for definition in self._references.get("references", {}).values():
            if definition["href"] in self._targets:
                self._lines[definition["map"][0]].text = ""
        unread = [
            words
            for line in self._unread.values()
            for words in (line.text.strip(), *line.hidden)
            if any(map(str.isalnum, words))
        ]
        return [*blocks, TextBlock(Shape.ASIDE, hidden=unread)] if unread else blocks

    def _take(self, number: int) -> SourceLine:
        return self._unread.pop(number, SourceLine(""))

    def _all(self, nodes: list[SyntaxTreeNode]) -> list[_Block]:
        return [block for node in nodes for block in self._blocks(node)]

    def _blocks(self, node: SyntaxTreeNode) -> Iterator[_Block]:
        start, end = node.map or (0, 0)
        match node.type:
            case "heading":
                heading = self._line(Shape.HEADING, node.children[0].content, start)
                heading.level = int(node.tag[1])
                heading.hidden += [words for number in range(start + 1, end) for words in self._take(number).hidden]
                yield heading
            case "paragraph":
                yield from self._paragraph(node.children[0].content, start)
            case "bullet_list" | "ordered_list":
                yield from map(self._point, node.children)
            case "blockquote":
                yield self._quote(node)
            case "table":
                yield self._table(node)
            case _:
                lines = [self._take(number) for number in range(start, end)]
                said = (words.strip() for line in lines for words in (line.text, *line.hidden))
                if kept := [words for words in said if words.strip("-*_`~> ")]:
                    yield TextBlock(Shape.ASIDE, hidden=kept)

    def _paragraph(self, content: str, start: int) -> list[_Block]:
        lines: list[_Block] = []
        previous = ""
        for number, source in enumerate(content.split("\n"), start):
            source = source.strip().removesuffix("\\")
            line = self._line(Shape.ASIDE if _CONTENTS_LINE.fullmatch(source) else Shape.LINE, source, number)
            if len(previous) >= _WRAPPED and previous[-1] not in ".!?:" and line.text[:1].islower():
                lines[-1].text += f" {line.text}"
                lines[-1].hidden += line.hidden
            else:
                line.opens_paragraph = not lines
                lines.append(line)
            previous = line.text
        return lines

    def _line(self, shape: Shape, source: str, number: int) -> _Block:
        line, words = self._take(number), self._words(source)
        return TextBlock(
            shape, words.text, words.lead, line.hidden + words.hidden, marker=line.marker, indent=line.indent
        )

    def _point(self, node: SyntaxTreeNode) -> _Block:
        children = self._all(node.children)
        if not children or children[0].shape not in (Shape.LINE, Shape.HEADING):
            return TextBlock(Shape.POINT, children=children)
        point = children[0]
        point.shape, point.level, point.children = Shape.POINT, 0, children[1:]
        return point

    def _quote(self, node: SyntaxTreeNode) -> _Block:
        children = self._all(node.children)
        found = _CALLOUT.match(children[0].text) if children else None
        if not found:
            return TextBlock(Shape.QUOTE, children=children)
        callout = children[0]
        callout.shape, callout.marker, callout.text = Shape.CALLOUT, found[1].lower(), callout.text[found.end() :]
        callout.children += children[1:]
        if not self._known.is_kind(found[1]) and callout.marker not in _PLAIN_CALLOUTS:
            callout.hidden.insert(0, f"({found[1]})")
        return callout

    def _table(self, node: SyntaxTreeNode) -> _Block:
        table, *rows = (self._row(row) for part in node.children for row in part.children)
        table.shape, table.children = Shape.TABLE, rows
        return table

    def _row(self, node: SyntaxTreeNode) -> _Block:
        """Markdown drops the cells that its header has no column for."""
        line = self._take(node.map[0] if node.map else -1)
        cells = [self._words(cell.children[0].content) for cell in node.children]
        surplus = _CELL_BREAK.split(line.text.lstrip("> ").removeprefix("|"))[len(cells) :]
        asides = [*line.hidden, *(words for cell in cells for words in cell.hidden), *map(str.strip, surplus)]
        return TextBlock(Shape.ROW, hidden=list(filter(None, asides)), cells=tuple(cell.text for cell in cells))

    def _words(self, source: str) -> _Words:
        if not _MARKUP.search(source):
            found: list[str] = []
            return _Words(self._tidied(source, found), "", found)
        tokens = _word_parser().parseInline(source, self._references)[0].children or []
        text, lead, asides = _plain(tokens)
        self._targets.update(str(each.attrs["href"]) for each in tokens if each.type == "link_open")
        if not lead and (bold := _BOLD_LEFT_OVER.match(text)):  # "**Name: **words" is not Markdown, but is meant as it
            lead = bold[1]
        return _Words(self._tidied(text, asides), self._tidied(lead, []), asides)

    def _tidied(self, text: str, asides: list[str]) -> str:
        """Without the markup that Markdown took for words, such as a link with a space in its target."""

        def link(found: re.Match[str]) -> str:
            asides.append(found[0] if found[1] else found[3] or found[4] or "")
            return "" if found[1] else found[2]

        def address(found: re.Match[str]) -> str:
            asides.append(found[0])
            return ""

        def tag(found: re.Match[str]) -> str:
            asides.extend(map("".join, _TAG_TARGET.findall(found[1])))
            return " " if found[0].lower().startswith("<br") else ""

        text = _LINK_LEFT_OVER.sub(link, text)
        if not self._is_typed:  # whoever types <b> into a name means it
            text = _HIGHLIGHT.sub(r"\1", _TAG.sub(tag, text))
        text = _BOLD_LEFT_OVER.sub(r"\1", _ADDRESS.sub(address, text))
        return "\t".join(" ".join(cell.split()) for cell in text.split("\t")).strip()


def _plain(tokens: list[Token]) -> _Words:
    """A link's target, a picture and what is struck out are put aside."""
    shown: list[str] = []
    struck: list[str] = []
    asides: list[str] = []
    lead, begins_bold, is_struck = "", False, False
    for token in tokens:
        if token.type in _STRUCK:
            is_struck = token.type == "s_open"
        elif token.type == "link_open" and token.markup != "autolink":
            asides += map(str, token.attrs.values())
        elif token.type == "image":
            asides.append(" ".join(filter(None, (token.content, str(token.attrs["src"])))))
        elif token.type == "strong_open" and not shown:
            begins_bold = True
        elif token.type == "strong_close" and begins_bold:
            lead, begins_bold = "".join(shown), False
        elif token.content:
            (struck if is_struck else shown).append(token.content)
    if struck:
        asides.append(f"Struck out: {' '.join(struck)}")
    return _Words("".join(shown), lead, asides)
