"""A page for reading a journal: the story on the left, and a game's own views of it on the right."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from dataclasses import replace
from operator import attrgetter
from typing import Any, NamedTuple, Protocol, cast

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QHideEvent, QKeyEvent, QKeySequence, QShowEvent
from PySide6.QtWidgets import QSlider, QWidget

from guardian.journal import holding_back
from guardian.journal.history import Moment
from guardian.journal.reading import Query, Reader, Saga
from guardian.journal.ruleset import Line
from guardian.prose.document import Block, as_markdown
from guardian.prose.passages import Passage, narrowed
from guardian.storage import library
from guardian.storage.files import write_output
from guardian.text import hours_minutes, plural
from guardian.ui.campaign.desk import Desk
from guardian.ui.history.entry_list import EntryList
from guardian.ui.history.entry_panel import EntryPanel
from guardian.ui.history.filters import Filter, FilterBar
from guardian.ui.history.mend_cards import Mends
from guardian.ui.history.story_view import Openings, Placings, StoryView
from guardian.ui.system import file_dialogs
from guardian.ui.widgets.buttons import Button
from guardian.ui.widgets.callbacks import guard
from guardian.ui.widgets.choices import Chips, pop_up
from guardian.ui.widgets.columns import Columns
from guardian.ui.widgets.labels import CENTRE, Text
from guardian.ui.widgets.layout import STRETCH, Panel, column, holding, row
from guardian.ui.widgets.speech import announce

WARMING_SLICE = 60  # entries told between two looks at the keyboard
SEARCH_PATIENCE = 200  # entries told before a search shows what it has; the older follow


class SideView(Protocol):
    def refresh(self) -> None:
        """Called while it is in front, whenever anything moves."""


class Tab(NamedTuple):
    """A view beside the story. Its widget must be a SideView."""

    title: str
    build: Callable[[HistoryPage], QWidget]


class Voice(NamedTuple):
    """A second telling of the entries, as prose."""

    passages: Callable[[Saga[Any], bool, int | None], Sequence[Passage]]
    """Given whether to include what is left out, and the one chapter wanted."""
    openings: Openings
    book: Callable[[Saga[Any]], Sequence[Block]]
    placings: Placings = lambda state, passage: ()


class Telling(NamedTuple):
    """What a game gives the page."""

    unit: str
    """Its word for a chapter, capitalised."""
    chapter_title: Callable[[int], str]
    kinds: Sequence[tuple[str, str]]
    chronicle: Callable[[Saga[Any]], Sequence[Block]]
    tabs: Sequence[Tab]
    filters: Sequence[Filter] = ()
    mends: Mends | None = None
    timed: bool = True
    """Whether entries carry played time."""
    chapter_mark: Callable[[int], str] = str
    """A chapter in a character or three, set beside search results."""
    voice: Voice | None = None
    tell: Callable[[Moment[Any], Any, bool], Line | None] | None = None
    """In place of the ruleset's own telling of an entry."""


class HistoryPage(QWidget):
    def __init__(self, desk: Desk[Any], telling: Telling) -> None:
        super().__init__()
        self.desk, self._telling = desk, telling
        self.reader = Reader(desk.session, telling.tell)
        self.query = Query()
        self._held: int | None = None  # the entry to stay on; None follows the newest
        self._filling = False
        self._changes = 0
        self._views: dict[str, QWidget] = {}
        self._warming = QTimer(self, interval=0)
        self._warming.timeout.connect(self._warm)
        self.filters = FilterBar(telling.unit, telling.kinds, telling.filters, self._fill)
        self.entry_list = EntryList("The story", self.reader.line)
        self.entry = EntryPanel(desk, telling.mends)
        self.tabs = Chips("Beside the story", [(tab.title, tab.title) for tab in telling.tabs], self.show_tab, True)
        self._slider = QSlider(Qt.Orientation.Horizontal)
        self._count = Text(role="small", ink="muted", rigid=True)
        self._nothing = Text("", "italic", "muted", lines=3, align=CENTRE)
        self._export = Button("Export…", self._offer_export, "quiet", "Export as Markdown")
        self._beside = column()
        self.prose = StoryView(desk, telling.voice.openings, telling.voice.placings) if telling.voice else None
        self._switch = Chips("Telling", (("story", "Story"), ("record", "Record")), self.show_telling, tabs=True)
        self._passages: tuple[object, Sequence[Passage]] = (None, ())
        self._lay_out()
        self._connect()
        self._arrange(desk.settings.chronicle if self.prose else "record")
        desk.watch(self, self._refresh)
        self.show_tab(telling.tabs[0].title)

    def _lay_out(self) -> None:
        self._slider.setAccessibleName("Scrub through the story")
        back = Button("‹", lambda: self.step(-1), name="Earlier entry")
        on = Button("›", lambda: self.step(1), name="Later entry")
        back.repeats = on.repeats = True
        self._record = holding(column((self.entry_list, 1), row(back, (self._slider, 1), on, self._count), gap=4))
        reading = Panel("", self.filters, self._nothing, (self._record, 1), gap=4)
        if self.prose:
            self.filters.lead_with(self._switch)
            reading.body.addWidget(self.prose, 1)
        left = holding(column((reading, 4), (self.entry, 1), gap=8))
        right = holding(column(row(self.tabs, STRETCH, self._export), (self._beside, 1), gap=4))
        self.setLayout(row(Columns((left, 2), (right, 3), height=850)))

    def _connect(self) -> None:
        self.entry_list.margin = self._margin
        self.entry_list.selected.connect(self._selected)
        self.entry_list.opened.connect(lambda _: guard(self, self.entry.edit_words))
        self.entry_list.menu_asked.connect(lambda _, place: guard(self, lambda: self.entry.offer_mends(place)))
        self.entry_list.installEventFilter(self)
        self._slider.valueChanged.connect(lambda at: None if self._filling else self.entry_list.select_row(at))
        self.filters.search.entered = self.setFocus
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        if self.prose:
            self.prose.chose.connect(self._chosen_in_prose)
            self.prose.voice_changed.connect(self._fill)

    @property
    def _shown_prose(self) -> StoryView | None:
        return self.prose if self._switch.value == "story" else None

    def _arrange(self, telling: str) -> None:
        self._switch.select(telling)
        prose = self._shown_prose
        for widget in filter(None, (self._record, self.entry, self.prose)):
            widget.setHidden((widget is self.prose) != bool(prose))
        self.setFocusProxy(prose or self.entry_list)

    def show_telling(self, telling: str) -> None:
        """As "story" or as "record", at the same entry."""
        self.desk.settings.change(chronicle=telling)
        self._arrange(telling)
        self._fill()
        if prose := self._shown_prose:
            prose.go_to(self._held)
        self.setFocus()

    def flip_telling(self) -> None:
        self.show_telling("record" if self._shown_prose else "story")

    def _chosen_in_prose(self, seq: int) -> None:
        self._filling, self._held = True, seq
        self.entry_list.select_row(bisect_right(self.entry_list.moments, seq, key=_seq) - 1)
        self._filling = False
        self._show_moment()

    def _fill_prose(self, prose: StoryView, voice: Voice, found: Sequence[Moment[Any]]) -> None:
        query = self.query
        if self._passages[0] != (edition := (self.edition, self.desk.settings.only_our_words)):
            told, held = holding_back.told(lambda saga: voice.passages(saga, saga.secrets, query.chapter), self.saga())
            self._passages = edition, told
            prose.count_held_back(held)
        passages = self._passages[1]
        if query != Query(chapter=query.chapter):
            passages = narrowed(passages, set(map(_seq, found)), "" if query.kind or query.tags else query.text)
            self._nothing.offer("" if passages else self._nothing.text() or "That is in the record, not the story.")
        prose.show_story(passages, self._held)

    @property
    def moment(self) -> Moment[Any] | None:
        return self.entry_list.current

    def place(self, moment: Moment[Any]) -> str:
        time = f" · {hours_minutes(moment.played)}" if self._telling.timed else ""
        return self._telling.chapter_title(moment.chapter) + time

    def saga(self) -> Saga[Any]:
        """The campaign as it may be shown just now."""
        saga = replace(self.desk.saga(), only_our_words=self.desk.settings.only_our_words)
        return saga if self.desk.secrets else saga.for_players()

    @property
    def edition(self) -> object:
        """Changes with the campaign, the audience or the chapter, but not with the chosen entry."""
        return self._changes, self.query.chapter

    def go_to_latest(self) -> None:
        self._held = None
        self.filters.clear()

    def step(self, by: int) -> None:
        self.entry_list.select_row(self.entry_list.currentIndex().row() + by)

    def go_to(self, seq: int) -> None:
        """Choose an entry, dropping any filter that hides it."""
        shown = self.entry_list.moments
        at = bisect_left(shown, seq, key=_seq)
        if at < len(shown) and shown[at].seq == seq:
            self.entry_list.select_row(at)
        else:
            self._held = seq
            same = self.query.chapter == self.desk.history.moment(seq).chapter
            self.filters.show_chapter(self.query.chapter if same else None)

    def show_tab(self, title: str) -> None:
        self.tabs.select(title)
        if title not in self._views:
            self._views[title] = next(tab for tab in self._telling.tabs if tab.title == title).build(self)
            self._beside.addWidget(self._views[title])
        for each, view in self._views.items():
            if each != title:
                view.hide()
        self._refresh_tab()
        self._views[title].show()

    def escape(self) -> None:
        self.filters.clear()

    def _margin(self, moment: Moment[Any]) -> str:
        """Search results come without their headings, so each names its chapter."""
        scattered = self.query.chapter is None and self.query != Query()
        chapter = self._telling.chapter_mark(moment.chapter) if scattered else ""
        return f"{chapter}·{hours_minutes(moment.played) if self._telling.timed else ''}".strip("·")

    def start_search(self) -> None:
        self.filters.search.setFocus()
        self.filters.search.selectAll()

    def _refresh(self) -> None:
        self._changes += 1
        same_audience = self.reader.secrets == self.desk.secrets
        self.reader.secrets = self.desk.secrets
        self.reader.sync()
        chapters = dict.fromkeys(map(attrgetter("entry.chapter"), self.desk.history.moments))
        self.filters.offer(self.desk.visible, [(each, self._telling.chapter_title(each)) for each in chapters])
        if same_audience:
            self._fill()
        else:
            self.filters.clear()  # a search can be a secret; clearing it fills the page
        self._warming.start()

    def _fill(self) -> None:
        self.query = self.filters.query
        found = self.reader.search(self.query, SEARCH_PATIENCE)
        self.filters.clear_button.setEnabled(self.query != Query())
        nothing = "Searching…" if self.reader.cut_short else "Nothing matches. Try fewer words, or clear the filters."
        self._nothing.offer("" if found else nothing)
        self._filling = True
        self.entry_list.show_moments(found)
        self._slider.setRange(0, max(len(found) - 1, 0))
        self.entry_list.select_row(len(found) if self._held is None else bisect_right(found, self._held, key=_seq) - 1)
        self._filling = False
        self._show_moment()
        if (prose := self._shown_prose) and self._telling.voice:
            self._fill_prose(prose, self._telling.voice, found)
        if self.query != Query() and self.filters.isAncestorOf(self.window().focusWidget()):
            announce(self, self._nothing.text() or f"{plural(len(found), 'entry', 'entries')} found", topic="found")

    def _selected(self, moment: Moment[Any]) -> None:
        if not self._filling:
            self._held = None if moment is self.desk.history.moments[-1] else moment.seq
            self._show_moment()
            if prose := self._shown_prose:
                prose.go_to(moment.seq)

    def _show_moment(self) -> None:
        moment, at, count = self.moment, self.entry_list.currentIndex().row(), len(self.entry_list.moments)
        self._filling = True
        self._slider.setValue(at)
        self._filling = False
        place = f"{at + 1} of {plural(count, 'entry', 'entries')}" if moment else "no entries"
        self._count.say(f"{place} so far" if self.reader.cut_short else place)
        line = self.reader.line(moment) if moment else None
        self.entry.show_entry(moment, line, self.place(moment) if moment else "")
        self._refresh_tab()

    def _refresh_tab(self) -> None:
        if view := self._views.get(self.tabs.value or ""):
            cast(SideView, view).refresh()

    def _warm(self) -> None:
        if not self.reader.warm(WARMING_SLICE):
            self._warming.stop()
            if self.reader.cut_short:
                self._fill()

    def _offer_export(self) -> None:
        choices = [("Markdown for the players…", lambda: self.export(secrets=False))]
        if self.desk.secrets:
            choices.append(("Markdown with secrets…", lambda: self.export(secrets=True)))
        if self._telling.voice:
            choices.append(("The story as Markdown, for the players…", lambda: self.export(False, story=True)))
        pop_up(self._export, choices)

    def export(self, secrets: bool, story: bool = False) -> None:
        tell = self._telling.voice.book if story and self._telling.voice else self._telling.chronicle
        saga = self.saga() if secrets else self.saga().for_players()
        name = f"{library.file_stem(saga.state.title)}.md"
        if path := file_dialogs.file_to_save(self, "Export as Markdown", name, "Markdown (*.md)"):
            blocks, held = holding_back.told(tell, saga)
            write_output(path, as_markdown(blocks).encode())
            if saga.secrets:
                self.desk.say(f"Exported to {path}, secrets included.")
            else:
                self.desk.say(holding_back.with_count(f"Exported to {path}, with no secrets.", held))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            QTimer.singleShot(0, self, lambda: self.step(0))  # rows have new heights, so bring the chosen one back
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        if event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self.step(1 if event.key() == Qt.Key.Key_Right else -1)
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            guard(self, self.entry.strike_or_restore)
        else:
            return False
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Not a shortcut, which would clash with a game's own command for searching from any page.
        if event.matches(QKeySequence.StandardKey.Find):
            self.start_search()
        else:
            super().keyPressEvent(event)

    def showEvent(self, event: QShowEvent) -> None:
        if self._shown_prose:  # “Only our words” is on the Print page too
            self._fill()
        self._warming.start()

    def hideEvent(self, event: QHideEvent) -> None:
        self._warming.stop()
        self._passages = (None, ())
        self.reader.forget()  # a long campaign's sentences take more memory than printing it does


def _seq(moment: Moment[Any]) -> int:
    return moment.entry.seq
