"""The rules page: the reference as one long text, with its contents and a search beside it."""

import re
from collections.abc import Iterator
from html import escape

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFocusEvent, QResizeEvent, QShowEvent, QTextBlock, QTextCursor
from PySide6.QtWidgets import QListWidget, QTextEdit, QWidget

from guardian.devils.rules.house import SWITCHES, HouseRules
from guardian.devils.rules.state import State
from guardian.devils.story import reference
from guardian.devils.story.reference import Rule, Table, Topic
from guardian.text import plural, searchable
from guardian.ui.campaign.desk import Desk
from guardian.ui.look import theme
from guardian.ui.widgets.fields import PassingField
from guardian.ui.widgets.labels import Text
from guardian.ui.widgets.layout import Panel, row
from guardian.ui.widgets.speech import announce, is_listening

MEASURE = 780  # the longest line that is comfortable to read, in pixels before zoom
_RETURNING = (Qt.FocusReason.ActiveWindowFocusReason, Qt.FocusReason.PopupFocusReason)


class ReferencePage(QWidget):
    def __init__(self, desk: Desk[State]) -> None:
        super().__init__()
        self._desk = desk
        self._rules: HouseRules | None = None
        self._found: tuple[Topic, ...] = ()
        self.book = _Book()
        self.search = PassingField("Search the rules", hint="Search the rules", entered=self.book.setFocus)
        self.contents = QListWidget()
        self.contents.setAccessibleName("Contents")
        self.contents.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._count = Text(role="small", ink="muted", lines=3)
        side = Panel("The rules", self.search, (self.contents, 1), self._count)
        self.setLayout(row((side, 1), (Panel("", self.book), 3), gap=8))
        self.setFocusProxy(self.search)
        self.search.textChanged.connect(self._fill)
        self.search.textEdited.connect(lambda text: announce(self, text and self._count.text, topic="found"))
        self.contents.currentRowChanged.connect(self._turn_to)
        self.contents.clicked.connect(lambda: self._turn_to(self.contents.currentRow()))
        self.book.verticalScrollBar().actionTriggered.connect(self._follow)
        desk.audience_changed.connect(self.search.clear)
        desk.watch(self, self._refresh)

    def show_topic(self, topic: str) -> None:
        self.search.clear()
        at = [each.id for each in self._found].index(topic)
        self.contents.setCurrentRow(at)
        self._turn_to(at)
        announce(self, f"{self._found[at].title}. Enter goes to its text.")

    def escape(self) -> None:
        if self.search.text():
            self.search.clear()
        else:
            self._desk.go("table")

    def _refresh(self) -> None:
        if self._desk.state.rules != self._rules:
            at = self.contents.currentRow()
            self._fill()
            self.contents.setCurrentRow(max(min(at, len(self._found) - 1), 0))

    def _fill(self) -> None:
        self._rules = rules = self._desk.state.rules
        query = self.search.text()
        topics = [_with_switches(topic, rules) for topic in reference.topics(rules)]
        self._found = reference.search(topics, query)
        self.book.show_topics(self._found, query)
        self.contents.clear()
        self.contents.addItems([topic.title for topic in self._found])
        self.contents.setCurrentRow(0)
        count = plural(sum(len(topic.parts) for topic in self._found), "passage")
        self._count.say(f"{count} found" if query.strip() else "A ruling fills a gap in the book.")

    def _turn_to(self, at: int) -> None:
        if at >= 0:
            self.book.turn_to(at)

    def _follow(self) -> None:
        """Keep the contents in step with the reader's own scrolling."""
        self.book.place = None
        top = self.book.verticalScrollBar().sliderPosition() + theme.px(40)
        self.contents.blockSignals(True)
        self.contents.setCurrentRow(max(sum(start <= top for start in self.book.starts()) - 1, 0))
        self.contents.blockSignals(False)


def _with_switches(topic: Topic, rules: HouseRules) -> Topic:
    if topic.id != "house-rules":
        return topic
    settings = (
        Rule(each.question, f"{each.answer(rules)}. {each.about}", "" if each.is_default(rules) else "house rule")
        for each in SWITCHES.values()
    )
    return topic._replace(parts=(*topic.parts, *settings))


class _Book(QTextEdit):
    def __init__(self) -> None:
        super().__init__(readOnly=True, tabChangesFocus=True)
        self.setAccessibleName("Rules reference")
        self.setStyleSheet("QTextEdit { background: transparent; } QTextEdit:!focus { border-color: transparent; }")
        self.place: int | None = None
        """The topic to keep at the top as the text reflows, until the reader scrolls away."""
        self._shown: tuple[tuple[Topic, ...], str] = ((), "")

    def show_topics(self, topics: tuple[Topic, ...], query: str) -> None:
        self._shown = topics, query
        words = sorted(set(searchable(query).split()), key=len, reverse=True)
        body = "".join(_topic(topic, words) for topic in topics) or "<p>No rule has all those words. Try fewer.</p>"
        self.document().setDefaultStyleSheet(_style())
        self.setHtml(f"{body}<p class='credit'>{escape(reference.CREDIT)}</p>")
        self._reflow()

    def starts(self) -> list[int]:
        """How far down each topic's heading is."""
        return [int(self.document().documentLayout().blockBoundingRect(block).top()) for block in self._headings()]

    def _headings(self) -> Iterator[QTextBlock]:
        block = self.document().begin()
        while block.isValid():
            if block.blockFormat().headingLevel():
                yield block
            block = block.next()

    def focusInEvent(self, event: QFocusEvent) -> None:
        """A screen reader reads from a caret, so it is given one, at the chosen topic."""
        if is_listening() and event.reason() not in _RETURNING:
            self.setTextInteractionFlags(self.textInteractionFlags() | Qt.TextInteractionFlag.TextSelectableByKeyboard)
            if self.place is not None and (headings := list(self._headings())[self.place :]):
                self.setTextCursor(QTextCursor(headings[0]))
        super().focusInEvent(event)

    def turn_to(self, at: int) -> None:
        self.place = at
        if starts := self.starts()[at:]:
            self.verticalScrollBar().setValue(starts[0] - theme.px(8))

    def _reflow(self) -> None:
        """Centre the text at its measure."""
        frame = self.document().rootFrame()
        look = frame.frameFormat()
        margin = max((self.viewport().width() - theme.px(MEASURE)) // 2, 8)
        look.setLeftMargin(margin)
        look.setRightMargin(margin)
        frame.setFrameFormat(look)
        if self.place is not None:
            self.turn_to(self.place)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._reflow()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._restyle()
        self._reflow()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange and self.isVisible():
            self._restyle()

    def _restyle(self) -> None:
        if self.document().defaultStyleSheet() != _style():
            self.show_topics(*self._shown)


def _style() -> str:
    ink, px, small = theme.look.colours, theme.px, theme.size("small")
    return f"""
        p, td, th {{ font-family: '{theme.SERIF}'; font-size: {theme.size("prose")}px; color: {ink["text"]}; }}
        p {{ margin: {px(7)}px 0; }}
        td, th {{ font-size: {px(18)}px; padding: {px(2)}px {px(8)}px; border-bottom: 1px solid {ink["line"]}; }}
        th {{ color: {ink["muted"]}; }}
        table {{ border-collapse: collapse; margin: {px(6)}px 0; }}
        h2 {{ margin: {px(24)}px 0 0 0; }}
        .title {{ font-family: '{theme.SERIF}'; font-size: {px(26)}px; color: {ink["accent"]}; }}
        .mark, .house, .credit {{ font-family: '{theme.SANS}'; font-size: {small}px; color: {ink["muted"]}; }}
        .mark, .house {{ background: {ink["raised"]}; }}
        .house {{ background: {ink["notice"]}; color: {ink["accent"]}; font-weight: bold; }}
        .credit {{ margin-top: {px(24)}px; }}
        .hit {{ background: {ink["accent"]}; color: {ink["on_accent"]}; }}
    """


def _topic(topic: Topic, words: list[str]) -> str:
    parts = (_rule(part, words) if isinstance(part, Rule) else _table(part, words) for part in topic.parts)
    return f"<h2><span class='title'>{_lit(topic.title, words)}</span></h2>{''.join(parts)}"


def _rule(rule: Rule, words: list[str]) -> str:
    look = "mark" if rule.mark == "ruling" else "house"
    mark = f"<span class='{look}'>&nbsp;{rule.mark}&nbsp;</span> " if rule.mark else ""
    return f"<p><b>{_lit(rule.term, words)}.</b> {mark}{_lit(rule.text, words)}</p>"


def _table(table: Table, words: list[str]) -> str:
    def line(cells: tuple[str, ...], tag: str) -> str:
        return "<tr>" + "".join(f"<{tag} align='left'>{_lit(cell, words)}</{tag}>" for cell in cells) + "</tr>"

    return f"<table width='99%'>{line(table.head, 'th')}{''.join(line(each, 'td') for each in table.rows)}</table>"


def _lit(text: str, words: list[str]) -> str:
    """Escaped, with the words searched for picked out."""
    pieces = re.split(f"({'|'.join(map(re.escape, words))})", text, flags=re.IGNORECASE) if words else [text]
    return "".join(f"<span class='hit'>{escape(p)}</span>" if at % 2 else escape(p) for at, p in enumerate(pieces))
