"""Rewrites lists and rows as word processors, spreadsheets and people write them, so that Markdown nests them as meant.

Markdown alone would make a point of its own from one that is indented by too little, and a title from a secret.
"""

import re
from typing import NamedTuple

from guardian.list_markers import without_markers
from guardian.notes.blocks import DEEPEST, KnownWords, SourceLine

_FENCE = re.compile("```|~~~")
_RULE = re.compile(r"([-*_=])(?: *\1){2,}")
_HEADING = re.compile(r"#{1,6} ")
_DOTTED = re.compile(r"\d{1,3}(?:\.\d{1,3})+\.?\s")
_LABEL = re.compile(r"\(?(\d+(?:\.\d+)*|[A-Za-z]+(?=[.)]))")
_LONE_MARKERS = ("-", "*", "+", "•")
_NO_WORDS = "&#32;"
"""A point whose words are all hidden still holds its sub-points, which would otherwise become titles."""


class _Level(NamedTuple):
    indent: int
    family: str
    """Points with the same indent and the same kind of marker are siblings."""
    label: str


def as_markdown(lines: list[SourceLine], known: KnownWords) -> list[SourceLine]:
    has_headings = any(_HEADING.match(line.text) for line in lines)
    writer = _Writer(known, keeps_underlines=not has_headings)
    for line, words in zip(lines, without_markers([line.text for line in lines]), strict=True):
        writer.write(line, words)
    return writer.lines


class _Writer:
    def __init__(self, known: KnownWords, keeps_underlines: bool) -> None:
        self._known = known
        self.lines: list[SourceLine] = []
        self._keeps_underlines = keeps_underlines
        self._levels: list[_Level] = []
        self._fence = ""
        self._in_spreadsheet = False

    def write(self, line: SourceLine, words: str) -> None:
        wide, text = line.text.expandtabs(4), line.text.strip()
        line.indent = len(wide) - len(wide.lstrip())
        if self._is_in_code(text):
            self._levels.clear()
            self._add(line, text)
        elif text in _LONE_MARKERS and line.hidden:
            self._write_point(line, text, "")
        elif not text or text in _LONE_MARKERS:
            self._add(line, "")
        elif self._in_spreadsheet or self._known.is_header(text.split("\t")):
            self._write_row(line, words)
        elif _RULE.fullmatch(text):
            self._write_rule(line, text)
        else:
            self._write_words(line, text, words)

    def _add(self, line: SourceLine, text: str) -> None:
        line.text = text
        self.lines.append(line)

    def _end_block(self) -> None:
        self.lines.append(SourceLine(""))

    def _is_in_code(self, text: str) -> bool:
        if self._fence:
            self._fence = "" if text.startswith(self._fence) else self._fence
            return True
        if _FENCE.match(text) and text[0] not in text.lstrip(text[0]):
            self._fence = text[:3]
        return bool(self._fence)

    def _write_row(self, line: SourceLine, words: str) -> None:
        is_header = self._known.is_header(line.text.strip().split("\t"))
        follows_a_gap = not self.lines[-1].text if self.lines else False
        if not is_header and "\t" not in line.text and (follows_a_gap or self._known.is_section(words)):
            self._in_spreadsheet = False
            self._end_block()
            self._write_words(line, line.text.strip(), words)
            return
        cells = line.text.replace("|", r"\|").split("\t")
        if is_header:
            self._levels.clear()
            self._end_block()
        elif follows_a_gap and not self.lines[-1].hidden:
            while not (self.lines[-1].text or self.lines[-1].hidden):
                self.lines.pop()
        self._add(line, f"| {' | '.join(cells)} |")
        if is_header:
            self.lines.append(SourceLine("|-" * len(cells) + "|"))
        self._in_spreadsheet = True

    def _write_rule(self, line: SourceLine, text: str) -> None:
        """Under one line alone, and with no # headings about, it makes a heading."""
        under_one_line = len(self.lines) < 2 or not self.lines[-2].text
        is_underline = self._keeps_underlines and under_one_line and text[0] in "-=" and not self._levels
        self._levels.clear()
        if not is_underline:
            self._end_block()
        self._add(line, text if is_underline and self._follows_words() else "***")

    def _follows_words(self) -> bool:
        return bool(self.lines and self.lines[-1].text)

    def _write_words(self, line: SourceLine, text: str, words: str) -> None:
        marker = text[: len(text) - len(words)].strip()
        if not marker and self._levels and (dotted := _DOTTED.match(text)):
            marker, words = dotted[0].strip(), text[dotted.end() :]
        if marker and not self._is_in_table(text):
            self._write_point(line, marker, words)
            return
        was_in_list = bool(self._levels)
        while self._levels and self._levels[-1].indent >= line.indent:
            self._levels.pop()
        leaves_table = self._follows_words() and self.lines[-1].text.startswith("|") and "|" not in text
        if leaves_table or (was_in_list and not self._levels):
            self._end_block()
        self._add(line, "  " * len(self._levels) + text)

    def _is_in_table(self, text: str) -> bool:
        return set(text) <= set("-:| ") and "|" in text

    def _write_point(self, line: SourceLine, marker: str, words: str) -> None:
        label = found[1] if (found := _LABEL.match(marker)) else ""
        level = _Level(line.indent, self._family(marker, label), label)
        while len(self._levels) > 1 and self._levels[-1].indent > level.indent:
            self._levels.pop()
        if self._levels and self._levels[0].indent > level.indent:  # a paste often loses the first line's indent
            self._levels.clear()
        alike = (at for at, each in enumerate(self._levels) if each[:2] == level[:2])
        depth = next(alike, min(len(self._levels), DEEPEST))
        self._levels[depth:] = [level]
        line.marker = f"{label}." if label else ""
        self._add(line, f"{'  ' * depth}- {words or _NO_WORDS}")

    def _family(self, marker: str, label: str) -> str:
        if not label:
            return "-" if marker[0] in "-*+" else marker[0]
        if label[0].isdigit():
            return "1" + "." * label.count(".")
        follows_a_letter = len(label) == 1 and any(each.label == chr(ord(label) - 1) for each in self._levels)
        family = "i" if set(label.lower()) <= set("ivx") and not follows_a_letter else "a"
        return family.upper() if label.isupper() else family
