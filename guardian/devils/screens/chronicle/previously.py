"""“Previously”, as a tab of the Chronicle and as a card for the start of a chapter."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QBoxLayout, QWidget

from guardian.devils.rules import State
from guardian.devils.story.recap import Recap, recap
from guardian.journal import own_words
from guardian.journal.events import Recapped
from guardian.journal.holding_back import with_count
from guardian.journal.reading import Saga
from guardian.prose.chat import as_messages
from guardian.prose.document import Block
from guardian.ui.campaign.desk import Desk
from guardian.ui.campaign.held_back import HeldCount, HeldList
from guardian.ui.history.page import HistoryPage
from guardian.ui.history.writing_card import WritingCard
from guardian.ui.widgets.buttons import Button
from guardian.ui.widgets.cards import Card
from guardian.ui.widgets.columns import Columns
from guardian.ui.widgets.labels import Text
from guardian.ui.widgets.layout import STRETCH, Panel, add, clear, column, holding, row, scrolling

_SHOW = "Show the players"
_COPY = "Copy for the players' chat"
_MOST_LISTED = 3


def _set_out(blocks: Sequence[Block], aside: Sequence[QWidget]) -> QWidget:
    """Two columns: the story, then how it leaves things."""
    story, side = column(gap=5), column(gap=3)
    target = story
    for style, text, *_ in blocks:
        if style == "heading":
            target = side if story.count() else story
            add(target, 6 if target.count() else 0, Text(text, "heading", "accent", lines=2))
        elif style == "item":
            bullet = column(Text("•", "prose", "muted", rigid=True), STRETCH)
            target.addLayout(row(bullet, (Text(text, "prose", lines=0), 1)))
        elif style == "body":
            target.addWidget(Text(text, "prose", lines=0))
    columns = (holding(column(story, STRETCH)), 3), 12, (holding(column(*aside, side, STRETCH)), 2)
    return Columns(*columns, width=560)


def _for_the_whisperer(told: Recap, saga: Saga[State]) -> list[QWidget]:
    """No part of the recap, and never copied with it."""
    notes = (
        ("For next time (private)", saga.state.lore.next_time),
        ("Since your edit", ("Play has gone on. Guardian tells what is new after your words." if told.added else "")),
    )
    return [
        each for title, text in notes if text for each in (Text(title, "tag", "bad", 2), Text(text, "italic", lines=12))
    ]


def flip_for_the_players(desk: Desk[State], saga: Callable[[], Saga[State]] | None = None) -> None:
    """Put the recap on their screen, or take it down."""
    if desk.players.live.recap:
        desk.players.put_up_recap()
        return
    desk.players.put_up(0)
    read = saga or desk.saga
    desk.players.put_up_recap(lambda: recap(read()).blocks)
    desk.players.open_screen()
    desk.say(with_count("The recap fills the players' screen until play goes on.", recap(read()).held_back))


def open_with_recap(desk: Desk[State]) -> None:
    """On both screens, though the players' is not opened for it."""
    desk.players.put_up_recap(lambda: recap(desk.saga()).blocks)
    desk.show_card(PreviouslyCard(desk))


class _RecapView(QObject):
    """The recap's text and its buttons, for a tab or a card to place."""

    def __init__(
        self, parent: QWidget, desk: Desk[State], saga: Callable[[], Saga[State]], written: Callable[[], object]
    ) -> None:
        super().__init__(parent)
        self._desk, self._saga, self._written = desk, saga, written
        desk.announced.connect(self.follow_players)
        self._parts: list[str] = []
        self._next = 0
        self._held, self._text = HeldList(desk, most=_MOST_LISTED), column()
        self.held_count = HeldCount(desk)
        """For a place that does not scroll away."""
        self.content = column(self._held, (self._text, 1))
        self._copy = Button(_COPY, self._copy_next, elastic=True)
        self._edit = Button("Edit the recap…", self._rewrite, elastic=True)
        self._show = Button(_SHOW, lambda: flip_for_the_players(desk, saga), elastic=True)
        self._revert = Button("Back to Guardian's draft", self._go_back, "quiet", elastic=True)
        self.buttons: QBoxLayout = row(self._copy, self._show, self._edit, self._revert, STRETCH)

    def follow_players(self) -> None:
        self._show.say("Take it down" if self._desk.players.live.recap else _SHOW)

    def refresh(self) -> None:
        self.follow_players()
        desk, saga = self._desk, self._saga()
        self.told = told = recap(saga)
        if (parts := as_messages(told.blocks)) != self._parts:
            self._parts, self._next = parts, 0
            self._copy.say(_COPY)
        may_edit = desk.secrets and desk.session.is_writable
        self._edit.setEnabled(may_edit)
        self._revert.setEnabled(may_edit and told.rewritten)
        self._held.show_held(told.held_back)
        self.held_count.show_held(told.held_back)
        clear(self._text)
        self._text.addWidget(_set_out(told.blocks, _for_the_whisperer(told, saga) if desk.secrets else ()))

    def _copy_next(self) -> None:
        QGuiApplication.clipboard().setText(self._parts[self._next])
        copied, count = self._next + 1, len(self._parts)
        self._next = copied % count
        self._copy.say(f"Copy part {copied + 1} of {count}" if self._next else _COPY)
        more = "Paste it, then copy the next." if self._next else "That is all of it."
        done = f"Copied part {copied} of {count}. {more}" if count > 1 else "Copied the recap."
        self._desk.say(with_count(done, self.told.held_back), "good")

    def _rewrite(self) -> None:
        desk, history, chapter = self._desk, self._desk.history, self.told.chapter
        intro = "Players will read this. “Where things stand” follows it, and keeps itself up to date."
        saga = self._saga()
        begun_at = self._edit_begun_at(chapter) or saga.moments[-1].seq
        through = max(each.seq for each in saga.moments if each.seq <= begun_at)
        if through != saga.moments[-1].seq:
            intro += " So does the play since you began this edit."
        then = replace(saga, moments=[each for each in saga.moments if each.seq <= through])
        card = WritingCard(
            desk, "The recap", intro, Recapped(recap(then).editable, through), f"recap-{chapter}-{begun_at}",
            lambda text: own_words.rewrite_recap(history, chapter, text, through), lines=16,
        )  # fmt: skip
        card.offer_erasing(own_words.first_of(history.moments, chapter), "recap")
        card.closed.connect(self._written)
        desk.show_card(card)

    def _edit_begun_at(self, chapter: int) -> int | None:
        """An unfinished edit is of the recap as it then stood. Guardian goes on telling the play since, after it."""
        for draft in reversed(self._desk.drafts.everything()):
            begun = re.fullmatch(rf"recap-{chapter}-([0-9]+)", draft.name)
            if begun:
                return int(begun[1])
        return None

    def _go_back(self) -> None:
        self._desk.save(own_words.rewrite_recap(self._desk.history, self.told.chapter, ""))
        self._desk.say("This is Guardian's draft again. Undo brings back your words.")


class PreviouslyTab(Panel):
    def __init__(self, page: HistoryPage) -> None:
        super().__init__(gap=4)
        self.setAccessibleName("Previously")
        self._page = page
        self._shown: object = None
        self._view = _RecapView(self, page.desk, self._saga, lambda: None)
        add(self.body, self._view.buttons, self._view.held_count, (scrolling(self._view.content, "The recap"), 1))

    def _saga(self) -> Saga[State]:
        saga, chapter = self._page.saga(), self._page.query.chapter
        return saga if chapter is None else saga.through(chapter)

    def refresh(self) -> None:
        if self._shown != self._page.edition:
            self._shown = self._page.edition
            self._view.refresh()


class PreviouslyCard(Card):
    def __init__(self, desk: Desk[State]) -> None:
        super().__init__(f"Previously, in {desk.state.title}", width=1040)
        again = (lambda: open_with_recap(desk)) if desk.state.open else (lambda: desk.show_card(PreviouslyCard(desk)))
        self._view = _RecapView(self, desk, lambda: desk.saga(), again)
        self.first = Button("On with the story" if desk.state.open else "Done", self.dismiss, "primary")
        self.content.addLayout(self._view.content)
        self.body.addWidget(self._view.held_count)
        self.body.addLayout(row((self._view.buttons, 1), self.first))
        self.cancelled.connect(lambda: desk.players.put_up_recap())
        desk.watch(self, self._view.refresh)
