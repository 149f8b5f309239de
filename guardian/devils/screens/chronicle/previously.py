"""“Previously”, as a tab of the Chronicle and as a card for the start of a chapter."""

from collections.abc import Sequence

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QBoxLayout

from guardian.devils.rules import State
from guardian.devils.story.recap import recap
from guardian.journal.document import Block, as_plain_text
from guardian.journal.reading import Saga
from guardian.ui.campaign.desk import Desk
from guardian.ui.history.page import HistoryPage
from guardian.ui.widgets.buttons import Button
from guardian.ui.widgets.cards import Card
from guardian.ui.widgets.labels import Text
from guardian.ui.widgets.layout import STRETCH, Panel, add, clear, column, row, scrolling

_COPY = "Copy for the players' chat"
_BEGINS_SIDE = ("Open threads", "Where things stand")


def _copy(desk: Desk[State], saga: Saga[State]) -> None:
    QGuiApplication.clipboard().setText(as_plain_text(recap(saga.for_players())))
    desk.say("Copied the recap, with no secrets in it.", "good")


def _set_out(blocks: Sequence[Block]) -> QBoxLayout:
    """Two columns: the story, then how it leaves things."""
    story, side = column(gap=3), column(gap=3)
    target = story
    for style, text, _ in blocks:
        if style == "heading":
            target = side if text in _BEGINS_SIDE else target
            add(target, 6 if target.count() else 0, Text(text, "heading", "accent", lines=2))
        elif style == "item":
            bullet = column(Text("•", "prose", "muted", rigid=True), STRETCH)
            target.addLayout(row(bullet, (Text(text, "prose", lines=0), 1)))
        elif style == "body":
            target.addWidget(Text(text, "italic", lines=12))
    return row((column(story, STRETCH), 1), (column(side, STRETCH), 1), gap=20)


class PreviouslyTab(Panel):
    def __init__(self, page: HistoryPage) -> None:
        super().__init__("Previously")
        self._page = page
        self._shown: object = None
        self._content = column()
        self.head.addWidget(Button(_COPY, lambda: _copy(page.desk, self._saga())))
        add(self.body, (scrolling(self._content, "The recap"), 1))

    def _saga(self) -> Saga[State]:
        saga, chapter = self._page.saga(), self._page.query.chapter
        return saga if chapter is None else saga.through(chapter)

    def refresh(self) -> None:
        if self._shown != self._page.edition:
            self._shown = self._page.edition
            clear(self._content)
            self._content.addLayout(_set_out(recap(self._saga())))


class PreviouslyCard(Card):
    def __init__(self, desk: Desk[State]) -> None:
        saga = Saga.of(desk.session)
        blocks = recap(saga if desk.secrets else saga.for_players())
        super().__init__(blocks[0].text, _set_out(blocks), width=980)
        self.first = Button("On with the story", self.dismiss, "primary")
        self.body.addLayout(row(Button(_COPY, lambda: _copy(desk, saga)), STRETCH, self.first))
