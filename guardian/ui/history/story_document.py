"""Passages set as text. Only the paragraphs that have changed are set again."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import takewhile

from PySide6.QtCore import Qt
from PySide6.QtGui import QTextBlockFormat, QTextCharFormat, QTextCursor, QTextDocument

from guardian.prose.document import NOTES, QUOTES, Block
from guardian.prose.passages import Passage, paragraphs
from guardian.text import printable
from guardian.ui.look import theme
from guardian.ui.look.theme import TypeRole
from guardian.ui.widgets.long_runs import for_reading

ROLES: dict[str, TypeRole] = {
    "chapter": "title",
    "heading": "heading",
    **dict.fromkeys((*QUOTES, "aside", "stakes"), "italic"),
    **dict.fromkeys(NOTES, "small"),
}
_ABOVE = {"chapter": 20, "heading": 12, "note": 10, "fact": 10}


class StoryDocument:
    """Text is only ever inserted as plain text. Each passage owns the space or paragraph break before it."""

    def __init__(self, document: QTextDocument) -> None:
        self._document = document
        self._passages: list[Passage] = []
        self._ends = [0]  # where each passage begins, and then where the last ends
        self._look: object = None

    def span(self, at: int) -> tuple[int, int]:
        return self._ends[at] + 1, self._ends[at + 1]

    def words_start(self, at: int) -> int:
        """After its marks, and the notes over its text."""
        passage = self._passages[at]
        over = takewhile(lambda block: block.style in NOTES, passage.blocks)
        marks = sum(len(mark) for mark, _ in _marks(passage))
        return self.span(at)[0] + marks + sum(len(_text_of(block)) + 1 for block in over)

    def passage_at(self, position: int) -> int:
        return bisect_right(self._ends, position - 1) - 1

    def show(self, passages: Sequence[Passage]) -> None:
        if (look := (theme.look.name, theme.look.zoom)) != self._look:
            self._look = look
            self._clear()
        old, new = self._passages, list(passages)
        if old == new:
            return
        first, after = _changed(old, new)
        cursor = QTextCursor(self._document)
        cursor.beginEditBlock()
        cursor.setPosition(self._ends[first])
        cursor.setPosition(was := self._ends[len(old) - after], QTextCursor.MoveMode.KeepAnchor)
        cursor.removeSelectedText()
        ends = _insert(cursor, new[first : len(new) - after])
        moved = cursor.position() - was
        if not first:  # every document begins with a paragraph, which here is empty and should take no room
            nothing = QTextBlockFormat()
            nothing.setLineHeight(0, QTextBlockFormat.LineHeightTypes.FixedHeight.value)
            QTextCursor(self._document).setBlockFormat(nothing)
        cursor.endEditBlock()
        self._ends[first + 1 :] = [*ends, *(end + moved for end in self._ends[len(old) - after + 1 :])]
        self._passages = new

    def _clear(self) -> None:
        self._passages, self._ends = [], [0]
        self._document.clear()
        self._document.setDocumentMargin(theme.px(12))


def _changed(old: list[Passage], new: list[Passage]) -> tuple[int, int]:
    """How many passages at the start, and how many at the end, keep their paragraphs as they are."""
    most = min(len(old), len(new))
    first = next((at for at, (a, b) in enumerate(zip(old, new, strict=False)) if a is not b and a != b), most)
    while first and not all(first == len(each) or each[first].begins_paragraph for each in (old, new)):
        first -= 1
    pairs = enumerate(zip(reversed(old[first:]), reversed(new[first:]), strict=False))
    after = next((at for at, (a, b) in pairs if a is not b and a != b), most - first)
    while after and not new[-after].begins_paragraph:
        after -= 1
    return first, after


def _insert(cursor: QTextCursor, passages: list[Passage]) -> list[int]:
    """Returns where each ends."""
    ends: list[int] = []
    last = None
    for paragraph in paragraphs(passages):
        for place, (passage, block) in enumerate(paragraph.parts):
            if place:
                cursor.insertText(" ", _type_of(Passage(()), block))
            else:
                cursor.insertBlock(_paragraph_format(block), _type_of(Passage(()), block))
            if passage is not last:
                ends.append(0)
                for mark, ink in _marks(passage):
                    cursor.insertText(mark, _mark_type(ink))
            cursor.insertText(_text_of(block), _type_of(passage, block))
            ends[-1], last = cursor.position(), passage
    return ends


def flags_of(passage: Passage) -> list[str]:
    """What is said of a passage before its words."""
    rewrite = passage.rewrite
    flags = (
        (passage.left_out, "Left out"),
        (rewrite and rewrite.outdated, "Look again"),
        (passage.held_back, "Held back"),
    )
    return [flag for applies, flag in flags if applies]


def _marks(passage: Passage) -> list[tuple[str, str]]:
    flags = [(f"{flag}: ", "accent" if flag == "Left out" else "bad") for flag in flags_of(passage)]
    return [("★ ", "accent"), *flags] if passage.starred else flags


def _text_of(block: Block) -> str:
    return "*   *   *" if block.style == "break" else for_reading(printable(block.text)) or "(A picture.)"


def _paragraph_format(block: Block) -> QTextBlockFormat:
    """Qt leaves the larger of two margins that meet, so a note sits close on its text."""
    form = QTextBlockFormat()
    form.setTopMargin(theme.px(_ABOVE.get(block.style, 0)))
    form.setBottomMargin(0 if block.style in ("note", "stakes") else theme.px(7))
    form.setLeftMargin(theme.px(26) if block.style in QUOTES else 0)
    if block.style in ("chapter", "break", "aside"):
        form.setAlignment(Qt.AlignmentFlag.AlignHCenter)
    return form


def _mark_type(ink: str) -> QTextCharFormat:
    form = QTextCharFormat()
    form.setFont(theme.font("tag"))
    form.setForeground(theme.colour(ink))
    return form


def _type_of(passage: Passage, block: Block) -> QTextCharFormat:
    quiet = passage.left_out or passage.private or block.style in ("aside", "refused", "stakes", *NOTES)
    form = QTextCharFormat()
    form.setFont(theme.font(ROLES.get(block.style, "prose")))
    form.setForeground(theme.colour("muted" if quiet else "text" if block.style == "body" else "accent"))
    form.setFontStrikeOut(passage.left_out)
    return form
